"""What a rule procedure holds: the present position, and the means to ask, roll and record."""

import math
from collections.abc import Coroutine, Generator
from typing import Any, Generic

from game.rules.decision import AnyDecision, Decision, Plan
from game.rules.dice import D6, Throw
from game.rules.events import Event
from game.rules.events.combat import Fell
from game.rules.events.movement import Faced, Moved
from game.rules.events.rounds import ModeChanged, Rolled, SoulsChanged, StepBegan
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Miniature, Mode, Phase, State, Status
from game.table import Mover, Point, Route

Procedure = Coroutine[AnyDecision, Any, None]
"""An `async def` that is driven with `send`. It yields Decisions and is sent their plans."""


class ask(Generic[Plan]):
    """Await this to put a Decision. It gives the plan of a legal answer."""

    __slots__ = ("decision",)

    def __init__(self, decision: Decision[Plan]) -> None:
        self.decision = decision

    def __await__(self) -> Generator[Decision[Plan], Plan, Plan]:
        return (yield self.decision)


def heading(start: Point, end: Point) -> float:
    """The direction from one point to another, in degrees clockwise from north."""
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])), 2) % 360


class Game:
    """A game in the middle of a step. After any `await`, look at `now` again."""

    def __init__(self, position: Position) -> None:
        self.now = position
        self.events: list[Event] = []

    def __getitem__(self, id: Id) -> Miniature:
        return self.now.state.miniatures[id]

    @property
    def state(self) -> State:
        """The present state."""
        return self.now.state

    def emit(self, event: Event) -> None:
        """Make something happen."""
        self.now = self.now.after(event)
        self.events.append(event)

    async def roll(
        self, roller: Id | Side, rule: Rule, count: int = 1, sides: int = D6, plus: float = 0.0
    ) -> float:
        """Roll dice for a miniature or a side, and add them up."""
        side, who = (roller, None) if isinstance(roller, Side) else (self[roller].side, roller)
        faces = await ask(Throw(self.now, side, rule, count, sides, who))
        total = sum(faces) + plus
        self.emit(Rolled(rule, side, faces, total, who, sides, plus))
        return total

    def next_step(self, phase: Phase, turn: Side, rule: Rule, round: int | None = None) -> None:
        """End the step by naming the next."""
        self.emit(StepBegan(rule, phase, round or self.state.round, turn))

    def add_souls(self, side: Side, change: int, rule: Rule) -> None:
        """Give a side Soul dice, or take them."""
        self.emit(SoulsChanged(rule, side, change, self.state.souls[side] + change))

    def spend(self, who: Id, rule: Rule) -> None:
        """Make a miniature Defensive, which also ends its flight."""
        if self[who].aggressive or self[who].fleeing:
            self.emit(ModeChanged(rule, who, Mode.DEFENSIVE))

    def fell(self, who: Id, status: Status, by: Id | None, rule: Rule) -> None:
        """Lay a miniature down, for which its owner gains a Soul die."""
        self.emit(Fell(rule, who, status, by))
        self.add_souls(self[who].side, 1, rule)

    def face(self, who: Id, point: Point, rule: Rule) -> None:
        """Turn a miniature toward a point."""
        facing = heading(self[who].centre, point)
        if facing != self[who].heading:
            self.emit(Faced(rule, who, facing))

    def travel(self, mover: Mover, route: Route, rule: Rule) -> Mover:
        """Move a miniature along a route, and give what is left of its move."""
        if route.length > 0:
            cost, allowance = round(route.cost, 3), round(mover.allowance, 3)
            facing = heading(*route.points[-2:])
            self.emit(Moved(rule, mover.id, route.points, cost, allowance, facing, mover.flying))
        return mover.after(route)
