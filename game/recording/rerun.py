"""Runs the rules over a recording: to play on from a moment, or to verify the whole."""

from msgspec.json import encode

from game.recording.lines import NewDice, Play, Undo
from game.recording.recording import Recording
from game.rules.answers import Faces
from game.rules.controller import Controller
from game.rules.dice import Dice, Throw
from game.rules.events import Event, fold
from game.rules.events.rounds import Rolled, StepBegan
from game.rules.ids import Refusal


class Diverged(Exception):
    """The rules no longer give what the recording holds."""


def step_start(recording: Recording, plays: int) -> tuple[int, int]:
    """Where the step in progress after so many plays began: a play, and how far into it."""
    for index in reversed(range(plays)):
        events = recording.plays[index].events
        for offset in reversed(range(len(events))):
            if isinstance(events[offset], StepBegan):
                return index, offset + 1
    return 0, 0


def controller_at(recording: Recording, plays: int, dice: Dice) -> Controller:
    """A controller at the Decision after so many plays, at least one. Raises Diverged."""
    index, offset = step_start(recording, plays)
    begun, *later = recording.plays[index:plays]
    start = fold(recording.state_after(index), begun.events[:offset])
    recorded = [*begun.events[offset:], *(event for play in later for event in play.events)]
    faces = [face for event in recorded if isinstance(event, Rolled) for face in event.faces]
    controller = Controller(start, Dice(None, (1,) * start.dice_rolled + tuple(faces)))
    events: list[Event] = list(controller.opening)
    try:
        for play in later:
            if play.answer is not None and not isinstance(play.answer, Faces):
                events += controller.answer(play.answer)
    except Refusal as refusal:
        raise Diverged from refusal
    wants_more = isinstance(controller.decision, Throw) and dice.throw(controller.decision)
    if events != recorded or wants_more:
        raise Diverged
    controller.dice = dice
    return controller


def first_difference(recording: Recording) -> tuple[int, str] | None:
    """The index of the first line that the rules disagree with, and how. None if they agree."""
    header = recording.header
    so_far, controller = Recording(header), Controller(header.start, header.dice)
    for index, line in enumerate(recording.lines):
        if isinstance(line, Play) and (wrong := _replay(controller, line, not so_far.plays)):
            return index, wrong
        so_far.add(line)
        if isinstance(line, NewDice):
            controller.dice = line.dice
        elif isinstance(line, Undo):
            controller = controller_at(so_far, line.keep, so_far.dice)
    return None


def _replay(controller: Controller, play: Play, first: bool) -> str | None:
    if first != (play.answer is None):
        return "only the first play has no answer"
    try:
        events = controller.opening if play.answer is None else controller.answer(play.answer)
    except Refusal as refusal:
        return f"the rules refuse its answer. {refusal} ({refusal.rule})"
    for ours, theirs in zip(events, play.events, strict=False):
        if ours != theirs:
            return f"the file has {_shown(theirs)}, where the rules give {_shown(ours)}"
    if len(events) != len(play.events):
        return f"the file has {len(play.events)} events, where the rules give {len(events)}"
    return None


def _shown(event: Event) -> str:
    return encode(event).decode()
