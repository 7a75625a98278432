"""What the strong bot would do, and why."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.analysis.bots.rollout import AnswerSequence, next_step
from game.analysis.bots.strong import BUDGET, search
from game.analysis.bots.weights import TUNED
from game.analysis.bots.winning import win_chance
from game.analysis.bots.wording import deed, in_words
from game.analysis.odds import Contingency, Forecast, forecast
from game.analysis.odds.charges import HOLDS
from game.analysis.odds.running import moved
from game.analysis.odds.safe_spots import pursuit_at, safe_spot
from game.rules import answers as a
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.charge import FleeOrHold
from game.rules.core.shooting import in_cover
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision
from game.rules.kinds import SpotKind
from game.rules.missions import mission_of
from game.rules.triggers import UseSkill
from game.rules.wording import count, percent
from game.table import Point

_OTHERWISE: dict[type[a.Answer], str] = {
    a.First: "an enemy that is attacked before it acts loses its activation",
    a.Second: "you see what they do before you commit",
    a.Deploy: "the warband is best placed there",
    a.Ready: "it can do the most with another activation",
    a.Pass: "no other answer gains more than it costs",
    a.Cast: "its effect is worth more now than the Soul dice",
    a.Perform: "that serves the mission best",
    a.Flight: "a fight would cost it more than it gains",
    a.Carry: "the load costs it less than a night without rest would cost its comrade",
    a.Rest: "that gives back the most",
    a.Swap: "the new skill does more for its cost",
    a.Train: "that adds the most to it",
    a.Learn: "the skill adds the most to it",
    a.ReplacedBy: "that makes the most of the points and the empty places",
}
_OF_A_SKILL = {
    a.Cast: "what follows goes better with it, by more than it costs",
    a.Pass: "it would gain too little here",
}
_STAYING = "no move or attack would gain more than it risks"


class Hint(NamedTuple):
    """Advice to the side that must decide."""

    line: AnswerSequence
    """The answer to give, and any actions that are meant to follow it."""
    deeds: str
    why: str

    @property
    def sentence(self) -> str:
        """What to do, and the reason."""
        return f"{self.deeds}: {self.why}."

    @property
    def answer(self) -> a.Answer:
        """The answer to the open Decision."""
        return self.line[0]


def hint(game: Controller, seed: int = 0, budget: int = BUDGET) -> Hint:
    """Advice on any Decision but a Throw."""
    decision = game.decision
    assert decision is not None
    line = search(game, seed, budget).answers
    if (step := next_step(decision, line, TUNED)) is not None and step[0] != line[0]:
        line = step[:1]
    deeds, reasons = in_words(decision, line), list(_reasons(decision, line))
    if isinstance(decision, UseSkill):  # The odds are those of the whole Charge or combat.
        reasons = [_OF_A_SKILL[type(line[0])]]
    why = ", and ".join(reasons[:2]) or _OTHERWISE.get(type(line[-1]), _STAYING)
    return Hint(line, deeds[0].upper() + deeds[1:], why + _warning(decision, line[0]))


def _warning(decision: AnyDecision, answer: a.Answer) -> str:
    """The allies that a flight leaves to take the Charge, if there are any."""
    odds = forecast(decision, answer) if isinstance(answer, a.Flee | a.GoTo) else None
    if odds is None or not odds.redirects:
        return ""
    names = " or ".join(map(decision.position.name, odds.redirects))
    return f", but the Charge could redirect to {names}"


def _reasons(decision: AnyDecision, line: AnswerSequence) -> Iterator[str]:
    position, last = decision.position, line[-1]
    if isinstance(line[0], a.Activate):
        decision, line = ChooseAction(position, line[0].who), line[1:]
    if isinstance(first := line[0], a.SpotAnswer) and first.to is not None:
        yield from _of_spot(decision, first.who, first.to, only_reason=len(line) == 1)
        if len(line) == 1:
            return
        decision = ChooseAction(moved(position, first.who, first.to), first.who, True)
    if isinstance(last, a.Avoid | a.Pursue):
        won = percent(win_chance(position, decision.side))
        yield f"a battle would be won about {won} of the time"
    if isinstance(last, a.FleeUnderFire) and not position.hooks.free_attackers(position, last.who):
        yield "the shot ends its round anyway, so the run is free"
    if isinstance(decision, FleeOrHold) and isinstance(last, a.Hold) and decision.if_held:
        yield from _against_fleeing(decision)
    yield from _points_at_stake(decision, last)
    if (odds := forecast(decision, last, flight=False)) is not None:
        yield from _of_odds(decision, odds)


def _points_at_stake(decision: AnyDecision, answer: a.Answer) -> Iterator[str]:
    state = decision.position.state
    charge_points = mission_of(state).charge_points
    if isinstance(answer, a.Charge) and (points := charge_points(state, answer.target)):
        yield f"it scores {count(points, 'point')} if it lands"
    flees = isinstance(decision, FleeOrHold) and isinstance(answer, a.Flee)
    if flees and (points := charge_points(state, answer.who)):
        yield f"getting away denies them {count(points, 'point')}"


def _against_fleeing(decision: FleeOrHold) -> Iterator[str]:
    fled = forecast(decision, a.Flee(decision.subject))
    if fled is not None and fled.redirects:
        names = " or ".join(map(decision.position.name, fled.redirects))
        yield f"a flight could leave {names} to take the Charge"
    elif fled is not None:
        away = percent(fled.contingencies[Contingency.GETS_AWAY])
        yield f"a flight would give up its ground to get away {away} of the time"


def _of_spot(decision: AnyDecision, who: str, to: Point, only_reason: bool) -> Iterator[str]:
    position = decision.position
    there = moved(position, who, to)
    if isinstance(decision, ChooseSpot):
        if decision.chaser is not None:
            if who not in pursuit_at(decision, to):
                yield "the charger cannot reach it there"
            elif safe_spot(decision.within, decision.chaser) is None:
                yield "it is caught wherever it goes"
            else:
                yield "it is caught there, which costs its side less than getting away"
            return
        under_fire = decision.kind is SpotKind.UNDER_FIRE
        if under_fire and decision.threat and in_cover(there, who, decision.threat):
            yield "it has cover there"
    if reason := mission_of(position.state).move_reason(position, who, to, only_reason):
        yield reason
    elif only_reason:
        yield "it is best placed there"


def _assumed(decision: AnyDecision, odds: Forecast) -> str:
    """The enemy's answer on which some odds rest, as the end of a sentence."""
    if odds.reply is None or decision.position[odds.reply.who].side is decision.side:
        return ""
    hold = "hold and " if HOLDS in odds.assumes else ""
    return f" if they {hold}{deed(decision, odds.reply)}"


def _of_odds(decision: AnyDecision, odds: Forecast) -> Iterator[str]:
    position = decision.position
    if odds.redirects:  # The wounds hang on whom the charger picks, so they are no reason.
        yield f"it gets away {percent(odds.contingencies[Contingency.GETS_AWAY])} of the time"
        return
    for contingency, chance in odds.contingencies.items():
        if contingency is Contingency.REACHES and not chance:
            yield "the Charge will fall short"
            return
        if 0 < chance < 1 and contingency not in (
            Contingency.COVER,
            Contingency.STRAINS,
            Contingency.BREAKS_OFF,
        ):
            yield f"{contingency[0].lower()}{contingency[1:]} {percent(chance)} of the time"
    if not odds.risks:
        return
    ours = sum(risk.mean for risk in odds.risks.values() if risk.side is decision.side)
    theirs = {who: r for who, r in odds.risks.items() if r.side is not decision.side}
    unit = position.hooks.health_track.unit
    assumed = _assumed(decision, odds)
    victim = max(theirs, key=lambda who: theirs[who].falls, default=None)
    if victim is not None and theirs[victim].falls >= Fraction(1, 4):
        yield f"{position.name(victim)} falls {percent(theirs[victim].falls)} of the time{assumed}"
        return
    dealt = sum(risk.mean for risk in theirs.values())
    costs = [f"{who} {float(n):.1f}" for who, n in (("them", dealt), ("you", ours)) if n >= 0.05]
    cost = f"it costs {' and '.join(costs)} {unit} on average{assumed}"
    reasons = [cost if costs else "it risks little"]
    target = None if odds.exchange is None else position[odds.exchange.combat.target]
    if target is not None and target.id in theirs and target.aggressive:
        reasons.insert(int(dealt >= 1), f"{target.name} is left Defensive")
    yield from reasons
