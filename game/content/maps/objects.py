"""Rewrites objects for pytmx: every shape but a rectangle becomes a list of points."""

from dataclasses import dataclass, replace
from math import acos, ceil, cos, pi, sin
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.maps.art import TextObject
from game.content.maps.cells import FLIP_BITS, LARGEST_GID, TILE_BITS
from game.content.maps.document import Node
from game.content.maps.kinds import KindLabel, labels_of
from game.table.layout import Outline

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
CURVE_TOLERANCE = 0.01
"""How far, in inches, the sides that stand for a curve may stray from it."""
MOST_SIDES_IN_A_QUARTER = 32
ACROSS = {"left": 0.0, "justify": 0.0, "center": 0.5, "right": 1.0}
DOWN = {"top": 0.0, "center": 0.5, "bottom": 1.0}


@dataclass(frozen=True)
class Object:
    """An object, with whatever it takes from its template filled in."""

    node: Node
    labels: tuple[KindLabel, ...] = ()
    shape: str = "rectangle"
    points: Outline = ()
    text_object: TextObject | None = None
    gid: int = 0
    width: float = 0.0
    height: float = 0.0
    rotation: float = 0.0
    opacity: float = 1.0
    visible: bool = True


def read_object(node: Node, template: Object | None = None) -> Object:
    """An object's own settings, laid over those of its template."""
    base = template or Object(node)
    if (shape := node.find(*SHAPES)) is not None:
        text_object = _text_object(shape) if shape.tag == "text" else None
        points = _points(node, shape) if shape.tag in ("polygon", "polyline") else ()
        base = replace(base, shape=shape.tag, points=points, text_object=text_object)
    return replace(
        base,
        node=node,
        labels=labels_of(node, base.labels),
        gid=node.whole("gid", base.gid, high=LARGEST_GID) & (FLIP_BITS | TILE_BITS),
        width=node.number("width", base.width),
        height=node.number("height", base.height),
        rotation=node.number("rotation", base.rotation),
        opacity=node.number("opacity", base.opacity, 0, 1),
        visible=node.flag("visible", base.visible),
    )


class Objects:
    """Every object handed to pytmx. The id that it goes by there is its place in `read`."""

    def __init__(self, pixels_per_inch: float) -> None:
        self.read: list[Object] = []
        self._tolerance = CURVE_TOLERANCE * pixels_per_inch

    def write(self, thing: Object, parent: Element) -> None:
        """Adds an object to a layer, or to a tile's collision shapes."""
        node = thing.node
        node.spend(1, limits.MAX_MAP_OBJECTS, "objects")
        if (words := thing.text_object) is not None:
            node.spend(len(words.text), limits.MAX_MAP_LETTERS, "letters in text objects")
            if words.pixels(abs(thing.width), abs(thing.height)) > limits.MAX_IMAGE_PIXELS / 2:
                node.refuse("is too large a text to draw. Shorten it, or use smaller letters.")
        values = {"id": len(self.read), "x": node.number("x"), "y": node.number("y")}
        values |= {"gid": thing.gid, "rotation": thing.rotation}
        if thing.shape != "point":
            values |= {"width": thing.width, "height": thing.height}
        element = SubElement(parent, "object", {key: str(value) for key, value in values.items()})
        self.read.append(thing)
        points = self._curve(thing) if thing.shape in ("ellipse", "capsule") else thing.points
        if points and not thing.gid:
            node.spend(len(points), limits.MAX_MAP_POINTS, "points in shapes")
            tag = "polyline" if thing.shape == "polyline" else "polygon"
            SubElement(element, tag, points=" ".join(f"{x},{y}" for x, y in points))

    def _curve(self, thing: Object) -> Outline:
        """Four quarters of an ellipse. A capsule's are quarter circles, pulled apart."""
        half_x, half_y = thing.width / 2, thing.height / 2
        radius_x, radius_y = abs(half_x), abs(half_y)
        if thing.shape == "capsule":
            radius_x = radius_y = min(radius_x, radius_y)
        widest_angle = 2 * acos(1 - self._tolerance / max(radius_x, radius_y, self._tolerance))
        sides = min(max(ceil(pi / 2 / widest_angle), 3), MOST_SIDES_IN_A_QUARTER)
        points = []
        for quarter, (east, south) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
            x = half_x + east * (abs(half_x) - radius_x)
            y = half_y + south * (abs(half_y) - radius_y)
            for step in range(sides + 1):
                angle = (quarter + step / sides) * pi / 2
                points.append((x + radius_x * cos(angle), y + radius_y * sin(angle)))
        return tuple(dict.fromkeys((round(x, 6), round(y, 6)) for x, y in points))


def _points(owner: Node, shape: Node) -> Outline:
    pairs = shape.attributes.get("points", "").split(maxsplit=limits.MAX_POLYGON_POINTS)
    if len(pairs) > limits.MAX_POLYGON_POINTS:
        owner.refuse(f"is past the limit of {limits.MAX_POLYGON_POINTS:,} points. Simplify it.")
    try:
        points = tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in pairs))
        if points and all(abs(n) <= limits.MAX_COORDINATE for point in points for n in point):
            return points
    except ValueError:
        pass
    owner.complain(
        f"its points should be pairs of numbers within {limits.MAX_COORDINATE:,} of 0, "
        'as in "0,0 32,0 32,16". Draw the shape again.'
    )
    return ()


def _text_object(text: Node) -> TextObject:
    return TextObject(
        text=text.text,
        size=text.whole("pixelsize", 16, low=1),
        colour=text.colour("color") or (0, 0, 0, 255),
        bold=text.flag("bold"),
        italic=text.flag("italic"),
        wrap=text.flag("wrap"),
        align=(
            ACROSS[text.choice("halign", ACROSS, "left")],
            DOWN[text.choice("valign", DOWN, "top")],
        ),
    )
