"""Numbers as a player reads them, in refusals, the log and the window alike."""

from fractions import Fraction


def inches(distance: float, places: int = 1) -> str:
    """A distance, to a tenth of an inch unless more places are asked for."""
    return f"{round(distance, places):g}″"


def count(number: float, one: str, many: str | None = None) -> str:
    """A number with its noun."""
    return f"{number:.15g} {one if number == 1 else many or one + 's'}"


def signed(change: float) -> str:
    """A change, with its plus or minus."""
    return f"{change:+g}".replace("-", "−")


def percent(chance: float | Fraction) -> str:
    """A chance as a whole percentage, never rounded to certain or to impossible."""
    whole = round(100 * chance)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def percent_range(least: float | Fraction, most: float | Fraction) -> str:
    """Two chances as "28–88%", or as the lower alone if they differ by next to nothing."""
    low, high = percent(least), percent(most)
    return low if low in (high, ">99%") else f"{low.rstrip('%')}–{high}"


def spelt_out(id: str) -> str:
    """The words of an id such as `pick-up`."""
    return id.replace("-", " ")


def with_dice(change: int) -> str:
    """The end of a sentence about a roll, such as " with 2 extra dice"."""
    more = "extra" if change > 0 else "fewer"
    return f" with {count(abs(change), f'{more} die', f'{more} dice')}" if change else ""


def with_bonuses(bonuses: int) -> str:
    """The end of a sentence about a roll, such as " with 1 bonus"."""
    return f" with {count(bonuses, 'bonus', 'bonuses')}" if bonuses else ""
