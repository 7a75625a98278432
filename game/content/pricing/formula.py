"""A miniature's exact price under some weights: its rating, and what its skills add."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from game.content.pricing.occasions import recipients, rounds_covered, uses_a_round
from game.content.pricing.rating import RANGED_TROOPER, TROOPER, Rating, rate
from game.content.pricing.weights import PriceWeights
from game.content.pricing.worth import staying_power, trooper_rating, worth_of
from game.rules.effects.base import Gain
from game.rules.modifiers import Modifiers
from game.rules.parts.duration import Duration
from game.rules.profile import Aim, Profile, Skill, Use
from game.rules.skill_totals import effects_of, modifiers_of

_STAND_INS = {
    True: (TROOPER, RANGED_TROOPER, replace(TROOPER, move=6, wounds=9)),
    False: (TROOPER, RANGED_TROOPER),
}
"""For a friend and for an enemy. A list may be built of slow miniatures, to be hurried along."""
MOST_FREE_TRIED = 10.0
"""In points. No shortage of Soul dice holds back a free skill, so beyond this it costs more."""
BEST_ALLY = 1.5
"""An activation is given to whoever makes most of it. This is against a trooper's."""


def exact_price(
    profile: Profile,
    weights: PriceWeights,
    company: int = 1,
    skills: Iterable[Skill] | None = None,
) -> float:
    """The formula, for one miniature in a list of `company`, with its own skills or with others."""
    bare = rating = rate(profile, Modifiers(), weights)
    uses = {}
    for skill in profile.skills if skills is None else skills:
        activates = any(gain.activations >= 1 for gain in _gains(skill, profile))
        uses[skill] = uses_a_round(skill, profile, company if skill.warband else 1, activates)
    by_use = {Use.ACTION: weights.as_action, Use.REACTION: weights.as_reaction}
    paid_for = {s: by_use.get(s.use, 1.0) * _after_souls(s, profile, weights) for s in uses}
    # What lasts on the miniature itself raises its rating, and so multiplies with its numbers.
    for skill in uses:
        share = uses[skill] * paid_for[skill] * rounds_covered(skill)
        share *= _well_timed(skill, weights.on_itself)
        rating = rating.raised(_improvement(skill, profile, bare, weights), share)
    deeds = {s: uses[s] * paid_for[s] * _deeds(s, profile, rating, weights) for s in uses}
    # A skill that is shared out is as strong as if one miniature had all its uses.
    free = sum(deeds[s] * (company if s.shares_limits else 1) for s in uses if not s.cost)
    dearer = max(1.0, free / MOST_FREE_TRIED)
    done = sum(each * (1.0 if skill.cost else dearer) for skill, each in deeds.items())
    return worth_of(rating, weights) + done * _lasts_to_cast(rating, weights)


def _well_timed(skill: Skill, usual: float) -> float:
    """The share of a change that tells in play. None is lost if it is always there when wanted."""
    free_on_itself = not skill.cost and skill.aim is Aim.SELF
    return 1.0 if free_on_itself or skill.how_long is Duration.GAME else usual


def _lasts_to_cast(rating: Rating, weights: PriceWeights) -> float:
    return float(staying_power(rating, weights) ** weights.casting)


def _gains(skill: Skill, owner: Profile) -> list[Gain]:
    return [gain for effect in effects_of(skill) if any(gain := effect.gain(skill, owner))]


def _improvement(skill: Skill, owner: Profile, bare: Rating, weights: PriceWeights) -> Rating:
    """What a skill adds to its owner's rating. A drawback takes nothing off."""
    if skill.aim is not Aim.SELF or not skill.lasts:
        return bare.above(bare)
    return rate(owner, modifiers_of(skill), weights).above(bare)


def _after_souls(skill: Skill, owner: Profile, weights: PriceWeights) -> float:
    """The share of a use's worth that is left once its Soul dice are paid."""
    if not skill.cost:
        return 1.0
    strength = strength_of(skill, owner, weights)
    return strength / (strength + skill.cost * weights.soul_cost)


def strength_of(skill: Skill, owner: Profile, weights: PriceWeights) -> float:
    """What one use of a skill is worth."""
    bare = rate(owner, Modifiers(), weights)
    improved = bare.raised(_improvement(skill, owner, bare, weights), rounds_covered(skill))
    lasting = worth_of(improved, weights) - worth_of(bare, weights)
    return lasting + _deeds(skill, owner, bare, weights)


def _deeds(skill: Skill, owner: Profile, rating: Rating, weights: PriceWeights) -> float:
    """One use a round, in points, of all but what lasts on the owner."""
    bare = rate(owner, Modifiers(), weights)
    # Or a skill that adds to its Move would make the inches of this one cheaper.
    whom = rating._replace(move=bare.move) if skill.aim is Aim.SELF else trooper_rating(weights)
    # Its other skills improve an attack that this one makes, as they do its usual one.
    keener = max(1.0, rating.attack / bare.attack) ** 2
    gains = [gain._replace(struck=gain.struck * keener) for gain in _gains(skill, owner)]
    total = 0.0
    for friends in (True, False):
        if not (reached := recipients(skill, friends)):
            continue
        each = sum(_gain_worth(skill, gain, friends, whom, weights) for gain in gains)
        if skill.aim is not Aim.SELF:
            changes = modifiers_of(skill)
            lasting = max(_lasting_worth(changes, p, friends, weights) for p in _STAND_INS[friends])
            each += lasting * rounds_covered(skill) * _well_timed(skill, weights.on_others)
        total += each * reached
    return total


def _gain_worth(
    skill: Skill, gain: Gain, friend: bool, recipient: Rating, weights: PriceWeights
) -> float:
    """Harm to a friend, or help to an enemy, counts as nothing: it earns no refund."""
    whole = worth_of(recipient, weights)
    moved = recipient._replace(move=max(0.0, recipient.move + gain.inches))
    staying = _lasts_to_cast(recipient, weights)  # The caller counts the caster's in its place.
    activation = weights.activation * (BEST_ALLY if friend and skill.aim.is_chosen else 1)
    on_recipient = (
        gain.health * (weights.healing if friend else weights.wound),
        gain.activations * activation * whole / staying,
        (worth_of(moved, weights) - whole) * _well_timed(skill, weights.movement) / staying,
    )
    for_side = gain.damage * weights.retort + gain.struck * weights.striking
    for_side += gain.souls * weights.soul + gain.score * weights.score
    return for_side + sum(max(0.0, each if friend else -each) for each in on_recipient)


@lru_cache(maxsize=1024)
def _lasting_worth(
    changes: Modifiers, trooper: Profile, friend: bool, weights: PriceWeights
) -> float:
    """How much better some changes make a friendly trooper, or how much worse a hostile one."""
    bare, changed = (rate(trooper, each, weights) for each in (Modifiers(), changes))
    if friend:
        return worth_of(bare.raised(changed.above(bare)), weights) - worth_of(bare, weights)
    return worth_of(bare, weights) - worth_of(bare.raised(bare.above(changed), -1), weights)
