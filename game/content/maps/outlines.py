"""Turns any area into simple outlines: no holes, and not too many corners."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.content import limits
from game.content.maps.art import Bounds
from game.table.layout import Outline

PRECISION = 0.001
SEAM = 0.004
"""The width of a slit, and of the overlap between two halves."""
USUAL_NEIGHBOURS = 32
BATCH = 100


def polygons(area: BaseGeometry) -> list[Polygon]:
    """The separate parts of an area, on the table's grid of thousandths and in a fixed order."""
    parts: list[BaseGeometry] = []
    for part in shapely.get_parts(area):
        snapped = shapely.set_precision(part, PRECISION).simplify(PRECISION / 10)
        parts.extend(shapely.get_parts(shapely.normalize(shapely.set_precision(snapped, 0))))
    found = [part for part in parts if isinstance(part, Polygon) and not part.is_empty]
    return sorted(found, key=lambda part: part.bounds)


def joined_boxes(boxes: Iterable[Bounds]) -> list[Bounds]:
    """The same ground in fewer boxes: neighbours are joined along rows, and then down columns."""
    for _ in ("rows", "columns"):
        runs: list[Bounds] = []
        for top, bottom, left, right in sorted((b[1], b[3], b[0], b[2]) for b in boxes):
            if runs and runs[-1][0::2] == (top, bottom) and left <= runs[-1][3]:
                runs[-1] = top, runs[-1][1], bottom, max(right, runs[-1][3])
            else:
                runs.append((top, left, bottom, right))
        # Each run has its x and y swapped, so the second pass goes down, and swaps them back.
        boxes = runs
    return runs


def tangles(shapes: Sequence[BaseGeometry], reach: float = 0) -> Iterator[int]:
    """Counts, a batch at a time, how far edges crowd each other beyond what is usual.

    Joining or thickening tangled shapes takes time and memory by the square of their edges.
    """
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    edges = np.stack([points[:-1], points[1:]])[:, owners[:-1] == owners[1:]]
    boxes = shapely.box(*(edges.min(axis=0) - reach).T, *(edges.max(axis=0) + reach).T)
    tree = shapely.STRtree(boxes)
    for start in range(0, len(boxes), BATCH):
        neighbours = np.bincount(tree.query(boxes[start : start + BATCH])[0])
        yield int((neighbours - USUAL_NEIGHBOURS).clip(0).sum())


def outlines(polygon: Polygon, *, solid: bool) -> Iterator[Outline]:
    """Outlines that cover a polygon.

    A ring of marsh must stay one piece, so its hole is opened by a slit that no base could notice.
    Sight would pass through a slit, so a `solid` ring is cut into overlapping halves.
    """
    # A hole narrower than a seam could not be cut through, and nothing fits in it.
    cores = {hole: Polygon(hole).buffer(-SEAM) for hole in polygon.interiors}
    holes = [hole for hole, core in cores.items() if not core.is_empty]
    polygon = Polygon(polygon.exterior, holes)
    if shapely.get_num_coordinates(polygon) > limits.MAX_POLYGON_POINTS:
        left, top, right, bottom = polygon.bounds
        parts = _halves(polygon, (left + right) / 2, (top + bottom) / 2)
    elif not holes:
        yield tuple((round(x, 3), round(y, 3)) for x, y in polygon.exterior.coords[:-1])
        return
    else:
        parts = [polygon] if solid else polygons(polygon.difference(_slit(polygon)))
        # Rounding can close a slit again at the tip of a very sharp hole.
        if any(len(part.interiors) >= len(holes) for part in parts):
            inside = cores[holes[len(holes) // 2]].representative_point()
            parts = _halves(polygon, inside.x, inside.y)
    for part in parts:
        yield from outlines(part, solid=solid)


def _halves(polygon: Polygon, x: float, y: float) -> list[Polygon]:
    left, top, right, bottom = polygon.bounds
    if right - left > bottom - top:
        boxes = (left, top, x + SEAM / 2, bottom), (x - SEAM / 2, top, right, bottom)
    else:
        boxes = (left, top, right, y + SEAM / 2), (left, y - SEAM / 2, right, bottom)
    return [part for box in boxes for part in polygons(polygon.intersection(shapely.box(*box)))]


def _slit(polygon: Polygon) -> Polygon:
    """The shortest cut from a hole to the outside."""
    cut = shapely.shortest_line(shapely.MultiLineString(list(polygon.interiors)), polygon.exterior)
    return cut.buffer(SEAM / 2, cap_style="square")
