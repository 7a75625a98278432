"""Opens the window, for every command that needs one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.cli.output import fail, say
from game.ui.navigation import ToTitle

if TYPE_CHECKING:
    from game.ui.app import App

WITHOUT_A_DISPLAY = (
    "These commands need none:\n"
    "  stand-or-flee run FILE    plays a situation file by the rules\n"
    "  stand-or-flee simulate    plays games between bots"
)


def show_window(then: "Callable[[App], object] | None" = None) -> None:
    """Open the title screen, let `then` open others above it, and run until the player quits.

    Read files before calling this, and create them only in `then`: with no display it exits first.
    """
    from game.ui.app import App, NoDisplay
    from game.ui.router import open_screen
    from game.ui.screens.faults import recover

    try:
        app = App.open(open_screen)
    except NoDisplay as error:
        fail(f"{error} {WITHOUT_A_DISPLAY}")
    app.on_fault = partial(recover, app, say=partial(say, error=True))
    try:
        app.go(ToTitle())
        if then is not None:
            then(app)
        app.run()
    finally:
        app.close()
