"""Fall Back and Flee Melee, declared before initiative."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.answers import Answer, Cast, FallBack, FleeMelee, Pass
from game.rules.core.round import game_end
from game.rules.core.skills import Casting, cast, plan_action_cast
from game.rules.core.spot import ChooseSpot
from game.rules.decision import Decision
from game.rules.destinations import (
    ClearOfEnemies,
    DestinationLimit,
    Destinations,
    no_nearer,
    onward,
)
from game.rules.events.withdrawal import Withdrew
from game.rules.forbidding import require_not_forbidden
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.kinds import MoveKind, SpotKind
from game.rules.modifiers import Forbidden
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.sides import Side
from game.rules.state import Id
from game.rules.withdrawal.free_attack import Leaving, suffer_free_attacks
from game.rules.withdrawal.run import furthest_run
from game.table import Mover, Point

_OFF_LINE = 0.03
"""How far from the line a spot may be and still count as directly away."""


@dataclass(frozen=True)
class DirectlyAway:
    """It must go in a straight line, directly away from an enemy."""

    enemy: Id
    mover: Mover

    def _line(self, position: Position, who: Id) -> shapely.LineString:
        start = position[who].centre
        end = onward(position[self.enemy].centre, start, self.mover.allowance + 1)
        return shapely.LineString([start, end])

    def require(self, position: Position, who: Id, spot: Point) -> None:
        if self._line(position, who).distance(shapely.Point(spot)) > _OFF_LINE:
            reason = f"To parry, it must move directly away from {position.name(self.enemy)}."
            raise Refusal(Rule.WITHDRAW_FALL_BACK, reason)
        if position.table.straight(self.mover.allowing(math.inf), spot) is None:
            raise Refusal(Rule.WITHDRAW_FALL_BACK, "The straight line there is not clear.")

    def trim(self, position: Position, who: Id, area: BaseGeometry) -> BaseGeometry:
        # The area may hold spots on the line that only a bending route reaches.
        run = furthest_run(position, self.mover, position[self.enemy].centre)
        if run is None or not run.length:
            return shapely.Polygon()
        return area.intersection(
            shapely.LineString(run.points).buffer(_OFF_LINE / 2, cap_style="flat")
        )


def way_out(position: Position, leaving: Leaving) -> Destinations:
    """Where a withdrawal may end."""
    who, rule, profile = leaving.who, leaving.rule, position.profile(leaving.who)
    mover = position.mover(who, profile.move if leaving.guard is None else profile.move / 2)
    limits: list[DestinationLimit] = [
        ClearOfEnemies(rule, "A withdrawal cannot end touching an enemy.")
    ]
    limits += [no_nearer(position, who, enemy, rule) for enemy in position.enemies_touching(who)]
    if leaving.guard is None or profile.ranged:
        return Destinations(position, mover, rule, tuple(limits))
    return Destinations(
        position, mover, rule, (*limits, DirectlyAway(leaving.guard, mover)), straight=True
    )


@dataclass
class DeclareWithdrawal(Decision[Leaving | Casting | None]):
    """Whether one of a side's engaged miniatures withdraws."""

    declarer: Side
    bound: Id | None = None
    """A miniature that has cast a skill as part of a withdrawal, and must now make it."""
    skill: Skill | None = None
    """That skill, which may strain it once it has withdrawn."""

    takes = (FallBack, FleeMelee, Cast)
    picks_a_miniature = True
    rule = Rule.WITHDRAW_DECLARE
    question = "Withdraw from a melee?"

    @property
    def side(self) -> Side:
        return self.declarer

    @property
    def subject(self) -> Id | None:
        return self.bound

    @property
    def decline(self) -> Answer | None:
        return Pass(self.declarer) if self.bound is None else None

    def candidates(self) -> Iterator[Answer]:
        position = self.position
        if self.bound is None:
            yield Pass(self.declarer)
        for m in position.state.aggressive(self.declarer):
            if self.bound in (None, m.id) and m.at and (foes := position.enemies_touching(m.id)):
                yield FleeMelee(m.id)
                yield from (FallBack(m.id, enemy) for enemy in foes)
                yield from (Cast(m.id, s.id) for s in m.profile.skills if s.in_withdrawal)

    def _plan(self, answer: Answer) -> Leaving | Casting | None:
        if isinstance(answer, Pass):
            return None
        position, who = self.position, answer.who
        if self.bound not in (None, who):
            raise Refusal(Rule.WITHDRAW_OTHER_MOVEMENT, "The caster withdraws first.")
        if not (position[who].aggressive and position[who].at and position.engaged(who)):
            raise Refusal(self.rule, "Only an engaged miniature that has yet to act withdraws.")
        require_not_forbidden(position, who, Forbidden.MOVING)
        if isinstance(answer, Cast):
            return self._casting(answer)
        leaving = Leaving(who, Rule.WITHDRAW_FLEE_MELEE, declared=True)
        if isinstance(answer, FallBack):
            leaving = Leaving(who, Rule.WITHDRAW_FALL_BACK, answer.target, declared=True)
            if answer.target not in position.enemies_touching(who):
                raise Refusal(leaving.rule, "It guards against an enemy that it touches.")
        _require_way_out(position, leaving)
        return leaving

    def _casting(self, answer: Cast) -> Casting:
        position, who = self.position, answer.who
        skill = position.profile(who).skill(answer.skill)
        if skill is None or not skill.in_withdrawal or self.bound is not None:
            reason = "A skill cannot be cast as part of a withdrawal, unless it says so."
            raise Refusal(Rule.WITHDRAW_OTHER_MOVEMENT, reason)
        casting = plan_action_cast(position, answer)
        helped = position.supposing(who, active_skills=(*position[who].active_skills, skill))
        _require_way_out(helped, Leaving(who, Rule.WITHDRAW_FLEE_MELEE, declared=True))
        return casting


def _require_way_out(position: Position, leaving: Leaving) -> None:
    if way_out(position, leaving).some_spot is None:
        name = position.name(leaving.who)
        raise Refusal(Rule.WITHDRAW_BOXED_IN, f"{name} has no legal spot to end on.")


async def declare_withdrawals(game: Game) -> None:
    """Let the sides withdraw miniatures by turns, until both decline or one has nobody left."""
    side, declined = game.state.turn, 0
    while declined < len(Side):
        plan = await ask(DeclareWithdrawal(game.now, side))
        declined = declined + 1 if plan is None else 0
        if isinstance(plan, Casting):
            await _cast_and_withdraw(game, plan)
        elif plan is not None:
            await withdraw(game, plan)
        if plan is not None and game.mission.is_over(game.state):
            await game_end(game)
            return
        side = side.other


async def _cast_and_withdraw(game: Game, casting: Casting) -> None:
    who = casting.caster
    await cast(game, casting)
    bound = DeclareWithdrawal(game.now, game[who].side, who, casting.skill)
    if bound.offers:
        leaving = await ask(bound)
        assert isinstance(leaving, Leaving)
        await withdraw(game, leaving)
    else:  # The skill itself has taken it out of the melee, or left it unable to go.
        game.make_defensive(who, Rule.WITHDRAW_OTHER_MOVEMENT)
    await game.now.hooks.after_cast(game, who, casting.skill)


async def withdraw(game: Game, leaving: Leaving) -> None:
    """Play a Fall Back or a Flee Melee."""
    who, guard = leaving.who, leaving.guard
    game.emit(Withdrew(leaving.rule, who, guard))
    enemy = game[guard or game.now.enemies_touching(who)[0]].centre
    game.face(who, enemy if guard else onward(enemy, game[who].centre, 1), leaving.rule)
    await suffer_free_attacks(game, leaving)
    if game[who].standing:
        destinations = way_out(game.now, leaving)
        spot = SpotKind.FLEE_MELEE if guard is None else SpotKind.FALL_BACK
        route = await ask(ChooseSpot(game.now, destinations, guard, kind=spot))
        if route is not None:
            kind = MoveKind.FLEE_MELEE if guard is None else MoveKind.FALL_BACK
            game.travel(destinations.mover, route, leaving.rule, kind)
    game.make_defensive(who, Rule.WITHDRAW_DECLARE)
