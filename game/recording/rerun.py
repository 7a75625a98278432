"""Runs the rules over a recording: to play on from a moment, or to verify the whole."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest

from msgspec.json import encode
from msgspec.structs import replace

from game.recording.lines import NewDice, Play, TimeUsed, Undo
from game.recording.proof import Audit, Unproven
from game.recording.recording import Recording
from game.rules.answers import Faces
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events import Event, fold
from game.rules.events.rounds import Rolled, StepBegan
from game.rules.ids import Refusal


class Diverged(Exception):
    """The rules no longer give what the recording holds."""


@contextmanager
def trusting_the_file() -> Iterator[None]:
    """Run the rules on a state from a file. Raises Diverged if they cannot work with it."""
    try:
        yield
    except Refusal as refusal:
        raise Diverged(f"the rules refuse its answer. {refusal} ({refusal.rule})") from refusal
    # The rules assume what play guarantees. An altered file guarantees nothing.
    except (ArithmeticError, AssertionError, LookupError, RuntimeError, ValueError) as error:
        raise Diverged(f"the rules cannot be run from its position ({error})") from error


def step_start(recording: Recording, plays: int) -> tuple[int, int]:
    """Where the step in progress after so many plays began: a play, and how far into it."""
    for index in reversed(range(plays)):
        events = recording.plays[index].events
        for offset in reversed(range(len(events))):
            if isinstance(events[offset], StepBegan):
                return index, offset + 1
    return 0, 0


def to_step_start(recording: Recording) -> Recording:
    """A copy of a recording that stops where its last step began."""
    index, offset = step_start(recording, len(recording.plays))
    cut, last = recording.up_to(index, recording.header), recording.plays[index]
    if offset:
        cut.add(replace(last, events=last.events[:offset]))
    cut.add(NewDice(recording.dice))
    for side, seconds in recording.time_used.items():
        if seconds:
            cut.add(TimeUsed(side, seconds))
    return cut


def controller_at(recording: Recording, plays: int, dice: Dice) -> Controller:
    """A controller at the Decision after so many plays. Raises Diverged."""
    if not plays:
        raise Diverged("the game has not begun")
    index, offset = step_start(recording, plays)
    begun, *later = recording.plays[index:plays]
    start = fold(recording.state_after(index), begun.events[:offset])
    recorded = [*begun.events[offset:], *(event for play in later for event in play.events)]
    faces = [face for event in recorded if isinstance(event, Rolled) for face in event.faces]
    with trusting_the_file():
        controller = Controller(start, Dice(None, (1,) * start.dice_rolled + tuple(faces)))
        events: list[Event] = list(controller.opening)
        for play in later:
            if play.answer is not None and not isinstance(play.answer, Faces):
                events += controller.answer(play.answer)
    _require_same(events, recorded)
    controller.dice = dice
    return controller


def first_difference(recording: Recording) -> tuple[int, str] | None:
    """The index of the first line that the rules or its proof disagree with, and how."""
    so_far, controller = Recording(recording.header), None
    audit = None if recording.header.pact is None else Audit(so_far)
    for index, line in enumerate(recording.lines):
        try:
            if audit is not None:
                audit.check(line, None if controller is None else controller.decision)
            so_far.add(line)
            if isinstance(line, Play):
                controller = _replay(controller, line, so_far)
            elif isinstance(line, Undo):
                controller = controller_at(so_far, line.keep, so_far.dice)
        except (Diverged, Unproven) as how:
            return index, str(how)
    return None


def _replay(controller: Controller | None, play: Play, so_far: Recording) -> Controller:
    with trusting_the_file():
        if controller is None and play.answer is None:
            controller = Controller(so_far.header.start, so_far.dice)
            events = controller.opening
        elif controller is None or play.answer is None:
            raise Diverged("the first play, and no other, has no answer")
        else:
            asked, controller.dice = controller.decision, so_far.dice
            events = controller.answer(play.answer)
            if asked is not None and play.chooser not in (None, asked.side):
                raise Diverged(f"the choice was {asked.side.label}'s")
    _require_same(events, play.events)
    return controller


def _require_same(by_rules: Sequence[Event], in_file: Sequence[Event]) -> None:
    for ours, theirs in zip_longest(by_rules, in_file):
        if ours != theirs:
            raise Diverged(f"the file has {_shown(theirs)}, where the rules give {_shown(ours)}")


def _shown(event: Event | None) -> str:
    return "nothing more" if event is None else encode(event).decode()
