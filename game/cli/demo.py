"""`stand-or-flee demo`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window
from game.ui.navigation import ToDemo, ToLesson, ToLessons


def demo(
    lesson: Annotated[
        str | None,
        typer.Argument(metavar="[LESSON]", help="A name or a .toml file. By default, the list."),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Watch it instead of trying it.")] = False,
    auto: Annotated[
        bool, typer.Option("--auto", help="Play the lessons in a loop, with no input.")
    ] = False,
) -> None:
    """Learn the rules, on the table."""
    from game.content.finder import ContentKind
    from game.play.headers import content_finder
    from game.play.lessons.walkthrough import playable_lesson
    from game.ui.app import App

    path = None if lesson is None else content_finder().find(ContentKind.LESSON, lesson)
    if path is not None:
        playable_lesson(path)  # A bad file is reported before the window opens.

    def begin(app: App) -> None:
        app.go(ToLessons())
        if auto:
            app.go(ToDemo(_programme() if path is None else [path]))
        elif path is not None:
            app.go(ToLesson(path, trying=not watch))

    show_window(begin)


def _programme() -> list[Path]:
    """The game's own lessons, less the puzzles, which a showing would spoil."""
    from game.content.finder import ContentFinder
    from game.play.lessons.syllabus import Syllabus

    return [each.path for each in Syllabus.of(ContentFinder()).listings if not each.file.puzzle]
