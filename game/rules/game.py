"""What a rule procedure holds: the present position, and the means to ask, roll and record."""

import math
from collections.abc import Coroutine, Generator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic

from game.rules.decision import AnyDecision, Decision, Plan
from game.rules.dice import D6, LEAST_HIGH_FACE, REROLL, DistanceRoll, Throw
from game.rules.events import Event
from game.rules.events.combat import Fell
from game.rules.events.missions import TokenDropped
from game.rules.events.movement import Faced, Moved
from game.rules.events.rounds import GameEnded, ModeChanged, Rolled, Scored, SoulsChanged, StepBegan
from game.rules.ids import Rule, RuleId
from game.rules.kinds import MoveKind, RollPurpose
from game.rules.mission import Mission
from game.rules.missions import mission_of
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Miniature, Mode, Outcome, Phase, State, Status
from game.table import Mover, Point, Route

if TYPE_CHECKING:
    from game.rules.core.combat import ExchangeRoller

SOULS_FOR_A_FALL = 1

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
        self.chain: list[tuple[Id, str]] = []
        """The triggered skills that are under way, each by its owner and its id."""
        self.supposed_dice: ExchangeRoller | None = None
        """What the odds put in place of the pools of a skill's own attack."""

    def __getitem__(self, id: Id) -> Miniature:
        return self.now.state.miniatures[id]

    @property
    def state(self) -> State:
        """The present state."""
        return self.now.state

    @property
    def mission(self) -> Mission:
        """The way to win."""
        return mission_of(self.state)

    @property
    def over(self) -> bool:
        """Whether the game has its outcome."""
        return self.state.outcome is not None

    def emit(self, event: Event) -> None:
        """Make something happen."""
        before, self.now = self.state, self.now.after(event)
        self.events.append(event)
        if not self.over:
            self.now.hooks.after_event(self, event, before)
            self.mission.after_event(self, event, before)

    async def roll(
        self,
        roller: Id | Side,
        rule: RuleId,
        count: int = 1,
        sides: int = D6,
        plus: float = 0.0,
        *,
        purpose: RollPurpose = RollPurpose.OTHER,
    ) -> Rolled:
        """Roll dice for a miniature or a side. The result is their total."""
        side, who = (roller, None) if isinstance(roller, Side) else (self[roller].side, roller)
        faces = await ask(Throw(self.now, side, rule, count, sides, who, purpose=purpose))
        rolled = Rolled(rule, side, faces, sum(faces) + plus, who, sides, plus, purpose=purpose)
        self.emit(rolled)
        return rolled

    async def die(
        self,
        roller: Id | Side,
        rule: RuleId,
        sides: int = D6,
        *,
        purpose: RollPurpose = RollPurpose.OTHER,
    ) -> int:
        """Roll one die."""
        return (await self.roll(roller, rule, sides=sides, purpose=purpose)).faces[0]

    async def roll_distance(self, roller: Id | Side, rule: RuleId, roll: DistanceRoll) -> float:
        """Roll for how far something goes."""
        rolled = await self._throw_total(roller, rule, roll)
        rerolled, kept = roll.rerolls.split(rolled.faces, LEAST_HIGH_FACE)
        if rerolled:
            rolled = await self._throw_total(roller, REROLL, roll, rerolled, kept)
        return rolled.result

    async def _throw_total(
        self,
        roller: Id | Side,
        rule: RuleId,
        roll: DistanceRoll,
        rerolled: tuple[int, ...] = (),
        kept: tuple[int, ...] = (),
    ) -> Rolled:
        side, who = (roller, None) if isinstance(roller, Side) else (self[roller].side, roller)
        dice, purpose = len(rerolled) or roll.dice, roll.purpose
        throw = Throw(self.now, side, rule, dice, who=who, purpose=purpose, again=bool(rerolled))
        faces = await ask(throw if rerolled else replace(throw, rerolls=roll.rerolls))
        rolled = Rolled(
            rule,
            side,
            faces,
            roll.result(sum(kept + faces)),
            who,
            plus=roll.plus,
            purpose=purpose,
            rerolled=rerolled,
            kept=kept,
            skills=roll.skills,
        )
        self.emit(rolled)
        return rolled

    def next_step(self, phase: Phase, turn: Side, rule: RuleId, round: int | None = None) -> None:
        """End the step by naming the next."""
        self.emit(StepBegan(rule, phase, round or self.state.round, turn))

    def end(self, outcome: Outcome, rule: RuleId) -> None:
        """End the game, and with it the step."""
        self.emit(GameEnded(rule, outcome))
        self.next_step(self.now.hooks.after_battle(self.state), self.state.turn, rule)

    def add_souls(self, side: Side, change: int, rule: RuleId) -> None:
        """Give a side Soul dice, or take them."""
        self.emit(SoulsChanged(rule, side, change, self.state.souls[side] + change))

    def score(
        self,
        side: Side,
        points: int,
        rule: RuleId,
        who: Id | None = None,
        *,
        by_skill: bool = False,
    ) -> None:
        """Give a side points, or take them. `who` is the miniature that earned them, if one did."""
        self.emit(Scored(rule, side, points, self.state.score[side] + points, who, by_skill))

    def drop_tokens(self, who: Id, rule: RuleId = Rule.MISSION_TOKENS) -> None:
        """Leave whatever a miniature carries where it is."""
        for token in self.state.carried_by(who):
            self.emit(TokenDropped(rule, token.id, who, self[who].centre))

    def make_defensive(self, who: Id, rule: RuleId) -> None:
        """Make a miniature Defensive, which also ends its flight."""
        if self[who].aggressive or self[who].fleeing:
            self.emit(ModeChanged(rule, who, Mode.DEFENSIVE))

    def knock_down(self, who: Id, status: Status, by: Id | None, rule: RuleId) -> None:
        """Lay a miniature down. The first time, its owner gains a Soul die."""
        first_time = not self[who].has_fallen
        self.emit(Fell(rule, who, status, by))
        self.drop_tokens(who)
        if first_time and not self.over:
            self.add_souls(self[who].side, SOULS_FOR_A_FALL, rule)

    def face(self, who: Id, point: Point, rule: RuleId) -> None:
        """Turn a miniature toward a point."""
        facing = heading(self[who].centre, point)
        if facing != self[who].heading:
            self.emit(Faced(rule, who, facing))

    def travel(
        self, mover: Mover, route: Route, rule: RuleId, kind: MoveKind = MoveKind.MOVE
    ) -> Mover:
        """Move a miniature along a route, and give what is left of its move."""
        if route.length > 0:
            cost, allowance = round(route.cost, 3), round(mover.allowance, 3)
            backward = kind is MoveKind.FALL_BACK
            facing = self[mover.id].heading if backward else heading(*route.points[-2:])
            who, path = mover.id, route.points
            so_far = round(self[who].travelled + route.length, 3)
            counted = so_far if self.now.holders.counts_inches else 0
            self.emit(Moved(rule, who, path, cost, allowance, facing, mover.flying, kind, counted))
        return mover.after(route)
