"""A draft to and from a situation file."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import msgspec

from game.content.expect import NOTHING, Expect
from game.content.finder import ContentFinder
from game.content.lesson import read_lesson
from game.content.maps import read_map
from game.content.problems import BadFile, Problem
from game.content.saving import situation_text
from game.content.situation import Situation
from game.content.whole_files import write_atomically
from game.play import runner
from game.play.players.script import respond, takes_no_line
from game.play.sandbox.draft import Draft
from game.play.sandbox.edits import InvalidEdit
from game.play.sandbox.match import SandboxMatch, faces_rolled
from game.play.sandbox.terrain import on_map
from game.recording.lines import Play
from game.rules.answers import Activate, Answer, Faces
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.dice import Dice
from game.rules.events.rounds import GameEnded, RoundEnded

SUFFIX = ".toml"


def opening_draft() -> Draft:
    """What the sandbox opens on."""
    draft, _ = read_draft(Path(str(files("assets") / "sandbox.toml")), ContentFinder())
    return replace(draft, title="")


def draft_on_map(path: Path) -> Draft:
    """The opening draft's miniatures, spread over a map as over their own. Raises BadFile."""
    draft, game_map = opening_draft(), read_map(path)
    state, old, new = draft.state, draft.state.layout, game_map.layout
    for m in draft.state.miniatures.values():
        x, y = m.centre[0] * new.width / old.width, m.centre[1] * new.height / old.height
        state = state.changing(m.id, at=(round(x, 2), round(y, 2)))
    try:
        return on_map(replace(draft, state=state), game_map)[0]
    except InvalidEdit as unfit:
        raise BadFile(Problem(path, "", str(unfit))) from unfit


def read_draft(path: Path, finder: ContentFinder) -> tuple[Draft, list[str]]:
    """A situation or lesson with its script played, and what to tell the player. Raises BadFile."""
    lesson = read_lesson(path, finder)
    situation, notices = lesson.situation, []
    if lesson.file.picture is not None and situation.map is None:
        notices.append("Its map is gone or has changed, so the table is drawn as it was saved.")
    draft = Draft(situation.state, situation.map, situation.dice, situation.title)
    try:
        done = runner.run(situation)
    except BadFile as bad:
        problem = bad.problems[0]
        return draft, [*notices, f"Its script is left out. {problem.place}: {problem.message}"]
    if done.refusal is not None:
        number = len(done.used) + 1
        notices.append(f"Script line {number} is refused. {done.refusal} ({done.refusal.rule})")
    scripted = done.recording.plays[: None if done.refusal else max(done.used, default=0)]
    if not any(play.chooser for play in scripted):
        return draft, notices
    # The runner stops short of a round's end, and a match does not.
    game = Controller(draft.state, draft.dice)
    plays = [Play(None, game.opening)]
    plays += [Play(p.answer, game.answer(p.answer), p.chooser) for p in scripted if p.answer]
    return SandboxMatch(replace(draft, plays=tuple(plays))).draft, notices


def write_draft(draft: Draft, path: Path, finder: ContentFinder) -> None:
    """Raises OSError."""
    write_atomically(path, situation_text(situation_of(draft, path), finder))


def situation_of(draft: Draft, path: Path) -> Situation:
    """A draft, with what has been played as its dice, its script and what it expects."""
    rolled = faces_rolled(draft.plays)
    dice = Dice(draft.dice.seed or 0, rolled + draft.dice.listed[len(rolled) :])
    events = (event for play in draft.plays for event in play.events)
    finishes = any(isinstance(event, RoundEnded | GameEnded) for event in events)
    title, script = draft.title or path.stem, _script(draft)
    situation = Situation(path, title, draft.map, draft.state, dice, script, finishes, None)
    if not script:
        return situation
    try:
        done = runner.run(situation)
    except BadFile:  # The next listed die is too high for the roll that is waiting.
        situation = replace(situation, dice=Dice(dice.seed, rolled))
        done = runner.run(situation)
    return replace(situation, expect=_expecting(done))


def _script(draft: Draft) -> tuple[Answer, ...]:
    """The answers given, less those that the runner would supply by itself."""
    lines: list[Answer] = []
    for decision, answer, chosen in reversed(list(_asked(draft))):
        if takes_no_line(decision):
            continue
        following = lines[-1] if lines else None
        unsaid = not chosen or isinstance(answer, Activate)
        if not (unsaid and following != answer and respond(decision, following) == answer):
            lines.append(answer)
    return tuple(reversed(lines))


def _asked(draft: Draft) -> Iterator[tuple[AnyDecision, Answer, bool]]:
    """Each Decision that was met, its answer, and whether that was a choice."""
    game = Controller(draft.state, Dice(None, faces_rolled(draft.plays)))
    for play in draft.plays:
        if play.answer is not None and not isinstance(play.answer, Faces):
            assert game.decision is not None
            yield game.decision, play.answer, play.chooser is not None
            game.answer(play.answer)


def _expecting(done: runner.ScriptRun) -> Expect:
    result = done.result()
    result["control_points"] = [owner or NOTHING for owner in result["control_points"]] or None
    result["pending"] = done.pending and {"side": done.pending.side}
    return msgspec.convert(result, Expect)
