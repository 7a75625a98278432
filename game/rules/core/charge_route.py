"""The geometry of a Charge: whom it may be declared on, and where each leg goes.

Nothing here changes the game, so previews and odds can follow a Charge before it is made.
"""

import math
from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from game.rules.answers import Charge
from game.rules.core.combat import Combat, require_enemy, skill_bonuses, soul_bonus
from game.rules.dice import D6
from game.rules.effects import RollKind
from game.rules.events.combat import Weapon
from game.rules.events.rounds import Bonus
from game.rules.ids import Refusal, Rule
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import inches
from game.table import SLACK, TOUCH, Mover, Point, Route, regions

RUN_UP = 2.0
"""A Charge from further than this earns its bonus."""


@dataclass(frozen=True)
class ChargePlan:
    """A Charge as it was declared."""

    declared: Position
    charger: Id
    target: Id
    route: Route
    """The cheapest route into contact."""
    named_side: Point | None = None
    souls: tuple[Bonus, ...] = ()
    extra_dice: int = 0

    @property
    def move(self) -> float:
        """What the charger adds to its die."""
        return self.declared.profile(self.charger).move

    def first_leg(self, distance: float) -> tuple[Mover, Route]:
        """The charger with a charge distance, and the half of it that comes before any Flee."""
        mover, half = self.declared.mover(self.charger, distance), math.ceil(distance / 2)
        if self.route.cost <= half + TOUCH:
            return mover, self.route
        return mover, self.declared.table.advance(mover, self.route, half)

    def combat(self, victim: Id, rule: Rule) -> Combat:
        """The attack at the end of the Charge, on its target or on another."""
        position, bonuses = self.declared, self.souls
        if position.table.gap(self.charger, victim) > RUN_UP + SLACK:
            charging = skill_bonuses(position, self.charger, RollKind.CHARGE)
            bonuses = (Bonus(Rule.CHARGE_BONUS, "charge"), *charging, *bonuses)
        may_stand = rule is Rule.CHARGE_CONTACT and not position.engaged(victim)
        return Combat(
            self.charger, victim, Weapon.MELEE, rule, bonuses, self.extra_dice, may_stand=may_stand
        )


def longest_charge(position: Position, who: Id) -> float:
    """The charge distance on the best roll."""
    return position.profile(who).move + D6


def contact_route(
    position: Position, mover: Mover, target: Id, side: Point | None = None
) -> Route | None:
    """The way into contact, on the named side if the distance allows, or None if there is none."""
    table = position.table
    # A base that would stop within touching distance is in contact.
    reaching = mover.allowing(mover.allowance + TOUCH)
    named = None if side is None else table.route_to_contact(reaching, target, side)
    return table.route_to_contact(reaching, target) if named is None else named


def catchable(position: Position, second_leg: Mover, target: Id) -> BaseGeometry:
    """The centres at which `contact_route` would reach a target, for drawing. It is slow."""
    reaching = second_leg.allowing(second_leg.allowance + TOUCH)
    return regions.catchable(position.table, reaching, target)


def within_reach(position: Position, second_leg: Mover) -> list[Id]:
    """The enemies with which a second leg can make contact."""
    near = position.enemies_within(second_leg.id, second_leg.allowance)
    return [enemy for enemy in near if contact_route(position, second_leg, enemy) is not None]


def falling_short(position: Position, second_leg: Mover, target: Id) -> Route | None:
    """Where the second leg of a failed Charge goes."""
    toward = position.table.route_toward(second_leg, target)
    if toward is None:
        return None
    return position.table.advance(second_leg, toward, second_leg.allowance)


def plan_charge(position: Position, answer: Charge) -> ChargePlan:
    """A Charge, if it may be declared. Raises Refusal."""
    who, target, rule = answer.who, answer.target, Rule.CHARGE_DECLARE
    name = position.name(who)
    if position[who].profile.ranged:
        raise Refusal(rule, f"{name} is ranged, and cannot charge.")
    if position.engaged(who):
        raise Refusal(rule, f"{name} is engaged, and cannot charge.")
    require_enemy(position, who, target, rule)
    if not position.table.sees(who, target):
        raise Refusal(rule, f"{name} does not see {position.name(target)}.")
    longest = longest_charge(position, who)
    route = contact_route(position, position.mover(who, longest), target)
    if route is None:
        raise Refusal(rule, f"No route into contact costs {inches(longest)} or less.")
    return ChargePlan(
        position, who, target, route, answer.at, soul_bonus(position, who, answer.ensoul)
    )
