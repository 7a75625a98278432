"""Ctrl+C and a closed pipe end a command without a traceback."""

import os
import subprocess
import sys

import pytest

from game.play.library import examples

AT_IMPORT = """
import signal, sys
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == {!r} and signal.raise_signal(signal.SIGINT)
)
signal.signal(signal.SIGINT, signal.default_int_handler)
from game.__main__ import main
main()
"""


@pytest.mark.parametrize("loading", ["typer", "game.analysis.simulation"])
def test_ctrl_c(loading):
    line = [sys.executable, "-c", AT_IMPORT.format(loading), "simulate"]
    done = subprocess.run(line, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (130, "")


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    line = [sys.executable, "-m", "game", "check", examples()[0]]
    done = subprocess.run(line, stdout=writing, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")
