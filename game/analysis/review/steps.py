"""A game cut into the steps that the review judges, each of which can be sent to a process."""

from bisect import bisect_left
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from game.recording.rerun import Diverged, trusting_the_file
from game.recording.timeline import Span, Timeline
from game.rules.answers import Answer, Faces
from game.rules.core.turn import ChooseMiniature
from game.rules.events.rounds import Rolled
from game.rules.modules import position_of
from game.rules.state import Phase, State


class ScriptEntry(NamedTuple):
    """An answer that was given, or the faces of a roll."""

    moment: int
    """The moment before it."""
    answer: Answer
    chosen: bool = False
    """Whether a player had a choice in it."""


class ReviewStep(NamedTuple):
    """A step of the game, with any that then follow by themselves. Both ends are on the chart."""

    span: Span
    start: State
    end: State
    script: tuple[ScriptEntry, ...]
    later: tuple[Answer, ...]
    """What was chosen in the rest of the round."""


def goes_by_itself(state: State) -> bool:
    """Whether a step only finishes what the last one began: it scores, or it is a forced pass."""
    if state.phase is Phase.TURN and not state.aggressive(state.turn):
        return ChooseMiniature(position_of(state), state.turn).forced is not None
    return state.phase in (Phase.ROUND_END, Phase.GAME_END)


def steps_to_review(timeline: Timeline) -> list[ReviewStep]:
    """The steps of the battle, in order. None at all, if the rules cannot read its states."""
    with suppress(Diverged), trusting_the_file():
        return _steps(timeline)
    return []


def _steps(timeline: Timeline) -> list[ReviewStep]:
    script = _script(timeline)
    moments = [entry.moment for entry in script]

    def between(start: int, stop: int) -> list[ScriptEntry]:
        return script[bisect_left(moments, start) : bisect_left(moments, stop)]

    ends = [(span.start, state) for span, state in timeline.steps if not goes_by_itself(state)]
    last = timeline.recording.state
    # A game that was left in mid-step has nothing to say of that step.
    if last.outcome is not None or timeline.state_at_step(timeline.end) == last:
        ends.append((timeline.end, last))
    steps = []
    for (start, before), (stop, after) in pairwise(ends):
        if before.outcome is None and between(start, stop):
            rest = between(stop, timeline.rounds[before.round].stop)
            later = tuple(entry.answer for entry in rest if entry.chosen)
            steps.append(
                ReviewStep(Span(start, stop), before, after, (*between(start, stop),), later)
            )
    return steps


def _script(timeline: Timeline) -> list[ScriptEntry]:
    recording, script = timeline.recording, []
    for moment, play in zip(recording.moments, recording.plays, strict=False):
        if play.answer is not None and not isinstance(play.answer, Faces):
            script.append(ScriptEntry(moment, play.answer, play.chooser is not None))
        script += [
            ScriptEntry(at, Faces(event.side, event.faces))
            for at, event in enumerate(play.events, moment)
            if isinstance(event, Rolled) and event.faces
        ]
    return script
