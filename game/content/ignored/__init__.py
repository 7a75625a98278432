"""Finds whatever a file says that would not take effect.

`check` refuses such a file. The game still opens it, so that nothing a player has kept is lost.
"""

from collections.abc import Iterable, Iterator

Finding = tuple[str, str]
"""A key's place, and why the key does nothing there."""


def within(place: str, findings: Iterable[Finding]) -> Iterator[Finding]:
    """Findings about part of a file, with their places in full."""
    return ((f"{place}.{key}", why) for key, why in findings)
