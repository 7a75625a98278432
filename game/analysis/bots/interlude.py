"""Weighing the rests and swaps between a campaign's encounters."""

from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.fighters import Fighter
from game.analysis.bots.option import ScoredOption
from game.content.pricing.prices import skill_price
from game.rules.campaign.interlude import ChooseRest, ChooseSwap
from game.rules.dice import D10
from game.rules.profile import Profile, Skill
from game.rules.state import Status


def rest_options(_: Evaluator, decision: ChooseRest) -> list[ScoredOption]:
    """Each F/F, by what the miniature is worth without it."""
    position, who, options = decision.position, decision.who, []
    for offer in decision.offers:
        index, points = decision.plan(offer), position[who].ff
        rested = position.supposing(
            who, ff=points[:index] + points[index + 1 :], status=Status.STANDING
        )
        fighter = Fighter.of(rested, who)
        options.append(ScoredOption(fighter.power + fighter.stride / 40, (offer,)))
    return options


def skill_value(skill: Skill, owner: Profile) -> float:
    """A skill's price, less the share of its uses that strain."""
    return skill_price(skill, owner) * (1 - (0 if skill.strain is None else skill.strain.on / D10))


def swap_options(_: Evaluator, decision: ChooseSwap) -> list[ScoredOption]:
    """Keeping the skills, and each swap."""
    owner = decision.position[decision.who].profile
    plans = ((offer, decision.plan(offer)) for offer in decision.offers)
    return [
        ScoredOption(
            0 if p is None else skill_value(p.new, owner) - skill_value(p.old, owner), (offer,)
        )
        for offer, p in plans
    ]
