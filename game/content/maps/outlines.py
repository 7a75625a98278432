"""Turns any area into simple outlines: no holes, and not too many corners."""

from collections.abc import Iterator

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.content import limits
from game.table.layout import Outline

PRECISION = 0.001
SEAM = 0.004
"""The width of a slit, and of the overlap between two halves."""


def polygons(area: BaseGeometry) -> list[Polygon]:
    """The separate parts of an area, on the table's grid of thousandths and in a fixed order."""
    snapped = shapely.set_precision(shapely.make_valid(area, method="structure"), PRECISION)
    parts = shapely.get_parts(shapely.normalize(snapped.simplify(PRECISION / 10)))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def outlines(polygon: Polygon, *, solid: bool) -> Iterator[Outline]:
    """Outlines that cover a polygon.

    A ring of marsh must stay one piece, so its hole is opened by a slit that no base could notice.
    Sight would pass through a slit, so a `solid` ring is cut into overlapping halves.
    """
    if shapely.get_num_coordinates(polygon) > limits.MAX_POLYGON_POINTS:
        left, top, right, bottom = polygon.bounds
        parts = _halves(polygon, (left + right) / 2, (top + bottom) / 2)
    elif not polygon.interiors:
        yield tuple((round(x, 3), round(y, 3)) for x, y in polygon.exterior.coords[:-1])
        return
    elif solid:
        hole = Polygon(polygon.interiors[len(polygon.interiors) // 2]).representative_point()
        parts = _halves(polygon, hole.x, hole.y)
    else:
        parts = polygons(polygon.difference(_slit(polygon)))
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
