"""Where the built program begins. Started by a double click, it has no terminal to print to."""

import multiprocessing
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr
from tempfile import TemporaryFile

from game.__main__ import main as command_line

TITLE = "Stand or Flee has stopped"
MOST_SHOWN = 1500
"""Characters. A message box cannot scroll."""


def main() -> None:
    """Be a bot's process, or run a command, or else open the title screen."""
    multiprocessing.freeze_support()
    if sys.argv[1:]:
        command_line()
    elif (complaint := failure_of(command_line)) is not None:
        from game.ui.alert import alert

        alert(TITLE, complaint[-MOST_SHOWN:])
        raise SystemExit(1)


def failure_of(run: Callable[[], object]) -> str | None:
    """What something would have told the terminal, if it fails."""
    with TemporaryFile("w+", encoding="utf-8") as errors, redirect_stderr(errors):
        try:
            run()
        except SystemExit as stop:
            if not stop.code:
                return None
        except Exception:
            traceback.print_exc()
        else:
            return None
        errors.seek(0)
        return errors.read().strip()


if __name__ == "__main__":
    main()
