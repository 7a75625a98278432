"""Reads what Tiled shows under Map > Map Properties."""

from dataclasses import dataclass
from difflib import get_close_matches

from game.content.maps.art import Rgba
from game.content.maps.document import Node
from game.content.maps.kinds import squeezed

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
SCALE = "pixels_per_inch"
MOST_PIXELS_PER_INCH = 4096


@dataclass(frozen=True)
class MapProperties:
    """The properties of a whole map."""

    node: Node
    title: str
    description: str
    tile_width: int
    tile_height: int
    pixels_per_inch: float
    size: tuple[int, int] | None
    """In pixels. None for an infinite map."""
    render_order: str
    background: Rgba | None


def read_properties(node: Node, *, for_play: bool) -> MapProperties:
    """The settings of an orthogonal map. Any other is refused. Only play needs a true scale."""
    if (orientation := node.word("orientation", "orthogonal").lower()) != "orthogonal":
        node.refuse(
            f"is {orientation}, and a table is seen from above. "
            "In Tiled, under Map > Map Properties, set Orientation to Orthogonal."
        )
    tile_width, tile_height = _size(node, "tilewidth"), _size(node, "tileheight")
    size = None
    if not node.flag("infinite"):
        size = _size(node, "width") * tile_width, _size(node, "height") * tile_height
    properties = {
        squeezed(each.word("name")): each
        for group in node.all("properties")
        for each in group.all("property")
    }
    return MapProperties(
        node=node,
        title=" ".join(_text(properties.get("title")).split()),
        description=_text(properties.get("description")),
        tile_width=tile_width,
        tile_height=tile_height,
        pixels_per_inch=_scale(node, properties, tile_width, tile_height)
        if for_play
        else tile_width,
        size=size,
        render_order=node.choice("renderorder", RENDER_ORDERS, "right-down"),
        background=node.colour("backgroundcolor"),
    )


def _size(node: Node, key: str) -> int:
    if not (value := node.whole(key, low=1)):
        node.refuse(f"has no usable {key}. Set it in Tiled, under Map > Map Properties.")
    return value


def _text(node: Node | None) -> str:
    return "" if node is None else node.attributes.get("value", node.text).strip()


def _scale(node: Node, properties: dict[str, Node], tile_width: int, tile_height: int) -> float:
    if (scale := properties.get(squeezed(SCALE))) is not None:
        return scale.number("value", tile_width, 1, MOST_PIXELS_PER_INCH)
    for name in get_close_matches(squeezed(SCALE), properties, 1, 0.8):
        properties[name].complain(f'means nothing to the game. Did you mean "{SCALE}"?')
    if tile_width != tile_height:
        node.complain(
            f"its tiles are {tile_width} × {tile_height} pixels, so one cannot be a square inch. "
            f'Under Map > Map Properties, add a number property called "{SCALE}".'
        )
    return tile_width
