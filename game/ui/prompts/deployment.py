"""Deployment: a line that is ready to accept, in a zone that can be changed."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.rules.answers import Deploy
from game.rules.core.deployment import Deployment
from game.rules.ids import Refusal
from game.rules.position import base_of
from game.rules.state import Id
from game.table import SLACK, Point, rounded
from game.table.default_deployment import deployment_area
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.tool import BUTTON_GAP, BUTTON_HEIGHT, Guide, plate, plate_height
from game.ui.board.marks import Circle, Ghost, Mark, Zone
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.prompt import AnswerChannel, Prompt
from game.ui.prompts.refusals import refusal_mark

SNAP = 1.2
HINTS = [("tab", "Next"), ("enter", "Lift or set down"), ("Arrows", "Nudge")]


class DeploymentPrompt(Prompt[Deployment]):
    """Lets a player move miniatures about in a zone before setting them all down."""

    def __init__(self, decision: Deployment, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._zones = [offer.zone for offer in decision.offers if isinstance(offer, Deploy)]
        self._lifted: Id | None = None
        self._pointed: Id | None = None
        self._room: BaseGeometry = shapely.Polygon()
        self._spot: Point | None = None
        self._just_lifted = False
        self._take(self._zones[0])

    @property
    def subject(self) -> Id | None:
        return self._lifted or self._pointed or self.decision.warband[0]

    @property
    def home(self) -> Point:
        return self._spots[self._lifted or self.decision.warband[0]]

    def stops(self) -> Sequence[Point]:
        return list(self._spots.values()) if self._lifted is None else [self.home]

    def point(self, cursor: Cursor) -> None:
        at = cursor.at
        if self._lifted is not None:
            self._carry(self._lifted, cursor)
        elif cursor.row in self._spots:
            self._pointed = cursor.row
            if cursor.confirmed:
                self._lift(cursor.row, by_press=False)
        elif at is not None:
            near = (id for id, spot in self._spots.items() if self._covers(id, spot, at))
            self._pointed = next(near, None)
            if self._pointed is not None and (cursor.pressed or cursor.confirmed):
                self._lift(self._pointed, by_press=cursor.pressed)
            elif cursor.confirmed:
                self._take_zone_at(at)
        self.dragging = self._lifted is not None

    def back(self) -> bool:
        was, self._lifted = self._lifted, None
        return was is not None

    def marks(self) -> list[Mark]:
        side = self.decision.side
        drawn: list[Mark] = [Zone(self._zone, side, lit=True)]
        drawn += [Zone(z, label="Click to deploy here") for z in self._zones if z != self._zone]
        drawn += [
            Ghost(id, at, self._facing) for id, at in self._spots.items() if id != self._lifted
        ]
        who = self._lifted or self._pointed
        if who is None:
            return drawn
        spot = (self._lifted and self._spot) or self._spots[who]
        refusal = self._refusal(who, spot)
        drawn.append(Circle(spot, self.position[who].radius + 0.2, palette.WHITE, "solid"))
        if self._lifted is not None:
            drawn.append(Ghost(who, spot, self._facing, legal=refusal is None))
        return drawn if refusal is None else [*drawn, refusal_mark(spot, refusal)]

    def guide(self) -> Guide:
        words = "Accept this line, or first drag miniatures about inside the zone."
        return Guide("Set your warband down", words, HINTS, self.decision.rule)

    def height(self, ui: Ui, width: float) -> float:
        return plate_height(ui, width, self.guide(), buttons=True)

    def draw(self, ui: Ui, box: Box) -> None:
        side = self.decision.side
        row, inside = plate(ui, box, side).cut_bottom(BUTTON_HEIGHT, BUTTON_GAP)
        self.guide().draw(ui, inside)
        accept, other = row.cut_left(row.w / 2 - 4, 8) if len(self._zones) > 1 else (row, None)
        if kit.button(
            ui,
            accept,
            "Deploy",
            id="deploy",
            key="d",
            look="primary",
            accent=palette.team(side).main,
        ):
            self.channel.give(Deploy(side, self._zone, tuple(self._spots.items())))
        if other is not None and kit.button(ui, other, "Other zone", id="other_zone", key="z"):
            self._take(self._zones[(self._zones.index(self._zone) + 1) % len(self._zones)])

    def _take(self, zone: int) -> None:
        deployed = self.decision.plan(Deploy(self.decision.side, zone))
        self._zone, self._spots, self._facing = zone, dict(deployed.spots), deployed.heading
        self._lifted = self._pointed = None

    def _take_zone_at(self, at: Point) -> None:
        outlines = self.position.state.layout.zones
        for zone in self._zones:
            if zone != self._zone and shapely.Polygon(outlines[zone]).covers(shapely.Point(at)):
                self._take(zone)

    def _covers(self, who: Id, spot: Point, point: Point) -> bool:
        return math.dist(spot, point) <= self.position[who].radius + 0.1

    def _lift(self, who: Id, *, by_press: bool) -> None:
        others = {id: spot for id, spot in self._spots.items() if id != who}
        table, zone = (
            self.decision.table_with(self._zone, others),
            self.position.state.layout.zones[self._zone],
        )
        room = deployment_area(table, base_of(self.position[who], self._spots[who]), zone)
        self._lifted, self._spot, self._room = who, self._spots[who], room.buffer(-2 * SLACK)
        self._just_lifted = by_press

    def _carry(self, who: Id, cursor: Cursor) -> None:
        """It follows the cursor until a drag ends or, if it was only clicked, the next click."""
        if cursor.at is not None:
            self._spot = self._snapped(cursor.at)
        if cursor.confirmed and self._just_lifted:
            self._just_lifted = False
        elif self._spot is not None and (
            cursor.confirmed or (cursor.dropped and self._just_lifted)
        ):
            refusal = self._refusal(who, self._spot)
            if refusal is None:
                self._spots[who] = self._spot
            else:
                self.channel.refuse(refusal)
            self._lifted = None

    def _snapped(self, point: Point) -> Point:
        if self._room.is_empty or self._room.distance(shapely.Point(point)) > SNAP:
            return rounded(point)
        nearest = nearest_points(self._room, shapely.Point(point))[0]
        return rounded((nearest.x, nearest.y))

    def _refusal(self, who: Id, spot: Point) -> Refusal | None:
        spots = tuple((self._spots | {who: spot}).items())
        verdict = self.decision.check(Deploy(self.decision.side, self._zone, spots))
        return verdict if isinstance(verdict, Refusal) else None
