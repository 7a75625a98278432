"""The odds of Avoid Encounter and of the pursuit."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from math import prod

from game.analysis.odds.attacks import NO_SOUL_DIE, attack_forecast
from game.analysis.odds.chance import CERTAIN, NEVER, Chances, distances, distribution
from game.analysis.odds.exchanges import play
from game.analysis.odds.outcomes import (
    Contingency,
    Forecast,
    Risk,
    assuming,
    mixed,
    with_contingency,
)
from game.analysis.odds.running import changed, run, seen_from, step_forecast
from game.analysis.odds.wounds import joint_results
from game.rules.answers import Avoid, Dodge, Shoot
from game.rules.campaign.fatigue import due_fatigue, take_fatigue
from game.rules.core.combat import Exchange
from game.rules.core.defence import AnswerAttack, attack_out_of_turn, attack_triggers
from game.rules.core.round import initiative_roll
from game.rules.fight_or_flight.points import end_encounter
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.rerun import ProcedureCall
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Id, Outcome, Phase, Status
from game.rules.triggers import triggered
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.escape import (
    PURSUIT_LEGS,
    DeclarePursuit,
    PartingShot,
    Race,
    quick_enough,
    winning_margin,
)

MOST_SHOTS = 4
"""Each parting shot that is followed multiplies the work."""
SPREAD_SHOTS = f"Up to {MOST_SHOTS} parting shots, each at a different target, with no Soul dice."
ENEMY_STAYS = "The enemy gives battle. If it Avoids too, both get away."


@lru_cache(maxsize=256)
def overtake_chance(race: Race) -> Fraction:
    """The chance that a pursuit catches the fugitives."""
    running: Chances[Race] = {race: CERTAIN}
    fleeing, pursuing = map(distances, race.rolls)
    for _ in range(PURSUIT_LEGS):
        legs = product(running.items(), fleeing.items(), pursuing.items())
        after = distribution((r.after(a, b), p * q * s) for (r, p), (a, q), (b, s) in legs)
        running = {each: chance for each, chance in after.items() if not each.caught}
    return 1 - sum(running.values(), NEVER)


def chase_forecast(decision: DeclarePursuit) -> Forecast:
    """A pursuit, and in a campaign the fatigue of one that comes to nothing."""
    position, caught = decision.position, overtake_chance(decision.race)
    cases = [(_outrun(position, decision.side.other), 1 - caught), (Forecast(), caught)]
    return with_contingency(mixed(position, cases), Contingency.OVERTAKES, caught)


def _outrun(position: Position, fugitive: Side) -> Forecast:
    """What follows when a pursuit is left behind: a campaign's fatigue, before any rest."""

    async def end(game: Game) -> None:
        game.end(Outcome(None, Ending.AVOIDED, (fugitive,), pursued=True), Rule.AVOID_PURSUIT)
        if game.state.phase is Phase.INTERLUDE:
            end_encounter(game)

    (ended,) = run(position, end)
    if ended.state.phase is not Phase.INTERLUDE:
        return Forecast()
    # Nobody's fatigue bears on another's, and run together their death rolls would multiply.
    risks: dict[Id, Risk] = {}
    for who in due_fatigue(ended.state):
        risks |= step_forecast(ended, partial(take_fatigue, who=who, carrying=None)).risks
    tired = seen_from(position, ended, Forecast(risks))
    down = any(m.status is Status.INCAPACITATED for m in position.state.miniatures.values())
    return assuming(tired, "Nobody is carried.") if down and tired.risks else tired


def avoid_forecast(decision: DeclareAvoid) -> Forecast:
    """A declared Avoid: the initiative, any parting shots, and a pursuit."""
    position, side = decision.position, decision.side
    if decision.automatic or position.state.avoiding is side.other:
        return Forecast(
            contingencies={Contingency.BREAKS_OFF: CERTAIN, Contingency.ESCAPES: CERTAIN}
        )
    odds = _avoiding_alone(decision)
    enemy_is_asked_next = side is next(iter(Side))
    if enemy_is_asked_next and DeclareAvoid(position, side.other).allows(Avoid(side.other)):
        return assuming(odds, ENEMY_STAYS)
    return odds


def _avoiding_alone(decision: DeclareAvoid) -> Forecast:
    position, side = decision.position, decision.side
    stays = Forecast(contingencies={Contingency.BREAKS_OFF: NEVER, Contingency.ESCAPES: NEVER})
    if decision.hindrance is not None:
        return stays
    runs = distribution(_shooters_by_initiative(position, side))
    cases = [(_breaking_off(position, side, shooters), p) for shooters, p in runs.items()]
    return mixed(position, [*cases, (stays, 1 - sum(runs.values(), NEVER))])


def _shooters_by_initiative(
    position: Position, side: Side
) -> Iterator[tuple[tuple[Id, ...], Fraction]]:
    """For each initiative roll that the fugitives win, the enemies that get a parting shot."""
    red, blue = (distances(initiative_roll(position, each)) for each in Side)
    every = {Tally(int(r), int(b)): red[r] * blue[b] for r, b in product(red, blue)}
    decisive = {rolls: p for rolls, p in every.items() if rolls.leader}  # The rest roll again.
    for rolls, chance in decisive.items():
        if (margin := winning_margin(rolls, side)) is not None:
            yield quick_enough(position, side.other, margin), chance / sum(decisive.values(), NEVER)


def parting_shots(position: Position, side: Side, shooters: tuple[Id, ...]) -> list[Exchange]:
    """The shots that the odds assume: each at the nearest fugitive that no other puts at risk."""
    decision = PartingShot(position, side, shooters)
    offers = [offer for offer in decision.offers if isinstance(offer, Shoot)]
    shots: dict[Id, Exchange] = {}
    at_risk: set[Id] = set()
    for offer in sorted(offers, key=lambda shot: position.table.gap(shot.who, shot.target)):
        combat = decision.plan(offer)
        assert combat is not None
        shot = AnswerAttack(position, combat).plan(Dodge(offer.target))
        victims = {offer.target} if shot.screen is None else {offer.target, shot.screen}
        if offer.who not in {*shots, *at_risk} and victims.isdisjoint({*shots, *at_risk}):
            shots[offer.who] = shot
            at_risk |= victims
    return list(shots.values())[:MOST_SHOTS]


def _breaking_off(position: Position, side: Side, shooters: tuple[Id, ...]) -> Forecast:
    """The parting shots, and the pursuit of those whom they leave standing."""
    shots = parting_shots(position, side.other, shooters)
    escapes = NEVER
    for felled in product(*(_felled(position, shot).items() for shot in shots)):
        after = position
        for who in (who for fallen, _ in felled for who in fallen):
            after = after.supposing(who, status=Status.WASTED)
        if not after.state.wiped_out:
            escapes += prod(p for _, p in felled) * (1 - overtake_chance(Race.of(after, side)))
    each = [attack_forecast(position, shot.combat) for shot in shots]
    risks = {who: risk for one in each for who, risk in one.risks.items() if risk.unchanged < 1}
    odds = Forecast(
        risks, {Contingency.BREAKS_OFF: CERTAIN, Contingency.ESCAPES: escapes}, tuple(shots)
    )
    tired = _outrun(position, side)
    if shots:
        odds = assuming(
            odds, *(said for one in each for said in one.assumes if said != NO_SOUL_DIE)
        )
        return assuming(
            odds, SPREAD_SHOTS, *(["The enemy does not pursue."] if tired.risks else [])
        )
    if not tired.risks:
        return odds
    chased = mixed(position, [(tired, escapes), (Forecast(), 1 - escapes)])
    return assuming(replace(odds, risks=chased.risks), "The enemy pursues.", *tired.assumes)


def _felled(position: Position, shot: Exchange) -> Chances[tuple[Id, ...]]:
    """Those whom a shot may lay down."""
    ways: list[tuple[ProcedureCall, Fraction]]
    if any(triggered(position, trigger) for trigger in attack_triggers(shot.combat)):
        ways = [(partial(attack_out_of_turn, combat=shot.combat), CERTAIN)]
    else:
        ways = [(partial(play, shot, wounds), p) for wounds, p in joint_results(shot).items()]
    return distribution(
        (tuple(m.id for m in changed(position, end) if not m.standing), chance * share)
        for step, chance in ways
        for end, share in run(position, step).items()
    )
