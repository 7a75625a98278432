"""What the dice of a game gave Red, in points. With that taken off, each game says more.

Each roll is set against all the ways in which it could have fallen, so the luck averages nothing
however poor the evaluation is. A good evaluation only makes it explain more of the result.
"""

from statistics import fmean

from game.analysis.bots.charging import charge_values
from game.analysis.bots.combat_value import CombatValue
from game.analysis.bots.evaluator import sign
from game.analysis.bots.lookahead import Lookahead
from game.analysis.odds.chance import distances
from game.rules.answers import Flee, FleeUnderFire
from game.rules.core.charge import FleeOrHold
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import harms
from game.rules.core.defence import AnswerAttack
from game.rules.dice import D6, DistanceRoll
from game.rules.events.rounds import Rolled
from game.rules.kinds import RollPurpose
from game.rules.rerun import Rerun
from game.rules.sides import Side


class LuckMeter:
    """Passes answers to a game, and measures the luck of its combats, Charges and flights."""

    def __init__(self, judge):
        self._judge = judge
        self._awaited = {}
        """For a kind of roll that is about to be made, what gives its luck."""

    def answer(self, game, answer):
        """Give an answer, and return the luck of the dice that follow it."""
        decision, plan, luck = game.decision, game.decision.plan(answer), 0.0
        # With a wipe-out near, the bots' prize for one would swamp all the rest.
        measured = all(len(game.state.standing(side)) > 1 for side in Side)
        rolls = [event for event in game.answer(answer) if isinstance(event, Rolled)]
        if not measured:
            return luck
        if isinstance(plan, ChargePlan):
            self._awaited = {RollPurpose.CHARGE: self._of_charge(decision, plan)}
        elif isinstance(decision, FleeOrHold) and isinstance(answer, Flee):
            self._awaited = {RollPurpose.FLIGHT: self._of_flight(decision, plan)}
        elif isinstance(decision, AnswerAttack) and not isinstance(answer, FleeUnderFire):
            luck += self._of_combat(decision, plan, rolls)
        for roll in rolls:
            if roll.purpose in self._awaited:  # Only the first throw counts, and no re-roll.
                luck += self._awaited.pop(roll.purpose)(roll.faces)
        return luck

    def _of_charge(self, decision, plan):
        by_distance, _ = charge_values(self._judge(decision.position), plan)

        def worth(face):
            return by_distance.get(plan.roll.result(face), max(by_distance.values()))

        usual = fmean(worth(face) for face in range(1, D6 + 1))
        return lambda faces: sign(decision.side) * (worth(faces[0]) - usual)

    def _of_flight(self, decision, plan):
        ahead = Lookahead(self._judge(decision.position), decision.side)
        odds = ahead.follow(Rerun.at(decision).after(plan)).flight

        def luck(faces):
            if odds is None:
                return 0.0
            plain = DistanceRoll(RollPurpose.FLIGHT, len(faces))
            usual = sum(float(p) for far, p in distances(plain).items() if far >= odds.least)
            return sign(decision.side) * odds.stake * ((sum(faces) >= odds.least) - usual)

        return luck

    def _of_combat(self, decision, exchange, rolls):
        combat, successes = exchange.combat, []
        for roll in (roll for roll in rolls if roll.target is not None):
            successes[len(successes) - bool(roll.rerolled) :] = [int(roll.result)]
        hits, answers = successes[0], 0 if exchange.answer is None else successes[1]
        value = CombatValue(self._judge(decision.position), combat.attacker, combat.target)
        there, back = (harm.wounds for harm in harms(exchange, hits, answers))
        return sign(value.side) * value.luck(exchange, there, back)
