"""Choosing where to flee, withdraw or shoot from."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

import shapely
from shapely.geometry.base import BaseGeometry

from game.analysis.odds import Forecast, flight_areas, forecast, pursuit_at
from game.analysis.odds.safe_spots import full_distance_spots
from game.rules.answers import GoTo
from game.rules.core.move import MovePlan
from game.rules.core.shooting import in_cover
from game.rules.core.spot import ChooseSpot
from game.rules.ids import Refusal
from game.rules.kinds import SpotKind
from game.rules.missions import mission_of
from game.rules.wording import inches
from game.table import Point, Route, regions
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.outlook import Cover, Outlook
from game.ui.aids.route import RoutePlotter, cost_text
from game.ui.aids.tool import BUTTON_GAP, BUTTON_HEIGHT, Guide, plate, plate_height
from game.ui.aids.warnings import invited, warning_marks
from game.ui.board.marks import Area, Callout, Label, Mark, Ring
from game.ui.kit import Box, Prose, TextRun, Ui, palette
from game.ui.kit.later import Later
from game.ui.prompts.chances import assumed_words, at_risk
from game.ui.prompts.prompt import AnswerChannel, Prompt
from game.ui.prompts.redirects import harm_words, redirect_marks
from game.ui.prompts.refusals import refusal_mark
from game.ui.prompts.results import one_under_another
from game.ui.prompts.wording import title_of

HINTS = [("Click", "Place"), ("tab", "Next spot"), ("Arrows", "Nudge"), ("enter", "Confirm")]
BY_INSTINCT = "Instinct drives it as far from the enemy as it can get: into the lit area."
ADVICE = {
    SpotKind.INSTINCT: BY_INSTINCT,
    SpotKind.INSTINCT_RESUMED: BY_INSTINCT,
    SpotKind.UNDER_FIRE: "The shot follows it. It has cover on the marked bands.",
    SpotKind.SKILL: "A skill takes it there, and the enemy cannot react.",
    SpotKind.FIRING: "It shoots from the spot that you choose.",
    SpotKind.FALL_BACK: "It backs away, still facing the enemy that it guards against.",
}
NO_COVER = "The shot follows it, and there is no cover in reach."
ROOM_FOR_A_LABEL = 0.7


def _deepest(area: BaseGeometry) -> list[tuple[float, Point]]:
    """The spot furthest inside each part of an area, with how far inside; the deepest first."""
    parts = (part for part in shapely.get_parts(area) if part.area > 0)
    radii = (shapely.maximum_inscribed_circle(part, 0.02) for part in parts)
    return sorted(((line.length, line.coords[0][:2]) for line in radii), reverse=True)


class SpotPrompt(Prompt[ChooseSpot]):
    """Shows the legal area. In a flight from a Charge it is split into safe and catchable."""

    dice = True
    picks_miniatures = False
    explains_ground = True

    def __init__(self, decision: ChooseSpot, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._plotter = RoutePlotter(decision.within)
        self._ground = flight_areas(decision)
        self._answer: GoTo | None = None
        self._preview: Later[list[Mark]] = Later(list)
        self._drawn: list[Mark] = []
        """The latest preview to have been worked out. It stands until the next has."""
        self._caught = False
        self._tallest = 0.0
        """The panel never shrinks, so that what is under it keeps still."""
        self._odds: Forecast | None = None
        self._outlook: Outlook | None = None
        self._cover = self._direct_cover = self._find_cover()
        self._weighing: Iterator[object] | None = None
        self._redirects = Later(self._find_redirects)

    def prepare(self) -> None:
        self._plotter.finish()
        if self._ground is not None:
            _ = self._labels

    def stops(self) -> Sequence[Point]:
        if not self._plotter.via:
            return self._stops
        self._plotter.finish()
        return self._plotter.nearest(self._stops)

    def point(self, cursor: Cursor) -> None:
        via = self._plotter.via
        self.take_waypoint(self._plotter, cursor)
        if self._plotter.via != via:
            self._cover = self._find_cover()
        answer = None
        if cursor.at is not None:
            covered = None if self._cover is None else self._cover.snapped(cursor.at)
            spot = covered or self._plotter.spot(cursor.at)
            answer = GoTo(self.decision.subject, spot, self._plotter.via)
        if answer != self._answer:
            self._answer, self._caught = answer, False
            self._odds = self._weighing = self._outlook = None
            self._drawn = self._preview.result or self._drawn
            self._preview = Later(partial(self._at, answer))
        if cursor.confirmed and answer is not None:
            self.channel.give(answer)

    def back(self) -> bool:
        if dropped := self._plotter.unpin():
            self._cover = self._find_cover()
        return dropped

    def marks(self) -> list[Mark]:
        side, split = self.decision.side, self._ground
        if (preview := self._preview.get()) is not None:
            self._drawn = preview
        drawn: list[Mark] = [Ring(self.decision.subject, "selected"), *self._drawn]
        if split is None or self._plotter.via:
            drawn.append(Area(self._plotter.area, "reach", side))
        else:
            drawn += [Area(split.safe, "safe"), Area(split.catchable, "danger")]
            ghost = None if self._answer is None else self._answer.to
            drawn += [m for m in self._labels if ghost is None or math.dist(m.at, ghost) > 2]
        if self._cover is not None:
            drawn += self._cover.marks
        if self._outlook is not None:
            drawn += self._outlook.marks()
        return drawn if self._caught else drawn + (self._redirects.get() or [])

    def guide(self) -> Guide:
        title = f"Choose where {self.position.name(self.decision.subject)} ends"
        outlook = [] if self._outlook is None else self._outlook.words()
        words = one_under_another(self._risks(), outlook)
        return Guide(title, words or self._advice(), HINTS, self.decision.rule)

    def height(self, ui: Ui, width: float) -> float:
        needed = plate_height(ui, width, self.guide(), buttons=self.decision.decline is not None)
        self._tallest = max(self._tallest, needed)
        return self._tallest

    def draw(self, ui: Ui, box: Box) -> None:
        decision, box = self.decision, plate(ui, box, self.decision.side)
        if decision.decline is not None:
            place, box = box.cut_bottom(BUTTON_HEIGHT, BUTTON_GAP)
            if kit.button(ui, place, "Stay", id="stay", key="s"):
                self.channel.give(decision.decline)
        self._weighing = self._weighing or self._weigh(ui)
        ui.idle_tasks.append(self._weighing)
        self.guide().draw(ui, box)

    def _find_cover(self) -> Cover | None:
        """The cover that a flight under fire can still reach, after its waypoints."""
        decision = self.decision
        if decision.kind is not SpotKind.UNDER_FIRE or decision.threat is None:
            return None
        cover = Cover(self._plotter.leg, decision.threat)
        deque(cover.search, maxlen=0)  # The next click may already need it.
        return cover

    def _advice(self) -> Prose:
        decision = self.decision
        if self._cover is not None and not self._cover.spots:
            return NO_COVER
        if self._ground is None or decision.chaser is None:
            far = inches(decision.within.mover.allowance)
            return ADVICE.get(decision.kind, f"It may go up to {far}, to any spot in the lit area.")
        caught = f": {self.position.name(decision.chaser.id)} can still catch it."
        danger = TextRun("Danger", bold=True, colour=palette.DANGER)
        if self._ground.safe.is_empty:
            return ["No spot is safe. ", danger, caught]
        return [
            TextRun("Safe", bold=True, colour=palette.SAFE),
            ": out of reach.   ",
            danger,
            caught,
        ]

    @cached_property
    def _labels(self) -> list[Label]:
        assert self._ground is not None
        taken = regions.disc(self.home, self.decision.within.mover.radius + 1)
        parts = (
            (self._ground.safe, "SAFE", palette.SAFE),
            (self._ground.catchable, "DANGER", palette.DANGER),
        )
        return [
            Label(spot, text, colour, filled=True)
            for area, text, colour in parts
            for depth, spot in _deepest(area.difference(taken))[:1]
            if depth > ROOM_FOR_A_LABEL
        ]

    @cached_property
    def _stops(self) -> list[Point]:
        """With no waypoints: safe spots and cover first, then the longest runs."""
        decision, destinations = self.decision, self.decision.within
        wanted = [] if self._ground is None else [spot for _, spot in _deepest(self._ground.safe)]
        threat = self.position[decision.threat or decision.subject].centre
        if self._direct_cover is not None:
            wanted += self._direct_cover.spots[:1]
        wanted += full_distance_spots(destinations, threat)
        spots: list[Point] = []
        for spot in filter(None, map(destinations.nearest, wanted)):
            if all(math.dist(spot, other) > 0.3 for other in spots):
                spots.append(spot)
        spots.sort(key=lambda spot: decision.subject in pursuit_at(decision, spot))
        return spots or [spot for spot in [destinations.some_spot] if spot is not None]

    def _at(self, answer: GoTo | None) -> list[Mark]:
        if answer is None:
            return self._plotter.marks(None, None)
        assert answer.to is not None
        route, clear = self.decision.check(answer), self.decision.within.mover.radius + 0.3
        drawn = self._plotter.marks(answer.to, route)
        if isinstance(route, Refusal):
            return [*drawn, refusal_mark(answer.to, route, clear)]
        assert route is not None
        note, colour, icon = self._verdict(route)
        mission = mission_of(self.position.state)
        note += filter(None, [mission.move_note(self.position, answer.who, route.end)])
        callout = Callout(route.end, " · ".join([cost_text(route), *note]), colour, icon, clear)
        return [*drawn, callout, *self._warnings(route)]

    def _verdict(self, route: Route) -> tuple[list[str], str, str | None]:
        decision, who = self.decision, self.decision.subject
        if decision.chaser is not None:
            self._caught = who in pursuit_at(decision, route.end)
            if self._caught:
                return ["it is caught here"], palette.DANGER, "warning"
            return ["it gets away"], palette.SAFE, "tick"
        if decision.kind is SpotKind.UNDER_FIRE and decision.threat is not None:
            if in_cover(self.position.supposing(who, at=route.end), who, decision.threat):
                return ["in cover"], palette.SAFE, "tick"
            return ["no cover"], palette.TEXT, None
        return [], palette.TEXT, None

    def _warnings(self, route: Route) -> list[Mark]:
        """A flight draws free attacks; one from instinct draws reactions too, as a Move does."""
        decision = self.decision
        by_instinct = decision.kind is SpotKind.INSTINCT
        if not (by_instinct or self.position[decision.subject].fleeing):
            return []
        plan = MovePlan(decision.within.mover, route, decision.rule)
        return warning_marks(self.position, invited(self.position, plan, reactions=by_instinct))

    def _find_redirects(self) -> list[Mark]:
        """Who could take the Charge, which is the same from every safe spot."""
        decision = self.decision
        if self._ground is None or not self._ground.others or decision.chaser is None:
            return []
        spot = next(iter(self._stops), None)
        odds = forecast(decision, GoTo(decision.subject, spot)) or Forecast()
        return redirect_marks(self.position, decision.chaser.id, odds, chances=self.channel.chances)

    def _weigh(self, ui: Ui) -> Iterator[object]:
        """The odds and the outlook of the spot under the cursor, which wait for it to rest."""
        decision, answer, chances = self.decision, self._answer, self.channel.chances
        if answer is None or not isinstance(route := decision.check(answer), Route):
            return
        if not self._caught:  # A miniature that is caught is in a melee, which comes first.
            outlook = Outlook(self.position, decision.subject, route.end, False, chances)
            yield from outlook.work_out()
            self._outlook = outlook
        if decision.follow_up is not None and chances:
            self._odds = forecast(decision, answer)
        ui.stale = True
        yield self._odds

    def _risks(self) -> list[TextRun]:
        """What ending on that spot may cost, and whom."""
        odds, position = self._odds, self.position
        if odds is None or not (exposed := [who for who in odds.risks if at_risk(odds, who)]):
            return []
        harms = "; ".join(f"{position.name(who)} {harm_words(odds.risks[who])}" for who in exposed)
        runs = [TextRun("Ending here: ", bold=True, colour=palette.WARNING), TextRun(f"{harms}. ")]
        if odds.reply is not None and len(odds.replies) > 1:
            runs.append(
                TextRun(f"Best answer: {title_of(position, odds.reply)}. ", colour=palette.MUTED)
            )
        return [*runs, TextRun(assumed_words(odds), colour=palette.MUTED)]
