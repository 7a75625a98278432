"""Works out what a thing on a map is, from its class or from the layers that hold it."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache

from game.content.maps.document import Node
from game.table.layout import Terrain


class Marker(StrEnum):
    """What a thing can be besides terrain."""

    CONTROL_POINT = "control_point"
    DEPLOYMENT = "deployment"
    LANDMARK = "mission_landmark"
    DECORATION = "decoration"


ObjectKind = Terrain | Marker


@dataclass(frozen=True)
class KindLabel:
    """A class, or a layer's name, and the element that carries it."""

    text: str
    node: Node
    is_name: bool = False


def class_of(node: Node) -> tuple[KindLabel, ...]:
    """An element's class, if it has one. Tiled 1.9 calls it `class`; other versions, `type`."""
    return tuple(KindLabel(text, node) for key in ("class", "type") if (text := node.word(key)))


def squeezed(name: str) -> str:
    """A name without its letter case, spaces, hyphens or underscores."""
    return re.sub(r"[\W_]", "", name.casefold())


KINDS: dict[str, ObjectKind] = {squeezed(kind): kind for kind in (*Terrain, *Marker)}
LAYER_NAMES: dict[str, ObjectKind] = KINDS | {
    "obstacles": Terrain.OBSTACLE,
    "controlpoints": Marker.CONTROL_POINT,
    "deploymentzones": Marker.DEPLOYMENT,
}


def kind_of(labels: tuple[KindLabel, ...], *, is_art: bool) -> ObjectKind:
    """The kind that the first telling label names. One that only nearly names a kind is reported.

    A layer of pictures is often named for what it shows ("Obstacle art"), so there only a class
    can be misspelt.
    """
    for label in labels:
        names = LAYER_NAMES if label.is_name and label.node.tag == "objectgroup" else KINDS
        if (kind := names.get(squeezed(label.text))) is not None:
            return kind
        if not (is_art and label.is_name) and (meant := _probably_meant(label.text)) is not None:
            label.node.complain(
                f'the {"name" if label.is_name else "class"} "{label.text}" means nothing to the '
                f'game. Did you mean "{meant}"? If it is only scenery, use the class "decoration".'
            )
            break
    return Marker.DECORATION


@lru_cache(maxsize=1024)
def _probably_meant(text: str) -> ObjectKind | None:
    name = squeezed(text)
    # Scenery is often called a landmark, or a mission, and that is no misspelling.
    lenient = Marker.DECORATION, Marker.LANDMARK
    playing = [key for key, kind in KINDS.items() if kind not in lenient]
    close = get_close_matches(name, playing, 1, 0.75) or [
        key for key in playing if key in name or (len(name) >= 6 and key.startswith(name))
    ]
    return KINDS[close[0]] if close else None
