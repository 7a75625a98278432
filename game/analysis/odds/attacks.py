"""The odds of an exchange, of a declared attack, and of free attacks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from game.analysis.odds.chance import CERTAIN, NEVER, Chances, gathered, totals
from game.analysis.odds.outcomes import Fate, Forecast, Hinge, Risk, against, hinging, mixed
from game.analysis.odds.refuge import cover
from game.analysis.odds.wounds import Shape, dealt, dealt_to_each, landed, strays
from game.rules.answers import Answer, Dodge, FleeUnderFire
from game.rules.core.answering import AnswerAttack
from game.rules.core.combat import Combat, Exchange, harms
from game.rules.core.flee import FLEE_DICE, flight_under_fire
from game.rules.dice import D10
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.seams import Harm
from game.rules.state import Id, Miniature
from game.rules.withdrawal.free_attack import Leaving


def _risk(position: Position, who: Id, cases: Chances[tuple[Harm, ...]]) -> Risk:
    """The risk to the victim of the last harm in each case."""
    fates = gathered(
        (Fate(done[-1].wounds, position.seams.wounds_left(after), after.status), chance * share)
        for done, chance in cases.items()
        for after, share in landed(position, done, who).items()
    )
    return replace(Risk.none(position, who), fates=fates)


def _each(harm: Harm, wounds: Chances[int]) -> Chances[tuple[Harm, ...]]:
    return {(replace(harm, wounds=count),): chance for count, chance in wounds.items()}


def exchange_forecast(position: Position, exchange: Exchange) -> Forecast:
    """What an attack and its answer do to the target, the attacker and any screen."""
    shape, (there, back) = Shape.of(exchange), harms(exchange, 0, 0)
    on_target, on_attacker = dealt_to_each(shape)
    cases = {there.victim: _each(there, on_target), back.victim: _each(back, on_attacker)}
    if any(point.controller == there.victim for point in position[back.victim].ff):
        # The target's fall would free the attacker before the attacker's own wounds land.
        cases[back.victim] = {
            (replace(there, wounds=first), replace(back, wounds=second)): chance
            for (first, second), chance in dealt(shape).items()
        }
    if exchange.screen is not None:
        stray = Harm(exchange.screen, there.by, 0, Rule.SHOOT_CROSSFIRE)
        cases[exchange.screen] = _each(stray, strays(shape))
    risks = {who: _risk(position, who, each) for who, each in cases.items()}
    return Forecast(risks, exchanges=(exchange,))


def strain_chance(position: Position, who: Id, skill: Skill | None) -> Fraction:
    """The chance that a skill strains its user."""
    risk = None if skill is None else position.seams.risk_of_strain(position, who, skill)
    return NEVER if risk is None else Fraction(risk.on, D10)


def straining(forecast: Forecast, position: Position, who: Id, skill: Skill | None) -> Forecast:
    """The same forecast, with the chance that a skill strains its user, if it may."""
    chance = strain_chance(position, who, skill)
    return hinging(forecast, Hinge.STRAINS, chance) if chance else forecast


def answer_forecast(decision: AnswerAttack, answer: Answer) -> Forecast:
    """What one answer to an attack leads to. Raises Refusal."""
    exchange = decision.plan(answer)
    if isinstance(answer, FleeUnderFire):
        return _under_fire(decision, exchange.ensouled_answer)
    return exchange_forecast(decision.position, exchange)


def attack_forecast(position: Position, combat: Combat) -> Forecast:
    """What a declared attack leads to, against each answer and against the best."""
    decision = AnswerAttack(position, combat)
    replies = {offer: answer_forecast(decision, offer) for offer in decision.offers}
    return against(decision.side, replies)


def _under_fire(decision: AnswerAttack, ensoul: bool) -> Forecast:
    """A flight that makes for the nearest cover, and otherwise for any legal spot."""
    who, combat = decision.subject, decision.combat
    position = decision.position.supposing(who, fleeing=True)
    found = cover(flight_under_fire(position, who, max(totals(FLEE_DICE))), combat.attacker)
    covered = sum(
        (p for total, p in totals(FLEE_DICE).items() if found and total >= found[0]), Fraction()
    )
    exposed = (
        flight_under_fire(position, who, max(totals(FLEE_DICE))).some_spot or position[who].centre
    )

    def dodge(left: Position) -> Forecast:
        spots = [(exposed, 1 - covered), *([(found[1], covered)] if found else [])]
        there = [(left.supposing(who, at=spot), chance) for spot, chance in spots if chance]
        return mixed(
            left,
            (
                (exchange_forecast(p, AnswerAttack(p, combat, ensoul).plan(Dodge(who))), chance)
                for p, chance in there
            ),
        )

    return hinging(setting_off(position, who, dodge), Hinge.COVER, covered)


def setting_off(position: Position, who: Id, then: Callable[[Position], Forecast]) -> Forecast:
    """A Move or a flight: any free attacks, and then what follows if the miniature stands."""
    if not position.seams.free_attackers(position, who):
        return then(position)
    return leaving_forecast(position, Leaving(who, Rule.WITHDRAW_LEAVE), then)


def leaving_forecast(
    position: Position,
    leaving: Leaving,
    then: Callable[[Position], Forecast] = lambda position: Forecast(),
) -> Forecast:
    """The free attacks on a leaver, and then what follows if it stands."""
    who, attackers = leaving.who, leaving.attackers(position)
    if not attackers:
        return then(position)
    so_far: Chances[tuple[Miniature, int]] = {(position[who], 0): CERTAIN}
    for attacker in attackers:
        so_far = gathered(_struck(position, leaving, attacker, so_far))
    blows = tuple(leaving.free_attack(position, attacker) for attacker in attackers)
    sequels: dict[Miniature, Forecast] = {}
    cases = []
    for (leaver, wounds), chance in so_far.items():
        after = Position(position.state.having(leaver), position.seams, position)
        if leaver not in sequels:
            sequels[leaver] = then(after) if leaver.standing else Forecast()
        sequel, had = sequels[leaver], position.seams.wounds_left(leaver)
        risk = sequel.risks.get(who, Risk(leaver.side, had, {Fate(0, had, leaver.status): CERTAIN}))
        fates = {fate._replace(wounds=fate.wounds + wounds): p for fate, p in risk.fates.items()}
        risks = {**sequel.risks, who: replace(risk, fates=fates)}
        cases.append((Forecast(risks, sequel.hinges, blows + sequel.exchanges), chance))
    return mixed(position, cases)


def _struck(
    position: Position, leaving: Leaving, attacker: Id, so_far: Chances[tuple[Miniature, int]]
) -> Iterator[tuple[tuple[Miniature, int], Fraction]]:
    """The leaver, and the wounds dealt to it in all, after one more free attack."""
    for (leaver, before), chance in so_far.items():
        if not leaver.standing:
            yield (leaver, before), chance
            continue
        now = Position(position.state.having(leaver), position.seams, position)
        blow = leaving.free_attack(now, attacker)
        for done, share in _each(harms(blow, 0, 0)[0], dealt_to_each(Shape.of(blow))[0]).items():
            for after, part in landed(now, done, leaver.id, memories=True).items():
                yield (after, before + done[0].wounds), chance * share * part
