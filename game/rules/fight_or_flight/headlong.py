"""The flight that instinct compels, which goes as far from the threat as it can."""

import math
from dataclasses import replace

import shapely

from game.rules.destinations import Destinations, KeepAway, onward
from game.rules.ids import Rule
from game.rules.state import Id
from game.table import Point, rounded

LEEWAY = 1.0
"""How much nearer to the threat than the furthest spot a flight may end."""
_INSIDE = 0.03
"""The edge of a landing's area is a hair out here and there, so spots are tried inside it."""


def headlong(flight: Destinations, threat: Id) -> Destinations:
    """A flight, cut down to the spots that are about as far from an enemy as it can get."""
    position = flight.position
    point = position[threat].centre
    spot = _furthest_spot(flight, point)
    if spot is None:
        return flight
    least = round(math.dist(spot, point), 1) - LEEWAY
    reason = f"It must run as far from {position.name(threat)} as it can, give or take an inch."
    limit = KeepAway(point, least, Rule.FF_INSTINCT, reason)
    return replace(flight, limits=(*flight.limits, limit))


def _furthest_spot(flight: Destinations, point: Point) -> Point | None:
    start, run = flight.position[flight.who].centre, max(0.0, flight.mover.allowance - _INSIDE)
    straight_away = rounded(onward(point, start, run))
    if flight.allows(straight_away):  # Nothing is further, and the area is slow to find.
        return straight_away
    corners = [(x, y) for x, y in shapely.get_coordinates(flight.area.buffer(-_INSIDE)).tolist()]
    corners.sort(key=lambda corner: -math.dist(corner, point))
    return next(filter(flight.allows, map(rounded, corners)), None) or flight.some_spot
