"""The result of a situation, as `run --json` prints it and as `[expect]` tests it."""

import math
from collections.abc import Iterator
from typing import Any

import msgspec

from game.rules.names import plain
from game.rules.sides import Side
from game.rules.state import Mode, Status
from game.table.layout import Point, Value

POSITION_TOLERANCE = 0.03
NOTHING = "none"
"""How TOML, which has no null, expects an unowned Control Point or no refusal."""


class ExpectedMiniature(Value, frozen=True):
    """Any part of a miniature's result."""

    at: Point | None = None
    mode: Mode | None = None
    wounds: int | None = None
    state: Status | None = None
    ff: int | None = None


class ExpectedTally(Value, frozen=True):
    """Either side's number, or both."""

    red: int | None = None
    blue: int | None = None


class ExpectedDecision(Value, frozen=True):
    """Any part of the pending decision."""

    side: Side | None = None
    options: tuple[str, ...] | None = None


class Expect(Value, frozen=True):
    """Any part of a result."""

    miniatures: dict[str, ExpectedMiniature] | None = None
    control_points: tuple[str, ...] | None = None
    souls: ExpectedTally | None = None
    score: ExpectedTally | None = None
    round: int | None = None
    dice_rolled: int | None = None
    refused: str | None = None
    pending: ExpectedDecision | None = None

    def differences(self, result: dict[str, Any]) -> list[str]:
        """A sentence for each way in which a result is not as expected."""
        return list(_differences(msgspec.to_builtins(self), result, ""))


def _differences(expected: Any, found: Any, place: str) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            yield from _differences(value, found.get(key), f"{place}.{key}".lstrip("."))
    elif not _same(expected, found, place.rpartition(".")[2]):
        yield f"{place}: expected {_shown(expected)}, found {_shown(found)}"


def _same(expected: Any, found: Any, key: str) -> bool:
    if isinstance(expected, str):
        return (plain(expected) or NOTHING) == (found or NOTHING)
    if not isinstance(expected, list | tuple) or not isinstance(found, list | tuple):
        return bool(expected == found)
    if key == "at":
        return math.dist(expected, found) <= POSITION_TOLERANCE
    if key == "options":
        return sorted(map(plain, expected)) == sorted(map(plain, found))
    return len(expected) == len(found) and all(map(_same, expected, found, [""] * len(found)))


def _shown(value: object) -> str:
    return msgspec.json.encode(value).decode()
