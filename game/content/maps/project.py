"""Reads the defaults that a Tiled project gives its classes. A map's own file leaves them out."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.content import limits
from game.content.maps.document import Node
from game.content.maps.kinds import WALL_PROPERTIES, class_of, squeezed
from game.content.maps.properties import SCALE
from game.content.problems import BadFile

FOLDERS_SEARCHED = 3
"""The map's own folder, and those above it."""
MAP_PROPERTIES = ("title", "description", SCALE)


class _ClassMember(msgspec.Struct):
    name: str
    value: Any = None


class _PropertyType(msgspec.Struct):
    name: str
    members: list[_ClassMember] = []


class _TiledProject(msgspec.Struct, rename="camel"):
    property_types: list[_PropertyType] = []


def solid_classes(map: Node) -> frozenset[str]:
    """The classes that are walls by default. Warns of any default for the map itself."""
    own = {label.text for label in class_of(map)}
    given = {squeezed(p.word("name")) for group in map.all("properties") for p in group.children}
    unset = {squeezed(name) for name in MAP_PROPERTIES} - given
    solid = set()
    for path, each in _property_types(map):
        for member in each.members:
            if member.value is True and squeezed(member.name) in WALL_PROPERTIES:
                solid.add(each.name)
            elif member.value and each.name in own and squeezed(member.name) in unset:
                map.warn(
                    f'its "{member.name}" is only a default in {path.name}, and is not used. '
                    "Set it under Map > Map Properties."
                )
    return frozenset(solid)


def _property_types(map: Node) -> Iterator[tuple[Path, _PropertyType]]:
    """Those of the nearest project."""
    folders = map.file.absolute().parents[:FOLDERS_SEARCHED]
    found = (path for folder in folders for path in sorted(folder.glob("*.tiled-project")))
    if (path := next(found, None)) is None:
        return
    try:
        project = msgspec.json.decode(limits.read_text(path), type=_TiledProject)
    except (BadFile, msgspec.DecodeError, RecursionError):
        map.warn(f"the project {path.name} cannot be read, so its classes have no defaults.")
    else:
        yield from ((path, each) for each in project.property_types)
