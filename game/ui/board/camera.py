"""Which part of the table shows. The table is in inches; the screen is in points."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist, exp, log
from typing import NamedTuple

from game.table import EMPTY_TABLE, Layout, Point
from game.ui.kit import Box, Spot

CLOSEST = 90.0
"""Points to the inch."""
FRAMING = 46.0
"""The closest that the camera goes by itself."""
FIT_MARGIN = 0.5
CLOSE_UP_MARGIN = 4.0
"""Inches."""
LARGE_TABLE = 60.0
"""Inches. When all of a longer table shows, its miniatures are too small to play with."""
GLIDE_RATE, RETURN_RATE = 9.0, 16.0
SETTLING = 0.25
"""Seconds after a zoom in which the picture may still be a draft."""


class CameraView(NamedTuple):
    """The point in the middle of the box, and the points to the inch."""

    x: float
    y: float
    zoom: float


class Camera:
    """Pans, zooms and glides. What it is asked to show is worked out at the next `place`."""

    def __init__(self) -> None:
        self.box = Box(0, 0, 1, 1)
        self.closest_framing = FRAMING
        self.zooming = False
        """Whether the zoom changed in the last step of time."""
        self._table = Box(0, 0, EMPTY_TABLE.width, EMPTY_TABLE.height)
        self._shot = self._goal = CameraView(*self._table.centre, 1)
        self._wishes: list[Callable[[CameraView], CameraView]] = []
        self._cut = self._placed = False
        self._whole = True
        self._settling = 0.0
        self._own_view: CameraView | None = None
        """The player's view, while the camera is away from it."""
        self._returning = False

    @property
    def zoom(self) -> float:
        """Points to the inch."""
        return self._shot.zoom

    @property
    def settling(self) -> bool:
        """Whether the zoom has changed lately."""
        return self._settling > 0

    @property
    def away(self) -> bool:
        """Whether it has closed in on something, and is not yet back at the player's view."""
        return self._own_view is not None

    @property
    def moving(self) -> bool:
        """Whether it needs more frames."""
        return self._shot != self._goal or self.settling or bool(self._wishes) or self.away

    def to_screen(self, point: Point) -> Spot:
        """Where a point of the table shows."""
        (x, y, zoom), (left, top, w, h) = self._shot, self.box
        return left + w / 2 + (point[0] - x) * zoom, top + h / 2 + (point[1] - y) * zoom

    def to_table(self, spot: Spot) -> Point:
        """The point of the table under a spot."""
        x, y, zoom = self._shot
        return x + (spot[0] - self.box.cx) / zoom, y + (spot[1] - self.box.cy) / zoom

    def place(self, box: Box, layout: Layout) -> None:
        """Say where the table is drawn."""
        table = Box(0, 0, layout.width, layout.height)
        self._whole |= table != self._table and not self._wishes
        reshaped = (box.w, box.h, table) != (self.box.w, self.box.h, self._table)
        self.box, self._table = box, table
        if not self._placed or (reshaped and self._whole):
            self._shot = self._goal = self._fitted()
            self._own_view = None
        if not self._placed and not self._wishes and (battlefield := _battlefield(layout)):
            self.frame(battlefield, at_once=True)
        for wish in self._wishes:
            self._goal = wish(self._goal)
        if self._cut or not self._placed:
            self._shot = self._goal
        self._wishes, self._cut, self._placed = [], False, True

    def update(self, dt: float) -> None:
        """Glide on."""
        rate = RETURN_RATE if self.away and self._returning else GLIDE_RATE
        now, goal, share = self._shot, self._goal, 1 - exp(-rate * dt)
        self.zooming = now.zoom != goal.zoom
        self._settling = SETTLING if self.zooming else max(0.0, self._settling - dt)
        if dist(now[:2], goal[:2]) * goal.zoom < 1 and abs(log(now.zoom / goal.zoom)) < 0.002:
            self._shot = goal
            self._own_view = None if self._returning else self._own_view
            return
        # Easing inches to the point, and not its inverse, holds the spot under the cursor still.
        span = 1 / now.zoom + (1 / goal.zoom - 1 / now.zoom) * share
        x, y = now.x + (goal.x - now.x) * share, now.y + (goal.y - now.y) * share
        self._shot = CameraView(x, y, 1 / span if self.zooming else goal.zoom)

    def pan(self, dx: float, dy: float, *, glide: bool = False) -> None:
        """Move the table by so many points."""
        x, y, zoom = self._goal if glide else self._shot
        self._head_for(CameraView(x - dx / zoom, y - dy / zoom, zoom))
        if not glide:
            self._shot = self._goal

    def zoom_by(self, factor: float, about: Spot | None = None) -> None:
        """Glide closer or farther, keeping what is under a spot where it is."""
        spot, whole = about or self.box.centre, self._fitted()
        zoom = min(self._goal.zoom * factor, CLOSEST)
        if zoom <= whole.zoom * 1.001:
            self.fit()
        else:
            self._head_for(self._holding(self.to_table(spot), spot, zoom))

    def fit(self, *, at_once: bool = False) -> None:
        """Show the whole table."""
        self._wishes, self._cut, self._whole = [lambda _: self._fitted()], at_once, True
        self._own_view = None

    def close_in(self, points: Iterable[Point]) -> None:
        """Leave the player's view for a closer one of the points, until `come_back`."""
        bounds = _bounds(points, CLOSE_UP_MARGIN)
        if bounds is None or not self._placed:
            return
        own, close = self._own_view or self._goal, self._framing(bounds)
        if close.zoom < own.zoom:
            close = self._revealing(bounds, own)
        self._own_view, self._goal, self._returning = own, close, False

    def come_back(self, *, at_once: bool = False) -> None:
        """Return to the player's view, if it has been left."""
        if self._own_view is not None:
            self._goal, self._returning = self._own_view, True
            if at_once:
                self._shot, self._own_view = self._goal, None

    def frame(self, points: Iterable[Point], margin: float = 3, *, at_once: bool = False) -> None:
        """Centre on the points, as close as shows them all with a margin in inches."""
        if (bounds := _bounds(points, margin)) is not None:
            self._wishes, self._cut = [lambda _: self._framing(bounds)], at_once
            self._whole, self._own_view = False, None

    def reveal(self, points: Iterable[Point], margin: float = 2) -> None:
        """Move as little as brings the points into view."""
        if (bounds := _bounds(points, margin)) is not None:
            self._wishes.append(partial(self._revealing, bounds))

    def _head_for(self, shot: CameraView) -> None:
        """The player's own move: the table cannot be pushed out of the view."""
        self._goal, self._wishes, self._own_view = self._filled(shot), [], None
        self._whole = self._goal == self._fitted()

    def _holding(self, point: Point, spot: Spot, zoom: float) -> CameraView:
        dx, dy = spot[0] - self.box.cx, spot[1] - self.box.cy
        return CameraView(point[0] - dx / zoom, point[1] - dy / zoom, zoom)

    def _zoom_for(self, bounds: Box) -> float:
        return max(0.5, min(self.box.w / bounds.w, self.box.h / bounds.h))

    def _fitted(self) -> CameraView:
        zoom = min(CLOSEST, self._zoom_for(self._table.inset(-FIT_MARGIN)))
        return CameraView(*self._table.centre, zoom)

    def _framing(self, bounds: Box) -> CameraView:
        bounds = self._on_table(bounds)
        zoom = min(self.closest_framing, self._zoom_for(bounds))
        centred = self._holding(bounds.centre, self.box.centre, zoom)
        return self._revealing(bounds, self._filled(centred))

    def _filled(self, shot: CameraView) -> CameraView:
        """Off centre is better than a view half full of the room beyond the table."""
        (x, y, zoom), table = shot, self._table.inset(-FIT_MARGIN)
        view = Box.around((x, y), self.box.w / zoom, self.box.h / zoom)
        kept = view.kept_in(table)
        x, y = (
            kept.cx if view.w < table.w - 1e-6 else table.cx,
            kept.cy if view.h < table.h - 1e-6 else table.cy,
        )
        return CameraView(x, y, zoom)

    def _revealing(self, bounds: Box, start: CameraView) -> CameraView:
        bounds = self._on_table(bounds)
        zoom = min(start.zoom, self._zoom_for(bounds))
        x = self.box.cx + (bounds.cx - start.x) * zoom
        y = self.box.cy + (bounds.cy - start.y) * zoom
        shown = Box.around((x, y), bounds.w * zoom, bounds.h * zoom).kept_in(self.box)
        if dist(shown.centre, (x, y)) < 0.5 and zoom > 0.999 * start.zoom:
            return start
        x, y, _ = self._holding(bounds.centre, shown.centre, zoom)
        middle = self._holding(self._table.centre, self.box.centre, zoom)
        whole = self._table.inset(-FIT_MARGIN)
        narrow, low = whole.w * zoom <= self.box.w, whole.h * zoom <= self.box.h
        return CameraView(middle.x if narrow else x, middle.y if low else y, zoom)

    def _on_table(self, bounds: Box) -> Box:
        part = bounds.overlap(self._table.inset(-FIT_MARGIN))
        return part if part.w and part.h else bounds


def _battlefield(layout: Layout) -> list[Point]:
    """The zones and Control Points, if they take up only a small part of a large table."""
    points = [*layout.control_points, *(corner for zone in layout.zones for corner in zone)]
    bounds, longest = _bounds(points, 0), max(layout.width, layout.height)
    if bounds is None or longest < LARGE_TABLE or max(bounds.w, bounds.h) > longest * 2 / 3:
        return []
    return points


def _bounds(points: Iterable[Point], margin: float) -> Box | None:
    if not (points := list(points)):
        return None
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-max(margin, 0.1))
