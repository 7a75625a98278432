"""The odds of Avoid Encounter and of the pursuit."""

from fractions import Fraction
from itertools import product

from game.analysis.odds.chance import CERTAIN, NEVER, Chances, gathered, totals
from game.analysis.odds.outcomes import Forecast, Hinge
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.escape import PURSUIT_LEGS, Race

WINS_INITIATIVE = Fraction(1, 2)
"""Both sides roll the same die, and ties roll again."""


def overtaking(race: Race) -> Fraction:
    """The chance that a pursuit catches the fugitives."""
    running: Chances[Race] = {race: CERTAIN}
    for _ in range(PURSUIT_LEGS):
        legs = product(running.items(), totals(1).items(), totals(1).items())
        after = gathered((r.after(a, b), p * q * s) for (r, p), (a, q), (b, s) in legs)
        running = {each: chance for each, chance in after.items() if not each.caught}
    return 1 - sum(running.values(), NEVER)


def avoid_forecast(decision: DeclareAvoid) -> Forecast:
    """A declared Avoid, if parting shots fell nobody and the other side does not Avoid too."""
    if decision.automatic or decision.position.state.avoiding is decision.side.other:
        return Forecast(hinges={Hinge.BREAKS_OFF: CERTAIN, Hinge.ESCAPES: CERTAIN})
    breaks_off = WINS_INITIATIVE if decision.hindrance is None else NEVER
    outruns = 1 - overtaking(Race.of(decision.position, decision.side))
    return Forecast(hinges={Hinge.BREAKS_OFF: breaks_off, Hinge.ESCAPES: breaks_off * outruns})
