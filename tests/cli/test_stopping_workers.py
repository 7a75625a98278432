"""However `simulate --jobs` is stopped, it leaves no worker and gives no traceback."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.systems import posix_only

# Each game says which worker has it, and then never ends. So no test depends on how long it takes.
ENDLESS_GAMES = """
import os, signal, threading
from game.play import simulation

def endless(series_game):
    os.write(1, b"%d\\n" % os.getpid())
    threading.Event().wait()

simulation._play = endless
if __name__ == "__main__":
    from game.__main__ import main

    signal.signal(signal.SIGINT, signal.default_int_handler)
    main()
"""
STOPS = {
    "ctrl-c": (lambda parent, worker: os.killpg(parent, signal.SIGINT), 130, ""),
    "sigint-to-the-parent": (lambda parent, worker: os.kill(parent, signal.SIGINT), 130, ""),
    "sigterm": (lambda parent, worker: os.kill(parent, signal.SIGTERM), 143, ""),
    "sigkill": (lambda parent, worker: os.kill(parent, signal.SIGKILL), -9, ""),
    "killed-worker": (
        lambda parent, worker: os.kill(worker, signal.SIGKILL),
        2,
        "A process that was playing the games was killed",
    ),
}


@posix_only
@pytest.mark.parametrize("how", STOPS)
def test_it_stops_in_mid_game(tmp_path, how):
    stop, code, message = STOPS[how]
    (script := tmp_path / "endless.py").write_text(ENDLESS_GAMES)
    line = [sys.executable, script, "simulate", "--scenario", "first-game", "--jobs", "2"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, **pipes, env=environment, text=True, process_group=0) as parent:
        try:
            workers = [int(parent.stdout.readline()) for _ in range(2)]
            stop(parent.pid, workers[1])
            # The workers share these pipes, so they close only once every worker has gone.
            out, err = parent.communicate(timeout=60)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(parent.pid, signal.SIGKILL)
            raise
    assert (parent.returncode, out, err.partition(",")[0].strip()) == (code, "", message)
