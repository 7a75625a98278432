"""`stand-or-flee verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import Exit, judge_files, say
from game.content.problems import BadFile

if TYPE_CHECKING:
    from game.recording.reading import ReadResult


def verify(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Recordings.")],
) -> None:
    """Rerun the rules over recordings, and name the first line that differs. Needs no display."""
    judge_files(files, _verify_one)


def _verify_one(path: Path) -> Exit:
    from game.recording.lines import RULES
    from game.recording.reading import read_recording
    from game.recording.rerun import first_difference

    read = read_recording(path)
    if (difference := first_difference(read.recording)) is not None:
        index, how = difference
        say(f"{path}: line {read.line_numbers[index]}: {how}", error=True)
        if (then := read.recording.header.rules) != RULES:
            age = "older" if then < RULES else "newer"
            why = f"it was played under {age} rules (version {then}; these are {RULES})"
            say(f"{path}: it differs because {why}. It still replays as played.", error=True)
        return Exit.DIFFERS
    if read.damage is not None:
        raise BadFile(read.damage)
    say(f"{path}: the rules agree with all {len(read.line_numbers) + 1} whole lines.")
    _tell_irregularities(read)
    return Exit.FINE


def _tell_irregularities(read: "ReadResult") -> None:
    """Say where the players, and not the seed alone, had a hand in the dice."""
    from game.recording.irregularities import irregularities

    dice = read.recording.header.dice
    if read.recording.header.pact is not None:
        say(f"{read.path}: every choice is signed, and every roll came from both computers.")
    elif dice.seed is None or dice.listed:
        say(f"{read.path}: line 1: the game had dice that were typed in or listed beforehand.")
    for index, liberty in irregularities(read.recording):
        say(f"{read.path}: line {read.line_numbers[index]}: the game had {liberty}.")
