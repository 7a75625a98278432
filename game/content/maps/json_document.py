"""Parses Tiled's JSON into the elements that its XML would have, so that one reader serves both."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from game.content import limits
from game.content.maps.document import NOT_IN_XML, Node, Report
from game.content.problems import Problem

Fields = dict[str, Any]

LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
LISTS = {
    "tilesets": "tileset",
    "layers": "layer",
    "objects": "object",
    "tiles": "tile",
    "properties": "property",
}
"""Keys that hold a list, and the tag of each thing in it."""
SINGLES = ("tileset", "object", "objectgroup", "tileoffset")
"""Keys that hold one thing, whose tag is the key."""
HAS_CLASS_AS_TYPE = ("object", "tile", "property")
"""Elsewhere, `type` says what XML says with the tag."""


def parse_json(text: str, file: Path, report: Report) -> Node:
    """The root element of a map, tileset or template. Raises `BadFile`."""
    data = text.encode()
    try:
        fields = msgspec.json.decode(data, type=Fields)
        return _Converter(file, report).element(_root_tag(fields), fields, "", 1)
    except (msgspec.MsgspecError, RecursionError) as error:
        report.stop(json_problem(file, data, error, "Mend it, or save it again from Tiled."))


def json_problem(file: Path, data: bytes, error: Exception, remedy: str) -> Problem:
    """Why some JSON could not be decoded, with the line where msgspec gives a byte."""
    if isinstance(error, RecursionError):
        return Problem(file, "", f"is nested too deeply to be read. {remedy}")
    cause, place = str(error).removeprefix("JSON is malformed: "), ""
    if at := re.search(r" \(byte (\d+)\)$", cause):
        line = data.count(b"\n", 0, int(at[1])) + 1
        cause, place = cause[: at.start()], f"line {line}"
    return Problem(file, place, f"is not valid JSON ({cause}). {remedy}")


def _root_tag(fields: Fields) -> str:
    """Early versions of Tiled write no `type`."""
    usual = "map" if "layers" in fields else "tileset" if "tilewidth" in fields else "JSON"
    return fields["type"] if fields.get("type") in ("map", "tileset", "template") else usual


@dataclass(frozen=True)
class _Converter:
    """Makes one file's elements. JSON keeps no lines, so each is placed by its keys."""

    file: Path
    report: Report

    def element(self, tag: str, fields: Fields, place: str, depth: int) -> Node:
        node = self._node(tag, fields, place)
        if depth > limits.MAX_XML_DEPTH:
            node.place = place[:40] + "…"
            node.refuse(f"is nested past the limit of {limits.MAX_XML_DEPTH}. Use fewer groups.")
        if tag not in HAS_CLASS_AS_TYPE:
            node.attributes.pop("type", None)
        fields = _modernised(fields)
        for key, child_tag in LISTS.items():
            inside = [
                self.element(_tag(node, child_tag, each), each, within, depth + 1)
                for within, each in _entries(node, fields, key)
            ]
            if key == "properties" and inside:
                inside = [self._node("properties", {}, place, inside)]
            node.children += inside
        for key in SINGLES:
            if (each := _single(node, fields, key)) is not None:
                node.children.append(self.element(key, each, _within(place, key), depth + 1))
        node.children += self._contents(node, fields)
        return node

    def _contents(self, node: Node, fields: Fields) -> Iterator[Node]:
        """What XML has as an element of its own, and JSON as a value."""
        place = node.place
        if fields.get("image"):
            image = {"source": fields["image"], "trans": fields.get("transparentcolor")}
            yield self._node("image", image, place)
        if node.tag == "layer":
            yield self._tile_data(node, fields)
        if first := next(_entries(node, fields, "animation"), None):
            yield self._node("animation", {}, place, [self._node("frame", first[1], first[0])])
        for shape in ("ellipse", "capsule", "point"):
            if fields.get(shape):
                yield self._node(shape, {}, place)
        for shape in ("polygon", "polyline"):
            if fields.get(shape) is not None:
                corners = (
                    f"{at.get('x')},{at.get('y')}" for _, at in _entries(node, fields, shape)
                )
                yield self._node(shape, {"points": " ".join(corners)}, place)
        if (words := _single(node, fields, "text")) is not None:
            yield self._node("text", words, place, text=_text(words.get("text", "")))

    def _tile_data(self, layer: Node, fields: Fields) -> Node:
        chunks = [
            self._node("chunk", chunk, place, text=_gids(chunk))
            for place, chunk in _entries(layer, fields, "chunks")
        ]
        storage = {"encoding": fields.get("encoding", "csv")}
        storage["compression"] = fields.get("compression")
        return self._node("data", storage, layer.place, chunks, _gids(fields))

    def _node(
        self,
        tag: str,
        fields: Fields,
        place: str,
        children: list[Node] | None = None,
        text: str = "",
    ) -> Node:
        attributes = {key: _text(value) for key, value in fields.items() if value is not None}
        node = Node(tag, attributes, self.file, place, self.report, children or [], text)
        node.spend(1, limits.MAX_MAP_ELEMENTS, "elements")
        return node


def _modernised(fields: Fields) -> Fields:
    """Before Tiled 1.2, properties went by name and tiles by id, with their properties apart."""
    if isinstance(named := fields.get("properties"), dict):
        fields = fields | {"properties": [{"name": k, "value": v} for k, v in named.items()]}
    tiles, apart = fields.get("tiles", {}), fields.get("tileproperties", {})
    if isinstance(tiles, dict) and isinstance(apart, dict) and (tiles or apart):
        by_id: Fields = {key: {} for key in apart} | tiles
        listed = [
            {"id": key, "properties": apart.get(key)} | tile if isinstance(tile, dict) else tile
            for key, tile in by_id.items()
        ]
        fields = fields | {"tiles": listed}
    return fields


def _tag(parent: Node, usual: str, fields: Fields) -> str:
    if usual != "layer":
        return usual
    if (tag := LAYER_TAGS.get(_text(fields.get("type")))) is None:
        parent.refuse(f"has a layer whose type is none of these: {', '.join(LAYER_TAGS)}.")
    return tag


def _entries(node: Node, fields: Fields, key: str) -> Iterator[tuple[str, Fields]]:
    """Each thing in a list, with its place."""
    if not (entries := fields.get(key)):
        return
    if not (isinstance(entries, list) and all(isinstance(each, dict) for each in entries)):
        node.refuse(f'"{key}" should be a list, as in [{{…}}, {{…}}]. Save it again from Tiled.')
    for index, each in enumerate(entries):
        yield _within(node.place, f"{key}[{index}]"), each


def _single(node: Node, fields: Fields, key: str) -> Fields | None:
    if not isinstance(value := fields.get(key), dict | None):
        node.refuse(f'"{key}" should be written as {{…}}. Save it again from Tiled.')
    return value


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _gids(fields: Fields) -> str:
    data = fields.get("data", "")
    return msgspec.json.encode(data)[1:-1].decode() if isinstance(data, list) else _text(data)


def _text(value: object) -> str:
    """A value as an attribute. A list or a table becomes what no number or choice accepts."""
    if isinstance(value, list | dict):
        return "…"
    return str(value).lower() if isinstance(value, bool) else NOT_IN_XML.sub("", str(value))
