"""`stand-or-flee rules`."""

import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import Exit, say

if TYPE_CHECKING:
    from game.content.rulebook import RuleEntry

MOST_SHOWN, WIDTH, INDENT = 5, 80, "    "


def rules(
    words: Annotated[
        list[str],
        typer.Argument(metavar="WORDS...", help="A rule's id, or words such as: run away."),
    ],
) -> None:
    """Search the rulebook, and print the best matches. Needs no display."""
    from game.content.rule_search import search_rules

    query = " ".join(words)
    found = search_rules(query)
    if not found:
        say(f'No rule matches "{query}". Try other words, or fewer.')
        raise SystemExit(Exit.DIFFERS)
    say("\n\n".join(_printed(rule) for rule in found[:MOST_SHOWN]))


def _printed(rule: "RuleEntry") -> str:
    """Only the line with its id starts at the margin."""
    paragraphs = [rule.text, *(f"Our ruling: {ruling}" for ruling in rule.decided)]
    wrapper = textwrap.TextWrapper(WIDTH, INDENT, INDENT, break_on_hyphens=False)
    head = f"{rule.id}  {rule.title}{' (our ruling)' if rule.ours else ''}"
    return "\n".join([head, *map(wrapper.fill, paragraphs)])
