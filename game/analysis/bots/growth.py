"""Weighing the advances and recruits between a campaign's encounters."""

from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.content.pricing.prices import profile_price
from game.rules.campaign.advances import ChooseAdvance
from game.rules.campaign.recruiting import ChooseRecruit

A_BODY = 30
"""What one more miniature is worth beyond its price, as it is one more activation."""


def advance_options(_: Evaluator, decision: ChooseAdvance) -> list[ScoredOption]:
    """Saving the experience, and each advance by what it adds to the miniature's price."""
    now = profile_price(decision.position[decision.who].profile)
    plans = ((offer, decision.plan(offer)) for offer in decision.offers)
    return [
        ScoredOption(0 if plan is None else profile_price(plan.profile) - now, (offer,))
        for offer, plan in plans
    ]


def recruit_options(_: Evaluator, decision: ChooseRecruit) -> list[ScoredOption]:
    """Each recruit, by how many places can then be filled and how evenly the points are shared."""
    cheapest = max(1, min((recruit.price for recruit in decision.recruits), default=1))
    share = decision.purse / min(decision.places, max(1, decision.purse // cheapest))
    options = []
    for offer in decision.offers:
        plan, value = decision.plan(offer), 0.0
        if plan is not None:
            others = min(decision.places - 1, (decision.purse - plan.price) // cheapest)
            value = A_BODY * (1 + others) + share - abs(plan.price - share) / 2
        options.append(ScoredOption(value, (offer,)))
    return options
