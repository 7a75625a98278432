"""`stand-or-flee demo`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.window import show_window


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
    from game.content.shelf import Kind
    from game.play.headers import player_shelf
    from game.play.lessons.walkthrough import playable_lesson
    from game.ui.app import App
    from game.ui.screens.learn.contents import LearnScreen
    from game.ui.screens.learn.lesson import LessonScreen
    from game.ui.screens.learn.showing import ShowingScreen

    path = None if lesson is None else player_shelf().find(Kind.LESSON, lesson)
    chosen = None if path is None else playable_lesson(path)

    def begin(app: App) -> None:
        app.push(LearnScreen(app))
        if auto:
            app.push(ShowingScreen(app, _programme() if path is None else [path]))
        elif chosen is not None:
            app.push(LessonScreen(app, chosen, trying=not watch))

    show_window(begin)


def _programme() -> list[Path]:
    """The game's own lessons, less the puzzles, which a showing would spoil."""
    from game.content.shelf import Shelf
    from game.play.lessons.syllabus import Syllabus

    return [each.path for each in Syllabus.of(Shelf()).listings if not each.file.puzzle]
