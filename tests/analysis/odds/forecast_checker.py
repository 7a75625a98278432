"""Plays a game at random, and holds each forecast against what follows it."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from game.analysis.bots.random_bot import RandomBot
from game.analysis.odds import Contingency, Forecast, Risk, forecast, pursuit_at
from game.analysis.odds.avoid import parting_shots
from game.analysis.odds.branching import FIRST_MEMORY, ROUGH, is_between_actions
from game.analysis.odds.safe_spots import full_distance_spots
from game.rules import answers as a
from game.rules.controller import Controller
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.defence import AnswerAttack
from game.rules.core.move import ReactToMove
from game.rules.core.spot import ChooseSpot
from game.rules.dice import Dice
from game.rules.events.combat import Weapon
from game.rules.events.fight_or_flight import InstinctTook
from game.rules.events.rounds import Activated, StepBegan
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.rules.kinds import SpotKind
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.state import Phase
from game.rules.triggers import UseSkill
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import DeclarePursuit, PartingShot

AS_ASSUMED = 0.7
"""How often a side makes the choice that the odds assume, so that a forecast is seen through."""
RARE, EAGER = (a.Cast, a.Flee, a.FleeUnderFire, a.Ambush, a.Avoid), 0.45
"""Answers that chance alone would seldom give, and how often one is given when it can be."""
ON_THE_WAY = (AnswerAttack, FleeOrHold, Pursuit, ReactToMove, ChooseSpot)
"""The Decisions that are part of what an earlier answer set going."""
IN_AN_AVOID = (DeclareAvoid, DeclareWithdrawal, PartingShot, DeclarePursuit)


@dataclass
class Claim:
    """What was shown for an answer. No forecast at all shows everybody as safe."""

    position: Position
    answer: a.Answer
    odds: Forecast

    def covers(self, decision):
        """Whether a Decision comes before the end of what the forecast is about."""
        if isinstance(decision, UseSkill):
            return not self.ends_at(decision)
        if isinstance(self.answer, a.Avoid) and isinstance(decision, IN_AN_AVOID):
            return True
        if isinstance(decision, DeclareWithdrawal):
            return decision.bound is not None
        if isinstance(decision, FightOrFlee):
            return decision.attack_plan is None
        return isinstance(decision, ON_THE_WAY)

    def ends_at(self, happening):
        """Whether an event or a Decision lies beyond the action that the forecast is about."""
        if isinstance(self.answer, a.Activate) and is_between_actions(happening):
            who = happening.subject if isinstance(happening, UseSkill) else happening.who
            begins = isinstance(happening, Activated) or happening.skill.when is When.TURN_START
            return not (begins and who == self.answer.who)
        return is_between_actions(happening)

    def survives(self, decision, answer):
        """Follow a choice. False if the forecast said that it assumed another."""
        # Declining a skill and declining a Reaction Shot are the same answer, a Pass.
        if answer in self.odds.replies and not is_offered_by_a_skill(decision):
            self.odds = self.odds.replies[answer]
            return True
        if answer == decision.forced:
            return True
        if is_offered_by_a_skill(decision):
            return answer == decision.decline
        if isinstance(decision, ChooseSpot):
            return self._survives_spot(decision, answer)
        if isinstance(decision, ReactToMove) and isinstance(self.answer, a.Flight | a.Activate):
            return isinstance(answer, a.Pass) or not self.odds.assumes
        return answer == assumed(decision)

    def _survives_spot(self, decision, answer):
        if decision.chaser is not None and isinstance(answer, a.GoTo):
            gets_away = decision.subject not in pursuit_at(decision, answer.to)
            return gets_away or self.odds.contingencies.get(Contingency.GETS_AWAY) != 1
        # A shot's screen depends on the very spot, which has a forecast of its own.
        return not any(each.combat.weapon is Weapon.SHOT for each in self.odds.exchanges)

    def surprises(self, now):
        """Each miniature that has come out in a way that was shown as impossible."""
        if {ROUGH, FIRST_MEMORY} & set(self.odds.assumes):
            return
        for who, m in now.state.miniatures.items():
            risk = self.odds.risks.get(who) or Risk.none(self.position, who)
            shown = {(fate.left, fate.status) for fate, chance in risk.fates.items() if chance}
            if (came := (now.hooks.wounds_left(m), m.status)) not in shown:
                yield f"{self.answer}: {who} came to {came}, and was shown {sorted(shown)}"


def is_offered_by_a_skill(decision):
    return isinstance(decision, UseSkill) or getattr(decision, "kind", None) is SpotKind.SKILL


def assumed(decision):
    """The choice that a forecast says it takes for granted, where it says so."""
    if is_offered_by_a_skill(decision):
        return decision.decline
    if isinstance(decision, PartingShot):
        shots = parting_shots(decision.position, decision.side, decision.shooters)
        return next((a.Shoot(s.attack.who, s.combat.target) for s in shots), decision.decline)
    if isinstance(decision, ChooseSpot) and decision.chaser and decision.destinations:
        spots = filter(
            decision.destinations.allows,
            full_distance_spots(decision.destinations, decision.position[decision.threat].centre),
        )
        safe = (spot for spot in spots if decision.subject not in pursuit_at(decision, spot))
        return next((a.GoTo(decision.subject, spot) for spot in safe), None)
    if isinstance(decision, DeclarePursuit):
        return a.Pursue(decision.side)
    if isinstance(decision, DeclareAvoid | FleeOrHold | DeclareWithdrawal) and decision.decline:
        return decision.decline
    if isinstance(decision, (*ON_THE_WAY, DeclareWithdrawal)) and decision.destinations is None:
        # The odds say that a charger never stays put, even where a redirect would be its end.
        offers = [o for o in decision.offers if not isinstance(o, a.Stay)] or decision.offers
        odds = {offer: forecast(decision, offer) or Forecast() for offer in offers}
        return max(odds, key=lambda offer: odds[offer].margin(decision.side))
    return None


class ForecastChecker:
    """One game. `surprises` lists what went wrong, and `checked` counts what was compared."""

    def __init__(self, start, seed):
        self.game, self.seed = Controller(start, Dice(seed)), seed
        self.random, self.bot = Random(seed), RandomBot(seed)
        self.claims, self.surprises, self.checked = [], [], Counter()

    def play(self, most):
        """Give some answers, or play to the end of the battle if that comes first."""
        for _ in range(most):
            decision = self.game.decision
            if decision is None or self.game.state.phase is Phase.INTERLUDE:
                break
            self._give(decision, self._choose(decision))
        return self

    def _choose(self, decision):
        rare = [o for o in decision.candidates() if isinstance(o, RARE) and decision.allows(o)]
        if rare and self.random.random() < EAGER:
            return self.random.choice(rare)
        if self.claims and self.random.random() < AS_ASSUMED and (usual := assumed(decision)):
            return usual
        return self.bot.answer(decision)

    def _give(self, decision, answer):
        self.claims = [claim for claim in self.claims if claim.survives(decision, answer)]
        now = decision.position
        self.claims.append(Claim(now, answer, forecast(decision, answer) or Forecast()))
        for event in self.game.answer(answer):
            self._settle([claim for claim in self.claims if claim.ends_at(event)], now)
            now = now.after(event)
            if isinstance(event, InstinctTook):
                self._check_instinct()
            chased = any(isinstance(claim.answer, a.Pursue) for claim in self.claims)
            if isinstance(event, StepBegan) and not (event.phase is Phase.INTERLUDE and chased):
                self._settle(self.claims, now)
        following = self.game.decision
        if isinstance(following, FightOrFlee):
            self._check_instinct()
        self._settle([claim for claim in self.claims if not claim.covers(following)], now)

    def _check_instinct(self):
        for claim in self.claims:
            if isinstance(claim.answer, a.Activate) and not claim.odds.contingencies.get(
                Contingency.INSTINCT
            ):
                self.surprises.append(f"{claim.answer}: instinct took over, with no chance shown")

    def _settle(self, due, now):
        for claim in due:
            self.surprises += claim.surprises(now)
            self.checked[type(claim.answer)] += 1
        self.claims = [claim for claim in self.claims if not any(claim is each for each in due)]
