"""The built-in maps, in inches. Only half of each is listed: a half turn gives the rest."""

import itertools
from dataclasses import dataclass, field

import shapely
from shapely import LineString

from .pen import Point
from .props import Prop, Shape


@dataclass(frozen=True)
class Pair:
    """A piece and its opposite number: the same rules shape, painted in two `styles`."""

    styles: str
    shape: Shape
    x: float
    y: float
    angle: int = 0


@dataclass(frozen=True)
class Layout:
    """A map. `points` lists one Control Point of each pair; with any, the centre has one too."""

    title: str
    description: str
    size: int = 36
    grass: str = "meadow"
    points: tuple[Point, ...] = ()
    pairs: tuple[Pair, ...] = ()
    surfaces: dict[str, shapely.Geometry] = field(default_factory=dict)
    tracks: tuple[LineString, ...] = ()
    boards: tuple[tuple[float, float, int], ...] = ()
    road_decor: str = "pebbles"
    decor: str = "tufts tufts tufts daisies buttercups pebbles"

    @property
    def control_points(self) -> list[Point]:
        """Every Control Point's centre."""
        centre = [(self.size / 2, self.size / 2)] if self.points else []
        return [*centre, *self.points, *((self.size - x, self.size - y) for x, y in self.points)]

    @property
    def pieces(self) -> list[tuple[Prop, float, float]]:
        """Every piece of terrain, and where it stands."""
        pieces = []
        for pair in self.pairs:
            near, far = pair.styles.split()
            pieces.append((Prop(near, pair.shape, pair.angle % 360), pair.x, pair.y))
            opposite = Prop(far, pair.shape, (pair.angle + 180) % 360)
            pieces.append((opposite, self.size - pair.x, self.size - pair.y))
        return pieces


def box(length: float, width: float) -> Shape:
    """A rectangle."""
    return Shape("box", length, width)


def blob(length: float, width: float) -> Shape:
    """An uneven oval."""
    return Shape("blob", length, width)


def barrier(length: float) -> Shape:
    """The footprint of a wall, fence, hedge, log or column."""
    return Shape("box", length, 0.5)


def path(*points: Point) -> LineString:
    """A smooth line near the points."""
    for _ in range(3):
        cut = [
            (a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t)
            for a, b in itertools.pairwise(points)
            for t in (0.25, 0.75)
        ]
        points = (points[0], *cut, points[-1])
    return LineString(points)


def spread(width: float, *lines: LineString) -> shapely.Geometry:
    """The ground within half a width of the lines."""
    return shapely.union_all(lines).buffer(width / 2)


WAGON = box(2.2, 1.3)
WELL = Shape("round", 1.5, 1.5)
TOWER = Shape("round", 4, 4)

_FARM_ROAD = path((-2, 13), (7, 12), (13, 14), (18, 18), (23, 22.5), (30, 23.5), (38, 21))
_FARM_LANE = path((12, -2), (13, 5), (11.5, 9), (12, 13.5))
FIELD = Layout(
    "Harvest Field",
    "Open farmland with long lanes of fire. Speed and crossbows do well; hug the walls.",
    points=((12, 9.5), (10.5, 26.5)),
    pairs=(
        Pair("crag oaks", blob(3.8, 4.8), 11, 18.2),
        Pair("wheat cabbages", box(6, 4), 18.6, 6.6, 8),
        Pair("wall hedge", barrier(4.5), 18.4, 13.4, -15),
        Pair("thatch shell", box(5, 3.5), 7.2, 4.8, -10),
        Pair("fence wall", barrier(4), 6.2, 24, 75),
        Pair("beeches oaks", blob(4.6, 3.4), 7.6, 31.9, 10),
        Pair("cart crates", WAGON, 6, 10.3, 15),
        Pair("oaks beeches", blob(6, 3.6), 15.6, 35.2),
    ),
    surfaces={"dirt": spread(2.3, _FARM_ROAD) | spread(1.5, _FARM_LANE)},
    tracks=(_FARM_ROAD, _FARM_LANE),
)

_HIGH_STREET = path((-2, 12.5), (6, 12.5), (12, 13.5), (18, 18), (24, 22.5), (30, 23.5), (38, 23))
_CROSS_STREET = path((17, -2), (18.3, 6), (17.6, 12), (18, 18), (18.4, 25), (17.5, 31), (20, 38))
_BACK_LANES = (path((-2, 26), (8, 25), (12, 23), (18, 22)), path((18, 14), (25, 12.5), (38, 9)))
_STREETS = spread(2.8, _HIGH_STREET) | spread(2, _CROSS_STREET) | shapely.Point(18, 18).buffer(4.4)
VILLAGE = Layout(
    "Market Village",
    "Houses cut every long shot. Fight for the square, or slip round by the back lanes.",
    points=((18, 5), (8.5, 25)),
    pairs=(
        Pair("cottage slate-house", box(5, 3.8), 10.5, 18.3, 10),
        Pair("shell thatch", box(5.5, 3.8), 11.6, 8.2, -8),
        Pair("chapel cottage", box(4.6, 3.4), 23.1, 8.5, 80),
        Pair("crates cart", WAGON, 16, 13.6, 30),
        Pair("well well", WELL, 20.55, 14.25),
        Pair("cabbages wheat", box(4, 3), 6.4, 31.2, -5),
        Pair("hedge fence", barrier(3.5), 5.2, 7.4, 85),
        Pair("oaks beeches", blob(6, 3.6), 9.6, 0.9),
        Pair("fence wall", barrier(3), 4.9, 20.4, 100),
        Pair("beeches oaks", blob(4.4, 2.8), 12.2, 35.4),
    ),
    surfaces={"dirt": _STREETS.buffer(0.6) | spread(1.6, *_BACK_LANES), "cobble": _STREETS},
    tracks=_BACK_LANES,
)

_CAUSEWAY = path((-2, 21), (6, 22.5), (12, 22.5), (18, 18), (24, 13.5), (30, 13.5), (38, 15.5))
_DYKE = path((13, -2), (14, 7), (16, 12), (18, 18), (20, 24), (22, 29), (21.5, 38))
_BROOK = path((-2, 8), (9, 12.6), (15, 14), (21, 11), (29, 8), (34, -2))
_SLOUGH = path((3, 38), (7, 27), (15, 24), (21, 22), (27, 24), (38, 30))
MARSH = Layout(
    "Heron Marsh",
    "Pools bog down a charge and trap a flight. Whoever holds the dry ways holds the marsh.",
    grass="fen",
    points=((14, 7.5), (12.5, 28.5)),
    pairs=(
        Pair("pond bog", blob(7, 5.4), 9, 12.6, 20),
        Pair("bog pond", blob(6.4, 4.2), 20.4, 12, -35),
        Pair("willows crag", blob(3.8, 3), 11.6, 19, -10),
        Pair("bog pond", blob(5.6, 4), 7, 27.6, 70),
        Pair("shell thatch", box(4, 3), 7.6, 4.4, -10),
        Pair("willows willows", blob(6, 3.6), 24.5, 0.7),
        Pair("log fence", barrier(3.5), 18.2, 4.4, 65),
        Pair("fence log", barrier(3), 5.2, 19.2, 80),
    ),
    surfaces={
        "mud": spread(3.2, _BROOK, _SLOUGH),
        "dirt": spread(1.7, _CAUSEWAY) | spread(1.3, _DYKE),
    },
    tracks=(_CAUSEWAY,),
    boards=((16.2, 12.7, 75), (19.8, 23.3, 75), (21.9, 15.2, 145), (13.6, 21.2, 145)),
    decor="sedge sedge sedge tufts tufts ferns daisies",
)

_PILGRIM_WAY = path((-2, 24), (5, 23), (11, 22.5), (18, 18), (25, 13.5), (31, 13), (38, 11))
_COURT = shapely.box(11, 10, 25, 26) | shapely.box(15.5, 3, 20.5, 33)
RUIN = Layout(
    "Fallen Abbey",
    "High walls ring a court with few ways in. Hold the gaps; every corner hides an ambush.",
    grass="heath",
    points=((18, 5.5), (7.5, 10.5)),
    pairs=(
        Pair("rampart rampart", Shape("ell", 4.5, 4), 13.5, 12),
        Pair("rampart rampart", box(4, 1.1), 11.8, 19, 90),
        Pair("rampart rampart", box(4, 1.1), 22.6, 10.5),
        Pair("rubble rubble", blob(3.6, 3.2), 25.4, 11.1, 20),
        Pair("tower tower", TOWER, 25.4, 4.8),
        Pair("column wall", barrier(3), 16.6, 21.6, 25),
        Pair("chapel shell", box(4.6, 3.2), 11.6, 4.3, 5),
        Pair("beeches oaks", blob(3.8, 3.6), 5.3, 1.0),
        Pair("brambles rubble", blob(3.6, 2.8), 5.8, 18, 80),
        Pair("wall column", barrier(3), 5.2, 28.6, 70),
    ),
    surfaces={"dirt": _COURT.boundary.buffer(0.7) | spread(1.9, _PILGRIM_WAY), "flagstone": _COURT},
    road_decor="pebbles pebbles tufts leaves",
    decor="sedge tufts pebbles pebbles clover leaves ferns",
)

_GREEN_LANE = path((-2, 12.6), (7, 11), (12, 12), (17, 13), (26, 11.8))
GREEN = Layout(
    "Village Green",
    "A small table for a first game: three Control Points and a little of each kind of terrain.",
    size=24,
    points=((10.5, 4.5),),
    pairs=(
        Pair("cottage thatch", box(3.6, 2.8), 7, 8.3, -10),
        Pair("pond brambles", blob(4.2, 3.2), 16.6, 4.0, 10),
        Pair("wall fence", barrier(3), 7.4, 14, 65),
        Pair("oaks beeches", blob(3.8, 3.6), 5.3, 1.0),
    ),
    surfaces={"dirt": spread(2, _GREEN_LANE)},
    tracks=(_GREEN_LANE,),
)

_MEADOW_TRACK = path((-2, 30), (8, 27), (17, 30), (27, 27.5), (38, 29))
MEADOW = Layout(
    "Meadow",
    "Open grass with no terrain and no Control Points: a backdrop for lessons and situations.",
    surfaces={"dirt": spread(1.6, _MEADOW_TRACK)},
    tracks=(_MEADOW_TRACK,),
    decor="tufts tufts tufts daisies buttercups clover pebbles",
)

_LONG_LANE = path((-2, 19.5), (7, 18.8), (14, 17.4), (22, 18.6), (29, 17.2), (38, 16.5))
LANE = Layout(
    "Farm Lane",
    "An open lane between farms, with no Control Points. The lessons are measured out on it.",
    pairs=(
        Pair("cottage thatch", box(3.6, 2.8), 9.5, 12, -10),
        Pair("wall hedge", barrier(4.5), 15.6, 12.8, -15),
        Pair("pond brambles", blob(4.2, 3.2), 21.8, 12.2, 10),
        Pair("oaks beeches", blob(3.8, 3.6), 28.4, 11.6),
        Pair("cart crates", WAGON, 4.4, 13.4, 15),
        Pair("wheat cabbages", box(6, 4), 16, 5, 8),
        Pair("thatch shell", box(5, 3.5), 26.5, 4.6, -10),
        Pair("beeches oaks", blob(4.6, 3.4), 6, 5, 10),
    ),
    surfaces={"dirt": spread(2.3, _LONG_LANE)},
    tracks=(_LONG_LANE,),
)

LAYOUTS = {
    "field": FIELD,
    "village": VILLAGE,
    "marsh": MARSH,
    "ruin": RUIN,
    "green": GREEN,
    "meadow": MEADOW,
    "lane": LANE,
}
