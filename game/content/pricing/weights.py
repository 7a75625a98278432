"""The numbers in the price formula, from `assets/prices.toml`."""

from functools import cache
from importlib.resources import files

import msgspec

from game.table.layout import Value

WEIGHTS_FILE = files("assets") / "prices.toml"


class PriceWeights(Value, frozen=True):
    """Each is above 0. `tests/benchmarks/prices/fit.py` fits them."""

    # Points, for a trooper
    body: float
    """For being there at all: an activation, and a claim on a Control Point."""
    holding: float
    """For its Wounds, which settle a contested Control Point."""
    fighting: float
    # Exponents. Below 1, more of a thing brings diminishing returns.
    attack: float
    shot: float
    """In place of `attack`, for a miniature with a range."""
    guard: float
    staying: float
    move: float
    range: float
    # Inches
    sluggish: float
    """The Move, plus 3, at which a miniature is worth half of what speed could make it."""
    # Wounds
    frail: float
    """The Wounds at which a miniature is worth half, because it so often falls before it acts."""
    # Ratios
    shooting: float
    """What a trooper's fighting is worth with a range, against none."""
    spent_attacks: float
    """Attacks made with the Defensive pool, for each with the Aggressive."""
    spent_dodges: float
    """The same for Dodges."""
    # What skills do, once a round
    wound: float
    """Points for a wound dealt."""
    striking: float
    """What a wound is worth, against that, if a skill deals it in place of an attack."""
    healing: float
    """Points for a wound undone or prevented."""
    soul: float
    """Points for a Soul die gained."""
    soul_cost: float
    """What a Soul die spent is missed by, as a warband's other skills want it too."""
    score: float
    activation: float
    """As a share of the miniature that has it."""
    movement: float
    """What an inch that a skill moves it is worth, against one of its Move."""
    on_itself: float
    """How much of a lasting change to its owner tells in play."""
    on_others: float
    """The same, for one to anyone else."""


@cache
def fitted_weights() -> PriceWeights:
    """The game's own."""
    return msgspec.toml.decode(WEIGHTS_FILE.read_bytes(), type=PriceWeights)
