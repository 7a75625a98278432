"""The odds of an attack and its answer: the real clash, run with each result of the pools."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import chain

from game.analysis.odds.branching import branches
from game.analysis.odds.chance import CERTAIN, NEGLIGIBLE, NEVER, Chances, distribution
from game.analysis.odds.outcomes import Fate, Forecast, Risk
from game.analysis.odds.running import (
    Fates,
    displacement,
    fates_in,
    supposing,
    with_displacement,
)
from game.analysis.odds.stakes import StakeChances, stakes_in
from game.analysis.odds.wounds import (
    ExchangeKey,
    Wounds,
    dealt_to_each,
    harms_dealing,
    joint_results,
    strays,
)
from game.rules.core.combat import Exchange
from game.rules.core.defence import resolve_exchange, spend_fighters
from game.rules.decision import DecisionOrigin
from game.rules.game import Game
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.state import Id, Status
from game.rules.triggers import Trigger, fire

RUNS_EACH = 40
"""How many runs the dice of skills may add to each result of the pools."""


async def play(exchange: Exchange, wounds: Wounds, game: Game, then: Trigger | None = None) -> None:
    """An exchange whose pools deal some wounds, all that the rules make of that, and a moment."""
    await resolve_exchange(game, exchange, supposing(*harms_dealing(exchange, wounds)))
    combat = exchange.combat
    if combat.skill is not None:
        await game.now.hooks.after_cast(game, combat.attacker, combat.skill)
    if then is not None:
        spend_fighters(game, exchange)
        await fire(game, then)


def _skills_may_follow(position: Position, exchange: Exchange) -> bool:
    """Whether either miniature has a skill that waits for a wound or a fall."""
    waiting, fighters = position.holders.waiting, {exchange.combat.attacker, exchange.combat.target}
    moments = When.WOUNDING, When.WOUNDED, When.FELLING
    return any(not fighters.isdisjoint(waiting.get(when, ())) for when in moments)


class _Runs:
    """The runs of one exchange, each made once."""

    def __init__(self, position: Position, exchange: Exchange, then: Trigger | None) -> None:
        self.position, self.exchange, self._then = position, exchange, then
        self.victims = [harm.victim for harm in harms_dealing(exchange, (0, 0, 0))]
        self.assumes: dict[str, None] = {}
        self.nothing: Wounds = (0,) * len(self.victims)
        self._made: dict[Wounds, Fates] = {}
        self._displacements: dict[Wounds, Fraction] = {}
        self._stakes: dict[Wounds, StakeChances] = {}

    def fates(self, wounds: Wounds) -> Fates:
        if wounds not in self._made:
            step = partial(play, self.exchange, wounds, then=self._then)
            found = branches(DecisionOrigin(self.position, step), most=RUNS_EACH)
            ends = found.positions
            self.assumes |= found.assumes
            self._made[wounds] = fates_in(self.position, ends)
            self._displacements[wounds] = displacement(self.position, ends)
            self._stakes[wounds] = stakes_in(self.position, ends)
        return self._made[wounds]

    def displacement(self) -> Fraction:
        """The chance that somebody is moved. Every result is run only if one so far moved any."""
        if not any(self._displacements.values()):
            return NEVER
        results = joint_results(self.exchange)
        for wounds in results:
            self.fates(wounds)
        return sum((p * self._displacements[wounds] for wounds, p in results.items()), NEVER)

    def stakes(self, caps: Wounds) -> StakeChances:
        """What the mission makes of it. Every result is run only if one so far had a stake."""
        if not any(self._stakes.values()):
            return {}
        joint = joint_results(self.exchange).items()
        results = distribution((self.capped(wounds, caps, ""), p) for wounds, p in joint)
        for wounds in results:
            self.fates(wounds)
        return distribution(
            (stake, p * share)
            for wounds, p in results.items()
            for stake, share in self._stakes[wounds].items()
        )

    def fates_of(self, who: Id, wounds: Wounds) -> Chances[Fate]:
        return self.fates(wounds).get(who) or Risk.none(self.position, who).fates

    def only(self, who: Id, count: int) -> Wounds:
        return tuple(count if victim == who else 0 for victim in self.victims)

    def dealt_to(self, who: Id, wounds: Wounds) -> int:
        return wounds[self.victims.index(who)] if who in self.victims else 0

    def overkill(self, who: Id, counts: Chances[int]) -> int:
        """The fewest wounds that can kill a victim. More add only to its own death rolls."""
        deadly = (
            count
            for count in sorted(counts)
            if any(f.status is Status.DEAD for f in self.fates_of(who, self.only(who, count)))
        )
        return next(deadly, max(counts))

    def unaffected(self, who: Id, wounds: Wounds) -> bool:
        """Whether a miniature fares just as it would if only its own wounds were dealt."""
        alone = self.only(who, self.dealt_to(who, wounds))
        return _alike(self.fates_of(who, wounds), self.fates_of(who, alone))

    def independent(self, wounds: Wounds) -> bool:
        """Whether nobody's fate depends on another's wounds."""
        everybody = {*self.victims, *self.fates(wounds), *self.fates(self.nothing)}
        return all(self.unaffected(who, wounds) for who in everybody)

    def capped(self, wounds: Wounds, caps: Wounds, but: Id) -> Wounds:
        """The same result, without the overkill of any victim but one."""
        each = zip(self.victims, wounds, caps, strict=True)
        return tuple(count if victim == but else min(count, cap) for victim, count, cap in each)

    def risk(self, who: Id, results: Chances[Wounds]) -> Risk:
        fates = distribution(
            (fate._replace(wounds=self.dealt_to(who, wounds)), chance * share)
            for wounds, chance in results.items()
            for fate, share in self.fates_of(who, wounds).items()
        )
        return replace(Risk.none(self.position, who), fates=fates)


def _alike(one: Chances[Fate], other: Chances[Fate]) -> bool:
    """Whether two runs agree, but for the dice that are too rare for either to follow."""
    return one == other or all(
        abs(one.get(fate, NEVER) - other.get(fate, NEVER)) < 100 * NEGLIGIBLE
        for fate in {*one, *other}
    )


@lru_cache(maxsize=256)
def exchange_forecast(
    position: Position, exchange: Exchange, then: Trigger | None = None
) -> Forecast:
    """What an exchange does to its target, its attacker, any screen and anybody else.

    The results of the pools together are many, so each victim's wounds are run alone. That will
    not do if one miniature's harm bears on another, as when a controller falls. The runs show
    whether it does, and then they are run together for those whom it touches. Where a skill may
    follow, they are run together for everybody.
    """
    runs, shape = _Runs(position, exchange, then), ExchangeKey.of(exchange)
    each = [*dealt_to_each(shape), *([] if exchange.screen is None else [strays(shape)])]
    results: dict[Id, Chances[Wounds]] = {
        who: {runs.only(who, count): chance for count, chance in counts.items()}
        for who, counts in zip(runs.victims, each, strict=True)
    }
    worst = tuple(map(runs.overkill, runs.victims, each))
    if then is not None or _skills_may_follow(position, exchange):
        joint = joint_results(exchange).items()
        everybody = chain(runs.victims, *(runs.fates(runs.capped(w, worst, "")) for w, _ in joint))
        results = {
            who: distribution((runs.capped(w, worst, who), p) for w, p in joint)
            for who in dict.fromkeys(everybody)
        }
    elif all(map(runs.independent, [*chain.from_iterable(results.values()), worst])):
        bystanders = [who for who in runs.fates(runs.nothing) if who not in results]
        results |= {who: {runs.nothing: CERTAIN} for who in bystanders}
    else:
        joint = joint_results(exchange).items()
        together = dict.fromkeys(runs.capped(wounds, worst, "") for wounds, _ in joint)
        for who in dict.fromkeys(chain(runs.victims, *map(runs.fates, together))):
            if who not in results or not all(runs.unaffected(who, each) for each in together):
                results[who] = distribution((runs.capped(w, worst, who), p) for w, p in joint)
    risks = {who: runs.risk(who, its) for who, its in results.items()}
    displaced, stakes = runs.displacement(), runs.stakes(worst)
    odds = Forecast(risks, exchanges=(exchange,), assumes=tuple(runs.assumes), stakes=stakes)
    return with_displacement(odds, displaced)
