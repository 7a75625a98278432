"""The odds of an exchange, of a declared attack, and of free attacks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from game.analysis.odds.chance import CERTAIN, NEVER, Chances, distances, distribution
from game.analysis.odds.exchanges import exchange_forecast
from game.analysis.odds.outcomes import (
    Contingency,
    Forecast,
    Risk,
    against,
    assuming,
    mixed,
    with_contingency,
)
from game.analysis.odds.running import (
    PositionMerger,
    after_trigger,
    following,
    moved,
    run,
    seen_from,
    step_forecast,
    supposing,
)
from game.analysis.odds.safe_spots import cover
from game.analysis.odds.wounds import ExchangeKey, dealt_to_each
from game.rules.answers import Answer, Dodge, Ensoulable, FleeUnderFire
from game.rules.core.combat import Combat, harms
from game.rules.core.defence import AnswerAttack, attack_triggers, before_answer, can_go_on
from game.rules.core.flee import flight_roll, flight_under_fire
from game.rules.decision import AnyDecision
from game.rules.dice import D10
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.state import Id
from game.rules.triggers import Trigger, fire, triggered
from game.rules.withdrawal.free_attack import Leaving, resolve_free_attack

NO_SOUL_DIE = "No Soul die is spent in reply."

Continuation = Callable[[Position], Forecast]
"""The odds of what follows from a position."""


def nothing(position: Position) -> Forecast:
    """The sequel in which nothing more happens."""
    return Forecast()


def strain_chance(position: Position, who: Id, skill: Skill | None) -> Fraction:
    """The chance that a skill strains its user."""
    risk = None if skill is None else position.hooks.risk_of_strain(position, who, skill)
    return NEVER if risk is None else Fraction(risk.on, D10)


def with_strain(forecast: Forecast, position: Position, who: Id, skill: Skill | None) -> Forecast:
    """The same forecast, with the chance that a skill strains its user, if it may."""
    chance = strain_chance(position, who, skill)
    return with_contingency(forecast, Contingency.STRAINS, chance) if chance else forecast


def answer_forecast(
    decision: AnswerAttack, answer: Answer, then: Trigger | None = None
) -> Forecast:
    """What one answer to an attack leads to, with any moment after it. Raises Refusal."""
    exchange = decision.plan(answer)
    if isinstance(answer, FleeUnderFire):
        trigger = Trigger(When.FLEEING, decision.subject, decision.combat.attacker)
        return after_trigger(
            decision.position.supposing(decision.subject, fleeing=True),
            trigger,
            lambda now: under_fire_forecast(
                replace(decision, position=now), exchange.ensouled_answer
            ),
        )
    return exchange_forecast(decision.position, exchange, then)


def attack_forecast(position: Position, combat: Combat, then: Trigger | None = None) -> Forecast:
    """What a declared attack leads to, against each answer and against the best."""

    def answered(now: Position) -> Forecast:
        if can_go_on(now, combat):
            return answers_forecast(AnswerAttack(now, combat), then)
        return step_forecast(now, partial(_foiled, combat, then))

    if not any(triggered(position, trigger) for trigger in attack_triggers(combat)):
        return answered(position)
    odds = following(position, partial(before_answer, combat=combat), answered)
    return against(position[combat.target].side, odds.replies) if odds.replies else odds


async def _foiled(combat: Combat, then: Trigger | None, game: Game) -> None:
    """What is left of an attack that a skill has stopped."""
    game.make_defensive(combat.attacker, Rule.COMBAT_SPENT)
    if combat.skill is not None:
        await game.now.hooks.after_cast(game, combat.attacker, combat.skill)
    if then is not None:
        await fire(game, then)


def answers_forecast(decision: AnswerAttack, then: Trigger | None = None) -> Forecast:
    """An attack that awaits its answer, against each and against the best."""
    replies = {offer: answer_forecast(decision, offer, then) for offer in decision.offers}
    return against(decision.side, without_soul_dice(decision, replies))


def without_soul_dice(
    decision: AnyDecision, replies: dict[Answer, Forecast]
) -> dict[Answer, Forecast]:
    """The same replies, each saying that it has no Soul die if it could have one."""
    return {
        answer: assuming(odds, NO_SOUL_DIE)
        if isinstance(answer, Ensoulable) and decision.allows(answer.ensouled())
        else odds
        for answer, odds in replies.items()
    }


def under_fire_forecast(decision: AnswerAttack, ensoul: bool) -> Forecast:
    """A flight that makes for the nearest cover, and otherwise for any legal spot."""
    who, combat = decision.subject, decision.combat
    if not decision.position[who].standing:
        return Forecast()
    position = decision.position
    rolls = distances(flight_roll(position, who))
    longest = flight_under_fire(position, who, max(rolls))
    found = cover(longest, combat.attacker)
    covered = sum((p for total, p in rolls.items() if found and total >= found[0]), Fraction())
    exposed = longest.some_spot or position[who].centre

    def dodge(left: Position) -> Forecast:
        spots = [(exposed, 1 - covered), *([(found[1], covered)] if found else [])]
        there = [(moved(left, who, spot), chance) for spot, chance in spots if chance]
        return mixed(
            left,
            (
                (exchange_forecast(p, AnswerAttack(p, combat, ensoul).plan(Dodge(who))), chance)
                if can_go_on(p, combat)
                else (Forecast(), chance)
                for p, chance in there
            ),
        )

    odds = with_contingency(departure_forecast(position, who, dodge), Contingency.COVER, covered)
    return assuming(odds, "It runs to the nearest cover, if the roll allows.")


def departure_forecast(
    position: Position, who: Id, then: Continuation, *, fallen: Continuation = nothing
) -> Forecast:
    """A Move or a flight: any free attacks, and then what follows if the miniature stands."""
    if not position.hooks.free_attackers(position, who):
        return then(position)
    return leaving_forecast(position, Leaving(who, Rule.WITHDRAW_LEAVE), then, fallen=fallen)


def leaving_forecast(
    position: Position,
    leaving: Leaving,
    then: Continuation = nothing,
    *,
    fallen: Continuation = nothing,
) -> Forecast:
    """The free attacks on a leaver, and then what follows if it stands, or if it has fallen."""
    who, attackers = leaving.who, leaving.attackers(position)
    if not attackers:
        return then(position)
    so_far: Chances[tuple[Position, int]] = {(position, 0): CERTAIN}
    for attacker in attackers:
        so_far = distribution(_struck(position, leaving, attacker, so_far))
    blows = tuple(leaving.free_attack(position, attacker) for attacker in attackers)
    sequels = {
        now: seen_from(position, now, (then if now[who].standing else fallen)(now))
        for now in dict.fromkeys(now for now, _ in so_far)
    }
    cases = []
    for (now, wounds), chance in so_far.items():
        continuation = sequels[now]
        risk = continuation.risks.get(who) or Risk.none(position, who)
        fates = {fate._replace(wounds=fate.wounds + wounds): p for fate, p in risk.fates.items()}
        risks = {**continuation.risks, who: replace(risk, fates=fates)}
        cases.append(
            (replace(continuation, risks=risks, exchanges=blows + continuation.exchanges), chance)
        )
    return mixed(position, cases)


def _struck(
    start: Position, leaving: Leaving, attacker: Id, so_far: Chances[tuple[Position, int]]
) -> Iterator[tuple[tuple[Position, int], Fraction]]:
    """The position, and the wounds dealt to the leaver in all, after one more free attack."""
    merged = PositionMerger(start)
    for (now, before), chance in so_far.items():
        if not now[leaving.who].standing:
            yield (merged(now), before), chance
            continue
        blow = leaving.free_attack(now, attacker)
        for wounds, share in dealt_to_each(ExchangeKey.of(blow))[0].items():
            harm = replace(harms(blow, 0, 0)[0], wounds=wounds)
            step = partial(resolve_free_attack, exchange=blow, roll=supposing(harm))
            ends = run(now, step)
            if any(end[leaving.who].standing for end in ends):  # The next blow may miss a memory.
                ends = run(now, step, memories=True)
            for end, part in ends.items():
                yield (merged(end), before + wounds), chance * share * part
