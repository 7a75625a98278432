"""All that shows a game, laid out: the table, with the top bar, rosters and column round it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import dist
from typing import NamedTuple

from game.recording.lines import Header
from game.rules.sides import Side
from game.rules.state import Id
from game.table import DIFFICULT_LIMIT, OBSTACLE_COST, Point, Terrain
from game.ui import kit
from game.ui.board.animator import Animator, Sound
from game.ui.board.board import Board
from game.ui.board.marks import Callout, Circle, Mark, PolygonOutline, Ring
from game.ui.hud import banner, top_bar
from game.ui.hud.banner import BannerText
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.clock import ClockReading
from game.ui.hud.column import Panel, draw_stack, fixed_panel, stack_height
from game.ui.hud.dice_tray import dice_panel
from game.ui.hud.frame import GAP, Frame, frame_for
from game.ui.hud.reference import LEAST_CARD, LOG_UNDER_CARD, Reference, draw_card_now
from game.ui.hud.rosters import Rosters, card_over_rosters, lay_out_rosters, least_rosters_height
from game.ui.hud.warm_up import warm_up
from game.ui.kit import Box, Ui, palette
from game.ui.kit.input import LEFT, NOWHERE

__all__ = ["BannerText", "Pointer", "TableView", "ViewLayout"]

WHEEL_ZOOM, KEY_ZOOM, KEY_PAN = 1.18, 1.3, 110
NO_PANEL = fixed_panel(0, lambda ui, box: None)
RESTING = 0.5
"""Seconds for which the mouse lies still on terrain before it is named."""
PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
TERRAIN = {
    Terrain.IMPASSABLE: "Impassable: blocks moves and sight",
    Terrain.OBSTACLE: f"Obstacle: {OBSTACLE_COST:g}″ extra to cross",
    Terrain.DIFFICULT: f"Difficult: at most {DIFFICULT_LIMIT:g}″ once in it",
}


class Pointer(NamedTuple):
    """What the mouse is doing on the table. On a roster's row, it is as if on that miniature."""

    at: Point | None = None
    who: Id | None = None
    clicked: bool = False
    right_clicked: bool = False
    touch: kit.WidgetState = kit.WidgetState("")
    row: Id | None = None
    """Whose row it is on, even if that miniature is not yet on the table."""


class ViewLayout(NamedTuple):
    """The room that the view leaves to its screen."""

    buttons: Box
    """In the top bar."""
    table: Box
    rest: Box
    """Under the column's panels, or beside them: where the card and the log go."""
    page: Box
    """Above the rosters, as tall as the view's `page_height`."""


class TableView:
    """A screen calls `update`, then `listen`, `draw` and `steer`."""

    def __init__(self, header: Header, sound: Sound | None = None) -> None:
        self.header = header
        self.animator = Animator(header.start, sound)
        self.board = Board(header.map)
        self.camera = self.board.camera
        self.selected: Id | None = None
        """Whose row is marked, and whose card shows if there is room."""
        self.pointed: Id | None = None
        """The miniature that the mouse is on, on the table or in its roster."""
        self.follow = False
        """Whether the camera keeps what is happening in view."""
        self.name_terrain = True
        self.page_height = 0.0
        """The room to keep above the rosters, for a page that the screen draws."""
        self.under_rosters = NO_PANEL
        """It takes no room from the open choice. If the rosters have none, it follows that."""
        self.room_kept = 0.0
        """The most that it has taken from the rosters. They give it up once, and keep still."""
        self.has_card = False
        """Whether the last drawing had a place for a card under the rosters."""
        self._rosters, self._reference = Rosters(header), Reference()
        self.clocks: dict[Side, ClockReading] = {}
        """Of the sides that are timed. Whoever keeps the time replaces it."""
        self._top_bar = CachedPanel[Box]()
        self._pointer = Pointer()
        self._mouse_moved: tuple[kit.Spot, int] = NOWHERE, 0
        """Where the mouse last went, and at which moment of the game."""
        self._followed: object = None
        self._warm_up_task: tuple[object, Iterator[object]] = None, iter(())
        self._rest: tuple[kit.Spot, float] | None = None
        """Where the mouse is on terrain, and for how long it has been."""

    @property
    def animating(self) -> bool:
        """Whether it needs more frames."""
        waiting = self._rest is not None and self._rest[1] < RESTING
        return self.animator.animating or self.camera.moving or waiting

    @property
    def busy(self) -> bool:
        """Whether events are playing out, or the camera has yet to come back from them."""
        return self.animator.busy or self.camera.away

    @property
    def on_rosters(self) -> bool:
        """Whether the player is pointing at a roster's row."""
        return self._pointer.row is not None and self._pointing

    def skip(self) -> None:
        """Finish every event at once, and give the player's view back."""
        self.animator.skip()
        self.camera.come_back(at_once=True)

    def update(self, dt: float, speed: float = 1, *, close_ups: bool = False) -> None:
        """Let time pass. The speed is the animations'; the camera keeps its own."""
        self.animator.update(dt * speed)
        if self.follow and self.animator.focus is not self._followed:
            self._followed = self.animator.focus
            self.camera.reveal(self.animator.focus)
        if close_ups and (fighters := self._fighters()):
            self.camera.close_in(fighters)
        else:
            self.camera.come_back()
        self.camera.update(dt)
        if self._rest is not None:
            self._rest = self._rest[0], self._rest[1] + dt

    def frame(self, points: Iterable[Point], margin: float = 3, *, at_once: bool = False) -> None:
        """Close in on the points."""
        self.camera.frame(points, margin, at_once=at_once)

    def listen(self, ui: Ui, *, pan: bool = True, rows: bool = True) -> Pointer:
        """Take the mouse on the table, and with `rows`, on the rosters.

        Without `pan`, the left button's drag is the screen's.
        """
        frame, state = self._frame(ui), self.animator.state
        touch = ui.region("Table", frame.table, id="table", focusable=False)
        if touch.dragged and any(touch.drag) and (pan or LEFT not in ui.input.buttons):
            self.camera.pan(*touch.drag)
        if touch.wheel:
            self.camera.zoom_by(WHEEL_ZOOM**touch.wheel, ui.mouse)
        at = self.camera.to_table(ui.mouse) if touch.hovered or touch.held else None
        who = None if at is None else self.board.miniature_at(state, at)
        row, row_touch = self._rosters.listen(ui, frame.rosters, state) or (None, touch)
        self.pointed = row or who
        if row is not None and rows:
            at, touch = state[row].at, row_touch
            who = None if at is None else row
        if ui.mouse != self._mouse_moved[0]:
            self._mouse_moved = ui.mouse, self.animator.moment
        clicked = touch.clicked and not touch.dragged
        self._pointer = Pointer(at, who, clicked, touch.right_clicked, touch, row)
        return self._pointer

    def steer(self, ui: Ui) -> None:
        """Take the keys that pan and zoom, if nothing else has."""
        for key, (dx, dy) in PANS.items():
            if ui.key(f"ctrl+{key}") or (ui.focus is None and ui.key(key)):
                self.camera.pan(dx * KEY_PAN, dy * KEY_PAN, glide=True)
        if closer := ui.key("+", "=") - ui.key("-"):
            self.camera.zoom_by(KEY_ZOOM**closer)
        if ui.key("0"):
            self.camera.fit()

    def draw(
        self,
        ui: Ui,
        marks: Iterable[Mark] = (),
        *,
        banner_text: BannerText | None = None,
        panels: Sequence[Panel] = (),
        foot: Sequence[Panel] = (),
        dice: bool = True,
        reference: bool = True,
    ) -> ViewLayout:
        """Draw everything. `panels` go under the banner, and the dice under them if they fit.

        The `foot` keeps still at the bottom of the column; only its last panel, if room is short.
        Without `reference`, the room of the card and the log is left to the screen.
        """
        animator, state, header = self.animator, self.animator.state, self.header
        frame = self._frame(ui)
        self.board.draw(ui, frame.table, state, [*marks, *self._own_marks(ui)], animator)
        _draw_table_edges(ui, frame.table)
        self._rosters.draw(ui, frame.rosters, state, animator.action, self._lit_rows())
        own_place = lay_out_rosters(frame.rosters, state).card
        tip = self.under_rosters.height(ui, frame.rosters.w)
        if own_place is None and not frame.under_rosters.h:
            panels = [*panels, self.under_rosters]
        elif own_place is None and tip:
            self.under_rosters.draw(ui, frame.under_rosters)
        elif own_place is None:
            _draw_kept_room(ui, frame.under_rosters)
        paint = partial(
            top_bar.draw_top_bar, ui, frame.top, frame.table.cx, state, header, self.clocks
        )
        buttons = self._top_bar.draw(ui, frame.top, (state, header, self.clocks), paint)
        used = banner.draw_banner(ui, frame.column, banner_text, state, header)
        ui.aside, rest = frame.column, frame.column.cut_top(used, GAP)[1]
        if foot and stack_height(ui, rest.w, [*panels, *foot]) - GAP > rest.h:
            panels, foot = [*panels, *foot[:-1]], foot[-1:]
        bottom, rest = rest.cut_bottom(stack_height(ui, rest.w, foot))
        rest = draw_stack(ui, rest, panels)
        tray = dice_panel(state, animator.rolls if dice else (), animator.thrown)
        if tray.height(ui, rest.w) <= rest.h:
            rest = draw_stack(ui, rest, [tray], id="dice")
            rest = frame.annex or rest
        elif frame.annex is not None:
            rest = draw_stack(ui, frame.annex, [tray], id="dice")
        self._draw_reference(ui, rest if reference else rest._replace(h=0), frame.rosters)
        draw_stack(ui, bottom.moved(0, GAP), foot, id="foot")
        if banner_text is not None and banner_text.side is not None:
            banner.draw_rim(ui, ui.box, banner_text.side)
        self._warm_up(ui, own_place or rest._replace(x=0, y=0, h=frame.column.h / 2))
        return ViewLayout(buttons, frame.table, rest, frame.page)

    def _draw_reference(self, ui: Ui, room: Box, rosters: Box) -> None:
        """The card that is pointed at may take the log's room, but the selected one may not."""
        state = self.animator.state
        pointed = self.pointed if self._pointing and self.pointed in state.miniatures else None
        card = self.selected if self.selected in state.miniatures else None
        own_place = lay_out_rosters(rosters, state).card
        self.has_card = own_place is not None
        if own_place is not None:
            self._draw_own_place(ui, own_place, pointed, card or self._in_the_limelight())
            pointed = card = None
        card = card if room.h >= LEAST_CARD + LOG_UNDER_CARD else None
        fits = room.h >= LEAST_CARD
        card = pointed if pointed and fits else card
        self._reference.draw(ui, room, self.animator, card, whole=card != self.selected)
        if pointed is not None and not fits and not ui.input.buttons:
            self._draw_card_over(ui, card_over_rosters(rosters, state, pointed), pointed)

    def _draw_own_place(self, ui: Ui, place: Box, pointed: Id | None, usual: Id | None) -> None:
        """A tip borrows the card's room. If too little is left, only pointing shows a card."""
        # For a roster's row the card covers the tip, and not the rows being pointed at.
        if not self.on_rosters and (height := self.under_rosters.height(ui, place.w)):
            tip, place = place.cut_bottom(height, GAP)
            self.under_rosters.draw(ui, tip)
        if (shown := pointed or usual) is not None and place.h >= LEAST_CARD:
            self._reference.draw_card(ui, place, self.animator, shown)
        elif pointed is not None and not ui.input.buttons:
            over = place._replace(y=place.bottom - LEAST_CARD, h=LEAST_CARD)
            self._draw_card_over(ui, over, pointed)

    def _in_the_limelight(self) -> Id | None:
        """Whoever acts, or acted last, or else is likeliest to act next."""
        state = self.animator.state
        own = (m.id for m in state.standing(state.turn))
        wanted = state.active, self.animator.action.subject, *own, *state.miniatures
        return next((id for id in wanted if id in state.miniatures), None)

    def _draw_card_over(self, ui: Ui, place: Box, who: Id) -> None:
        """The mouse goes through it, to the rows beneath."""
        regions, stops = [*ui.regions], {**ui.stops}
        draw_card_now(ui, place, self.animator, who)
        ui.regions, ui.stops = regions, stops

    def _lit_rows(self) -> dict[Id, str]:
        state = self.animator.state
        wanted = (state.active, palette.WARNING), (self.selected, palette.WARNING)
        return {id: colour for id, colour in (*wanted, (self.pointed, palette.WHITE)) if id}

    def _fighters(self) -> list[Point]:
        """Where the two stand whose dice are being rolled, from then until the blow is over."""
        animator, attack = self.animator, self.animator.action.attack
        if attack is None or not animator.busy:
            return []
        if not any(roll.who == attack.who and roll.target for roll in animator.rolls):
            return []
        return [at for id in (attack.who, attack.target) if (at := animator.state[id].at)]

    def _warm_up(self, ui: Ui, card: Box) -> None:
        if self._warm_up_task[0] != (card, ui.scale):
            self._warm_up_task = (card, ui.scale), warm_up(self.animator.state, card, ui.scale)
        ui.idle_tasks.append(self._warm_up_task[1])

    @property
    def _pointing(self) -> bool:
        """Whether the mouse has moved since the last event. One left lying asks for nothing."""
        return self._mouse_moved[1] == self.animator.moment

    def _frame(self, ui: Ui) -> Frame:
        frame = frame_for(ui.box, self.animator.state.layout, self.page_height)
        if lay_out_rosters(frame.rosters, self.animator.state).card is not None:
            return frame
        self.room_kept = max(self.room_kept, self.under_rosters.height(ui, frame.rosters.w))
        under, rosters = frame.rosters.cut_bottom(self.room_kept, GAP)
        if not self.room_kept or rosters.h < least_rosters_height(self.animator.state):
            return frame
        return frame._replace(rosters=rosters, under_rosters=under)

    def _own_marks(self, ui: Ui) -> Iterator[Mark]:
        state, (at, who, *_) = self.animator.state, self._pointer
        if state.active is not None and state[state.active].standing:
            yield Ring(state.active, "active")
        if self.pointed is not None:
            yield Ring(self.pointed, "hovered")
        found = state.miniatures.get(self._pointer.row or "")
        if found is not None and found.at is not None and self._pointing:
            # The eye is on the roster, and a thin ring alone would not draw it to the table.
            yield Circle(found.at, found.radius + 0.7, palette.WHITE, "solid", width=4)
            yield Callout(found.at, found.name, palette.WHITE, "", found.radius + 0.7)
        piece = None
        if at is not None and who is None and self.name_terrain and self._pointing:
            piece = self.board.terrain_at(state, at)
        if at is None or piece is None:
            self._rest = None
        elif self._rest is None or dist(self._rest[0], ui.mouse) > 6:
            self._rest = ui.mouse, 0
        elif self._rest[1] >= RESTING:
            yield PolygonOutline(piece.polygon, palette.TEXT)
            yield Callout(at, TERRAIN[piece.kind], palette.TEXT, "map", 16 / self.camera.zoom)


def _draw_kept_room(ui: Ui, box: Box) -> None:
    kit.panel(ui, box, palette.EDGE, width=1.5, cut=10)
    ui.text("Tips appear here", box.centre, kit.SMALL.tinted(palette.FAINT), "centre")


def _draw_table_edges(ui: Ui, table: Box) -> None:
    for x in (table.x - 1, table.right):
        ui.fill(Box(x, table.y, 1, table.h), palette.fade(palette.GOLD, 0.4))
