"""The numbers in the price formula, from `assets/prices.toml`."""

from functools import cache
from importlib.resources import files

import msgspec

from game.table.layout import Value

WEIGHTS_FILE = files("assets") / "prices.toml"


class PriceWeights(Value, frozen=True):
    """Each is above 0. `tests/benchmarks/prices/fit.py` fits them."""

    # Points
    body: float
    """For being there at all."""
    holding: float
    garrison: float
    """For a trooper's use on Control Points, without a range and with one."""
    melee: float
    shooting: float
    """For a trooper's attacks, without a range and with one."""
    pinning: float
    """For a shot however weak, since it spends its target."""
    slight: float
    """A miniature that would be worth this much is worth half of it."""
    # Exponents. Below 1, more of a thing brings diminishing returns.
    wounds: float
    guard: float
    """These two are for holding ground."""
    staying: float
    sheltered: float
    casting: float
    """How staying power tells for melee, for shooting, and for what skills do."""
    bulk: float
    """A large base is easier to reach and to see, and harder to place."""
    # S-curves: how steep each is, and where it has half of its height
    blow: float
    feeble_blow: float
    shot: float
    feeble_shot: float
    range: float
    short: float
    move: float
    sluggish: float
    """For a Move, in holding ground."""
    rush: float
    plodding: float
    """For a Move, in getting into melee."""
    stalking: float
    """In place of `sluggish`, in getting a shot."""
    # Ratios
    standing_off: float
    """The Move that an inch of range is worth, for getting a shot."""
    spent_attacks: float
    """Attacks made with the Defensive pool, for each with the Aggressive."""
    spent_dodges: float
    """The same for Dodges."""
    hurry: float
    """How far a better Defensive pool makes up for the Aggressive one, in a Dodge."""
    # What skills do, once a round
    wound: float
    """Points for a wound dealt."""
    retort: float
    """The same, if it is dealt in answer to an attack."""
    striking: float
    """The same, if it is rolled for with the miniature's own pool."""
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
    on_others: float
    """The same, for one to anyone else."""


@cache
def fitted_weights() -> PriceWeights:
    """The game's own."""
    return msgspec.toml.decode(WEIGHTS_FILE.read_bytes(), type=PriceWeights)
