"""The run of a warband that avoids an encounter, and the conditions on it."""

import math
from statistics import fmean

from game.rules.destinations import onward
from game.rules.game import Game
from game.rules.ids import Refusal, Rule
from game.rules.kinds import MoveKind
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.wording import inches
from game.table import SLACK, TOUCH, Mover, Point, Route, rounded

TOO_CLOSE = 2.0
_STRIDE = 0.25


def furthest_run(position: Position, mover: Mover, behind: Point) -> Route | None:
    """The longest straight run away from a point that the table allows."""
    start = position[mover.id].centre

    def run(distance: float) -> Route | None:
        return position.table.straight(mover, rounded(onward(behind, start, distance)))

    # Legal spots come in patches, so stride back to one before closing in on its far end.
    good = mover.allowance
    while good > 0 and run(good) is None:
        good = max(0.0, good - _STRIDE)
    bad = min(mover.allowance, good + _STRIDE)
    while bad - good > SLACK:
        middle = (good + bad) / 2
        good, bad = (good, middle) if run(middle) is None else (middle, bad)
    return run(good)


def runs(position: Position, side: Side) -> list[tuple[Mover, Route]]:
    """Each miniature's run, the hindmost last, so that nobody is in a comrade's way."""
    enemies = [m.centre for m in position.state.standing(side.other)]
    behind = fmean(x for x, _ in enemies), fmean(y for _, y in enemies)
    made = []
    for m in sorted(position.state.standing(side), key=lambda m: -math.dist(m.centre, behind)):
        mover = position.mover(m.id, position.profile(m.id).move)
        route = furthest_run(position, mover, behind)
        if route is not None and route.length > TOUCH:
            made.append((mover, route))
            position = position.supposing(m.id, at=route.end)
    return made


def smallest_gap(position: Position) -> float:
    """The gap between the two warbands."""
    reds, blues = (position.state.standing(side) for side in Side)
    return min(position.table.gap(red.id, blue.id) for red in reds for blue in blues)


def hindrance(position: Position, side: Side) -> Refusal | None:
    """Why the conditions of an Avoid do not hold, or None if they do."""
    rule, near = Rule.AVOID_CONDITIONS, f"within {inches(TOO_CLOSE)} of an enemy"
    if smallest_gap(position) <= TOO_CLOSE:
        return Refusal(rule, f"Somebody is {near}.")
    for mover, route in runs(position, side):
        for enemy in position.enemies_within(mover.id, route.length + TOO_CLOSE):
            if position.table.closest_approach(mover, route, enemy) <= TOO_CLOSE:
                return Refusal(rule, f"{position.name(mover.id)} would pass {near}.")
    return None


def run_away(game: Game, side: Side) -> None:
    """Move the whole warband."""
    for mover, route in runs(game.now, side):
        game.travel(mover, route, Rule.AVOID_CONDITIONS, MoveKind.AVOID)
