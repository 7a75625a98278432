"""Numbers as a player reads them, in refusals, the log and the window alike."""


def inches(distance: float, places: int = 1) -> str:
    """A distance, to a tenth of an inch unless more places are asked for."""
    return f"{round(distance, places):g}″"


def count(number: float, one: str, many: str | None = None) -> str:
    """A number with its noun."""
    return f"{number:.15g} {one if number == 1 else many or one + 's'}"
