"""The wounds that an exchange deals."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.analysis.odds.chance import CERTAIN, Chances, distribution, pool_rolls
from game.rules.core.combat import SOUL, Combat, CombatRoll, Exchange, crossfire, harms
from game.rules.events.combat import Weapon
from game.rules.ids import Rule
from game.rules.kinds import DefenceKind
from game.rules.profile import Pool


class ExchangeKey(NamedTuple):
    """All that the wounds of an exchange depend on, so that like exchanges share their odds."""

    attack: tuple[Pool, int]
    answer: tuple[Pool, int] | None
    opposed: bool
    riposte: bool
    cancelled: int
    wounds_back: int

    @staticmethod
    def of(exchange: Exchange) -> "ExchangeKey":
        """The shape of an exchange."""
        e, attack, answer = exchange, exchange.attack, exchange.answer
        answered = None if answer is None else (answer.pool, len(answer.bonuses))
        attacked = attack.pool, len(attack.bonuses)
        return ExchangeKey(attacked, answered, e.opposed, e.riposte, e.cancelled, e.wounds_back)

    def exchange(self) -> Exchange:
        """An exchange of this shape between nobody in particular."""
        rule = Rule.COMBAT_ANSWER
        answer = None if self.answer is None else _hand(*self.answer)
        combat = Combat("", "", Weapon.MELEE, rule)
        return Exchange(combat, DefenceKind.DODGE, _hand(*self.attack), answer, *self[2:])


def _hand(pool: Pool, bonuses: int) -> CombatRoll:
    return CombatRoll("", pool, Rule.DICE_BONUS, (SOUL,) * bonuses)


@lru_cache(maxsize=1024)
def _counts(roll: CombatRoll) -> tuple[Chances[int], Chances[int]]:
    """A pool's successes, and its failed dice."""
    rolls = [
        (roll.read(faces), p) for faces, p in pool_rolls(roll.rolled, roll.pool.target).items()
    ]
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
    attack = exchange.attack
    rolls = pool_rolls(attack.rolled, attack.pool.target).items()
    answers = {0: CERTAIN} if exchange.answer is None else _counts(exchange.answer)[0]
    return distribution(
        ((there.wounds, back.wounds, stray), p * q * r)
        for (hits, misses), p in distribution((attack.read(faces), p) for faces, p in rolls).items()
        for answer, q in answers.items()
        for there, back in [harms(exchange, hits, answer)]
        for stray, r in _strays_of(exchange, misses).items()
    )


def _strays_of(exchange: Exchange, misses: int) -> Chances[int]:
    return _counts(crossfire(exchange, misses))[0] if misses else {0: CERTAIN}
