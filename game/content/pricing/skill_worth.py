"""What one use of a skill is worth to its owner. `occasions.py` says how many uses it gets."""

from functools import lru_cache

from msgspec.structs import replace

from game.content.pricing.occasions import recipients, rounds_covered
from game.content.pricing.rating import RANGED_TROOPER, TROOPER, Rating, rate
from game.content.pricing.weights import PriceWeights
from game.content.pricing.worth import staying_power, trooper_rating, worth_of
from game.rules.effects.base import Effect, Gain
from game.rules.modifiers import Modifiers
from game.rules.parts.duration import Duration
from game.rules.profile import Aim, Profile, Skill
from game.rules.skill_totals import effects_of, total_of

_STAND_INS = {
    True: (TROOPER, RANGED_TROOPER, replace(TROOPER, move=6, wounds=9)),
    False: (TROOPER, RANGED_TROOPER),
}
"""For a friend and for an enemy. A list may be built of slow miniatures, to be hurried along."""
BEST_ALLY = 1.5
"""An activation is given to whoever makes most of it. This is against a trooper's."""


class SkillWeigher:
    """Weighs skills for one profile."""

    def __init__(self, owner: Profile, weights: PriceWeights) -> None:
        self._owner, self._weights = owner, weights
        self.bare = rate(owner, Modifiers(), weights)
        """The owner's rating without any skill."""

    def strength(self, skill: Skill) -> float:
        """All that one use is worth, in points."""
        improved = self.improved(self.bare, skill)
        lasting = worth_of(improved, self._weights) - worth_of(self.bare, self._weights)
        return lasting + self.deed(skill, self.bare)

    def left_after_souls(self, skill: Skill) -> float:
        """The share of a use's worth that is left once its Soul dice are paid."""
        if not skill.cost:
            return 1.0
        strength = self.strength(skill)
        return strength / (strength + skill.cost * self._weights.soul_cost)

    def activates(self, skill: Skill) -> bool:
        """Whether it gives a miniature one more activation."""
        return any(gain.activations >= 1 for gain in self._gains(skill))

    def improved(
        self, rating: Rating, skill: Skill, uses: float = 1.0, telling: float = 1.0
    ) -> Rating:
        """The owner's rating with so many uses of a skill. A drawback takes nothing off.

        `telling` is the share of its lasting effects that tells in play.
        """
        if skill.aim is not Aim.SELF:
            return rating
        if skill.lasts:
            change = _change(skill.effects, self._owner, True, self._weights)
            rating = rating.raised(change, uses * rounds_covered(skill) * telling)
        inches = sum(max(0.0, gain.inches) for gain in self._gains(skill))
        stride = inches * well_timed(skill, self._weights.movement)
        return rating._replace(move=rating.move + uses * stride)

    def deed(self, skill: Skill, rating: Rating) -> float:
        """One use in points, of all that does not go into its owner's `rating`."""
        weights = self._weights
        whom = rating if skill.aim is Aim.SELF else trooper_rating(weights)
        # Its other skills improve an attack that this one makes, as they do its usual one.
        keener = max(1.0, rating.attack / self.bare.attack) ** 2
        gains = [gain._replace(struck=gain.struck * keener) for gain in self._gains(skill)]
        total = 0.0
        for friends in (True, False):
            if reached := recipients(skill, friends):
                at_once = sum(_gain_worth(skill, gain, friends, whom, weights) for gain in gains)
                total += reached * (at_once + _lasting_on_others(skill, friends, weights))
        return total

    def _gains(self, skill: Skill) -> list[Gain]:
        return [
            gain for effect in effects_of(skill) if any(gain := effect.gain(skill, self._owner))
        ]


def well_timed(skill: Skill, usual: float) -> float:
    """The share of a change that tells in play. None is lost if it is always there when wanted."""
    free_on_itself = not skill.cost and skill.aim is Aim.SELF
    return 1.0 if free_on_itself or skill.how_long is Duration.GAME else usual


def lasts_to_cast(rating: Rating, weights: PriceWeights) -> float:
    """How much use it gets from a skill before it falls, against a trooper."""
    return float(staying_power(rating, weights) ** weights.casting)


def _gain_worth(
    skill: Skill, gain: Gain, friend: bool, recipient: Rating, weights: PriceWeights
) -> float:
    """Harm to a friend, or help to an enemy, counts as nothing: it earns no refund."""
    whole = worth_of(recipient, weights)
    inches = 0.0 if skill.aim is Aim.SELF else gain.inches  # Its own go into its rating.
    moved = recipient._replace(move=max(0.0, recipient.move + inches))
    lasts = lasts_to_cast(recipient, weights)  # The formula counts the caster's in its place.
    activation = weights.activation * (BEST_ALLY if friend and skill.aim.is_chosen else 1)
    on_recipient = (
        gain.health * (weights.healing if friend else weights.wound),
        gain.activations * activation * whole / lasts,
        (worth_of(moved, weights) - whole) * well_timed(skill, weights.movement) / lasts,
    )
    for_side = gain.damage * weights.retort + gain.struck * weights.striking
    for_side += gain.souls * weights.soul + gain.score * weights.score
    return for_side + sum(max(0.0, each if friend else -each) for each in on_recipient)


def _lasting_on_others(skill: Skill, friend: bool, weights: PriceWeights) -> float:
    """What lasts on a miniature other than its owner, priced on the stand-in that it suits best."""
    if skill.aim is Aim.SELF:
        return 0.0
    best = max(_change_worth(skill.effects, each, friend, weights) for each in _STAND_INS[friend])
    usual = weights.on_an_ally if friend and skill.aim.is_chosen else weights.on_others
    return best * rounds_covered(skill) * well_timed(skill, usual)


@lru_cache(maxsize=1024)
def _change_worth(
    effects: tuple[Effect, ...], trooper: Profile, friend: bool, weights: PriceWeights
) -> float:
    """How much better some effects make a friendly trooper, or how much worse a hostile one."""
    bare, way = rate(trooper, Modifiers(), weights), 1 if friend else -1
    changed = bare.raised(_change(effects, trooper, friend, weights), way)
    return way * (worth_of(changed, weights) - worth_of(bare, weights))


@lru_cache(maxsize=1024)
def _change(
    effects: tuple[Effect, ...], profile: Profile, friend: bool, weights: PriceWeights
) -> Rating:
    """By how much some lasting effects raise a friend's rating, or lower an enemy's.

    An effect that only works the other way is left out, as it may be a sham.
    """
    bare = rate(profile, Modifiers(), weights)

    def by(changes: Modifiers) -> Rating:
        changed = rate(profile, changes, weights)
        return changed.above(bare) if friend else bare.above(changed)

    telling = (changes for effect in effects if any(by(changes := effect.modifiers())))
    return by(total_of(telling))
