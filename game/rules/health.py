"""A miniature's health, in terms that hold whichever way the game counts harm."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HealthTrack:
    """A way of counting harm, and the words for it."""

    name: str
    """What an unhurt miniature has its full number of."""
    unit: str
    """What is counted when it is hurt."""
    harm: str
    """What an attack deals."""
    fallen: str
    """What it is once it has nothing left."""
    marked: bool = False
    """Whether harm is gained as marks on the aimlines, rather than taken off a number."""


WOUNDS = HealthTrack("Wounds", unit="Wounds", harm="Wounds", fallen="Wasted")


@dataclass(frozen=True)
class Health:
    """What one miniature has left."""

    track: HealthTrack
    left: int
    full: int
    marks: int | None
    """How many it bears. None if the track has no marks."""
