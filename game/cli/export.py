"""`stand-or-flee export`."""

import re
from collections.abc import Mapping
from contextlib import closing
from os.path import exists, isfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import fail, say, tidy_when_terminated
from game.ui.paper import Paper

if TYPE_CHECKING:
    from game.play.lessons.walkthrough import Walkthrough
    from game.recording.recording import Recording
    from game.recording.timeline import Span

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:(?:[-–:]|\.\.)\s*(\d{1,9})\s*)?")


def export(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A recording or a lesson, or a warband.")
    ],
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT", help="Ends in .gif, .png, .md or .mp4, or .pdf for a warband."
        ),
    ],
    rounds: Annotated[
        str | None, typer.Option("--rounds", "--round", metavar="N[-M]", help="Only these rounds.")
    ] = None,
    turns: Annotated[
        str | None,
        typer.Option("--turns", "--turn", metavar="N[-M]", help="Only these turns of the game."),
    ] = None,
    moment: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Stop after so many events.")
    ] = None,
    width: Annotated[
        int | None, typer.Option(min=320, max=3840, metavar="PIXELS", help="The picture's width.")
    ] = None,
    speed: Annotated[
        float, typer.Option(min=0.25, max=8, metavar="TIMES", help="How fast an animation plays.")
    ] = 1,
    captions: Annotated[bool, typer.Option(help="Show notes, or a lesson's narration.")] = True,
    paper: Annotated[
        Paper | None, typer.Option(case_sensitive=False, help="For a .pdf. The default is a4.")
    ] = None,
) -> None:
    """Make an animation, picture, report or video of a game, or a warband's cards to print."""
    from rich.console import Console
    from rich.progress import Progress

    from game.recording.timeline import Span, Timeline
    from game.ui import printout
    from game.ui.export import CannotExport, Export

    if out.suffix.lower() == printout.SUFFIX:
        if (rounds, turns, moment, width, speed, captions) != (None, None, None, None, 1, True):
            fail("A warband's .pdf takes no option but --paper.")
        _print_cards(file, out, paper or Paper.A4)
        return
    if paper is not None:
        fail("--paper is for a warband's cards, so OUT must end in .pdf.")
    if sum(option is not None for option in (rounds, turns, moment)) > 1:
        fail("Give only one of --rounds, --turns and --moment.")
    if not speed > 0:
        fail("--speed takes a number.")
    recording, lesson = _read(file)
    timeline = Timeline(recording)
    span = Span(0, timeline.end if moment is None else moment)
    if span.stop > timeline.end:
        fail(f"--moment {moment}: the last moment is {timeline.end}.")
    if rounds is not None:
        span = _chosen("round", rounds, timeline.rounds)
    if turns is not None:
        span = _chosen("turn", turns, timeline.turns)
    words = recording.notes if lesson is None else lesson.captions()
    if not captions:
        words, lesson = {}, None
    work = Export(timeline, span, out, words, file, width, speed, lesson).run()
    console = Console(stderr=True)
    hidden = not console.is_terminal
    try:
        with (
            tidy_when_terminated(),
            closing(work),
            Progress(console=console, disable=hidden) as progress,
        ):
            task = progress.add_task("Exporting", total=1)
            for done in work:
                progress.update(task, completed=done)
    except CannotExport as why:
        fail(str(why))
    _say_written(out)


def _print_cards(file: Path, out: Path, paper: Paper) -> None:
    from game.content.finder import ContentKind, kind_of
    from game.content.warband import read_warband
    from game.play.headers import content_finder
    from game.recording.glance import SUFFIX
    from game.ui import printout

    if not isfile(file):  # noqa: PTH113 (`Path.is_file` raises where it may not look)
        file = content_finder().find(ContentKind.WARBAND, str(file))
    if file.suffix.lower() == SUFFIX or kind_of(file) is not ContentKind.WARBAND:
        fail(f"{file}: is not a warband, and only a warband can be made into a .pdf.")
    try:
        with tidy_when_terminated():
            printout.export_cards(read_warband(file), out, paper, source=file)
    except printout.CannotExport as why:
        fail(str(why))
    _say_written(out)


def _say_written(out: Path) -> None:
    say(f"Wrote {out} ({out.stat().st_size / 1000:,.0f} kB).")


def _read(file: Path) -> "tuple[Recording, Walkthrough | None]":
    from game.content.finder import ContentKind
    from game.content.lesson import read_lesson
    from game.play import runner
    from game.play.headers import content_finder
    from game.play.lessons.walkthrough import walk_through
    from game.recording.reading import read_recording
    from game.rules.names import plain

    finder = content_finder()
    if not exists(file):  # noqa: PTH110 (`Path.exists` raises where it may not look)
        warbands = finder.list(ContentKind.WARBAND).keys() - finder.list(ContentKind.LESSON)
        if plain(str(file)) in warbands:
            fail(f"{file} is a warband, so OUT must end in .pdf.")
        file = finder.find(ContentKind.LESSON, str(file))
    if file.suffix.lower() == ContentKind.LESSON.suffix:
        lesson = read_lesson(file, finder)
        if not lesson.file.steps:
            return runner.run(lesson.situation).recording, None
        told = walk_through(lesson)
        return told.recording, told
    read = read_recording(file)
    if read.damage is not None:
        say(str(read.damage), error=True)
    return read.recording, None


def _chosen(what: str, text: str, spans: "Mapping[int, Span]") -> "Span":
    if (found := _RANGE.fullmatch(text)) is None:
        fail(f'--{what}s takes a number or a range, such as 2 or 2-3, not "{text}".')
    first, last = sorted((int(found[1]), int(found[2] or found[1])))
    if first not in spans or last not in spans:
        there = f"{what}s {min(spans)} to {max(spans)}" if spans else f"no {what}s"
        fail(f"--{what}s {text}: this game has {there}.")
    return spans[first]._replace(stop=spans[last].stop)
