"""The values of a campaign's growth: a miniature's history, recruits, and the ledger."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.rules.profile import Profile
from game.rules.sides import Side, Tally
from game.table.layout import Value

Stakes = Annotated[int, Meta(ge=1, le=5)]


class Deed(StrEnum):
    """Something that a miniature's history tells of."""

    FOUGHT = "fought"
    BEATEN = "beaten"
    FELLED = "felled"
    ESCAPED = "escaped"
    SCORED = "scored"
    CARRIED = "carried"
    LEARNT = "learnt"
    JOINED = "joined"


class HistoryEntry(Value, frozen=True):
    """A deed, in an encounter or in the camp after it."""

    encounter: int
    """Counted from 1."""
    deed: Deed
    about: str = ""
    """The name of the other miniature, or of what was learnt."""


class Recruit(Value, frozen=True):
    """A profile that a side may hire."""

    key: str
    """Its word in a script."""
    profile: Profile
    price: int
    most_in_role: int | None = None
    """How many of its role a warband may have alive."""


class Successor(Value, frozen=True):
    """Who takes a miniature's place from the next encounter on."""

    name: str
    profile: Profile
    joined: HistoryEntry


class Ledger(Value, frozen=True):
    """What an encounter knows of the campaign around it."""

    encounter: int = 1
    stakes: Stakes = 1
    """How many times over its outcome scores."""
    score: Tally = Tally()
    """The campaign's, before this encounter."""
    purse: Tally = Tally()
    """The points that each side has for recruits."""
    red_recruits: tuple[Recruit, ...] = ()
    blue_recruits: tuple[Recruit, ...] = ()

    def recruits(self, side: Side) -> tuple[Recruit, ...]:
        """A side's recruit list."""
        return self.red_recruits if side is Side.RED else self.blue_recruits
