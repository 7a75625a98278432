"""What a screen can draw on the table. Places and lengths are in inches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from shapely.geometry.base import BaseGeometry

from game.rules.sides import Side
from game.rules.state import Id
from game.table import Point
from game.ui.board.pen import LineStyle
from game.ui.kit.palette import TEXT, WARNING, Colour

AreaLook = Literal["reach", "safe", "danger", "threat", "shadow", "objective"]
RingLook = Literal["selected", "active", "hovered", "target", "ready", "warning"]


@dataclass(frozen=True)
class Mark:
    """Base of the marks."""


@dataclass(frozen=True)
class Area(Mark):
    """A region. Its picture is kept for as long as the very same `shape` object is drawn."""

    shape: BaseGeometry
    look: AreaLook = "reach"
    side: Side | None = None
    colour: Colour | None = None


@dataclass(frozen=True)
class Arrow(Mark):
    """A path: solid if travelled, dashed if still to go, dotted if only possible."""

    path: Sequence[Point]
    colour: Colour = TEXT
    line: LineStyle = "solid"
    head: bool = True
    trim: tuple[float, float] = (0, 0)
    """How much to leave off each end."""
    width: float = 5
    """In points."""


@dataclass(frozen=True)
class Circle(Mark):
    """A range ring."""

    centre: Point
    radius: float
    colour: Colour = TEXT
    line: LineStyle = "dashed"
    label: str = ""
    width: float = 2


@dataclass(frozen=True)
class Tape(Mark):
    """A tape measure, which shows its length unless it is given other text."""

    start: Point
    end: Point
    text: str = ""
    colour: Colour = WARNING


@dataclass(frozen=True)
class PolygonOutline(Mark):
    """The edge of a polygon."""

    polygon: Sequence[Point]
    colour: Colour = WARNING


@dataclass(frozen=True)
class Label(Mark):
    """A pill on or near a point."""

    at: Point
    text: str
    colour: Colour = TEXT
    icon: str | None = None
    strong: str = ""
    """Bold words before the text."""
    filled: bool = False


@dataclass(frozen=True)
class Callout(Mark):
    """A pill that points at something, from `clear` inches off."""

    at: Point
    text: str
    colour: Colour = WARNING
    icon: str | None = None
    clear: float = 0.7


@dataclass(frozen=True)
class Ring(Mark):
    """A ring round a miniature's base."""

    who: Id
    look: RingLook = "selected"


@dataclass(frozen=True)
class Ghost(Mark):
    """A miniature where it might be."""

    who: Id
    at: Point
    heading: float | None = None
    legal: bool = True


@dataclass(frozen=True)
class Rear(Mark):
    """The half behind a miniature."""

    who: Id


@dataclass(frozen=True)
class Hidden(Mark):
    """Leaves a miniature out."""

    who: Id


@dataclass(frozen=True)
class Zone(Mark):
    """One of the layout's deployment zones."""

    index: int
    side: Side | None = None
    label: str = ""
    lit: bool = False


@dataclass(frozen=True)
class Origin(Mark):
    """The empty ring where a base set out."""

    at: Point
    radius: float
    side: Side
