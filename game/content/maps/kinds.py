"""Works out what a thing on a map is: by our classes, or else as other games mark their walls."""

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


class LabelSource(StrEnum):
    """Where Tiled shows a label."""

    CLASS = "class"
    LAYER_NAME = "layer"
    OBJECT_NAME = "name"
    TRUE_PROPERTY = "property"
    FALSE_PROPERTY = "false property"


@dataclass(frozen=True)
class KindLabel:
    """A word that may say what something is, and the element that carries it."""

    text: str
    node: Node
    source: LabelSource = LabelSource.CLASS

    def __str__(self) -> str:
        return f'the {self.source} "{self.text}"'


@dataclass(frozen=True)
class Meaning:
    """What a thing is, and what says so."""

    kind: ObjectKind
    because: str = ""
    inferred: bool = False
    """It has none of our classes, so it may never have been meant for this game."""


def squeezed(name: str) -> str:
    """A name without its letter case, spaces, hyphens or underscores."""
    return re.sub(r"[\W_]", "", name.casefold())


KINDS: dict[str, ObjectKind] = {squeezed(kind): kind for kind in (*Terrain, *Marker)}
LAYER_NAMES: dict[str, ObjectKind] = KINDS | {
    "obstacles": Terrain.OBSTACLE,
    "controlpoints": Marker.CONTROL_POINT,
    "deploymentzones": Marker.DEPLOYMENT,
}
WALL_NAME = re.compile(r"(collision|wall|solid|blocked)s?(layer|line|object|tile)?s?\d*")
WALL_PROPERTIES = ("collides", "collidable", "solid")
LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


def class_of(node: Node) -> tuple[KindLabel, ...]:
    """An element's class, if it has one. Tiled 1.9 calls it `class`; other versions, `type`."""
    return tuple(KindLabel(text, node) for key in ("class", "type") if (text := node.word(key)))


def labels_of(node: Node, template: tuple[KindLabel, ...] = ()) -> tuple[KindLabel, ...]:
    """All that a layer, tile or object says it is. It takes what it lacks from its template."""
    labels = list(class_of(node))
    if name := node.word("name"):
        source = LabelSource.LAYER_NAME if node.tag in LAYER_TAGS else LabelSource.OBJECT_NAME
        labels.append(KindLabel(name, node, source))
    replaced = {label.source for label in labels}
    for group in node.all("properties"):
        for each in group.all("property"):
            if squeezed(each.word("name")) in WALL_PROPERTIES:
                true = each.word("value", each.text.strip()).lower() in ("true", "1", "yes")
                source = LabelSource.TRUE_PROPERTY if true else LabelSource.FALSE_PROPERTY
                labels.append(KindLabel(each.word("name"), node, source))
    return (*labels, *(label for label in template if label.source not in replaced))


def warn_of_idle_class(node: Node, what: str, remedy: str) -> None:
    """Warns if something that cannot be terrain has a class or property that would make it so."""
    for label in labels_of(node):
        kind = KINDS.get(squeezed(label.text), Marker.DECORATION)
        telling = kind is not Marker.DECORATION or _is_wall(label.text)
        is_class = label.source is LabelSource.CLASS
        if (is_class and telling) or label.source is LabelSource.TRUE_PROPERTY:
            node.warn(f"{label} does nothing on {what}. {remedy}")


def meaning_of(
    labels: tuple[KindLabel, ...],
    solid_classes: frozenset[str],
    *,
    is_art: bool,
    is_collision_shape: bool = False,
) -> Meaning:
    """What the labels of a thing and of all that holds it, the innermost first, make it.

    Our own classes come before any marking of a wall. One that is nearly ours is reported.
    """
    inferred = _named_kind(labels) or _marked_wall(labels, solid_classes)
    if inferred is None and is_collision_shape:
        inferred = Meaning(Terrain.IMPASSABLE, "tiles' collision shapes", inferred=True)
    has_class = False
    for label in labels:
        is_name = label.source is LabelSource.LAYER_NAME
        if not is_name and label.source is not LabelSource.CLASS:
            continue
        names = LAYER_NAMES if is_name and label.node.tag == "objectgroup" else KINDS
        if (kind := names.get(squeezed(label.text))) is not None:
            return Meaning(kind, str(label))
        # A layer of pictures is often named for what it shows, such as "Obstacle art".
        if not (is_art and is_name) and (meant := _probably_meant(label.text)) is not None:
            doubt = (
                f'the {"name" if is_name else "class"} "{label.text}" means nothing to the game. '
                f'Did you mean "{meant}"?'
            )
            if inferred is None and not (is_name and has_class):
                label.node.complain(f'{doubt} If it is only scenery, use the class "decoration".')
                break
            label.node.warn(doubt)
        has_class |= not is_name
    return inferred or Meaning(Marker.DECORATION)


def _named_kind(labels: tuple[KindLabel, ...]) -> Meaning | None:
    """An object that has no class may have one of ours, or a wall's, as its Name."""
    own = [label for label in labels if label.node.tag == "object"]
    if any(label.source is LabelSource.CLASS for label in own):
        return None
    for label in own:
        if label.source is LabelSource.OBJECT_NAME:
            kind = Terrain.IMPASSABLE if _is_wall(label.text) else KINDS.get(squeezed(label.text))
            # A landmark's Name says which landmark it is.
            if kind is not None and kind is not Marker.LANDMARK:
                return Meaning(kind, str(label), inferred=True)
    return None


def _marked_wall(labels: tuple[KindLabel, ...], solid_classes: frozenset[str]) -> Meaning | None:
    # As in Tiled, an object's own property replaces its template's, its tile's and its class's.
    denied = {label.node for label in labels if label.source is LabelSource.FALSE_PROPERTY}
    overruled = False
    for label in labels:
        overruled = label.node in denied or (overruled and label.node.tag not in LAYER_TAGS)
        is_class = label.source is LabelSource.CLASS
        by_name = (is_class or label.source is LabelSource.LAYER_NAME) and _is_wall(label.text)
        by_default = is_class and label.text in solid_classes
        if by_name or (not overruled and (by_default or label.source is LabelSource.TRUE_PROPERTY)):
            return Meaning(Terrain.IMPASSABLE, str(label), inferred=True)
    return None


@lru_cache(maxsize=1024)
def _is_wall(text: str) -> bool:
    return WALL_NAME.fullmatch(squeezed(text)) is not None


@lru_cache(maxsize=1024)
def _probably_meant(text: str) -> ObjectKind | None:
    name = squeezed(text)
    if name == "passable":
        return None
    # Scenery is often called a landmark, or a mission, and that is no misspelling.
    lenient = Marker.DECORATION, Marker.LANDMARK
    playing = [key for key, kind in KINDS.items() if kind not in lenient]
    close = get_close_matches(name, playing, 1, 0.75) or [
        key for key in playing if key in name or (len(name) >= 6 and key.startswith(name))
    ]
    return KINDS[close[0]] if close else None
