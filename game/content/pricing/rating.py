"""A profile boiled down to the few numbers that its price depends on."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.content.pricing.weights import PriceWeights
from game.rules.averages import mean_successes
from game.rules.dice import D6
from game.rules.memories import Basic
from game.rules.modifiers import Forbidden, Halved, Modifiers, RollKind, half
from game.rules.profile import Pool, Profile

TROOPER = Profile(move=9, wounds=6)
"""The yardstick, and the stand-in for whomever a skill may be cast on."""
RANGED_TROOPER = replace(TROOPER, range=12.0)
SLOWEST_TRIED = 4.0
"""Nothing is known to be saved by a Move below those that the weights were fitted to."""
SHORTEST_RANGE = 0.01
USUAL_BONUSES = {
    RollKind.CHARGE: 1.5,
    RollKind.SHOT: 1.8,
    RollKind.ATTACK: 0.3,
    RollKind.DODGE: 0.3,
}
"""The bonuses that a roll has without skills: for charging, support, a shot, a Soul die."""
CHARGING = 0.6
"""The share of a melee miniature's attacks that end a Charge."""
MODULE_SHARE = 0.3
"""How much is paid for what tells only under a module."""
UNTOUCHABLE_WOUNDS = 40.0
"""What it is worth in Wounds that nobody may attack a miniature."""
_INCHES_BY_ROLL = {
    RollKind.CHARGE_DISTANCE: 0.4,
    RollKind.FLIGHT: 0.15,
    RollKind.AMBUSH: 0.1,
    RollKind.INITIATIVE: 0.1,
}
"""The Move that 1 more on such a roll is worth."""


class Rating(NamedTuple):
    """What a miniature brings to a game. More of each is better."""

    attack: float
    """The successes of its average attack."""
    guard: float
    """The successes that it takes to wound it through its Dodge."""
    wounds: float
    toughness: float
    """How many wounds it takes to deal it one."""
    move: float
    range: float
    """0 for a melee miniature."""
    base: float
    tricks: float
    """Small advantages, as a share of its worth."""

    def raised(self, by: Iterable[float], share: float = 1.0) -> "Rating":
        """The rating with a share of some changes added to it."""
        return Rating(*(mine + share * more for mine, more in zip(self, by, strict=True)))

    def above(self, other: "Rating") -> "Rating":
        """By how much each number is more than another's, where it is."""
        return Rating(*(max(0.0, mine - its) for mine, its in zip(self, other, strict=True)))


def rate(profile: Profile, changes: Modifiers, weights: PriceWeights) -> Rating:
    """A profile's rating under some lasting effects. Its skills are left out."""
    faster = changes.move + max(0.0, SLOWEST_TRIED - profile.move)
    profile = profile.changed(changes.dice, changes.dice, faster, changes.range)
    halved, forbidden = changes.halved, changes.forbidden
    attacks: dict[tuple[RollKind, ...], float]
    if profile.ranged:
        attacks = {(RollKind.ATTACK, RollKind.SHOT): 1.0}
    else:
        melee = RollKind.ATTACK, RollKind.MELEE
        attacks = {melee: 1 - CHARGING, (*melee, RollKind.CHARGE): CHARGING}
    attack = sum(
        share * _attack(profile, changes, kinds, weights) for kinds, share in attacks.items()
    )
    attack *= 1 + MODULE_SHARE * max(0, profile.damage / TROOPER.damage - 1)
    attack *= 0 if Forbidden.ATTACKING in forbidden else 0.5 if Halved.WOUNDS_DEALT in halved else 1
    move = profile.move * (0.5 if Halved.MOVE in halved else 1) + _extra_inches(changes, weights)
    return Rating(
        attack=attack,
        guard=_guard(profile, changes, weights),
        wounds=_wounds(profile) + UNTOUCHABLE_WOUNDS * (Forbidden.BEING_ATTACKED in forbidden),
        toughness=1.7 if Halved.WOUNDS_TAKEN in halved else 1.0,  # Halves are rounded up.
        move=0.0 if Forbidden.MOVING in forbidden else max(0.0, move),
        range=_range(profile, changes),
        base=profile.base,
        tricks=_tricks(profile, changes),
    )


def _attack(
    profile: Profile, changes: Modifiers, kinds: tuple[RollKind, ...], weights: PriceWeights
) -> float:
    fresh, spent = (_roll(p, changes, kinds) for p in (profile.aggressive, profile.defensive))
    return (fresh + weights.spent_attacks * spent) / (1 + weights.spent_attacks)


def _guard(profile: Profile, changes: Modifiers, weights: PriceWeights) -> float:
    """The enemy picks its moment, so the poorer pool tells most: this is a harmonic mean."""
    pools = profile.aggressive, profile.defensive
    fresh, spent = (1 + _roll(pool, changes, (RollKind.DODGE,)) for pool in pools)
    fresh += weights.hurry * max(0.0, spent - fresh)  # One that is safer spent acts early.
    return (1 + weights.spent_dodges) / (1 / fresh + weights.spent_dodges / spent)


def _roll(pool: Pool, changes: Modifiers, kinds: tuple[RollKind, ...]) -> float:
    """The mean successes of a roll that is of some kinds."""
    rolls = [change for change in changes.rolls if change.on in kinds]
    if Halved.DICE in changes.halved:
        pool = Pool(half(pool.dice), pool.target)
    pool = pool.plus(sum(change.dice for change in rolls))
    bonuses: float = sum(kind in kinds for kind in changes.bonuses)
    bonuses += sum(USUAL_BONUSES.get(kind, 0) for kind in kinds)
    ones = min(sum(change.rerolls.ones for change in rolls), pool.dice / D6)
    again = ones + sum(change.rerolls.failures for change in rolls)
    again = min(again, pool.dice * (pool.target - 1) / D6)
    sure = sum(change.plus for change in rolls)
    return mean_successes(pool, bonuses) + again * mean_successes(pool) / pool.dice + sure


def _range(profile: Profile, changes: Modifiers) -> float:
    if profile.range is None:
        return 0.0
    # One whose range is all taken away does not become a melee miniature.
    return max(SHORTEST_RANGE, profile.range * (0.5 if Halved.RANGE in changes.halved else 1))


def _wounds(profile: Profile) -> float:
    """Its Wounds, and a share of what it would stand beyond them under Fight or Flight."""
    blocks = sum(memory.name is Basic.BLOCK for memory in profile.memories)
    under_module = 2 * profile.vitality - 1 + 2 * max(0, blocks - 1)
    return profile.wounds + MODULE_SHARE * max(0, under_module - profile.wounds)


def _extra_inches(changes: Modifiers, weights: PriceWeights) -> float:
    inches = weights.flying if changes.flying else weights.footing * len(changes.ignores)
    for change in changes.rolls:
        more = (D6 + 1) / 2 * change.dice + change.plus + any(change.rerolls)
        inches += _INCHES_BY_ROLL.get(change.on, 0.0) * more
    return inches


def _tricks(profile: Profile, changes: Modifiers) -> float:
    return (
        0.01 * profile.reflex * profile.ranged
        + 0.03 * changes.draws_redirects
        + 0.03 * (Forbidden.REDIRECTS in changes.forbidden)
        + 0.01 * bool(changes.marks)
        - 0.05 * (Forbidden.FLEEING in changes.forbidden)
        - 0.02 * MODULE_SHARE * changes.strains_on
    )
