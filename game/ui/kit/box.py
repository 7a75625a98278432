"""Rectangles in points, and the few ways of dividing them that layouts need."""

from typing import NamedTuple

Spot = tuple[float, float]
"""A place on the canvas, in points."""


class Box(NamedTuple):
    """An immutable rectangle in points."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Spot, w: float, h: float) -> "Box":
        """The box of this size with this centre."""
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Spot:
        return self.cx, self.cy

    def holds(self, spot: Spot) -> bool:
        """Whether the spot is inside."""
        return self.x <= spot[0] < self.right and self.y <= spot[1] < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """Smaller by a margin on every side, or larger if the margin is negative."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        """The same size, somewhere else."""
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        """A box of another size with the same centre."""
        return Box.around(self.centre, w, h)

    def overlap(self, other: "Box") -> "Box":
        """What both boxes cover; it has no area if they are apart."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def kept_in(self, other: "Box") -> "Box":
        """Moved as little as needed to lie inside the other box."""
        x = max(other.x, min(self.x, other.right - self.w))
        y = max(other.y, min(self.y, other.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the bottom, and the rest."""
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the left, and the rest."""
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the right, and the rest."""
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Equal columns, left to right."""
        pitch = (self.w + gap) / max(count, 1)
        return [Box(self.x + i * pitch, self.y, pitch - gap, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """Equal rows, top to bottom."""
        pitch = (self.h + gap) / max(count, 1)
        return [Box(self.x, self.y + i * pitch, self.w, pitch - gap) for i in range(count)]
