"""Turns the lines of older formats, as plain JSON, into those of the next."""

from collections.abc import Callable
from typing import Any

RawLine = dict[str, Any]
"""A header, or any later line."""


def _from_format_1(line: RawLine) -> RawLine:
    """Format 2 only adds answers, events and fields whose defaults mean what format 1 did."""
    return line


UPGRADES: dict[int, Callable[[RawLine], RawLine]] = {1: _from_format_1}
"""For each older format, its step to the next."""
