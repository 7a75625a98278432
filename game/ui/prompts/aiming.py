"""Pointing at an enemy, or at one side of it, and the marks of the attack that would follow."""

import math

from game.rules.position import Position
from game.rules.state import Id
from game.table import Point, Route, rounded
from game.ui.aids.cursor import Cursor
from game.ui.aids.route import cost_text
from game.ui.board.marks import Arrow, Callout, Ghost, Mark
from game.ui.kit import palette

SIDES = 24
"""How many sides a base has to point at. Each has its odds worked out once."""
HALO = 0.6
"""The share of the attacker's radius, outside an enemy's base, in which a side is named."""


def aimed_at(position: Position, who: Id, cursor: Cursor) -> tuple[Id, Point | None] | None:
    """The enemy under the cursor; or the one just beside it, with the side that it is on."""
    at = cursor.at
    if cursor.who is not None:
        if not position.is_enemy(who, cursor.who):
            return None
        near = [position[cursor.who]]
    else:
        near = [m for m in position.state.standing(position[who].side.other) if m.at]
    if at is None or not near:
        return None
    enemy = min(near, key=lambda m: math.dist(m.centre, at) - m.radius)
    (x, y), apart = enemy.centre, math.dist(enemy.centre, at)
    if apart < 0.8 * enemy.radius:
        return enemy.id, None
    if apart > enemy.radius + HALO * position[who].radius and cursor.who is None:
        return None
    angle = round(math.atan2(at[1] - y, at[0] - x) / math.tau * SIDES) * math.tau / SIDES
    reach = enemy.radius + position[who].radius
    return enemy.id, rounded((x + reach * math.cos(angle), y + reach * math.sin(angle)))


def attack_line(position: Position, who: Id, target: Id) -> list[Mark]:
    """The line of a shot or a skill. Miniatures in contact need none."""
    attacker, victim = position[who], position[target]
    if target in position.table.touching(who):
        return []
    colour, trim = palette.team(attacker.side).light, (attacker.radius, victim.radius + 0.1)
    return [Arrow((attacker.centre, victim.centre), colour, "dotted", trim=trim, width=4)]


def contact_marks(position: Position, who: Id, route: Route) -> list[Mark]:
    """A charger's way into contact, its length, and its ghost at the end."""
    charger, colour = position[who], palette.team(position[who].side).light
    return [
        Arrow(route.points, colour, "dashed", trim=(charger.radius, charger.radius), width=4),
        Ghost(who, route.end),
        Callout(
            route.end, f"{cost_text(route)} to contact", colour, "charge", charger.radius + 0.5
        ),
    ]
