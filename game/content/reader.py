"""Reads a TOML file into typed values, as people type it, and finds every problem at once."""

import math
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import inspect as shape

from game.content.limits import MAX_LETTERS, MAX_TOML_BYTES, read_text
from game.content.map_files import refuse_map_file
from game.content.problems import BadFile, Problem
from game.rules.names import plain
from game.rules.profile import Pool

T = TypeVar("T")
MOST_PROBLEMS = 50
_POOL = re.compile(r"\s*(\d{1,4})\s*/\s*(\d{1,4})\s*\+?\s*")
_DEEP_KEY = re.compile(r"(?:\.[ \t]*[\w\"'-]+[ \t]*){64}")
"""Parsing a dotted key takes memory by the square of its length."""
_shape_of: Callable[[type], shape.Type] = cache(shape.type_info)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    words = list(known)
    close = get_close_matches(word[:100], words, n=1)
    if close:
        return f'Did you mean "{close[0]}"?'
    return f"Choose from: {', '.join(words[:30])}." if words else "There are none."


def read_toml(path: Path) -> dict[str, Any]:
    """The tables of a TOML file. Raises BadFile."""
    refuse_map_file(path)
    text = read_text(path, MAX_TOML_BYTES)
    too_deep = BadFile(Problem(path, "", "is nested too deeply to be read."))
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        message = f"is not valid TOML: {error}."
        if where := re.search(r"at line (\d+), column (\d+)", message):
            # Quoted by repr, which shows a character that an editor does not.
            line, column = text.split("\n")[int(where[1]) - 1], int(where[2])
            message += f" It reads {line[max(0, column - 30) : column + 30]!r}."
        raise BadFile(Problem(path, "", message)) from error


class _Unusable(Exception):
    """A value was wrong, and its problem has been noted."""


class Reader:
    """Builds values from one file's tables, noting each problem with its place."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []

    def note(self, place: str, message: str) -> None:
        """Record a problem."""
        self.problems.append(Problem(self.path, place, message))
        if len(self.problems) >= MOST_PROBLEMS:
            self.finish()

    def finish(self) -> None:
        """Raise BadFile if anything was wrong."""
        if self.problems:
            raise BadFile(*self.problems)

    def whole(self, kind: type[T]) -> T:
        """The whole file, as one type. Raises BadFile."""
        keys = read_toml(self.path)
        if not keys:
            raise BadFile(Problem(self.path, "", "is empty. Write its keys, or save it again."))
        value = self.build(keys, kind)
        self.finish()
        assert value is not None
        return value

    def build(
        self, raw: object, kind: type[T], place: str = "", over: Mapping[str, Any] | None = None
    ) -> T | None:
        """A struct, with `over` for the keys that are not given. None if it has problems."""
        info = _shape_of(kind)
        assert isinstance(info, shape.StructType)
        try:
            built: T = self._struct(raw, info, place, over or {})
        except _Unusable:
            return None
        return built

    def _wrong(self, place: str, message: str) -> _Unusable:
        self.note(place, message)
        return _Unusable()

    def _value(self, raw: object, info: shape.Type, place: str) -> Any:
        match info:
            case shape.UnionType():
                return self._value(raw, self._member(raw, info, place), place)
            case shape.StructType():
                return self._struct(raw, info, place, {})
            case shape.VarTupleType() | shape.TupleType():
                return self._list(raw, info, place)
            case shape.DictType():
                return self._dict(raw, info, place)
            case shape.IntType() | shape.FloatType():
                return self._number(raw, info, place)
            case shape.StrType() | shape.EnumType():
                return self._text(raw, info, place)
            case shape.BoolType() if not isinstance(raw, bool):
                raise self._wrong(place, "must be true or false.")
        return raw

    def _all(self, parts: Iterable[tuple[object, shape.Type, str]]) -> list[Any]:
        """Every part, going on past a bad one so that all their problems are found."""
        values, before = [], len(self.problems)
        for part in parts:
            try:
                values.append(self._value(*part))
            except _Unusable:
                continue
        if len(self.problems) > before:
            raise _Unusable
        return values

    def _table(self, raw: object, place: str) -> dict[str, object]:
        if not isinstance(raw, dict):
            raise self._wrong(place, "must be a table of keys and values.")
        table = {plain(key): value for key, value in raw.items()}
        if len(table) < len(raw):
            raise self._wrong(place, "has two keys that differ only in case or spacing. Keep one.")
        return table

    def _dict(self, raw: object, info: shape.DictType, place: str) -> dict[str, Any]:
        table = self._table(raw, place)
        if info.max_length is not None and len(table) > info.max_length:
            raise self._wrong(
                place, f"has {len(table)} entries, and takes at most {info.max_length}."
            )
        parts = [(v, info.value_type, _within(place, k)) for k, v in table.items()]
        return dict(zip(table, self._all(parts), strict=True))

    def _member(self, raw: object, info: shape.UnionType, place: str) -> shape.Type:
        """The member of a union that a value is meant to be."""
        members = [each for each in info.types if not isinstance(each, shape.NoneType)]
        tagged = {str(m.tag): m for m in members if isinstance(m, shape.StructType) and m.tag}
        if not tagged:
            texts = [each for each in members if isinstance(each, shape.StrType)]
            if texts and isinstance(raw, str):
                return texts[0]
            tables = [each for each in members if isinstance(each, shape.StructType)]
            return tables[0] if tables and isinstance(raw, dict) else members[0]
        key = str(next(iter(tagged.values())).tag_field)
        tag = plain(str(self._table(raw, place).get(key, "")))
        if tag not in tagged:
            raise self._wrong(_within(place, key), f'cannot be "{tag}". {suggestion(tag, tagged)}')
        return tagged[tag]

    def _struct(
        self, raw: object, info: shape.StructType, place: str, over: Mapping[str, Any]
    ) -> Any:
        table = self._table(self._pool(raw, place) if info.cls is Pool else raw, place)
        table.pop(info.tag_field or "", None)
        fields, before = (
            {plain(field.encode_name): field for field in info.fields},
            len(self.problems),
        )
        for key in [key for key in table if key not in fields]:
            hint = suggestion(key, (field.encode_name for field in info.fields))
            self.note(_within(place, key), f"is not a key here. {hint}")
        for key, field in fields.items():
            if field.required and key not in table and field.name not in over:
                self.note(place, f'needs the key "{field.encode_name}".')
        given = [field for key, field in fields.items() if key in table]
        values = self._all(
            (table[plain(f.encode_name)], f.type, _within(place, f.encode_name)) for f in given
        )
        if len(self.problems) > before:
            raise _Unusable
        try:
            return info.cls(**{**over, **{f.name: v for f, v in zip(given, values, strict=True)}})
        except ValueError as error:
            raise self._wrong(place, f"{error}.") from error

    def _pool(self, raw: object, place: str) -> dict[str, int]:
        written = _POOL.fullmatch(raw) if isinstance(raw, str) else None
        if written is None:
            raise self._wrong(place, 'must be a pool, written like "4/5+".')
        return {"dice": int(written[1]), "target": int(written[2])}

    def _list(
        self, raw: object, info: shape.VarTupleType | shape.TupleType, place: str
    ) -> tuple[Any, ...]:
        if not isinstance(raw, list):
            raise self._wrong(place, "must be a list, in square brackets.")
        if isinstance(info, shape.TupleType):
            kinds, least, most = info.item_types, len(info.item_types), len(info.item_types)
        else:
            kinds, least = (info.item_type,) * len(raw), info.min_length or 0
            most = len(raw) if info.max_length is None else info.max_length
        if not least <= len(raw) <= most:
            wanted = f"at least {least}" if len(raw) < least else f"at most {most}"
            raise self._wrong(place, f"has {len(raw)} entries, and takes {wanted}.")
        places = (f"{place}[{number}]" for number in range(1, len(raw) + 1))
        return tuple(self._all(zip(raw, kinds, places, strict=True)))

    def _number(self, raw: object, info: shape.IntType | shape.FloatType, place: str) -> float:
        whole = isinstance(info, shape.IntType)
        if isinstance(raw, bool) or not isinstance(raw, int | float):
            raise self._wrong(place, "must be a number, with no quotes round it.")
        if not abs(raw) < 2**64 or math.isnan(raw):
            raise self._wrong(place, "must be an ordinary finite number.")
        if whole and raw != int(raw):
            raise self._wrong(place, "must be a whole number.")
        if info.gt is not None and raw <= info.gt:
            raise self._wrong(place, f"must be more than {info.gt:g}.")
        if info.ge is not None and raw < info.ge:
            raise self._wrong(place, f"must be at least {info.ge:g}.")
        if info.le is not None and raw > info.le:
            raise self._wrong(place, f"must be at most {info.le:g}.")
        return int(raw) if whole else float(raw)

    def _text(self, raw: object, info: shape.StrType | shape.EnumType, place: str) -> Any:
        if not isinstance(raw, str):
            raise self._wrong(place, "must be text, in quotes.")
        if isinstance(info, shape.EnumType):
            choices = {str(member.value): member for member in info.cls}
            if plain(raw) not in choices:
                raise self._wrong(place, f'cannot be "{raw}". {suggestion(plain(raw), choices)}')
            return choices[plain(raw)]
        text = raw.strip()
        if len(text) < (info.min_length or 0):
            raise self._wrong(place, "cannot be empty.")
        if len(text) > (most := info.max_length or MAX_LETTERS):
            raise self._wrong(place, f"is longer than the limit of {most:,} characters.")
        return text


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key
