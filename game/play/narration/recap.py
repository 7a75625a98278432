"""What a round came to: what scored, who fell, and the score."""

from typing import NamedTuple

from game.play.narration import Sentence
from game.play.narration.exchanges import Story, ToldEvent
from game.play.narration.registry import point_quarter
from game.rules.events.combat import Fell
from game.rules.events.rounds import RoundBegan, Scored
from game.rules.missions import mission_of
from game.rules.sides import Tally
from game.rules.state import State


class Recap(NamedTuple):
    """One round, in short."""

    round: int
    score: Tally
    scored: list[Sentence]
    fallen: list[Sentence]


def recap_of(story: Story, now: State) -> Recap:
    """The recap of the round that the story has reached."""
    told = list(story.told())
    began = max((n for n, each in enumerate(told) if isinstance(each.event, RoundBegan)), default=0)
    scored, fallen = [], []
    for each in told[began:]:
        if isinstance(each.event, Scored):
            scored.append(_with_sources(each, each.event))
        elif isinstance(each.event, Fell):
            by = each.event.by
            cause = (
                "" if by is None or by == each.event.who else f" Felled by {each.before[by].name}."
            )
            fallen.append(_adding(each.sentence, cause))
    return Recap(now.round, now.score, scored, fallen)


def _with_sources(told: ToldEvent, scored: Scored) -> Sentence:
    """The sentence for some points, with any Control Points that they came from."""
    state = told.before
    awards = [each for each in mission_of(state).awards(state) if each.side is scored.side]
    if scored.who is not None or scored.points != sum(each.points for each in awards):
        return told.sentence
    places = [each.at for each in awards]
    points = enumerate(state.layout.control_points)
    held = ", ".join(point_quarter(state, index) for index, at in points if at in places)
    return _adding(told.sentence, f" Control Points: {held}." if held else "")


def _adding(sentence: Sentence, more: str) -> Sentence:
    return Sentence(sentence.text + more, sentence.rule, sentence.side)
