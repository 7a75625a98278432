"""When: the kinds of skill, and the moments that a triggered one may wait for."""

from enum import StrEnum
from typing import NamedTuple


class Use(StrEnum):
    """When a skill works."""

    PASSIVE = "passive"
    ACTION = "action"
    REACTION = "reaction"
    TRIGGERED = "triggered"
    """At the moment that its `when` names."""


class When(StrEnum):
    """A moment, as it comes to the skill's owner. The values are a file's words."""

    CHARGING = "charging"
    CHARGED = "charged"
    ALLY_CHARGED = "ally-charged"
    FLEEING = "fleeing"
    ALLY_FLEEING = "ally-fleeing"
    GETTING_AWAY = "getting-away"
    CATCHING = "catching"
    CAUGHT = "caught"
    REDIRECTING = "redirecting"
    REDIRECTED = "redirected"
    ALLY_REDIRECTED = "ally-redirected"
    ATTACKING = "attacking"
    ATTACKED = "attacked"
    ALLY_ATTACKED = "ally-attacked"
    WOUNDING = "wounding"
    WOUNDED = "wounded"
    FELLING = "felling"
    MOVE_END = "move-end"
    TURN_START = "turn-start"
    TURN_END = "turn-end"
    ROUND_START = "round-start"
    ROUND_END = "round-end"

    @property
    def words(self) -> str:
        """The moment as a card gives it, at the start of a sentence."""
        return _MOMENTS[self].words

    @property
    def has_other(self) -> bool:
        """Whether an enemy takes part in it."""
        return _MOMENTS[self].has_other

    @property
    def between_actions(self) -> bool:
        """Whether it belongs to the start or end of a turn or round, and so to no action."""
        return self in (When.TURN_START, When.TURN_END, When.ROUND_START, When.ROUND_END)

    @property
    def has_comrade(self) -> bool:
        """Whether it happens to an ally of the skill's owner."""
        return self in _FOR_ALLIES.values()

    @property
    def may_ready_owner(self) -> bool:
        """Whether its owner could be Defensive then, and gain by becoming Aggressive."""
        return self.has_comrade or self in _MAY_READY

    @property
    def for_allies(self) -> "When | None":
        """The same moment as the miniature's allies see it, if they may wait for it."""
        return _FOR_ALLIES.get(self)


class _MomentEntry(NamedTuple):
    words: str
    has_other: bool = True


_MOMENTS = {
    When.CHARGING: _MomentEntry("When it charges an enemy"),
    When.CHARGED: _MomentEntry("When an enemy charges it"),
    When.ALLY_CHARGED: _MomentEntry("When an enemy charges an ally"),
    When.FLEEING: _MomentEntry("When it Flees from an enemy"),
    When.ALLY_FLEEING: _MomentEntry("When an ally Flees from an enemy"),
    When.GETTING_AWAY: _MomentEntry("When it gets away from a charging enemy"),
    When.CATCHING: _MomentEntry("When it catches a fleeing enemy"),
    When.CAUGHT: _MomentEntry("When a charging enemy catches it in flight"),
    When.REDIRECTING: _MomentEntry("When it redirects a Charge onto an enemy"),
    When.REDIRECTED: _MomentEntry("When an enemy redirects a Charge onto it"),
    When.ALLY_REDIRECTED: _MomentEntry("When an enemy redirects a Charge onto an ally"),
    When.ATTACKING: _MomentEntry("When it attacks an enemy"),
    When.ATTACKED: _MomentEntry("When an enemy attacks it"),
    When.ALLY_ATTACKED: _MomentEntry("When an enemy attacks an ally"),
    When.WOUNDING: _MomentEntry("When it wounds an enemy in a combat"),
    When.WOUNDED: _MomentEntry("When an enemy wounds it in a combat"),
    When.FELLING: _MomentEntry("When it fells an enemy in a combat"),
    When.MOVE_END: _MomentEntry("When it ends a Move", has_other=False),
    When.TURN_START: _MomentEntry("At the start of its turn", has_other=False),
    When.TURN_END: _MomentEntry("At the end of its turn", has_other=False),
    When.ROUND_START: _MomentEntry("At the start of a round", has_other=False),
    When.ROUND_END: _MomentEntry("At the end of a round", has_other=False),
}
_MAY_READY = (When.CHARGED, When.REDIRECTED, When.ATTACKED, When.TURN_END)
_FOR_ALLIES = {
    When.CHARGED: When.ALLY_CHARGED,
    When.FLEEING: When.ALLY_FLEEING,
    When.REDIRECTED: When.ALLY_REDIRECTED,
    When.ATTACKED: When.ALLY_ATTACKED,
}
