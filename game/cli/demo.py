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
    from game.content.finder import ContentKind
    from game.play.headers import content_finder
    from game.play.lessons.walkthrough import playable_lesson
    from game.ui.app import App
    from game.ui.screens.learn.contents import LearnScreen
    from game.ui.screens.learn.demo import DemoScreen
    from game.ui.screens.learn.lesson import LessonScreen

    path = None if lesson is None else content_finder().find(ContentKind.LESSON, lesson)
    chosen = None if path is None else playable_lesson(path)

    def begin(app: App) -> None:
        app.push(LearnScreen(app))
        if auto:
            app.push(DemoScreen(app, _programme() if path is None else [path]))
        elif chosen is not None:
            app.push(LessonScreen(app, chosen, trying=not watch))

    show_window(begin)


def _programme() -> list[Path]:
    """The game's own lessons, less the puzzles, which a showing would spoil."""
    from game.content.finder import ContentFinder
    from game.play.lessons.syllabus import Syllabus

    return [each.path for each in Syllabus.of(ContentFinder()).listings if not each.file.puzzle]
