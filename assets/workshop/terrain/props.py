"""A prop: a style of painting, the rules shape that it fills, and the angle at which it stands."""

import random
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import shapely
from PIL import Image
from shapely import affinity

from . import buildings, decor, obstacles, plants, rough
from .canvas import TILE, Box, Canvas
from .pen import Pen, polar


@dataclass(frozen=True)
class Style:
    """How a prop is painted, and its Tiled class. Decoration has none."""

    kind: str
    paint: Callable[[Pen, shapely.Polygon], None]
    moss: float = 0.0


STYLES = {
    "cottage": Style("impassable", buildings.cottage, 0.35),
    "slate-house": Style("impassable", partial(buildings.cottage, colours=buildings.SLATE), 0.4),
    "thatch": Style("impassable", buildings.thatched, 0.3),
    "shell": Style("impassable", buildings.shell, 0.45),
    "chapel": Style("impassable", partial(buildings.shell, colours=buildings.SLATE), 0.45),
    "tower": Style("impassable", buildings.tower, 0.45),
    "rampart": Style("impassable", buildings.rampart, 0.45),
    "crag": Style("impassable", buildings.crag, 0.6),
    "oaks": Style("impassable", plants.trees),
    "beeches": Style(
        "impassable", partial(plants.trees, palettes=(plants.AUTUMN, plants.LIME, plants.LIME))
    ),
    "willows": Style("impassable", partial(plants.trees, palettes=(plants.WILLOW,))),
    "wall": Style("obstacle", obstacles.wall, 0.3),
    "fence": Style("obstacle", obstacles.fence, 0.15),
    "hedge": Style("obstacle", plants.hedge),
    "column": Style("obstacle", obstacles.column, 0.35),
    "log": Style("obstacle", obstacles.log, 0.55),
    "crates": Style("obstacle", obstacles.crates),
    "cart": Style("obstacle", obstacles.cart),
    "well": Style("obstacle", obstacles.well, 0.3),
    "pond": Style("difficult", rough.pond),
    "bog": Style("difficult", partial(rough.pond, islands=0.3)),
    "rubble": Style("difficult", rough.rubble, 0.35),
    "wheat": Style("difficult", rough.wheat),
    "cabbages": Style("difficult", rough.cabbages),
    "brambles": Style("difficult", rough.brambles),
    "dais": Style("control_point", decor.dais, 0.15),
    "tufts": Style("", decor.tufts),
    "sedge": Style("", partial(decor.tufts, colours=("#8F9150", "#7C8448"))),
    "daisies": Style("", decor.flowers),
    "buttercups": Style("", partial(decor.flowers, colour="#E3C850")),
    "clover": Style("", partial(decor.flowers, colour="#B99AC4")),
    "pebbles": Style("", decor.pebbles),
    "leaves": Style("", decor.leaves),
    "ferns": Style("", decor.ferns),
    "ruts": Style("", decor.ruts),
    "boards": Style("", decor.boards, 0.5),
    "bare": Style("", decor.patch),
    "moss": Style("", partial(decor.patch, colours=("#3F5530", "#5E7238"))),
}


@dataclass(frozen=True)
class Shape:
    """A footprint about the origin, in inches: a `box`, a `round`, an `ell` or a `blob`."""

    form: str
    length: float
    width: float

    def __str__(self) -> str:
        return f"{self.length:g}x{self.width:g}{'-ell' if self.form == 'ell' else ''}"

    @property
    def polygon(self) -> shapely.Polygon:
        """Its outline, of at most ten corners."""
        x, y = self.length / 2, self.width / 2
        if self.form == "box":
            return shapely.box(-x, -y, x, y)
        if self.form == "ell":
            return shapely.box(-x, -y, x, y) - shapely.box(1.1 - x, 1.1 - y, x, y)
        dice, wobble = random.Random(str(self)), 1 if self.form == "blob" else 0
        ring = [
            polar(1 + wobble * dice.uniform(-0.13, 0.05), a + wobble * dice.uniform(-7, 7))
            for a in range(0, 360, 36)
        ]
        return shapely.Polygon([(u * x, v * y) for u, v in ring])


@dataclass(frozen=True)
class Prop:
    """One tile of an image collection. Each `variant` is painted with other random details."""

    style: str
    shape: Shape
    angle: int = 0
    variant: int = 0

    @property
    def name(self) -> str:
        """Its file's stem, such as `cottage-6x4-010`."""
        suffix = f"-{self.variant}" if self.variant else ""
        return f"{self.style}-{self.shape}-{self.angle % 360:03}{suffix}"

    @property
    def kind(self) -> str:
        """Its Tiled class."""
        return STYLES[self.style].kind

    @property
    def corners(self) -> list[tuple[int, int]]:
        """The rules shape in whole pixels, so that a half turn maps it exactly."""
        turned = affinity.rotate(self.shape.polygon, self.angle, (0, 0))
        return [(round(x * TILE), round(y * TILE)) for x, y in turned.exterior.coords[:-1]]

    @property
    def box(self) -> Box:
        """The image's edges, in pixels from the origin, with room for the shadow."""
        if self.kind == "control_point":
            return (-112, -112, 112, 112)
        before, after = (44, 92) if self.kind == "impassable" else (26, 32)
        xs, ys = zip(*self.corners, strict=True)
        return (min(xs) - before, min(ys) - before, max(xs) + after, max(ys) + after)

    @property
    def size(self) -> tuple[int, int]:
        """The image's width and height."""
        left, top, right, bottom = self.box
        return right - left, bottom - top

    def paint(self) -> Image.Image:
        """Its sprite, the same on every run."""
        seed, style = zlib.crc32(self.name.encode()), STYLES[self.style]
        canvas = Canvas(self.box, seed)
        style.paint(Pen(canvas, random.Random(seed), angle=self.angle), self.shape.polygon)
        return canvas.sprite(style.moss)


DAISES = [Prop("dais", Shape("round", 3, 3), 0, variant) for variant in range(3)]
RUTS = [Prop("ruts", Shape("box", 3.6, 0.8), 0, variant) for variant in range(3)]
BOARDS = [Prop("boards", Shape("box", 3.4, 1), angle) for angle in (0, 35, 75, 110, 145)]
DECOR = {
    style: [Prop(style, Shape("blob", *size), 70 * variant) for variant in range(4)]
    for styles, size in (
        (("tufts", "sedge", "daisies", "buttercups", "clover", "pebbles", "ferns"), (1.3, 0.9)),
        (("leaves",), (2, 1.5)),
        (("bare", "moss"), (4, 2.8)),
    )
    for style in styles
}
