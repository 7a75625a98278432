"""Reads a Universal VTT file, which Dungeondraft and its like export for virtual tabletops."""

import binascii
import codecs
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from game.content import limits
from game.content.maps.json_document import json_problem
from game.content.problems import BadFile, Problem
from game.table.layout import Outline, Point

EXPORT_AGAIN = "Export it again as Universal VTT."

_Squares = Annotated[float, Meta(ge=-limits.MAX_COORDINATE, le=limits.MAX_COORDINATE)]


class _Corner(Struct, frozen=True, gc=False):
    x: _Squares
    y: _Squares


class _Resolution(Struct):
    map_size: _Corner
    map_origin: _Corner = _Corner(0, 0)


class _Portal(Struct):
    bounds: tuple[_Corner, _Corner]


class _Walls(Struct):
    line_of_sight: list[list[_Corner]] | None = None
    objects_line_of_sight: list[list[_Corner]] | None = None
    portals: list[_Portal] | None = None


class _Outside(Struct):
    """The file with its walls still unread, so that their size can be judged first."""

    resolution: _Resolution
    image: str | None = None
    line_of_sight: Raw = Raw()
    objects_line_of_sight: Raw = Raw()
    portals: Raw = Raw()


@dataclass(frozen=True)
class VttMap:
    """What the game uses of the file. All is in squares, from the picture's top left corner."""

    size: Point
    walls: list[Outline]
    objects: list[Outline]
    """The outlines of pillars, trees and whatever else blocks sight."""
    doors: list[Outline]
    """Each one's two ends. The format does not tell a window from a door."""
    picture: bytes = field(repr=False)
    """An image file, or nothing."""


def read_vtt(path: Path) -> VttMap:
    """Raises `BadFile`."""
    resolution, image, found = _decoded(path)
    size, origin = resolution.map_size, resolution.map_origin
    if min(size.x, size.y) < 1:
        raise BadFile(Problem(path, "resolution.map_size", f"is under a square. {EXPORT_AGAIN}"))
    walls, objects = found.line_of_sight or [], found.objects_line_of_sight or []
    doors = [list(portal.bounds) for portal in found.portals or ()]
    lines, points = len(walls + objects + doors), sum(map(len, walls + objects))
    check_limit(lines, limits.MAX_MAP_OBJECTS, "walls, objects and doors", path)
    check_limit(points, limits.MAX_VTT_POINTS, "points in walls and objects", path)
    try:
        picture = binascii.a2b_base64(image.rpartition("base64,")[2])
    except ValueError as error:
        raise BadFile(Problem(path, "image", f"is damaged. {EXPORT_AGAIN}")) from error

    def placed(lines: list[list[_Corner]]) -> list[Outline]:
        return [tuple((at.x - origin.x, at.y - origin.y) for at in line) for line in lines]

    return VttMap((size.x, size.y), placed(walls), placed(objects), placed(doors), picture)


def check_limit(amount: float, limit: int, things: str, path: Path) -> None:
    """Raises `BadFile` if an export has too much of something."""
    if amount > limit:
        message = f"is past the limit of {limit:,} {things}. Export a part of the map."
        raise BadFile(Problem(path, "", message))


def _decoded(path: Path) -> tuple[_Resolution, str, _Walls]:
    data = limits.read_bytes(path, limits.MAX_VTT_BYTES).removeprefix(codecs.BOM_UTF8)
    try:
        file = msgspec.json.decode(data, type=_Outside)
        unread = (file.line_of_sight, file.objects_line_of_sight, file.portals)
        megabytes = sum(map(len, unread)) / limits.MEGABYTE
        check_limit(megabytes, limits.MAX_VTT_WALL_BYTES // limits.MEGABYTE, "MB of walls", path)
        return file.resolution, file.image or "", msgspec.json.decode(data, type=_Walls)
    except msgspec.ValidationError as error:
        message = f"is not as a Universal VTT file should be ({error}). {EXPORT_AGAIN}"
        raise BadFile(Problem(path, "", message)) from error
    except (msgspec.MsgspecError, RecursionError, UnicodeDecodeError) as error:
        raise BadFile(json_problem(path, data, error, EXPORT_AGAIN)) from error
