"""The fields of an effect, a condition or a profile, and their values, read from their types."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product
from typing import Any, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import asdict

from game.rules.wording import spelt_out

T = TypeVar("T", bound=Struct)

ROLLED_AMOUNTS = ("D3", "D3+1", "D3+2", "2D3", "D6", "D6+1", "D6+2", "2D6")
FIRST_WORD = "prize"
"""The name that a mark, a keyword or a token has until the player gives one."""
FIRST_INCHES = 3.0


class FieldKind(StrEnum):
    """How a field is filled in."""

    CHOICE = "choice"
    NUMBER = "number"
    SWITCH = "switch"
    WORD = "word"


@dataclass(frozen=True)
class EditableField:
    """One field of a stored value."""

    name: str
    key: str
    """Its name in a file."""
    kind: FieldKind
    values: tuple[Any, ...]
    """What to offer, in order. For a word, only some to start from."""
    default: Any
    required: bool

    @property
    def label(self) -> str:
        return spelt_out(self.key.replace("_", "-")).capitalize()

    def values_with(self, present: Any) -> list[Any]:
        """The values to offer, among them a file's own."""
        if present in self.values:
            return list(self.values)
        return sorted((*self.values, present), key=_numbers_in_order)


@cache
def fields_of(kind: type[Struct]) -> dict[str, EditableField]:
    """Those of a type's fields that hold one plain value, by name."""
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    found = {}
    for each in described.fields:
        if (offered := _offered(each.type)) is not None:
            found[each.name] = EditableField(
                each.name, each.encode_name, *offered, each.default, each.required
            )
    return found


def tag_of(kind: type[Struct]) -> str:
    """What a file calls a kind of effect or condition."""
    return str(kind.__struct_config__.tag)


def changed(part: T, name: str, value: object) -> T:
    """A part with another value in one field. Raises ValueError if the rules refuse it."""
    return type(part)(**asdict(part) | {name: value})


def allows(part: Struct, name: str, value: object) -> bool:
    """Whether a part may have that value, whatever skill it is in."""
    try:
        changed(part, name, value)
    except ValueError:
        return False
    return True


def first_tries(kind: type[T]) -> Iterator[T]:
    """Parts of a kind to start from, the plainest first."""
    fields = list(fields_of(kind).values())[::-1]  # So that the first field is the first to vary.
    for values in product(*map(_first_values, fields)):
        try:
            yield kind(**{field.name: value for field, value in zip(fields, values, strict=True)})
        except ValueError:
            continue


def _first_values(field: EditableField) -> list[Any]:
    usual = [] if field.required else [field.default]
    if field.kind is FieldKind.CHOICE:
        return list(dict.fromkeys((*usual, *field.values)))
    if not field.required and (field.kind is not FieldKind.NUMBER or field.default != 0):
        return usual
    if field.kind is not FieldKind.NUMBER:
        return [field.values[-1]]
    numbers = [value for value in field.values if isinstance(value, int | float)]
    wanted = FIRST_INCHES if isinstance(numbers[0], float) else 1
    return [*usual, min(numbers, key=lambda number: abs(number - wanted))]


def _offered(described: inspect.Type) -> tuple[FieldKind, tuple[Any, ...]] | None:
    members = described.types if isinstance(described, inspect.UnionType) else (described,)
    nothing = (None,) * any(isinstance(each, inspect.NoneType) for each in members)
    match [each for each in members if not isinstance(each, inspect.NoneType)]:
        case [inspect.BoolType()]:
            return FieldKind.SWITCH, (False, True)
        case [inspect.EnumType(cls=choices)]:
            return FieldKind.CHOICE, (*nothing, *choices)
        case [inspect.LiteralType(values=values)]:
            return FieldKind.CHOICE, (*nothing, *values)
        case [inspect.StrType()]:
            return FieldKind.WORD, (*nothing, FIRST_WORD)
        case [inspect.IntType() | inspect.FloatType() as number]:
            return FieldKind.NUMBER, (*nothing, *_steps(number))
        case [inspect.IntType() as number, inspect.StrType()]:
            return FieldKind.NUMBER, (*nothing, *_steps(number), *ROLLED_AMOUNTS)
    return None


def _steps(number: inspect.IntType | inspect.FloatType) -> list[float]:
    """Every whole number within its bounds. Long distances go in longer strides."""
    least = math.floor(number.gt or 0) + 1 if number.ge is None else math.ceil(number.ge)
    assert number.le is not None, "a stored number has bounds"
    whole = range(least, math.floor(number.le) + 1)
    if isinstance(number, inspect.IntType):
        return list(whole)
    return [float(n) for n in whole if n % (1 if n <= 16 else 2 if n <= 40 else 10) == 0]


def _numbers_in_order(value: object) -> float:
    if isinstance(value, int | float):
        return value
    return -math.inf if value is None else math.inf
