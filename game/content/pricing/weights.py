"""The numbers in the price formula, from `assets/prices.toml`."""

from functools import cache
from importlib.resources import files

import msgspec

from game.content.pricing.curve import Curve
from game.table.layout import Value

WEIGHTS_FILE = files("assets") / "prices.toml"


class Curves(Value, frozen=True):
    """What each number of a rating multiplies a miniature's worth by."""

    # A melee miniature
    melee_wounds: Curve
    melee_guard: Curve
    melee_move: Curve
    melee_attack: Curve
    # A ranged one, on Control Points
    ground_wounds: Curve
    ground_guard: Curve
    ground_move: Curve
    # A ranged one's shots
    shot_attack: Curve
    shot_range: Curve
    shot_move: Curve
    size: Curve
    """From worth to price, both in troopers. Slight miniatures give away Soul dice and Charges."""


class PriceWeights(Value, frozen=True):
    """Each is above 0. `tests/benchmarks/prices/fit.py` fits them."""

    trooper: float
    """The points for a miniature that has 1 on every curve."""
    ground: float
    shots: float
    """A ranged trooper's two uses, in troopers."""
    bulk: float
    """An exponent. A large base is easier to reach and to see, and harder to place."""
    # Ratings
    spent_attacks: float
    """Attacks made with the Defensive pool, for each with the Aggressive."""
    spent_dodges: float
    """The same for Dodges."""
    hurry: float
    """How far a better Defensive pool makes up for the Aggressive one, in a Dodge."""
    footing: float
    """The Move that it is worth to ignore one kind of terrain."""
    flying: float
    """The Move that it is worth to fly."""
    # What skills do, once a round
    casting: float
    """An exponent: how staying power tells for a caster."""
    wound: float
    """Points for a wound dealt."""
    retort: float
    """The same, if it is dealt in answer to an attack."""
    striking: float
    """The same, if it is rolled for with the miniature's own pool."""
    harrying: float
    """Points for having anything to cast at an enemy, as it puts spare Soul dice to use."""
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
    as_action: float
    as_reaction: float
    """How much more a skill tells if it is cast so, and does not wait for a moment."""
    on_itself: float
    """How much of a lasting change to its owner tells in play."""
    on_an_ally: float
    """The same, for one to an ally that its caster picks."""
    on_others: float
    """The same, for one to anyone else."""
    curves: Curves


@cache
def fitted_weights() -> PriceWeights:
    """The game's own."""
    return msgspec.toml.decode(WEIGHTS_FILE.read_bytes(), type=PriceWeights)
