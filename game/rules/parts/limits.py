"""How often: so many times a round, or a game."""

from typing import Annotated

from msgspec import Meta

from game.rules.ids import declare_rule

SKILL_LIMITS = declare_rule("skill.limits")
MOST_A_ROUND = 10
"""No miniature uses one skill more often, so that every round ends."""
Uses = Annotated[int, Meta(ge=1, le=MOST_A_ROUND)]


def times(number: int) -> str:
    """A number of uses, in words."""
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
