"""All that shows a game, laid out: table, top bar, banner, dice, card and log."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import dist
from typing import NamedTuple

from game.recording.lines import Header
from game.rules.state import Id
from game.table import DIFFICULT_LIMIT, OBSTACLE_COST, Point, Terrain
from game.ui import kit
from game.ui.board.animator import Animator, Sound
from game.ui.board.board import Board
from game.ui.board.marks import Callout, Mark, PolygonOutline, Ring
from game.ui.hud import banner, sidebar, top_bar
from game.ui.hud.banner import BannerText
from game.ui.hud.cached_panel import CachedPanel
from game.ui.hud.dock import Dock, draw_dock, lay_out_dock
from game.ui.hud.warm_up import warm_up
from game.ui.kit import Box, Ui, palette
from game.ui.kit.input import LEFT, NOWHERE

__all__ = ["BannerText", "Dock", "Pointer", "TableView", "ViewLayout"]

ROOMY = 1400
"""The width in points above which the sidebar is wide."""
WHEEL_ZOOM, KEY_ZOOM, KEY_PAN = 1.18, 1.3, 110
RESTING = 0.5
"""Seconds for which the mouse lies still on terrain before it is named."""
PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
TERRAIN = {
    Terrain.IMPASSABLE: "Impassable: blocks moves and sight",
    Terrain.OBSTACLE: f"Obstacle: {OBSTACLE_COST:g}″ extra to cross",
    Terrain.DIFFICULT: f"Difficult: at most {DIFFICULT_LIMIT:g}″ once in it",
}


class Pointer(NamedTuple):
    """What the mouse is doing on the table."""

    at: Point | None = None
    who: Id | None = None
    clicked: bool = False
    right_clicked: bool = False
    touch: kit.WidgetState = kit.WidgetState("")


class ViewLayout(NamedTuple):
    """The room that the view leaves to its screen."""

    dock: Box
    buttons: Box
    table: Box
    side: Box
    free: Box


class TableView:
    """A screen calls `update`, then `listen`, `draw` and `steer`."""

    def __init__(self, header: Header, sound: Sound | None = None) -> None:
        self.header = header
        self.animator = Animator(header.start, sound)
        self.board = Board(header.map)
        self.camera = self.board.camera
        self.selected: Id | None = None
        """Whose card shows, unless the mouse is on another."""
        self.follow = True
        self.name_terrain = True
        self._sidebar, self._top_bar = sidebar.Sidebar(), CachedPanel[Box]()
        self._box: Box | None = None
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

    def update(self, dt: float, speed: float = 1) -> None:
        """Let time pass. The speed is the animations'; the camera keeps its own."""
        self.animator.update(dt * speed)
        if self.follow and self.animator.focus is not self._followed:
            self._followed = self.animator.focus
            self.camera.reveal(self.animator.focus)
        self.camera.update(dt)
        if self._rest is not None:
            self._rest = self._rest[0], self._rest[1] + dt

    def reveal(self, points: Iterable[Point], margin: float = 2) -> None:
        """Glide as little as shows the points clear of the panels."""
        self.camera.reveal(points, margin)

    def frame(self, points: Iterable[Point], margin: float = 3, *, at_once: bool = False) -> None:
        """Close in on the points."""
        self.camera.frame(points, margin, at_once=at_once)

    def listen(self, ui: Ui, box: Box | None = None, *, pan: bool = True) -> Pointer:
        """Take the mouse on the table. Without `pan`, the left button's drag is the screen's."""
        self._box = box
        touch = ui.region("Table", self._split(ui)[1], id="table", focusable=False)
        if touch.dragged and any(touch.drag) and (pan or LEFT not in ui.input.buttons):
            self.camera.pan(*touch.drag)
        if touch.wheel:
            self.camera.zoom_by(WHEEL_ZOOM**touch.wheel, ui.mouse)
        at = self.camera.to_table(ui.mouse) if touch.hovered or touch.held else None
        who = None if at is None else self.board.miniature_at(self.animator.state, at)
        if ui.mouse != self._mouse_moved[0]:
            self._mouse_moved = ui.mouse, self.animator.moment
        clicked = touch.clicked and not touch.dragged
        self._pointer = Pointer(at, who, clicked, touch.right_clicked, touch)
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
        dock: Dock | None = None,
        card: bool = True,
        log: bool = True,
        dice: bool = True,
    ) -> ViewLayout:
        """Draw everything, and say what room is left."""
        animator, state, header = self.animator, self.animator.state, self.header
        top, table, right = self._split(ui)
        deciding = None if banner_text is None else banner_text.side
        dock_layout = lay_out_dock(ui, table, dock, state, animator.rolls if dice else ())
        heads = banner.banner_boxes(ui, table, banner_text, state, header)
        ceiling = max((box.bottom for box in heads), default=table.y)
        free = table._replace(y=ceiling, h=max(table.h / 4, dock_layout.top - ceiling))
        marks = [*marks, *self._own_marks(ui)]
        panels = [*heads, *dock_layout.plates, dock_layout.dock]
        self.board.draw(ui, table, state, marks, animator, clear=free, panels=panels)
        if deciding is not None:
            banner.draw_glow(ui, table, deciding)
        banner.draw_banner(ui, table, banner_text, state, header)
        draw_dock(ui, dock_layout, state, palette.team(deciding).main, animator.thrown)
        paint = partial(top_bar.draw_top_bar, ui, top, table.cx, state, header)
        buttons = self._top_bar.draw(ui, top, (state, header), paint)
        shown = self._carded() if card else None
        side = self._sidebar.draw(ui, right, animator, shown, log=log)
        if deciding is not None:
            banner.draw_frame(ui, self._box or ui.box, deciding)
        self._warm_up(ui, sidebar.card_room(right))
        return ViewLayout(dock_layout.dock, buttons, table, side, free)

    def _warm_up(self, ui: Ui, card: Box) -> None:
        if self._warm_up_task[0] != (card, ui.scale):
            self._warm_up_task = (card, ui.scale), warm_up(self.animator.state, card, ui.scale)
        ui.idle_tasks.append(self._warm_up_task[1])

    @property
    def _pointing(self) -> bool:
        """Whether the mouse has moved since the last event. One left lying asks for nothing."""
        return self._mouse_moved[1] == self.animator.moment

    def _split(self, ui: Ui) -> tuple[Box, Box, Box]:
        top, body = (self._box or ui.box).cut_top(top_bar.HEIGHT)
        right, table = body.cut_right(sidebar.WIDE if body.w > ROOMY else sidebar.NARROW)
        return top, table, right

    def _own_marks(self, ui: Ui) -> Iterator[Mark]:
        state, (at, who, *_) = self.animator.state, self._pointer
        if state.active is not None and state[state.active].standing:
            yield Ring(state.active, "active")
        if who is not None:
            yield Ring(who, "hovered")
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

    def _carded(self) -> Id | None:
        """Whose card shows. There is always one, so that the log does not jump about."""
        state = self.animator.state
        own = (m.id for m in state.standing(state.turn))
        pointed = self._pointer.who if self._pointing else None
        wanted = pointed, self.selected, state.active, self.animator.action.subject, *own
        return next((id for id in (*wanted, *state.miniatures) if id in state.miniatures), None)
