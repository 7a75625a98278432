"""Where on the real table a miniature can get to: out of a charger's reach, or into cover."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.core.charge_route import catchable, contact_route, within_reach
from game.rules.core.flee import flight, flight_roll
from game.rules.core.shooting import in_cover
from game.rules.core.spot import ChooseSpot
from game.rules.destinations import Destinations
from game.rules.ids import Refusal
from game.rules.position import Position
from game.rules.state import Id
from game.table import SLACK, TOUCH, Layout, Mover, Point, rounded

TURNS = (0, 25, -25, 50, -50, 75, -75, 100, -100)
"""The headings to try for a run, in degrees off straight away."""
COVER_STEP = 0.2
"""How far apart the spots are that are tried along the edge of a piece of cover."""


def full_distance_spots(destinations: Destinations, threat: Point) -> Iterator[Point]:
    """Spots at the full distance, legal or not, the furthest from a threat first."""
    (x, y), far = destinations.position[destinations.who].centre, destinations.mover.allowance
    away = math.atan2(y - threat[1], x - threat[0])
    for turn in TURNS:
        angle = away + math.radians(turn)
        yield rounded((x + far * math.cos(angle), y + far * math.sin(angle)))


def is_safe(position: Position, chaser: Mover, who: Id, spot: Point) -> bool:
    """Whether a second leg would fail to reach a miniature that stood on a spot."""
    return contact_route(position.supposing(who, at=spot), chaser, who) is None


@lru_cache(maxsize=16)
def _catchable(position: Position, chaser: Mover, who: Id) -> BaseGeometry:
    return catchable(position, chaser, who)


def safe_spot(destinations: Destinations, chaser: Mover, *, thorough: bool = True) -> Point | None:
    """A legal spot out of the chaser's reach. Unless thorough, it tries only a few long runs."""
    position, who = destinations.position, destinations.who
    for spot in full_distance_spots(destinations, position[chaser.id].centre):
        straight = position.table.straight(destinations.mover, spot) is not None
        if straight and destinations.allows(spot) and is_safe(position, chaser, who, spot):
            return spot
    return _hiding_place(destinations, chaser) if thorough else None


def _hiding_place(destinations: Destinations, chaser: Mover) -> Point | None:
    """Search the whole area. The rules have the last word on each spot that it suggests."""
    position, who = destinations.position, destinations.who
    safe = destinations.area.difference(_catchable(position, chaser, who))
    for part in shapely.get_parts(safe.buffer(-2 * SLACK)):
        if not part.is_empty:
            deepest = shapely.maximum_inscribed_circle(part, 0.01).coords[0]
            spot = rounded((deepest[0], deepest[1]))
            if destinations.allows(spot) and is_safe(position, chaser, who, spot):
                return spot
    return None


@lru_cache(maxsize=64)
def least_flight(position: Position, who: Id, chaser: Mover) -> float:
    """The shortest roll that gets a miniature away from a charger; infinite if none does."""
    *_, least = flight_search(position, who, chaser)
    return least if least <= flight_roll(position, who).longest else math.inf


def least_straight_flight(position: Position, who: Id, chaser: Mover) -> float:
    """A quick guess at `least_flight`, from straight runs that outdistance the charger."""
    roll = flight_roll(position, who)
    route = contact_route(position, chaser, who)
    spare = -math.inf if route is None else chaser.allowance + TOUCH - route.cost
    enough = (roll.shortest + more for more in range(int(roll.longest - roll.shortest) + 1))
    totals = (total for total in enough if total > spare)
    return next((t for t in totals if _escapes(position, who, chaser, t, False)), math.inf)


def flight_search(position: Position, who: Id, chaser: Mover) -> Iterator[float]:
    """The work of `least_flight` in short steps, each of which gives the total being tried."""
    roll = flight_roll(position, who)
    least = roll.shortest
    while least <= roll.longest and not _escapes(position, who, chaser, least, False):
        yield least
        least += 1
    yield least
    if least > roll.shortest:
        _catchable(position, chaser, who)
        yield least
        # A spot within one total is within the next, so only the totals just below need a search.
        while least > roll.shortest and _escapes(position, who, chaser, least - 1, True):
            least -= 1
            yield least
        yield least


@lru_cache(maxsize=64)
def _escapes(position: Position, who: Id, chaser: Mover, total: float, thorough: bool) -> bool:
    destinations = flight(position, who, chaser.id, total)
    return safe_spot(destinations, chaser, thorough=thorough) is not None


@dataclass(frozen=True)
class FlightAreas:
    """The area of a flight from a Charge, split by what the charger can do about it."""

    safe: BaseGeometry
    catchable: BaseGeometry
    others: tuple[Id, ...]
    """The enemies to which the Charge could be redirected, if the fugitive can get away."""


def flight_areas(decision: ChooseSpot) -> FlightAreas | None:
    """The split of a flight's area, for drawing. None if no charger follows."""
    position, who, chaser = decision.position, decision.subject, decision.chaser
    if chaser is None:
        return None
    area, reach = decision.within.area, _catchable(position, chaser, who)
    safe = area.difference(reach)
    others = () if safe.is_empty else within_reach(position.supposing(who, at=None), chaser)
    return FlightAreas(safe, area.intersection(reach), tuple(others))


def pursuit_at(decision: ChooseSpot, spot: Point) -> tuple[Id, ...]:
    """Whom the charger could attack after a flight to a spot: the fugitive, others or nobody."""
    position, who, chaser = decision.position, decision.subject, decision.chaser
    if chaser is None:
        return ()
    if not is_safe(position, chaser, who, spot):
        return (who,)
    return tuple(within_reach(position.supposing(who, at=spot), chaser))


@lru_cache(maxsize=32)
def _terrain_edges(layout: Layout, radius: float) -> list[tuple[int, Point]]:
    """Spots at which a base touches each piece of terrain."""
    rims = (shapely.Polygon(p.polygon).buffer(radius + TOUCH / 2).exterior for p in layout.terrain)
    return [
        (piece, rounded((spot.x, spot.y)))
        for piece, rim in enumerate(rims)
        for spot in rim.interpolate([n * COVER_STEP for n in range(int(rim.length / COVER_STEP))])
    ]


def cover_spots(destinations: Destinations, shooter: Id) -> list[Point]:
    """Spots in reach as the crow flies that may be in cover from a shooter, the nearest first."""
    position, me = destinations.position, destinations.position[destinations.who]
    table, far, origin = position.table, destinations.mover.allowance, position[shooter]
    edges = _terrain_edges(position.state.layout, me.radius)
    near = [(piece, spot) for piece, spot in edges if math.dist(spot, me.centre) <= far]
    gaps = {piece: table.gap_to_terrain(shooter, piece) for piece in {piece for piece, _ in near}}
    spots = [(gaps[piece], spot) for piece, spot in near]
    for ally in position.within(me.id, far, me.side):
        (x, y), apart = position[ally].centre, position[ally].radius + me.radius + TOUCH / 2
        steps, gap = math.ceil(math.tau * apart / COVER_STEP), table.gap(shooter, ally)
        turns = (math.tau * step / steps for step in range(steps))
        spots += [(gap, (x + apart * math.cos(t), y + apart * math.sin(t))) for t in turns]
    rims = origin.radius + me.radius
    behind = [spot for gap, spot in spots if math.dist(spot, origin.centre) - rims > gap + TOUCH]
    return sorted([me.centre, *behind], key=lambda spot: math.dist(spot, me.centre))


def cover(destinations: Destinations, shooter: Id) -> tuple[int, Point] | None:
    """The least whole distance that takes a miniature into cover from a shooter, and where."""
    position, who, found = destinations.position, destinations.who, None
    for spot in cover_spots(destinations, shooter):
        if math.dist(spot, position[who].centre) > destinations.mover.allowance:
            break
        try:
            cost = destinations.route(spot).cost
        except Refusal:
            continue
        if in_cover(position.supposing(who, at=rounded(spot)), who, shooter):
            found = math.ceil(cost - SLACK), rounded(spot)
            if found[0] <= flight_roll(position, who).shortest:
                break
            destinations = Destinations(
                position,
                destinations.mover.allowing(found[0] - 1),
                destinations.rule,
                destinations.limits,
            )
    return found
