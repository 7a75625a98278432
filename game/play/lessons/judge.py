"""Whether what the learner did is what a step asked for."""

import math
from collections.abc import Sequence

from msgspec import structs

from game.content.lesson import LessonGoal, locate
from game.play.runner import result_of
from game.rules.answers import Answer, Ensoulable, SpotAnswer
from game.rules.events import Event
from game.rules.events.rounds import Rolled
from game.rules.state import Id, State

NEAR_ENOUGH = 1.5
"""How many inches from a line's spot will do, in a step that has no goal."""
_FREE = ("to", "via", "at", "ensoul")


def same_choice(answer: Answer, line: Answer) -> bool:
    """Whether an answer is a line's, whatever its route, side of the target or Soul die."""
    if type(answer) is not type(line):
        return False
    given, wanted = structs.asdict(answer), structs.asdict(line)
    if isinstance(line, SpotAnswer) and math.dist(given["to"], wanted["to"]) > NEAR_ENOUGH:
        return False
    return all(given[key] == wanted[key] for key in wanted if key not in _FREE)


def ensouled(answer: Answer) -> bool:
    """Whether an answer commits a Soul die."""
    return isinstance(answer, Ensoulable) and answer.ensoul


def cited_rules(events: Sequence[Event]) -> set[str]:
    """The ids of the rules that some events and their bonuses cite."""
    bonuses = (b for event in events if isinstance(event, Rolled) for b in event.bonuses)
    return {*(event.rule for event in events), *(bonus.rule for bonus in bonuses)}


def met(goal: LessonGoal, who: Id, events: Sequence[Event], state: State) -> bool:
    """Whether some events, and the state after them, are what a goal wants of a miniature."""
    applied = cited_rules(events)
    if not applied.issuperset(goal.happens) or applied.intersection(goal.never):
        return False
    if goal.result is not None and goal.result.differences(result_of(state)):
        return False
    if goal.ring is None:
        return True
    ring = locate(goal.ring.at, state)
    at = state[who].at if who in state.miniatures else None
    return (
        ring is not None and at is not None and math.dist(at, ring[0]) <= goal.ring.radius + ring[1]
    )
