"""Ctrl+C ends a command without a traceback."""

import subprocess
import sys

import pytest

AT_IMPORT = """
import signal, sys
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == {!r} and signal.raise_signal(signal.SIGINT)
)
signal.signal(signal.SIGINT, signal.default_int_handler)
from game.__main__ import main
main()
"""


@pytest.mark.parametrize("loading", ["typer", "game.play.simulation"])
def test_ctrl_c(loading):
    line = [sys.executable, "-c", AT_IMPORT.format(loading), "simulate"]
    done = subprocess.run(line, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.strip()) == (130, "")
