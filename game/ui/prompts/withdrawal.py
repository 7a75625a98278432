"""The cards of Withdrawal and of Avoid Encounter."""

from collections.abc import Iterator, Sequence
from functools import partial

import shapely

from game.rules.answers import Avoid, Cast, FallBack
from game.rules.destinations import onward
from game.rules.state import Id, Miniature
from game.rules.withdrawal.avoid import DeclareAvoid
from game.rules.withdrawal.declare import DeclareWithdrawal, way_out
from game.rules.withdrawal.escape import PartingShot
from game.rules.withdrawal.free_attack import Leaving
from game.rules.withdrawal.run import runs
from game.table import Point, regions
from game.ui.aids.cursor import Cursor
from game.ui.aids.route import RoutePlotter
from game.ui.aids.tool import Guide, plate, plate_height
from game.ui.board.marks import Area, Arrow, Callout, Ghost, Mark, Ring
from game.ui.hud.frame import GAP
from game.ui.kit import Box, Ui, palette
from game.ui.kit.later import Later
from game.ui.prompts.aiming import attack_line
from game.ui.prompts.options import Option, OptionsPrompt
from game.ui.prompts.prompt import AnswerChannel, choice_ring
from game.ui.prompts.refusals import refusal_mark

REAR_DEPTH = 1.3
HINTS = [("Click", "Select"), ("tab", "Next"), ("enter", "Select")]


def _rear(miniature: Miniature, faced: Point) -> Mark:
    """The half that would be behind a miniature, once it had turned to face a point."""
    depth = miniature.radius + REAR_DEPTH
    behind = shapely.LineString([miniature.centre, onward(faced, miniature.centre, depth)])
    half = behind.buffer(depth, cap_style="flat").intersection(
        regions.disc(miniature.centre, depth)
    )
    return Area(half, "danger")


class WithdrawalPrompt(OptionsPrompt[DeclareWithdrawal]):
    """A miniature is picked on the table, and then one of its ways out."""

    tells_spending = True

    def __init__(self, decision: DeclareWithdrawal, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._previews: dict[Leaving, Later[list[Mark]]] = {}
        ways = (answer for answer in decision.candidates() if answer != decision.decline)
        self._leavers = list(dict.fromkeys(answer.who for answer in ways))
        self._picked: Id | None = None
        self.select(self._leavers[0] if len(self._leavers) == 1 else None)

    @property
    def subject(self) -> Id | None:
        return self._picked

    @property
    def question(self) -> str:
        if self._picked is None:
            return self.decision.question
        return f"Does {self.position.name(self._picked)} withdraw?"

    def select(self, who: Id | None) -> None:
        """Show a miniature's ways out. Tab goes through the miniatures, and then the cards."""
        self._picked, self.steered = who, who is None
        self.offer_afresh()

    def stops(self) -> Sequence[Point]:
        return self.centres(self._leavers)

    def point(self, cursor: Cursor) -> None:
        if cursor.confirmed and cursor.who in self._leavers and cursor.who != self._picked:
            self.select(cursor.who)

    def back(self) -> bool:
        if self._picked is None or len(self._leavers) == 1:
            return False
        self.select(None)
        return True

    def offered(self) -> Iterator[Option]:
        decision = self.decision
        for answer in decision.candidates():
            if answer.who != self._picked and answer != decision.decline:
                continue
            if isinstance(answer, FallBack):
                yield Option(
                    decision, answer, heading=f"{{}} from {self.position.name(answer.target)}"
                )
            elif not isinstance(answer, Cast) or decision.allows(answer):
                yield Option(decision, answer)

    def guide(self) -> Guide:
        words = "Select a ringed one to see its ways out of the melee. Selecting commits nothing."
        return Guide("Select a miniature, or fight on", words, HINTS, self.decision.rule)

    def height(self, ui: Ui, width: float) -> float:
        return self._guide_height(ui, width) + super().height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        top, rest = box.cut_top(self._guide_height(ui, box.w))
        if top.h:
            self.guide().draw(ui, plate(ui, top.cut_bottom(GAP)[1], self.decision.side))
        super().draw(ui, rest)

    def _guide_height(self, ui: Ui, width: float) -> float:
        return plate_height(ui, width, self.guide()) + GAP if self._picked is None else 0

    def scene(self) -> list[Mark]:
        return [
            Ring(who, "selected") if who == self._picked else choice_ring(self.position[who])
            for who in self._leavers
        ]

    def preview(self, option: Option) -> list[Mark]:
        plan = self.decision.check(option.answer)
        if not isinstance(plan, Leaving):
            return super().preview(option)
        if plan not in self._previews:
            self._previews[plan] = Later(partial(self._way_out, plan))
        return self._previews[plan].get() or []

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
