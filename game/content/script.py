"""Script lines, such as `raider charge scout ensoul`, to and from answers."""

import re
from collections.abc import Collection
from typing import Any

from msgspec import structs

from game.content.reader import suggestion
from game.rules.answers import (
    ANSWERS,
    Answer,
    Avoid,
    Deploy,
    Faces,
    First,
    Pass,
    Pursue,
    Second,
)
from game.rules.names import plain
from game.rules.sides import Side
from game.table import Point

VERBS = {verb: kind for verb, kind in ANSWERS.items() if kind not in (Deploy, Faces)}
_BY_A_SIDE = (First, Second, Pass, Avoid, Pursue)
_NUMBER = r"[+-]?(?:\d{1,6}(?:\.\d*)?|\.\d+)"
_POINT = re.compile(rf"({_NUMBER}),({_NUMBER})")
_HINTS = {
    "to": "X,Y",
    "action": "ACTION",
    "target": "MINIATURE",
    "skill": "SKILL",
    "latent": "SKILL",
    "point": "N",
    "memory": "MEMORY",
    "recruit": "KEY",
}


def parse_line(line: str, ids: Collection[str]) -> Answer:
    """The answer that a line gives, among miniatures with those ids. Raises ValueError."""
    words = re.sub(r"\s*,\s*", ",", line).split()
    if len(words) < 2:
        raise ValueError("A line is a miniature or a side, and then what it does.")
    who, verb = plain(words[0]), plain(words[1])
    if verb not in VERBS:
        raise ValueError(f'"{verb}" is not something to do. {suggestion(verb, VERBS)}')
    kind = VERBS[verb]
    if kind is Pass and who in ids:
        raise ValueError('A side passes, not a miniature: write "red pass" or "blue pass".')
    _require_known(who, list(Side) if kind in _BY_A_SIDE else ids)
    values = _arguments(kind, words[2:])
    if "target" in values:
        _require_known(values["target"], ids)
    return kind(who, **values)


def _require_known(name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(f'"{name}" cannot stand there. {suggestion(name, known)}')


def _arguments(kind: type[Answer], words: list[str]) -> dict[str, Any]:
    fields = {field.name: field for field in structs.fields(kind)}
    values: dict[str, Any] = {}
    # A skill or a miniature may itself be called Ensoul.
    needed = sum(field.required for name, field in fields.items() if name in _HINTS)
    if "ensoul" in fields and len(words) > needed and plain(words[-1]) == "ensoul":
        values["ensoul"] = bool(words.pop())
    for name in (name for name in fields if name in _HINTS):
        if words:
            values[name] = _argument(name, words.pop(0))
        elif fields[name].required or name == "to":
            raise ValueError(f"Write it as: {_usage(kind)}")
    while words:
        keyword = plain(words.pop(0))
        if keyword not in ("at", "via") or keyword not in fields or not words:
            raise ValueError(f"Write it as: {_usage(kind)}")
        if keyword == "at" and keyword in values:
            raise ValueError('It has "at" twice. Keep one.')
        point = parse_point(words.pop(0))
        values[keyword] = point if keyword == "at" else (*values.get("via", ()), point)
    return values


def _argument(name: str, word: str) -> str | int | Point:
    if name == "to":
        return parse_point(word)
    if name == "point":
        if not re.fullmatch(r"[0-9]{1,3}", word):
            raise ValueError(f'"{word}" is not a number.')
        return int(word)
    return plain(word)


def parse_point(word: str) -> Point:
    """A position written X,Y. Raises ValueError."""
    written = _POINT.fullmatch(word)
    if written is None:
        raise ValueError(f'"{word}" is not a position. Write inches as X,Y, such as 12.5,18.')
    return float(written[1]), float(written[2])


def _usage(kind: type[Answer]) -> str:
    hints = _HINTS | {"via": "[via X,Y]", "at": "[at X,Y]", "ensoul": "[ensoul]"}
    parts = [hints[name] for name in kind.__struct_fields__ if name in hints]
    return " ".join(["WHO", str(kind.__struct_config__.tag), *parts])


def write_line(answer: Answer) -> str:
    """The line that gives an answer. An offer's line has no spot."""
    words = [answer.who, answer.verb]
    for name, value in structs.asdict(answer).items():
        if name in _HINTS and value is not None:
            words.append(_written(value) if name == "to" else str(value))
        elif name == "at" and value is not None:
            words.append(f"at {_written(value)}")
        elif name == "via":
            words += [f"via {_written(point)}" for point in value]
        elif name == "ensoul" and value:
            words.append(name)
    return " ".join(words)


def _written(point: Point) -> str:
    return ",".join(f"{each:.3f}".rstrip("0").rstrip(".") for each in point)
