"""The wounds that an exchange deals."""

from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.analysis.odds.chance import CERTAIN, Chances, distribution, pool_rolls
from game.rules.core.combat import SOUL, Combat, CombatRoll, Exchange, crossfire, harms
from game.rules.events.combat import Weapon
from game.rules.hooks import Harm
from game.rules.ids import Rule
from game.rules.kinds import DefenceKind
from game.rules.modifiers import NO_REROLLS, Rerolls
from game.rules.profile import Pool

Wounds = tuple[int, ...]
"""Those dealt to the target, to the attacker and, if there is one, to the screen."""


class RollKey(NamedTuple):
    """All that the successes of one roll depend on."""

    pool: Pool
    bonuses: int = 0
    sure: int = 0
    rerolls: Rerolls = NO_REROLLS

    @staticmethod
    def of(roll: CombatRoll) -> "RollKey":
        """The shape of a roll."""
        return RollKey(roll.pool, len(roll.bonuses), roll.sure, roll.rerolls)

    def roll(self) -> CombatRoll:
        """A roll of this shape by nobody in particular."""
        sixes = (SOUL,) * self.bonuses
        return CombatRoll(
            "", self.pool, Rule.DICE_BONUS, sixes, sure=self.sure, rerolls=self.rerolls
        )


class ExchangeKey(NamedTuple):
    """All that the wounds of an exchange depend on, so that like exchanges share their odds."""

    attack: RollKey
    answer: RollKey | None
    opposed: bool
    riposte: bool
    cancelled: int
    wounds_back: int
    halved: tuple[bool, bool] = (False, False)
    foiled: bool = False

    @staticmethod
    def of(exchange: Exchange) -> "ExchangeKey":
        """The shape of an exchange."""
        e = exchange
        rolls = RollKey.of(e.attack), None if e.answer is None else RollKey.of(e.answer)
        return ExchangeKey(
            *rolls, e.opposed, e.riposte, e.cancelled, e.wounds_back, e.halved, e.foiled
        )

    def exchange(self) -> Exchange:
        """An exchange of this shape between nobody in particular."""
        rule = Rule.COMBAT_ANSWER
        answer = None if self.answer is None else self.answer.roll()
        combat = Combat("", "", Weapon.MELEE, rule)
        return Exchange(combat, DefenceKind.DODGE, self.attack.roll(), answer, *self[2:])


@lru_cache(maxsize=1024)
def readings(roll: CombatRoll) -> Chances[tuple[int, int]]:
    """A pool's successes and its failed dice together, after any re-rolls."""
    target = roll.pool.target
    first = pool_rolls(roll.rolled, target, ones=roll.rerolls.ones > 0)
    if not any(roll.rerolls):
        return distribution((roll.read(faces), p) for faces, p in first.items())
    standing = distribution(
        ((roll.read(kept), len(again)), p)
        for faces, p in first.items()
        for again, kept in [roll.rerolls.split(faces, target)]
    )
    return distribution(
        ((hits + more_hits, misses + more_misses), p * q)
        for ((hits, misses), again), p in standing.items()
        for (more_hits, more_misses), q in _thrown_again(again, target).items()
    )


def _thrown_again(dice: int, target: int) -> Chances[tuple[int, int]]:
    return readings(RollKey(Pool(dice, target)).roll()) if dice else {(0, 0): CERTAIN}


@lru_cache(maxsize=1024)
def _counts(roll: CombatRoll) -> tuple[Chances[int], Chances[int]]:
    """A pool's successes, and its failed dice."""
    rolls = readings(roll).items()
    return distribution((r[0], p) for r, p in rolls), distribution((r[1], p) for r, p in rolls)


@lru_cache(maxsize=4096)
def dealt(shape: ExchangeKey) -> Chances[tuple[int, int]]:
    """The wounds to the target and to the attacker, together."""
    exchange = shape.exchange()
    hits = _counts(exchange.attack)[0]
    answers = {0: CERTAIN} if exchange.answer is None else _counts(exchange.answer)[0]
    rolls = ((harms(exchange, h, a), hits[h] * answers[a]) for h, a in product(hits, answers))
    return distribution(((there.wounds, back.wounds), p) for (there, back), p in rolls)


@lru_cache(maxsize=4096)
def dealt_to_each(shape: ExchangeKey) -> tuple[Chances[int], Chances[int]]:
    """The wounds to the target, and those to the attacker."""
    both = dealt(shape).items()
    return distribution((w[0], p) for w, p in both), distribution((w[1], p) for w, p in both)


@lru_cache(maxsize=1024)
def strays(shape: ExchangeKey) -> Chances[int]:
    """The wounds to a screen."""
    exchange = shape.exchange()
    return distribution(
        (wounds, chance * share)
        for misses, chance in _counts(exchange.attack)[1].items()
        for wounds, share in _strays_of(exchange, misses).items()
    )


@lru_cache(maxsize=256)
def dealt_with_strays(shape: ExchangeKey) -> Chances[tuple[int, int, int]]:
    """The wounds to the target, to the attacker and to a screen, together."""
    exchange = shape.exchange()
    answers = {0: CERTAIN} if exchange.answer is None else _counts(exchange.answer)[0]
    return distribution(
        ((there.wounds, back.wounds, stray), p * q * r)
        for (hits, misses), p in readings(exchange.attack).items()
        for answer, q in answers.items()
        for there, back in [harms(exchange, hits, answer)]
        for stray, r in _strays_of(exchange, misses).items()
    )


def _strays_of(exchange: Exchange, misses: int) -> Chances[int]:
    return _counts(crossfire(exchange, misses))[0] if misses else {0: CERTAIN}


def joint_results(exchange: Exchange) -> Chances[Wounds]:
    """Each result of the pools."""
    results = dealt if exchange.screen is None else dealt_with_strays
    return dict(results(ExchangeKey.of(exchange)).items())


def harms_dealing(exchange: Exchange, wounds: Wounds) -> list[Harm]:
    """The harm of an exchange, had its pools dealt some wounds."""
    done = list(harms(exchange, 0, 0))
    if exchange.screen is not None:
        done.append(Harm(exchange.screen, exchange.attack.who, 0, Rule.SHOOT_CROSSFIRE))
    return [replace(harm, wounds=count) for harm, count in zip(done, wounds, strict=False)]
