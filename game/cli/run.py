"""`stand-or-flee run`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import Exit, judge_files, say, say_json


def run(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Situations or lessons.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each result as a line of JSON.")
    ] = False,
) -> None:
    """Play situation files by the rules, and print what happens. Needs no display."""
    judge_files(files, lambda path: _run_one(path, as_json))


def _run_one(path: Path, as_json: bool) -> Exit:
    from game.content.lesson import read_lesson
    from game.play import runner
    from game.play.headers import content_finder
    from game.play.narration import narrate

    situation = read_lesson(path, content_finder()).situation
    done = runner.run(situation)
    result, expect, refusal = done.result(), situation.expect, done.refusal
    if as_json:
        say_json(result)
    else:
        say(f"{situation.title} ({path})")
        for sentence in narrate(situation.state, done.recording.events()):
            say(f"  {sentence}")
        if refusal is not None:
            say(f"  Line {len(done.used) + 1} is refused. {refusal} [{refusal.rule}]")
        elif done.pending is not None:
            options = "; ".join(result["pending"]["options"])
            say(f"  {done.pending.side.label} decides next: {options} [{done.pending.rule}]")
    wrong = [] if expect is None else expect.differences(result)
    if refusal is not None and (expect is None or expect.refused is None):
        wrong.append(f"script line {len(done.used) + 1} was refused ({refusal.rule}). {refusal}")
    for difference in wrong:
        say(f"{path}: {difference}", error=True)
    return Exit.DIFFERS if wrong else Exit.FINE
