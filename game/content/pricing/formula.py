"""A miniature's exact price under some weights: its rating, and what its skills add."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.content.pricing.occasions import is_allotted, is_rationed, uses_a_round
from game.content.pricing.rating import Rating
from game.content.pricing.skill_worth import SkillWeigher, lasts_to_cast, well_timed
from game.content.pricing.weights import PriceWeights
from game.content.pricing.worth import worth_of
from game.rules.profile import Aim, Profile, Skill, Use

MOST_FREE_TRIED = 10.0
"""In points. No shortage of Soul dice holds back a free skill, so beyond this it costs more."""


class Costing(NamedTuple):
    """The two parts of a miniature's price."""

    rating: Rating
    """With what its skills add to its own numbers."""
    deeds: float
    """In points, all else that its skills do in a round."""

    def price(self, weights: PriceWeights) -> float:
        """The two together."""
        return worth_of(self.rating, weights) + self.deeds


def cost_out(
    profile: Profile,
    weights: PriceWeights,
    company: int = 1,
    skills: Iterable[Skill] | None = None,
) -> Costing:
    """One miniature in a list of `company`, with its own skills or with others."""
    weigher = SkillWeigher(profile, weights)
    by_use = {Use.ACTION: weights.as_action, Use.REACTION: weights.as_reaction}
    uses = {
        skill: uses_a_round(
            skill, profile, company if skill.warband else 1, weigher.activates(skill)
        )
        for skill in (profile.skills if skills is None else skills)
    }
    paid_for = {s: uses[s] * by_use.get(s.use, 1.0) * weigher.left_after_souls(s) for s in uses}
    # What lasts on the miniature itself raises its rating, and so multiplies with its numbers.
    rating = weigher.bare
    for skill in uses:
        telling = well_timed(skill, weights.on_itself)
        rating = weigher.improved(rating, skill, paid_for[skill], telling)
    deeds = {skill: paid_for[skill] * weigher.deed(skill, rating) for skill in uses}
    # A skill that is shared out is as strong as if one miniature had all its uses.
    free = sum(deeds[s] * (company if is_rationed(s) else 1) for s in deeds if not s.cost)
    dearer = max(1.0, free / MOST_FREE_TRIED)
    done = sum(each * (1.0 if skill.cost else dearer) for skill, each in deeds.items())
    harries = max((uses[s] for s in uses if deeds[s] and _is_cast_at_enemy(s)), default=0.0)
    return Costing(rating, (done + weights.harrying * harries) * lasts_to_cast(rating, weights))


def _is_cast_at_enemy(skill: Skill) -> bool:
    return skill.use is Use.ACTION and skill.aim is Aim.ENEMY


def exact_price(
    profile: Profile,
    weights: PriceWeights,
    company: int = 1,
    skills: Iterable[Skill] | None = None,
) -> float:
    """The whole formula, unrounded."""
    return cost_out(profile, weights, company, skills).price(weights)


def shared_price(
    fielded: Sequence[Profile], price: Callable[[Profile, int, tuple[Skill, ...]], float]
) -> float:
    """What a warband's skills add to a list, which has a profile for each miniature.

    `price` is `exact_price` under some weights.
    """
    company, for_each, best_share = len(fielded), 0.0, 0.0
    for each in fielded:
        others = tuple(skill for skill in each.skills if not is_allotted(skill))
        without = price(each, company, others)
        for_each += without - price(each, 1, each.own_skills)
        best_share = max(best_share, price(each, company, each.skills) - without)
    # Whoever makes most of an allotted skill takes every use, however many others have it.
    return for_each + company * best_share
