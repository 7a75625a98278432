"""Which part of the table shows. The table is in inches; the screen is in points."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist, exp, log
from typing import Literal, NamedTuple

from game.table import EMPTY_TABLE, Layout, Point
from game.ui.kit import Box, Spot

CLOSEST = 90.0
"""Points to the inch."""
FRAMING = 46.0
"""The closest that the camera goes by itself."""
WIDE_VIEW, CLOSE_VIEW = 42.0, 56.0
"""The closest that `attend` goes: for the whole battle, and for a fight on a small table."""
STEADY = 0.8, 1.15
"""The shares of the best zoom between which `attend` leaves the zoom as it is."""
FIT_MARGIN = 0.6
GLIDE_RATE = 9.0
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
        self.box = self.clear = Box(0, 0, 1, 1)
        self.closest_framing = FRAMING
        self.zooming = False
        """Whether the zoom changed in the last step of time."""
        self.steered: Literal["pan", "zoom"] | None = None
        """The player's latest move of the camera. Whoever takes note of it clears it."""
        self._table = Box(0, 0, EMPTY_TABLE.width, EMPTY_TABLE.height)
        self._shot = self._goal = CameraView(*self._table.centre, 1)
        self._wishes: list[Callable[[CameraView], CameraView]] = []
        self._cut = self._placed = False
        self._whole = True
        self._settling = 0.0

    @property
    def zoom(self) -> float:
        """Points to the inch."""
        return self._shot.zoom

    @property
    def settling(self) -> bool:
        """Whether the zoom has changed lately."""
        return self._settling > 0

    @property
    def moving(self) -> bool:
        """Whether it needs more frames."""
        return self._shot != self._goal or self.settling or bool(self._wishes)

    def to_screen(self, point: Point) -> Spot:
        """Where a point of the table shows."""
        (x, y, zoom), (left, top, w, h) = self._shot, self.box
        return left + w / 2 + (point[0] - x) * zoom, top + h / 2 + (point[1] - y) * zoom

    def to_table(self, spot: Spot) -> Point:
        """The point of the table under a spot."""
        x, y, zoom = self._shot
        return x + (spot[0] - self.box.cx) / zoom, y + (spot[1] - self.box.cy) / zoom

    def place(self, box: Box, layout: Layout, clear: Box | None = None) -> None:
        """Say where the table is drawn, and which part of that no panel covers."""
        table = Box(0, 0, layout.width, layout.height)
        self._whole |= table != self._table and not self._wishes
        reshaped = (box.w, box.h, table) != (self.box.w, self.box.h, self._table)
        self.box, self.clear, self._table = box, clear or box, table
        if not self._placed or (reshaped and self._whole):
            self._shot = self._goal = self._fitted()
        for wish in self._wishes:
            self._goal = wish(self._goal)
        if self._cut or not self._placed:
            self._shot = self._goal
        self._wishes, self._cut, self._placed = [], False, True

    def update(self, dt: float) -> None:
        """Glide on."""
        now, goal, share = self._shot, self._goal, 1 - exp(-GLIDE_RATE * dt)
        self.zooming = now.zoom != goal.zoom
        self._settling = SETTLING if self.zooming else max(0.0, self._settling - dt)
        if dist(now[:2], goal[:2]) * goal.zoom < 1 and abs(log(now.zoom / goal.zoom)) < 0.002:
            self._shot = goal
            return
        # Easing inches to the point, and not its inverse, holds the spot under the cursor still.
        span = 1 / now.zoom + (1 / goal.zoom - 1 / now.zoom) * share
        x, y = now.x + (goal.x - now.x) * share, now.y + (goal.y - now.y) * share
        self._shot = CameraView(x, y, 1 / span if self.zooming else goal.zoom)

    def pan(self, dx: float, dy: float, *, glide: bool = False) -> None:
        """Move the table by so many points."""
        x, y, zoom = self._goal if glide else self._shot
        self._head_for(CameraView(x - dx / zoom, y - dy / zoom, zoom))
        self.steered = self.steered or "pan"
        if not glide:
            self._shot = self._goal

    def zoom_by(self, factor: float, about: Spot | None = None) -> None:
        """Glide closer or farther, keeping what is under a spot where it is."""
        spot = about or self.clear.centre
        farthest = min(self._goal.zoom, 0.8 * self._fitted().zoom)
        zoom = max(farthest, min(self._goal.zoom * factor, CLOSEST))
        self._head_for(self._holding(self.to_table(spot), spot, zoom))
        self.steered = "zoom"

    def fit(self, *, at_once: bool = False) -> None:
        """Show the whole table."""
        self._wishes, self._cut, self._whole = [lambda _: self._fitted()], at_once, True
        self.steered = "zoom"

    def frame(self, points: Iterable[Point], margin: float = 3, *, at_once: bool = False) -> None:
        """Centre on the points, as close as shows them all with a margin in inches."""
        if (bounds := _bounds(points, margin)) is not None:
            self._wishes, self._cut = [lambda _: self._framing(bounds)], at_once
            self._whole = False

    def reveal(self, points: Iterable[Point], margin: float = 2) -> None:
        """Move as little as brings the points clear of the panels."""
        if (bounds := _bounds(points, margin)) is not None:
            self._wishes.append(partial(self._revealing, bounds))

    def attend(
        self, needed: Iterable[Point], wanted: Iterable[Point], margin: float, *, wide: bool = False
    ) -> None:
        """Show the needed points, and as much of the wanted as leaves the view full of table."""
        needed = list(needed)
        if (scene := _bounds([*needed, *wanted], max(margin, 1.5))) is not None:
            self._wishes = [partial(self._attending, _bounds(needed, margin), scene, wide)]
            self._whole = False

    def _head_for(self, shot: CameraView) -> None:
        """The player's own move: the table cannot be pushed out of sight."""
        x, y = min(max(shot.x, 0), self._table.w), min(max(shot.y, 0), self._table.h)
        self._goal, self._wishes, self._whole = CameraView(x, y, shot.zoom), [], False

    def _holding(self, point: Point, spot: Spot, zoom: float) -> CameraView:
        dx, dy = spot[0] - self.box.cx, spot[1] - self.box.cy
        return CameraView(point[0] - dx / zoom, point[1] - dy / zoom, zoom)

    def _zoom_for(self, bounds: Box) -> float:
        return max(0.5, min(self.clear.w / bounds.w, self.clear.h / bounds.h))

    def _fitted(self) -> CameraView:
        zoom = min(CLOSEST, self._zoom_for(self._table.inset(-FIT_MARGIN)))
        return self._holding(self._table.centre, self.clear.centre, zoom)

    def _framing(self, bounds: Box) -> CameraView:
        bounds = self._on_table(bounds)
        zoom = min(self.closest_framing, self._zoom_for(bounds))
        centred = self._holding(bounds.centre, self.clear.centre, zoom)
        return self._revealing(bounds, self._filled(centred))

    def _attending(
        self, needed: Box | None, scene: Box, wide: bool, start: CameraView
    ) -> CameraView:
        scene, filling = self._on_table(scene), self.box.w / self._table.w
        closest = WIDE_VIEW if wide else max(self.closest_framing, min(filling, CLOSE_VIEW))
        limit = CLOSEST if needed is None else self._zoom_for(self._on_table(needed))
        best = min(max(self._zoom_for(scene), min(filling, WIDE_VIEW)), closest, limit)
        low, high = (share * best for share in STEADY)
        steady = low <= start.zoom <= min(high, limit) and not start.zoom < filling <= best
        shot = start if steady else self._holding(scene.centre, self.clear.centre, best)
        shot = self._filled(self._leaning(scene, shot))
        return shot if needed is None else self._revealing(needed, shot)

    def _leaning(self, scene: Box, shot: CameraView) -> CameraView:
        """The least pan that shows a scene, or that leaves nothing else showing."""
        x, y = self.clear.cx - self.box.cx, self.clear.cy - self.box.cy
        x, y = shot.x + x / shot.zoom, shot.y + y / shot.zoom
        slack_x = abs(self.clear.w / shot.zoom - scene.w) / 2
        slack_y = abs(self.clear.h / shot.zoom - scene.h) / 2
        x = min(max(x, scene.cx - slack_x), scene.cx + slack_x)
        y = min(max(y, scene.cy - slack_y), scene.cy + slack_y)
        return self._holding((x, y), self.clear.centre, shot.zoom)

    def _filled(self, shot: CameraView) -> CameraView:
        """Off centre is better than a view half full of the room beyond the table."""
        (x, y, zoom), table = shot, self._table
        view = Box.around((x, y), self.box.w / zoom, self.box.h / zoom)
        kept = view.kept_in(table)
        x, y = kept.cx if view.w < table.w else table.cx, kept.cy if view.h < table.h else y
        return CameraView(x, y, zoom)

    def _revealing(self, bounds: Box, start: CameraView) -> CameraView:
        bounds = self._on_table(bounds)
        zoom = min(start.zoom, self._zoom_for(bounds))
        x = self.box.cx + (bounds.cx - start.x) * zoom
        y = self.box.cy + (bounds.cy - start.y) * zoom
        shown = Box.around((x, y), bounds.w * zoom, bounds.h * zoom).kept_in(self.clear)
        if dist(shown.centre, (x, y)) < 0.5 and zoom > 0.999 * start.zoom:
            return start
        x, y, _ = self._holding(bounds.centre, shown.centre, zoom)
        middle = self._holding(self._table.centre, self.clear.centre, zoom)
        whole = self._table.inset(-FIT_MARGIN)
        narrow, low = whole.w * zoom <= self.clear.w, whole.h * zoom <= self.clear.h
        return CameraView(middle.x if narrow else x, middle.y if low else y, zoom)

    def _on_table(self, bounds: Box) -> Box:
        part = bounds.overlap(self._table.inset(-FIT_MARGIN))
        return part if part.w and part.h else bounds


def _bounds(points: Iterable[Point], margin: float) -> Box | None:
    if not (points := list(points)):
        return None
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-max(margin, 0.1))
