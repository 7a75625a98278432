"""The rulebook's words, as they are written on parchment."""

from game.content.rulebook import CITATION
from game.ui import kit
from game.ui.kit import TextRun

LINK = "#7A3E0C"
RULING = "#1D5E94"


def link(rule: str) -> TextRun:
    """A rule's id, in a colour that can be read on parchment."""
    return kit.rule_link(rule, LINK)


def linked(text: str) -> list[TextRun]:
    """A paragraph, with the rules that it cites as links."""
    parts = CITATION.split(text)
    return [link(part) if number % 2 else TextRun(part) for number, part in enumerate(parts)]
