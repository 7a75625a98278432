"""`watched shown|idle [ARGUMENT...]` runs `stand-or-flee` to that point, and prints a line."""

import sys
import threading
import time

import pygame

from game.cli import main
from game.ui.app import App

IDLE_SECONDS = 10


def shown():
    print(flush=True)
    pygame.event.post(pygame.Event(pygame.QUIT))


def idle():
    """Print the share of a core that the process uses from now on."""
    began = time.process_time()

    def report():
        print((time.process_time() - began) / IDLE_SECONDS, flush=True)
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Timer(IDLE_SECONDS, report).start()


def after(name, wanted, then):
    """Call `then` once, as soon as a method of the App has returned what is wanted."""
    method = getattr(App, name)

    def watched(*arguments):
        if (result := method(*arguments)) is wanted:
            setattr(App, name, method)
            then()
        return result

    setattr(App, name, watched)


if __name__ == "__main__":
    if sys.argv.pop(1) == "shown":
        after("step", None, shown)
    else:
        after("do_idle_task", False, idle)
    main()
