"""The odds of a Charge, which are worked out in steps while the cursor rests on it."""

from statistics import median

from game.analysis.bots import BOTS
from game.analysis.odds import charge_forecasts
from game.play.players.seating import seat_bots
from game.rules.answers import Charge
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.sides import Side
from tests.benchmarks.figures import Figure, cpu_ms
from tests.benchmarks.games import usual_header


def steps_ms(plan):
    steps, done, times = charge_forecasts(plan), [], []
    while None not in done:
        times.append(cpu_ms(lambda: done.append(next(steps, None))))
    return times


def odds():
    header = usual_header()
    game, charges = Controller(header.start, header.dice), []
    for _ in seat_bots(dict.fromkeys(Side, BOTS["random"](1))).play_out(game):
        if isinstance(decision := game.decision, ChooseAction):
            offers = (offer for offer in decision.offers if isinstance(offer, Charge))
            charges += [steps_ms(decision.plan(offer)) for offer in offers]
    yield Figure("A Charge's odds short of a flight, median", median(c[0] for c in charges), "ms")
    yield Figure("  worst", max(steps[0] for steps in charges), "ms")
    yield Figure("With a flight, all steps, median", median(map(sum, charges)), "ms")
    yield Figure("  worst", max(map(sum, charges)), "ms")
    yield Figure("  the longest step", max(max(steps[1:]) for steps in charges), "ms")
