"""Which move a player would take back, and whether they may ask to."""

from collections.abc import Container
from typing import NamedTuple

from game.recording.recording import Recording
from game.rules.answers import Activate, Answer, Faces
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side


class TakeBack(NamedTuple):
    """A side's request to take back its latest move, and whatever has followed it."""

    side: Side
    answer: Answer
    plays: int
    """How many plays would stand."""


def latest_move(recording: Recording, sides: Container[Side]) -> TakeBack:
    """The latest choice by any of some sides, with its activation. Raises Refusal if it stands."""
    plays = recording.plays
    for index in reversed(range(len(plays))):
        side, answer = plays[index].chooser, plays[index].answer
        if side is None or side not in sides or answer is None or isinstance(answer, Faces):
            continue
        if recording.state.outcome is not None:
            raise Refusal(Rule.GAME_TAKE_BACK, "The battle is over.")
        if index < recording.beyond_recall:
            raise Refusal(Rule.GAME_TAKE_BACK, "Dice have been rolled since, so the move stands.")
        before = plays[index - 1]
        activated = isinstance(before.answer, Activate) and before.chooser is side
        return TakeBack(side, answer, max(index - activated, recording.beyond_recall))
    raise Refusal(Rule.GAME_TAKE_BACK, "There is nothing to undo.")
