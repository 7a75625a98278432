"""Run Down: Control Points, and points for a Charge that lands on an Aggressive target."""

from collections.abc import Iterable, Iterator

from game.rules.core.charge_route import ChargePlan
from game.rules.events.rounds import Scored
from game.rules.game import Game
from game.rules.goals import LandCharge, MissionGoal
from game.rules.ids import declare_rule
from game.rules.missions.hold import POINTS, HoldMission
from game.rules.state import Id, State
from game.table import Layout

CHARGE_POINTS = 1
LATE_FROM, LATE_FACTOR = 3, 2
"""From this round on, all points are multiplied by this, so that an early lead can be caught."""
CHARGE_LANDS = declare_rule("mission.run-down-charge")


def _factor(round: int) -> int:
    return LATE_FACTOR if round >= LATE_FROM else 1


class RunDown(HoldMission):
    """To stand against a Charge gives points away, and to flee from it gives up ground."""

    id = "run-down"
    title = "Run Down"
    summary = (
        "Control Points score, and so does a Charge that lands on an Aggressive target. "
        f"From round {LATE_FROM}, each scores ×{LATE_FACTOR}."
    )
    rule = declare_rule("mission.run-down")

    def lacks(self, layout: Layout) -> Iterator[str]:
        if not layout.control_points:
            yield "With no Control Points, only Charges score."

    def control_point_worth(self, round: int) -> int:
        return POINTS * _factor(round)

    def charge_points(self, state: State, target: Id) -> int:
        return CHARGE_POINTS * _factor(state.round) if state[target].aggressive else 0

    async def on_charge_landed(self, game: Game, charge: ChargePlan, target: Id) -> None:
        if target == charge.target and (points := self.charge_points(game.state, target)):
            game.score(game[charge.charger].side, points, CHARGE_LANDS, charge.charger)

    def goals(self, state: State) -> Iterable[MissionGoal]:
        yield from super().goals(state)
        targets = frozenset(id for id in state.miniatures if self.charge_points(state, id))
        later = sum(_factor(n + 1) for n in range(state.round, state.last_round))
        yield LandCharge(targets, CHARGE_POINTS * _factor(state.round), CHARGE_POINTS * later)

    def score_sentence(self, scored: Scored, before: State) -> str:
        if scored.who is None or scored.points < 0:
            return super().score_sentence(scored, before)
        name, side = before[scored.who].name, scored.side.label
        return f"{name} scores {scored.points} for {side}, for a total of {scored.score}."


MISSION = RunDown()
