"""The function that each kind of event registers its sentence with, and names for places."""

from functools import singledispatch

from game.rules.events import Event
from game.rules.state import State


@singledispatch
def tell(event: Event, state: State) -> str | None:
    """An event's sentence, given the state before it."""
    raise NotImplementedError(type(event).__name__)


def point_name(state: State, index: int) -> str:
    """A Control Point, by where it lies."""
    return f"the {point_quarter(state, index)} Control Point"


def point_quarter(state: State, index: int) -> str:
    """Where a Control Point lies, such as "north-western" or "central"."""
    layout = state.layout
    x, y = layout.control_points[index]
    north = ("north", "", "south")[min(2, max(0, int((y / layout.height - 0.2) * 5)))]
    west = ("west", "", "east")[min(2, max(0, int((x / layout.width - 0.2) * 5)))]
    quarter = "-".join(filter(None, (north, west)))
    return f"{quarter}ern" if quarter else "central"
