"""Runs the benchmarks, one at a time."""

import argparse
import os
import pkgutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor

BENCHMARKS = {
    "engine": "engine",
    "match": "frames",
    "freezes": "freezes",
    "replay": "frames",
    "odds": "odds",
    "launch": "launch",
    "idle": "launch",
    "memory": "memory",
    "memory_4k": "memory",
    "memory_8k": "memory",
    "geometry": "geometry",
    "forest": "long_moves",
    "maze": "long_moves",
    "crowd": "crowd",
}
"""Each one's function, and its module."""
ON_THE_DISPLAY = {"launch", "idle"}


def measure(name):
    """Print one benchmark's figures, and count the missed targets."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            STAND_OR_FLEE_HOME=home, SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
        )
        if name not in ON_THE_DISPLAY:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        figures = list(pkgutil.resolve_name(f"tests.benchmarks.{BENCHMARKS[name]}:{name}")())
    print(*figures, sep="\n", flush=True)
    return sum(figure.missed for figure in figures)


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}")
    missed = 0
    for name in names:
        # A process each, so that none finds its caches warm or its memory used.
        with ProcessPoolExecutor(1) as process:
            missed += process.submit(measure, name).result()
    sys.exit(f"Targets missed: {missed}." if missed else 0)
