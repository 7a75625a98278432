"""Chances, as a player reads them."""

from typing import SupportsFloat


def percent(chance: SupportsFloat) -> str:
    """A chance as a whole percentage, never rounded to certain or to impossible."""
    value = float(chance)
    whole = round(100 * value)
    if whole == 0 and value > 0:
        return "<1%"
    return ">99%" if whole == 100 and value < 1 else f"{whole}%"
