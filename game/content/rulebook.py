"""The player's rulebook: one source for the pages in the game and for docs/rules.md."""

import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from game.content.reader import Reader
from game.content.whole_files import write_atomically
from game.table.layout import Value

CITATION = re.compile(r"`([a-z]+\.[a-z-]+)`")
"""The only markup in the text: the id of another rule, in backticks."""


class RuleEntry(Value, frozen=True):
    """One rule."""

    id: str
    title: str
    text: str
    also_called: tuple[str, ...] = ()
    """The words by which a player, perhaps from another game, might search for it."""
    ours: bool = False
    """Whether the whole rule is our ruling."""
    rulings: tuple[str, ...] = ()
    """What we have decided where its source is silent or contradicts itself."""
    departure: str = ""
    """How it differs from Deathburgh, if it does."""

    @property
    def decided(self) -> tuple[str, ...]:
        """All that is printed under it as our ruling."""
        return (self.departure, *self.rulings) if self.departure else self.rulings

    @property
    def wording(self) -> str:
        """Its text and its rulings together."""
        return " ".join((self.text, *self.decided))


class Section(Value, frozen=True):
    """The rules on one subject."""

    title: str
    introduction: str
    rules: tuple[RuleEntry, ...] = ()
    lists_departures: bool = False
    """Whether it gathers every rule's departure, in place of rules of its own."""


class RulebookPart(Value, frozen=True):
    """The core, or a module."""

    title: str
    introduction: str
    source: str
    """The credit for its mechanics."""
    sections: tuple[Section, ...]


class Rulebook(Value, frozen=True):
    """All the rules, in reading order."""

    title: str
    introduction: str
    parts: tuple[RulebookPart, ...]

    @property
    def sections(self) -> list[Section]:
        """The sections of every part."""
        return [section for part in self.parts for section in part.sections]

    @property
    def rules(self) -> list[RuleEntry]:
        """The rules of every section."""
        return [rule for section in self.sections for rule in section.rules]

    def departures(self, section: Section) -> list[str]:
        """The lines of a section's list of where we differ, if it has one."""
        listed = self.rules if section.lists_departures else []
        return [f"`{rule.id}`: {rule.departure}" for rule in listed if rule.departure]

    def rule(self, id: str) -> RuleEntry | None:
        """The rule with an id. An old recording may cite one that is gone."""
        return next((rule for rule in self.rules if rule.id == id), None)

    def section_of(self, id: str) -> Section | None:
        """The section that holds a rule."""
        return next((s for s in self.sections if any(rule.id == id for rule in s.rules)), None)


@cache
def rulebook() -> Rulebook:
    """The game's rulebook."""
    return Reader(Path(str(files("assets") / "rulebook.toml"))).whole(Rulebook)


def markdown(book: Rulebook) -> str:
    """The rulebook as a page of the manual."""
    return "\n\n".join(_blocks(book)) + "\n"


def _blocks(book: Rulebook) -> Iterator[str]:
    yield "<!-- From assets/rulebook.toml, by: python -m game.content.rulebook docs/rules.md -->"
    yield from (f"# {book.title}", book.introduction)
    yield "\n".join(
        f"- **{part.title}:** " + ", ".join(_link(section.title) for section in part.sections)
        for part in book.parts
    )
    for part in book.parts:
        yield from (f"## {part.title}", part.introduction, f"*{part.source}*")
        for section in part.sections:
            yield from (f"### {section.title}", section.introduction)
            if departures := book.departures(section):
                yield "\n".join(f"- {_linked(line)}" for line in departures)
            for rule in section.rules:
                yield from _rule_blocks(rule)


def _rule_blocks(rule: RuleEntry) -> Iterator[str]:
    yield f"#### `{rule.id}`"
    yield f"**{rule.title}{' (our ruling)' if rule.ours else ''}.** {_linked(rule.text)}"
    if rule.decided:
        yield "\n".join(f"- *Our ruling:* {_linked(ruling)}" for ruling in rule.decided)


def _linked(text: str) -> str:
    return CITATION.sub(lambda cited: _link(cited[0]), text)


def _link(heading: str) -> str:
    anchor = re.sub(r"[^a-z -]", "", heading.casefold()).replace(" ", "-")
    return f"[{heading}](#{anchor})"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python -m game.content.rulebook docs/rules.md")
    write_atomically(Path(sys.argv[1]), markdown(rulebook()))
