"""The real command in a process of its own: how soon it shows, and what it uses when left alone."""

import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.figures import Figure

IMPORTS = "import pygame, pymunk, pytmx, shapely; print(flush=True)"
LAUNCHES = 7


def first_line(*arguments):
    """Run Python. Gives the first line that it prints, and the milliseconds until it did."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as process:
        line, ms = process.stdout.readline(), 1000 * (time.perf_counter() - began)
    assert process.returncode == 0, arguments
    return line, ms


def watched(until, *command):
    return first_line("-m", "tests.benchmarks.launch_probe", until, *command)


def launch():
    pairs = [(watched("shown")[1], first_line("-c", IMPORTS)[1]) for _ in range(LAUNCHES)]
    ours, imports = map(median, zip(*pairs, strict=True))
    yield Figure("Launch to the title screen", ours, "ms", imports, most=4)


def idle():
    for screen, command in (("title screen", ()), ("table", ("play", "skirmish", "--seed", "1"))):
        share, _ = watched("idle", *command)
        yield Figure(f"A core's use, idle at the {screen}", 100 * float(share), "%", most=5)
