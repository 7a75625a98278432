"""Playing a procedure on, with each side's best choices, to see what it is worth.

It runs the real rules, so it meets every skill and every point of the mission, and knows none.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from game.analysis.bots.bans import is_banned
from game.analysis.bots.combat_value import CombatValue
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.prospects import lasting_gain, once_the_turn_ends
from game.analysis.bots.reactions import reaction_options
from game.analysis.bots.spot_choices import flight_spots
from game.analysis.bots.spots import best_spot
from game.analysis.bots.typical_dice import past_dice, rolling, typical_distances
from game.analysis.odds.chance import Chances, distances
from game.analysis.odds.running import changed
from game.analysis.odds.safe_spots import least_straight_flight
from game.rules.answers import Answer, GoTo, Stay
from game.rules.core.activation import ChooseAction
from game.rules.core.charge import FleeOrHold, Pursuit
from game.rules.core.charge_route import charge_roll
from game.rules.core.defence import AnswerAttack
from game.rules.core.flee import flight_roll
from game.rules.core.mission_actions import ChooseMissionAction
from game.rules.core.move import ReactToMove
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.events.rounds import Activated
from game.rules.game import Game, ask
from game.rules.ids import Rule
from game.rules.kinds import RollPurpose
from game.rules.position import Position
from game.rules.rerun import ProcedureCall, Rerun
from game.rules.sides import Side
from game.rules.state import Id
from game.rules.triggers import Trigger, UseSkill, fire

WAYS_FOLLOWED = 2
"""How many answers to a Decision on the way are played on, besides declining."""
MOST_CHOICES = 4
"""After so many choices in one line, the rest are made by how things stand straight after."""
ActionValue = Callable[[Evaluator, ChooseAction], float]


class FlightOdds(NamedTuple):
    """How much hangs on the roll for a flight from a Charge."""

    totals: Chances[float]
    least: float
    """The shortest that gets away."""
    stake: float
    """The value of its getting away, less that of its being caught."""

    def away(self, further: float = 0.0) -> float:
        """The chance that it gets away, had the charger rolled so much further."""
        return float(sum(p for total, p in self.totals.items() if total >= self.least + further))

    def change(self, further: float) -> float:
        """What such a roll would add to the value."""
        return self.stake * (self.away(further) - self.away())


class Foreseen(NamedTuple):
    """What a line of play is worth to the side that looks ahead."""

    value: float
    end: Position
    """Where it most likely ends."""
    ensoul: bool = False
    """Whether the attack that ends it is better with a Soul die."""
    flight: FlightOdds | None = None


@dataclass(frozen=True)
class Lookahead:
    """Follows procedures for one side, as far as the active miniature's attack or next action."""

    evaluator: Evaluator
    side: Side
    acting: ActionValue | None = None
    """Weighs what is left of an activation. Without it, the line ends there."""
    may_ensoul: bool = False
    """Whether its attack has yet to be declared with a Soul die or without."""
    charge_luck: float | None = None
    """The inches over its mean that a Charge is taken to roll. Without it, a few are tried."""
    holds: bool = False
    """Whether its target is taken to hold."""

    def charging(self, luck: float, *, holds: bool) -> "Lookahead":
        """The same, for a Charge that has yet to roll."""
        return replace(self, charge_luck=luck, holds=holds)

    def follow(self, line: Rerun, choices: int = 0) -> Foreseen:
        """What the rest of a procedure is worth, with so many choices behind it."""
        match decision := line.decision:
            case Throw(purpose=RollPurpose.CHARGE, who=str(who)):
                return self._charge_roll(line, who, choices)
            case Throw(purpose=RollPurpose.FLIGHT, who=str(who)):
                return self._flight(line, who, choices)
            case FleeOrHold() if self.holds:
                return self.follow(line.after(decision.plan(decision.decline)), choices)
            case Throw():
                return self._dice(line, choices)
            case AnswerAttack():
                return self._attack(decision)
            case ReactToMove() if _has_borrowed_mode(line.position) and decision.forced:
                return self.follow(line.after(decision.plan(decision.forced)), choices)
            case ReactToMove():
                best = max(o.value for o in reaction_options(self._of(line), decision))
                return Foreseen(best if decision.side is self.side else -best, line.position)
            case ChooseSpot():
                return self.follow(line.after(self._spot(decision)), choices)
            case ChooseAction() if self.acting is not None and decision.side is self.side:
                value = self.acting(self._of(line), decision)
                value += lasting_gain(self.evaluator, line.position, self.side, decision.who)
                return Foreseen(value, line.position)
            case UseSkill() | FleeOrHold() | Pursuit() | ChooseMissionAction():
                return self._choice(line, decision, choices)
        return self.as_it_stands(line)

    def as_it_stands(self, line: Rerun) -> Foreseen:
        """The worth of a procedure's position, whatever is still to come."""
        over = line.decision is None
        position = once_the_turn_ends(line.position) if over else line.position
        evaluator = self.evaluator.of(position)
        spent = [who for who in evaluator.column if over and who == position.state.active]
        value = float(evaluator.values(evaluator.variations(1, *spent), self.side)[0])
        return Foreseen(value + lasting_gain(self.evaluator, position, self.side, *spent), position)

    def _charge_roll(self, line: Rerun, who: Id, choices: int) -> Foreseen:
        roll = charge_roll(line.position, who)
        if self.charge_luck is not None:
            return self.follow(rolling(line, roll, roll.mean + self.charge_luck), choices)
        lines = [self.follow(rolling(line, roll, far), choices) for far in typical_distances(roll)]
        return lines[len(lines) // 2]._replace(value=fmean(each.value for each in lines))

    def _flight(self, line: Rerun, who: Id, choices: int) -> Foreseen:
        """From a charger, one middling roll that gets away and one that does not."""
        position = line.position
        roll = flight_roll(position, who)
        usual = rolling(line, roll, roll.mean)
        if not isinstance(usual.decision, ChooseSpot) or (chaser := usual.decision.chaser) is None:
            return self.follow(usual, choices)
        least = least_straight_flight(position, who, chaser)
        chances = distances(roll)
        ways = [t for t in chances if t >= least], [t for t in chances if t < least]
        middles = (round(fmean(way, [float(chances[t]) for t in way])) for way in ways if way)
        lines = [self.follow(rolling(line, roll, total), choices) for total in middles]
        away, caught = lines[0], lines[-1]
        odds = FlightOdds(chances, least, away.value - caught.value)
        likelier = away if odds.away() > 0.5 else caught
        return likelier._replace(value=caught.value + odds.away() * odds.stake, flight=odds)

    def _of(self, line: Rerun) -> Evaluator:
        return self.evaluator.of(line.position)

    def _dice(self, line: Rerun, choices: int) -> Foreseen:
        """The fall nearest the mean is played on, and the value is put right by the gap."""
        falls = past_dice(line)
        if len(falls) == 1:
            return self.follow(falls[0][0], choices)
        values, chances = (
            [self.as_it_stands(fall).value for fall, _ in falls],
            [p for _, p in falls],
        )
        mean = fmean(values, chances)
        usual = min(values, key=lambda value: abs(value - mean))
        followed = self.follow(falls[values.index(usual)][0], choices)
        return followed._replace(value=followed.value + mean - usual)

    def _attack(self, decision: AnswerAttack) -> Foreseen:
        position, combat = decision.position, decision.combat
        combat_value = CombatValue(
            self.evaluator.of(position), combat.attacker, combat.target, paid=True
        )
        if self.may_ensoul:
            value, ensoul = combat_value.attack(position, combat)
        else:
            value, ensoul = combat_value.answered(position, combat), False
        value = value if combat_value.side is self.side else -value
        value += lasting_gain(self.evaluator, position, self.side, combat.attacker, combat.target)
        return Foreseen(value, position, ensoul)

    def _spot(self, decision: ChooseSpot) -> object:
        """The plan of the best spot, which for a fugitive is a safe one if there is any."""
        evaluator, who = self.evaluator.of(decision.position), decision.subject
        if decision.chaser is not None:
            hiding = evaluator.thorough and decision.side is self.side
            spots = flight_spots(evaluator, decision, hiding=hiding)
        else:
            best = best_spot(evaluator, decision.within)
            spots = [] if best is None else [best[1]]
        if not (spots or decision.optional) and decision.within.some_spot is not None:
            spots = [decision.within.some_spot]
        return decision.plan(GoTo(who, spots[0]) if spots else Stay(who))

    def _choice(self, line: Rerun, decision: AnyDecision, choices: int) -> Foreseen:
        """The chooser's best answer."""
        way = 1 if decision.side is self.side else -1
        ban, decline = self.evaluator.ban, decision.decline
        offers = [offer for offer in decision.offers if not is_banned(ban, decision, offer)]
        if len(offers) == 1:
            return self.follow(line.after(decision.plan(offers[0])), choices)
        others = [offer for offer in offers if offer != decline]
        if isinstance(decision, UseSkill):
            deep = choices < MOST_CHOICES
            if not deep or len(others) > WAYS_FOLLOWED:
                glance = {
                    offer: way * self.as_it_stands(line.after(decision.plan(offer))).value
                    for offer in (others if deep else offers)
                }
                best = sorted(glance, key=lambda offer: -glance[offer])
                offers = [*best[:WAYS_FOLLOWED], *filter(None, [decline])] if deep else best[:1]
        lines = (self.follow(line.after(decision.plan(offer)), choices + 1) for offer in offers)
        return max(lines, key=lambda foreseen: way * foreseen.value)


def _has_borrowed_mode(position: Position) -> bool:
    """Whether somebody is Aggressive only for this turn, which must not pass for an activation."""
    after = once_the_turn_ends(position)
    return any(m.aggressive and not after[m.id].aggressive for m in changed(after, position))


def played_on(
    evaluator: Evaluator,
    decision: AnyDecision,
    answers: Sequence[Answer] | None = None,
    acting: ActionValue | None = None,
) -> list[ScoredOption]:
    """Some answers to a Decision that a game has put, or else all, with declining first."""
    if answers is None:
        answers = sorted(decision.offers, key=lambda offer: offer != decision.decline)
    answers = [answer for answer in answers if not is_banned(evaluator.ban, decision, answer)]
    if len(answers) == 1:
        return [ScoredOption(evaluator.value(decision.side), (answers[0],))]
    line = Rerun.at(decision)
    ahead = Lookahead(evaluator, decision.side, acting)
    return [
        ScoredOption(ahead.follow(line.after(decision.plan(answer)), 1).value, (answer,))
        for answer in answers
    ]


def activated(position: Position, who: Id, procedure: ProcedureCall) -> Rerun:
    """A procedure in a miniature's activation, which may have yet to begin."""
    return Rerun.start(position.after(Activated(Rule.ROUND_TURNS, who)), procedure)


def moment_gain(evaluator: Evaluator, trigger: Trigger) -> float:
    """What the skills that wait for a moment in its activation gain for a miniature's side."""

    async def then_act(game: Game) -> None:
        await fire(game, trigger)
        await ask(ChooseAction(game.now, trigger.who))

    side = evaluator.position[trigger.who].side
    line = activated(evaluator.position, trigger.who, then_act)
    return Lookahead(evaluator, side).follow(line).value - evaluator.value(side)
