"""Hold: each Control Point scores for its owner at the end of every round."""

from collections.abc import Iterable, Iterator
from math import dist
from statistics import fmean
from typing import ClassVar

from game.rules.core.control_points import claim_control_points, holders, tally
from game.rules.game import Game
from game.rules.goals import FellEnemies, HoldControlPoints, MissionGoal
from game.rules.ids import Rule, RuleId
from game.rules.mission import Award, ControlPointMarker, Mission, MissionMarker
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, State
from game.table import Layout, Point

POINTS = 1
"""For each Control Point, each round."""
NEARER_BY = 1.0
"""The inches that a Move must gain for a hint to say that it closes on a Control Point."""


class HoldMission(Mission):
    """The standard mission, and the base of any other that is fought over Control Points."""

    id = "hold"
    title = "Hold"
    summary = f"Each Control Point scores {POINTS} for its owner at the end of a round."
    rule: ClassVar[RuleId] = Rule.CONTROL_SCORE
    has_control_points = True

    def lacks(self, layout: Layout) -> Iterator[str]:
        if not layout.control_points:
            yield "With no Control Points nobody scores: the side with more Wounds left wins."

    async def on_turn_end(self, game: Game) -> None:
        claim_control_points(game)

    def control_point_worth(self, round: int) -> int:
        """What a Control Point scores at the end of a round."""
        return POINTS

    def awards(self, state: State) -> Iterable[Award]:
        points = self.control_point_worth(state.round)
        return [Award(owner, points, at) for at, owner in _owned(state) if owner is not None]

    async def on_round_end(self, game: Game) -> None:
        for side in Side:  # The log says so even of a side that owns none.
            game.score(side, self.due(game.state, side), self.rule)

    def goals(self, state: State) -> Iterable[MissionGoal]:
        if not state.layout.control_points:  # Then Wounds decide the game.
            return [FellEnemies()]
        now = self.control_point_worth(state.round)
        later = [self.control_point_worth(n + 1) for n in range(state.round, state.last_round)]
        return [HoldControlPoints(now, fmean(later or [now]))]

    def markers(self, position: Position) -> Iterable[MissionMarker]:
        points = enumerate(_owned(position.state))
        return [ControlPointMarker(at, owner, tally(position, n)) for n, (at, owner) in points]

    def move_note(self, position: Position, who: Id, to: Point) -> str | None:
        if holders(position.supposing(who, at=to)) == holders(position):
            return None
        touched = position.table.control_points_touched(who, to)
        return "takes the Control Point" if touched else "gives up the Control Point"

    def move_reason(self, position: Position, who: Id, to: Point, last_resort: bool) -> str | None:
        side, here = position[who].side, position[who].centre
        then = holders(position.supposing(who, at=to))
        if then.count(side) > holders(position).count(side):
            return "that takes a Control Point"
        if position.table.control_points_touched(who, to):
            return "that adds its weight to a Control Point"
        points = zip(position.state.layout.control_points, then, strict=True)
        wanted = [at for at, owner in points if owner is not side]
        if last_resort and any(dist(to, at) < dist(here, at) - NEARER_BY for at in wanted):
            return "that closes on a Control Point still to be won"
        return None


def _owned(state: State) -> Iterable[tuple[Point, Side | None]]:
    return zip(state.layout.control_points, state.owners, strict=True)


MISSION = HoldMission()
