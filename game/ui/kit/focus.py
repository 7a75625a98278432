"""Where the keyboard's focus goes next."""

from collections.abc import Mapping

from game.ui.kit.box import Box

STEPS = {"tab": 1, "shift+tab": -1, "f6": 1, "shift+f6": -1}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def next_focus(stops: Mapping[str, Box], focus: str | None, key: str) -> str | None:
    """Tab follows the order of drawing; an arrow goes to the nearest stop that way."""
    order = list(stops)
    if not order or (key not in STEPS and key not in ARROWS):
        return focus
    if focus is None or focus not in stops:
        return order[-1 if STEPS.get(key) == -1 else 0]
    if key in STEPS:
        return order[(order.index(focus) + STEPS[key]) % len(order)]
    costs = {name: _cost(stops[focus], box, *ARROWS[key]) for name, box in stops.items()}
    ahead = {name: cost for name, cost in costs.items() if cost is not None}
    return min(ahead, key=ahead.__getitem__, default=focus)


def _cost(start: Box, end: Box, dx: int, dy: int) -> float | None:
    gap_x = max(end.x - start.right, start.x - end.right)
    gap_y = max(end.y - start.bottom, start.y - end.bottom)
    along, across = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if along < -1 or (end.cx - start.cx) * dx + (end.cy - start.cy) * dy <= 0:
        return None
    return along + 3 * max(across, 0)
