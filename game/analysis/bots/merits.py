"""What can be said for a line of play, and what of that sets it above another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from game.analysis.bots.wording import deed
from game.analysis.odds import Contingency, Forecast, forecast
from game.analysis.odds.charges import HOLDS
from game.analysis.odds.running import moved
from game.analysis.odds.safe_spots import pursuit_at
from game.rules import answers as a
from game.rules.core.activation import ChooseAction
from game.rules.core.charge import FleeOrHold
from game.rules.core.shooting import in_cover, require_shot
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal, Rule
from game.rules.kinds import SpotKind
from game.rules.missions import mission_of
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import count, percent
from game.table import Point

CHANCE_MATTERS, WOUNDS_MATTER = 0.05, 0.2
"""Smaller differences are no reason to prefer anything."""
WEAK_REASON = 0.5
"""Such as closing on a Control Point, beside 1 for standing on it."""


class Measure(Enum):
    """What a line of play is compared by, the weightiest first."""

    POINTS = "points scored or denied"
    SPOT = "what the spot is good for"
    FELLS = "an enemy falls"
    FALLS = "one of its own falls"
    DEALS = "wounds dealt"
    TAKES = "wounds taken"
    GETS_AWAY = "the flight gets away"
    SPENDS_ENEMY = "an enemy loses its activation"
    COVER = "a Move ends in cover"

    @property
    def is_harm(self) -> bool:
        """Whether less is better."""
        return self in (Measure.FALLS, Measure.TAKES)


class Merit(NamedTuple):
    """How a line of play does by one measure."""

    amount: float
    words: str
    figure: str = ""
    """As the card shows it. A merit that is simply had or lacked has none."""


class Reason(NamedTuple):
    """A measure by which one line of play beats another."""

    measure: Measure
    words: str


def reasons_to_prefer(
    decision: AnyDecision, line: Sequence[a.Answer], rival: Sequence[a.Answer]
) -> list[Reason]:
    """The ways in which a line is better than its rival, the weightiest first."""
    ours, theirs = dict(_merits(decision, line)), dict(_merits(decision, rival))
    found = ((each, _advantage(each, ours.get(each), theirs.get(each))) for each in Measure)
    return [Reason(measure, words) for measure, words in found if words]


def shared_purpose(
    decision: AnyDecision, line: Sequence[a.Answer], rival: Sequence[a.Answer]
) -> str:
    """What the spots of two lines are both good for, if anything."""
    ours, theirs = (dict(_merits(decision, each)).get(Measure.SPOT) for each in (line, rival))
    return ours.words if ours is not None and ours == theirs else ""


def _advantage(measure: Measure, ours: Merit | None, theirs: Merit | None) -> str:
    """How one merit beats another, if it does."""
    lead = (ours.amount if ours else 0) - (theirs.amount if theirs else 0)
    matters = WOUNDS_MATTER if measure in (Measure.DEALS, Measure.TAKES) else CHANCE_MATTERS
    if (-lead if measure.is_harm else lead) < matters:
        return ""
    if measure.is_harm and not all(each.figure for each in (ours, theirs) if each):
        return ""  # A redirect has no figure to compare, and the hint warns of it anyway.
    if ours is None:
        return f"otherwise {theirs.words}" if theirs else ""
    return f"{ours.words} (against {theirs.figure})" if theirs and theirs.figure else ours.words


def _merits(decision: AnyDecision, line: Sequence[a.Answer]) -> Iterator[tuple[Measure, Merit]]:
    position, last = decision.position, line[-1]
    if isinstance(line[0], a.Activate) and len(line) > 1:
        decision, line = ChooseAction(position, line[0].who), line[1:]
    if isinstance(first := line[0], a.SpotAnswer) and first.to is not None:
        if words := _of_spot(decision, first.who, first.to, last_resort=False):
            yield Measure.SPOT, Merit(1, words)
        elif len(line) == 1 and (
            words := _of_spot(decision, first.who, first.to, last_resort=True)
        ):
            yield Measure.SPOT, Merit(WEAK_REASON, words)
        if isinstance(first, a.Move) and (shooter := _covered_from(position, first.who, first.to)):
            yield Measure.COVER, Merit(1, f"it has cover there from {position.name(shooter)}")
        if len(line) > 1:
            decision = ChooseAction(moved(position, first.who, first.to), first.who, True)
    odds = forecast(decision, last, flight=False)
    if odds is not None:
        yield from _points_at_stake(decision, last, odds)
        yield from _of_odds(decision, odds)


def _of_spot(decision: AnyDecision, who: str, to: Point, last_resort: bool) -> str | None:
    position = decision.position
    if isinstance(decision, ChooseSpot):
        if decision.chaser is not None and who not in pursuit_at(decision, to):
            return "the charger cannot reach it there"
        shooter = decision.threat if decision.kind is SpotKind.UNDER_FIRE else None
        if shooter and in_cover(moved(position, who, to), who, shooter):
            return "it has cover there"
    return mission_of(position.state).move_reason(position, who, to, last_resort)


def _covered_from(position: Position, who: Id, to: Point) -> Id | None:
    """An enemy that could shoot a miniature on a spot, and from which it has cover there."""
    there = moved(position, who, to)
    for enemy in position.state.standing(position[who].side.other):
        with suppress(Refusal):
            require_shot(there, enemy.id, who, Rule.SHOOT_WHO)
            if in_cover(there, who, enemy.id):
                return enemy.id
    return None


def _points_at_stake(
    decision: AnyDecision, answer: a.Answer, odds: Forecast
) -> Iterator[tuple[Measure, Merit]]:
    state = decision.position.state
    charge_points = mission_of(state).charge_points
    if isinstance(answer, a.Charge) and (points := charge_points(state, answer.target)):
        reaches = odds.contingencies.get(Contingency.REACHES, 1)
        words = f"it scores {count(points, 'point')} if it lands"
        yield Measure.POINTS, Merit(float(points * reaches), words)
    flees = isinstance(decision, FleeOrHold) and isinstance(answer, a.Flee)
    if flees and (points := charge_points(state, answer.who)):
        away = odds.contingencies.get(Contingency.GETS_AWAY, 0)
        words = f"getting away denies them {count(points, 'point')}"
        yield Measure.POINTS, Merit(float(points * away), words)


def _of_odds(decision: AnyDecision, odds: Forecast) -> Iterator[tuple[Measure, Merit]]:
    position, assumed = decision.position, _assumed(decision, odds)
    track = position.hooks.health_track
    unit = track.unit if track.marked else "wounds"
    sides = (
        (decision.side, Measure.FALLS, Measure.TAKES),
        (decision.side.other, Measure.FELLS, Measure.DEALS),
    )
    for side, by_falls, by_wounds in sides:
        risks = {who: risk for who, risk in odds.risks.items() if risk.side is side and risk.mean}
        if not risks:
            continue
        who = max(risks, key=lambda each: (risks[each].falls, risks[each].mean))
        risk, name = risks[who], position.name(who)
        # The cards tell a redirected Charge apart, so its share of these totals is on none.
        told = who not in odds.redirects and (side is decision.side or not odds.redirects)
        falls, mean = percent(risk.falls), f"{float(risk.mean):.1f}"
        if told:
            words = f"{name} falls {falls} of the time{assumed}"
            yield by_falls, Merit(float(risk.falls), words, falls)
            words = f"{name} takes {mean} {unit} on average{assumed}"
            yield by_wounds, Merit(float(risk.mean), words, mean)
        elif side is decision.side:
            words = f"{name} may have to take the Charge"
            yield by_falls, Merit(float(risk.falls), words)
            yield by_wounds, Merit(float(risk.mean), words)
    away = odds.contingencies.get(Contingency.GETS_AWAY)
    if away is not None and isinstance(decision, FleeOrHold):
        words = f"it gets away {percent(away)} of the time"
        yield Measure.GETS_AWAY, Merit(float(away), words, percent(away))
    target = None if odds.exchange is None else position[odds.exchange.combat.target]
    if target is not None and target.side is not decision.side and target.aggressive:
        yield Measure.SPENDS_ENEMY, Merit(1, f"{target.name} is left Defensive")


def _assumed(decision: AnyDecision, odds: Forecast) -> str:
    """The enemy's answer on which some odds rest, as the end of a sentence."""
    if odds.reply is None or isinstance(odds.reply, a.Pass):
        return ""
    if decision.position[odds.reply.who].side is decision.side:
        return ""
    hold = "hold and " if HOLDS in odds.assumes else ""
    return f" if they {hold}{deed(decision, odds.reply)}"
