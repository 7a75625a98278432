"""The core rules in brief, as they are printed with a warband's cards."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from game.content.reader import Reader
from game.table.layout import Value


class SummaryPoint(Value, frozen=True):
    """A few rules in a sentence or two."""

    lead: str
    text: str
    rules: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The ids of the rules that it sums up. The first is printed."""


class Topic(Value, frozen=True):
    """The points on one subject."""

    title: str
    points: tuple[SummaryPoint, ...]


class RulesSummary(Value, frozen=True):
    """One page of topics."""

    title: str
    introduction: str
    topics: tuple[Topic, ...]


@cache
def rules_summary() -> RulesSummary:
    """The game's rules summary."""
    return Reader(Path(str(files("assets") / "rules-summary.toml"))).whole(RulesSummary)
