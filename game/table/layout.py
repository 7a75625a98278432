"""What lies on the table before any miniature does, as plain values in inches."""

from enum import StrEnum

from msgspec import Struct

Point = tuple[float, float]
Outline = tuple[Point, ...]
"""The corners of a simple polygon, which may be concave."""

STANDARD_SIZE = 36.0
ZONE_DEPTH = 3.0
CONTROL_POINT_RADIUS = 1.5
TOKEN_RADIUS = 0.5


class Value(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """Base of everything that is stored: immutable, and strict about its fields."""


class Terrain(StrEnum):
    """The three kinds of terrain."""

    IMPASSABLE = "impassable"
    OBSTACLE = "obstacle"
    DIFFICULT = "difficult"


class Piece(Value, frozen=True):
    """One piece of terrain."""

    kind: Terrain
    polygon: Outline


class Landmark(Value, frozen=True):
    """A place that a map names for a mission's use."""

    name: str
    at: Point


class Layout(Value, frozen=True):
    """A table's size, terrain, Control Points, deployment zones and landmarks."""

    width: float
    height: float
    terrain: tuple[Piece, ...] = ()
    control_points: tuple[Point, ...] = ()
    zones: tuple[Outline, ...] = ()
    landmarks: tuple[Landmark, ...] = ()

    def marked(self, name: str) -> tuple[Point, ...]:
        """The places that the map gives a name."""
        return tuple(landmark.at for landmark in self.landmarks if landmark.name == name)

    def holds(self, point: Point) -> bool:
        """Whether a point is on the table."""
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def builds_on(self, other: "Layout") -> bool:
        """Whether it has another's size and all of its terrain, so that the same art suits it."""
        same_size = (self.width, self.height) == (other.width, other.height)
        return same_size and set(other.terrain) <= set(self.terrain)


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    """The outline of an upright rectangle."""
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def standard_zones(width: float, height: float) -> tuple[Outline, ...]:
    """A deployment zone along the west edge and another along the east."""
    return (rectangle(0, 0, ZONE_DEPTH, height), rectangle(width - ZONE_DEPTH, 0, width, height))


EMPTY_TABLE = Layout(
    STANDARD_SIZE, STANDARD_SIZE, zones=standard_zones(STANDARD_SIZE, STANDARD_SIZE)
)
