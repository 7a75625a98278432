"""Rewrites a map as XML that pytmx reads correctly: one file, no groups, no surprises.

Only checked values are copied across. What pytmx would lose or misread stays in plain records,
which an element's id leads back to.
"""

import base64
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, SubElement

from game.content import limits
from game.content.maps.art import WHITE, Image, Rgba
from game.content.maps.cells import read_cells
from game.content.maps.document import Node
from game.content.maps.files import Files
from game.content.maps.kinds import KindLabel, labels_of, warn_of_idle_class
from game.content.maps.objects import Objects, read_object
from game.content.maps.properties import MapProperties
from game.content.maps.tilesets import Tilesets


@dataclass(frozen=True)
class Layer:
    """A layer, with all that it inherits from its groups."""

    node: Node
    labels: tuple[KindLabel, ...] = ()
    x: float = 0.0
    y: float = 0.0
    opacity: float = 1.0
    tint: Rgba = WHITE
    visible: bool = True
    image: Image | None = None

    def child(self, node: Node) -> "Layer":
        """A layer or group inside this one."""
        tint = node.colour("tintcolor") or WHITE
        red, green, blue, alpha = (a * b // 255 for a, b in zip(self.tint, tint, strict=True))
        if node.word("mode", "normal") != "normal":
            node.complain("has a blend mode. In Tiled, set its Blend Mode to Normal.")
        return Layer(
            node,
            (*labels_of(node), *self.labels),
            self.x + node.number("offsetx"),
            self.y + node.number("offsety"),
            self.opacity * node.number("opacity", 1, 0, 1),
            (red, green, blue, alpha),
            self.visible and node.flag("visible", True),
        )


class PlainMap:
    """The XML for pytmx, and the records that go with it. `layers` run from the bottom up."""

    def __init__(self, files: Files, settings: MapProperties) -> None:
        self.settings = settings
        self.xml = Element("map")
        self.layers: list[Layer] = []
        self.objects = Objects(settings.pixels_per_inch)
        self.tilesets = Tilesets(files, self.objects, self.xml)
        self._files = files
        self._flatten(Layer(files.map))

    def _flatten(self, group: Layer) -> None:
        for node in group.node.all("group", "layer", "objectgroup", "imagelayer"):
            node.spend(1, limits.MAX_MAP_LAYERS, "layers")
            layer = group.child(node)
            if node.tag == "group":
                self._flatten(layer)
            elif node.tag == "layer":
                self._add_tiles(layer)
            elif node.tag == "objectgroup":
                self._add_objects(layer)
            elif (image := node.find("image")) is not None and image.word("source"):
                warn_of_idle_class(
                    node, "an image layer", "Draw shapes over it in an object layer."
                )
                self.layers.append(replace(layer, image=self._files.image(image)))

    def _add_tiles(self, layer: Layer) -> None:
        if (cells := read_cells(layer.node)) is None:
            return
        x = layer.x + cells.column * self.settings.tile_width
        y = layer.y + cells.row * self.settings.tile_height
        element = self._add(replace(layer, x=x, y=y))
        height, width = cells.gids.shape
        element.attrib |= {"width": str(width), "height": str(height)}
        data = SubElement(element, "data", encoding="base64")
        data.text = base64.b64encode(cells.gids.astype("<u4").tobytes()).decode()

    def _add_objects(self, layer: Layer) -> None:
        element = self._add(layer)
        for node in layer.node.all("object"):
            self.objects.write(read_object(node, self.tilesets.template(node)), element)

    def _add(self, layer: Layer) -> Element:
        self.layers.append(layer)
        return SubElement(self.xml, layer.node.tag, id=str(len(self.layers) - 1))
