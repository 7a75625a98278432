"""The tips in `assets/tips.toml`, which explain things as a game brings them up."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec


class Tip(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Two sentences, and the lesson that says more. Any one of its occasions makes it due."""

    title: str
    say: str
    lesson: str
    missions: tuple[str, ...] = ()
    decisions: tuple[str, ...] = ()
    """Kinds of Decision, by class name."""
    offers: tuple[str, ...] = ()
    """Legal answers, by their words in a script."""
    soul_die: bool = False
    """Whether it is due when an answer can take a Soul die."""
    happens: tuple[str, ...] = ()
    """Rule ids that an event or a bonus has cited, for either side."""


@cache
def tips() -> dict[str, Tip]:
    """Every tip by its name, in the order in which they are told."""
    text = Path(str(files("assets") / "tips.toml")).read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Tip])
