"""The activation of a miniature whose side tried to Avoid, and failed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.answers import Answer, Done, Move
from game.rules.core.activation import ActionPlan, ChooseAction
from game.rules.core.move import MovePlan, move
from game.rules.destinations import Destinations, KeepAway
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.position import Position
from game.rules.state import Id
from game.table import Mover


def no_nearer_the_enemy(position: Position, who: Id) -> tuple[KeepAway, ...]:
    """The limits that keep a miniature's gap to its nearest enemy from shrinking."""
    me = position[who]
    enemies = position.state.standing(me.side.other)
    gap = min((position.table.gap(who, enemy.id) for enemy in enemies), default=0.0)
    reason = "After a failed Avoid, its Move cannot end nearer the enemy."
    return tuple(
        KeepAway(enemy.centre, gap + me.radius + enemy.radius, Rule.AVOID_INITIATIVE, reason)
        for enemy in enemies
    )


@dataclass
class ChooseRetreat(ChooseAction):
    """A Move and nothing else."""

    away: tuple[KeepAway, ...] = ()

    rule = Rule.AVOID_INITIATIVE
    only_moves = True

    @property
    def question(self) -> str:
        return f"Move {self.position.name(self.who)} away from the enemy"

    @cached_property
    def destinations(self) -> Destinations | None:
        free = ChooseAction(self.position, self.who, self.has_moved, self.rest_of_move).destinations
        return None if free is None else replace(free, limits=free.limits + self.away)

    def candidates(self) -> Iterator[Answer]:
        yield Done(self.who)
        yield Move(self.who)

    def _plan(self, answer: Answer) -> ActionPlan:
        if not isinstance(answer, Move | Done):
            raise Refusal(self.rule, "After a failed Avoid, round 1 is spent moving away.")
        return super()._plan(answer)


async def retreat(game: Game, who: Id) -> None:
    """Spend an activation on a Move, and on the rest of it after any Ambush."""
    away = no_nearer_the_enemy(game.now, who)
    rest: Mover | None = None
    while game[who].standing:
        action = await ask(ChooseRetreat(game.now, who, rest is not None, rest, away))
        rest = await move(game, action) if isinstance(action, MovePlan) else None
        if rest is None:
            return
