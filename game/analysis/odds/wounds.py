"""The wounds that an exchange deals, and what they do to a miniature."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.odds.chance import CERTAIN, Chances, endings, gathered, pool_rolls, totals
from game.rules.core.combat import SOUL, Combat, Exchange, Hand, crossfire, harms
from game.rules.dice import Throw
from game.rules.events.combat import Weapon
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.profile import Pool
from game.rules.seams import Harm
from game.rules.state import Id, Miniature


class Shape(NamedTuple):
    """All that the wounds of an exchange depend on, so that like exchanges share their odds."""

    attack: tuple[Pool, int]
    answer: tuple[Pool, int] | None
    opposed: bool
    riposte: bool
    ward: int
    retort: int

    @staticmethod
    def of(exchange: Exchange) -> "Shape":
        """The shape of an exchange."""
        e, attack, answer = exchange, exchange.attack, exchange.answer
        answered = None if answer is None else (answer.pool, len(answer.bonuses))
        attacked = attack.pool, len(attack.bonuses)
        return Shape(attacked, answered, e.opposed, e.riposte, e.ward, e.retort)

    def exchange(self) -> Exchange:
        """An exchange of this shape between nobody in particular."""
        rule = Rule.COMBAT_ANSWER
        answer = None if self.answer is None else _hand(*self.answer)
        combat = Combat("", "", Weapon.MELEE, rule)
        return Exchange(combat, rule, _hand(*self.attack), answer, *self[2:])


def _hand(pool: Pool, bonuses: int) -> Hand:
    return Hand("", pool, Rule.DICE_BONUS, (SOUL,) * bonuses)


@lru_cache(maxsize=1024)
def _counts(hand: Hand) -> tuple[Chances[int], Chances[int]]:
    """A hand's successes, and its failed dice."""
    rolls = [
        (hand.read(faces), p) for faces, p in pool_rolls(hand.rolled, hand.pool.target).items()
    ]
    return gathered((r[0], p) for r, p in rolls), gathered((r[1], p) for r, p in rolls)


@lru_cache(maxsize=4096)
def dealt(shape: Shape) -> Chances[tuple[int, int]]:
    """The wounds to the target and to the attacker, together."""
    exchange = shape.exchange()
    hits = _counts(exchange.attack)[0]
    answers = {0: CERTAIN} if exchange.answer is None else _counts(exchange.answer)[0]
    rolls = ((harms(exchange, h, a), hits[h] * answers[a]) for h, a in product(hits, answers))
    return gathered(((there.wounds, back.wounds), p) for (there, back), p in rolls)


@lru_cache(maxsize=4096)
def dealt_to_each(shape: Shape) -> tuple[Chances[int], Chances[int]]:
    """The wounds to the target, and those to the attacker."""
    both = dealt(shape).items()
    return gathered((w[0], p) for w, p in both), gathered((w[1], p) for w, p in both)


@lru_cache(maxsize=1024)
def strays(shape: Shape) -> Chances[int]:
    """The wounds to a screen."""
    exchange = shape.exchange()
    return gathered(
        (wounds, chance * share)
        for misses, chance in _counts(exchange.attack)[1].items()
        for wounds, share in (
            _counts(crossfire(exchange, misses))[0] if misses else {0: CERTAIN}
        ).items()
    )


def _death_rolls(throw: Throw) -> Chances[tuple[int, ...]]:
    """Tell apart only whether a death roll shows its top face: aimlines change no count."""
    lowest, highest = (1,) * throw.count, (throw.sides,) * throw.count
    if throw.rule is not Rule.FF_DEATH:
        return {lowest: CERTAIN}
    without = Fraction(throw.sides - 1, throw.sides) ** throw.count
    return {lowest: without, highest: 1 - without}


def _aimlines_too(throw: Throw) -> Chances[tuple[int, ...]]:
    if throw.rule is Rule.FF_DEATH or not throw.position[throw.who or ""].standing:
        return _death_rolls(throw)
    return {(face,): chance for face, chance in totals(1, throw.sides).items()}


def landed(
    position: Position, done: Sequence[Harm], who: Id, *, memories: bool = False
) -> Chances[Miniature]:
    """A miniature after some harm has landed. Lost memories count if asked, and if it stands."""

    async def land(game: Game) -> None:
        for harm in done:
            if harm.wounds:
                await position.seams.land(game, harm)

    after = list(endings(position, land, _death_rolls))
    if memories and any(ending[who].standing for ending, _ in after):
        after = list(endings(position, land, _aimlines_too))
    return gathered((_plain(ending[who]), chance) for ending, chance in after)


def _plain(miniature: Miniature) -> Miniature:
    """The miniature without the aimlines of its F/F, which no combat looks at."""
    if not miniature.ff:
        return miniature
    return replace(miniature, ff=tuple(replace(point, aimline=1) for point in miniature.ff))
