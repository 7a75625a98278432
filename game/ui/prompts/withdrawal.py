"""The cards of Withdrawal and of Avoid Encounter."""

from collections.abc import Iterator

import shapely

from game.rules.answers import Avoid, Cast
from game.rules.destinations import onward
from game.rules.state import Miniature
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal, way_out
from game.rules.withdrawal.escape import PartingShot
from game.rules.withdrawal.free_attack import Leaving
from game.rules.withdrawal.run import runs
from game.table import Point, regions
from game.ui.aids.route import RoutePlotter
from game.ui.board.marks import Area, Arrow, Callout, Ghost, Mark, Ring
from game.ui.kit import palette
from game.ui.prompts.aiming import attack_line
from game.ui.prompts.options import Option, OptionsPrompt
from game.ui.prompts.prompt import AnswerChannel
from game.ui.prompts.refusals import refusal_mark

REAR_DEPTH = 1.3


def _rear(miniature: Miniature, faced: Point) -> Mark:
    """The half that would be behind a miniature, once it had turned to face a point."""
    depth = miniature.radius + REAR_DEPTH
    behind = shapely.LineString([miniature.centre, onward(faced, miniature.centre, depth)])
    half = behind.buffer(depth, cap_style="flat").intersection(
        regions.disc(miniature.centre, depth)
    )
    return Area(half, "danger")


class WithdrawalPrompt(OptionsPrompt[DeclareWithdrawal]):
    """Fall Back or Flee Melee, with the free attacks that each would draw."""

    def __init__(self, decision: DeclareWithdrawal, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._previews: dict[Leaving, list[Mark]] = {}

    def offered(self) -> Iterator[Option]:
        decision = self.decision
        for answer in decision.candidates():
            if not isinstance(answer, Cast) or decision.allows(answer):
                leaver = self.position.state.miniatures.get(answer.who)
                yield Option(decision, answer, kicker="" if leaver is None else leaver.name)

    def scene(self) -> list[Mark]:
        leavers = {option.miniatures[0] for option in self.options if option.miniatures}
        return [Ring(who, "ready") for who in sorted(leavers)]

    def preview(self, option: Option) -> list[Mark]:
        plan = self.decision.check(option.answer)
        if not isinstance(plan, Leaving):
            return super().preview(option)
        if plan not in self._previews:
            self._previews[plan] = self._way_out(plan)
        return self._previews[plan]

    def _way_out(self, leaving: Leaving) -> list[Mark]:
        position, me = self.position, self.position[leaving.who]
        area = RoutePlotter(way_out(position, leaving)).area
        drawn: list[Mark] = [Area(area, "reach", me.side), Ring(me.id, "selected")]
        if leaving.guard is not None:
            drawn.append(_rear(me, position[leaving.guard].centre))
        for enemy in leaving.attackers(position):
            where = "at the rear" if leaving.from_behind(position, enemy) else "from the front"
            at, clear = position[enemy].centre, position[enemy].radius + 0.3
            drawn += [Ring(enemy, "warning"), Callout(at, f"Free attack {where}", clear=clear)]
        return drawn


class AvoidPrompt(OptionsPrompt[DeclareAvoid]):
    """Whether the warband leaves, and where each miniature would run to."""

    def __init__(self, decision: DeclareAvoid, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        colour = palette.team(decision.side).light
        self._runs: list[Mark] = []
        for mover, route in runs(self.position, decision.side):
            trim = mover.radius, mover.radius
            self._runs += [Arrow(route.points, colour, "dashed", trim=trim, width=3)]
            self._runs += [Ghost(mover.id, route.end)]

    def scene(self) -> list[Mark]:
        if self.decision.hindrance is None:
            return []
        first = self.position.state.standing(self.decision.side)[0]
        return [refusal_mark(first.centre, self.decision.hindrance)]

    def preview(self, option: Option) -> list[Mark]:
        return self._runs if isinstance(option.answer, Avoid) else []


class PartingShotPrompt(OptionsPrompt[PartingShot]):
    """Each shot that may be taken at a warband about to run."""

    def preview(self, option: Option) -> list[Mark]:
        if not option.miniatures:
            return []
        shooter, target = option.miniatures
        line = attack_line(self.position, shooter, target)
        return [Ring(shooter, "selected"), Ring(target, "target"), *line]
