"""The chance of winning, by the learned evaluation."""

from contextlib import suppress

from game.analysis.bots.learned.evaluator import trained_judge
from game.recording.rerun import Diverged, trusting_the_file
from game.recording.timeline import Timeline
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Phase


def win_chance(position: Position, side: Side = Side.RED) -> float:
    """A side's chance of winning from a position, between bots that look one step ahead."""
    state = position.state
    result = state.outcome
    if result is None and (mission_of(state).is_over(state) or state.phase is Phase.GAME_END):
        result = mission_of(state).outcome(position)
    if result is not None:
        return 0.5 if result.winner is None else float(result.winner is side)
    evaluator = trained_judge(for_play=False).as_it_stands(position)
    return evaluator.chance(evaluator.value(side))


def win_chances(timeline: Timeline) -> list[tuple[int, float]]:
    """Red's chance at the start of each step and at the end, each with its moment."""
    steps = [(span.start, state) for span, state in timeline.steps]
    steps.append((timeline.end, timeline.recording.state))
    chances = []
    for moment, state in steps:
        with suppress(Diverged), trusting_the_file():
            chances.append((moment, win_chance(position_of(state))))
    return chances
