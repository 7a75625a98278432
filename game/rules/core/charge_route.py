"""The geometry of a Charge: whom it may be declared on, and where each leg goes.

Nothing here changes the game, so previews and odds can follow a Charge before it is made.
"""

import math
from dataclasses import dataclass, replace

from shapely.geometry.base import BaseGeometry

from game.rules.answers import Charge
from game.rules.core.combat import Combat, require_enemy, skill_bonuses, soul_bonus
from game.rules.dice import DistanceRoll
from game.rules.events.combat import Weapon
from game.rules.events.rounds import Bonus
from game.rules.forbidding import forbiddance, require_may_attack
from game.rules.ids import Refusal, Rule
from game.rules.kinds import AttackKind, BonusKind, MoveKind, RollPurpose
from game.rules.modifiers import Forbidden, RollKind
from game.rules.position import Position
from game.rules.roll_changes import with_skills
from game.rules.skill_totals import modifiers_of
from game.rules.state import Id
from game.rules.wording import inches
from game.table import SLACK, TOUCH, Mover, Point, Route, regions

RUN_UP = 2.0
"""A Charge from further than this earns its bonus."""
_CITATIONS = {
    MoveKind.CONTACT: Rule.CHARGE_CONTACT,
    MoveKind.CATCH: Rule.FLEE_CAUGHT,
    MoveKind.REDIRECT: Rule.FLEE_REDIRECT,
}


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
    before_skills: Position | None = None
    """Once skills have renewed `declared`, the position from which the bonus is measured."""

    @property
    def roll(self) -> DistanceRoll:
        """What the charger rolls for its charge distance."""
        return charge_roll(self.declared, self.charger)

    def renewed(self, position: Position) -> "ChargePlan | None":
        """The same Charge once skills have changed things, or None if it is now impossible."""
        who, target = self.charger, self.target
        if not (position[who].standing and position[target].standing):
            return None
        route = contact_route(position, position.mover(who, longest_charge(position, who)), target)
        if route is None:
            return None
        return replace(self, declared=position, route=route, before_skills=self.declared)

    def to_spare(self, distance: float, route: Route | None = None) -> float:
        """What a charge distance has over the cost of contact. Below 0, it falls short."""
        return distance + TOUCH - (route or self.route).cost

    def arrives_at_once(self, distance: float) -> bool:
        """Whether the first leg makes contact, so that it is too late to Flee."""
        return self.to_spare(_first_half(distance)) >= 0

    def first_leg(self, distance: float) -> tuple[Mover, Route]:
        """The charger with a charge distance, and the half of it that comes before any Flee."""
        mover = self.declared.mover(self.charger, distance)
        if self.arrives_at_once(distance):
            return mover, self.route
        return mover, self.declared.table.advance(mover, self.route, _first_half(distance))

    def combat(self, victim: Id, second_leg: MoveKind) -> Combat:
        """The attack at the end of the Charge, on its target or on another."""
        position = self.declared
        earned = charge_bonuses(self.before_skills or position, self.charger, victim)
        bonuses = (*earned, *self.souls)
        may_stand = second_leg is MoveKind.CONTACT and not position.engaged(victim)
        kind = AttackKind.REDIRECTED if second_leg is MoveKind.REDIRECT else AttackKind.ORDINARY
        return Combat(
            self.charger,
            victim,
            Weapon.MELEE,
            _CITATIONS[second_leg],
            bonuses,
            self.extra_dice,
            may_stand=may_stand,
            kind=kind,
            catch=second_leg is MoveKind.CATCH,
        )


def charge_bonuses(position: Position, who: Id, victim: Id) -> tuple[Bonus, ...]:
    """What a Charge that is declared from here adds to the attack."""
    if position.table.gap(who, victim) <= RUN_UP + SLACK:
        return ()
    return Bonus(Rule.CHARGE_BONUS, BonusKind.CHARGE), *skill_bonuses(
        position, who, RollKind.CHARGE, victim
    )


def _first_half(distance: float) -> int:
    return math.ceil(distance / 2)


def charge_roll(position: Position, who: Id) -> DistanceRoll:
    """What a miniature rolls for its charge distance."""
    usual = DistanceRoll(RollPurpose.CHARGE, 1, position.profile(who).move)
    return with_skills(position, who, RollKind.CHARGE_DISTANCE, usual)


def longest_charge(position: Position, who: Id) -> float:
    """The charge distance on the best roll."""
    return charge_roll(position, who).longest


def _unless_held_fast(position: Position, mover: Mover) -> Mover:
    """A skill put on a charger may stop it between its legs. An aura does not (`skill.forbid`)."""
    held = Forbidden.MOVING in modifiers_of(*position[mover.id].active_skills).forbidden
    return mover.allowing(0.0) if held else mover


def _reaching(position: Position, mover: Mover) -> Mover:
    """A base that would stop within touching distance is in contact."""
    mover = _unless_held_fast(position, mover)
    return mover.allowing(mover.allowance + TOUCH)


def contact_route(
    position: Position, mover: Mover, target: Id, side: Point | None = None
) -> Route | None:
    """The way into contact, on the named side if the distance allows, or None if there is none."""
    table, reaching = position.table, _reaching(position, mover)
    named = None if side is None else table.route_to_contact(reaching, target, side)
    return table.route_to_contact(reaching, target) if named is None else named


def catchable(position: Position, second_leg: Mover, target: Id) -> BaseGeometry:
    """The centres at which `contact_route` would reach a target, for drawing. It is slow."""
    return regions.catchable(position.table, _reaching(position, second_leg), target)


def within_reach(position: Position, second_leg: Mover) -> list[Id]:
    """The enemies with which a second leg can make contact."""
    near = position.enemies_within(second_leg.id, second_leg.allowance)
    return [enemy for enemy in near if contact_route(position, second_leg, enemy) is not None]


def falling_short(position: Position, second_leg: Mover, target: Id) -> Route | None:
    """Where the second leg of a failed Charge goes."""
    second_leg = _unless_held_fast(position, second_leg)
    toward = position.table.route_toward(second_leg, target)
    if toward is None:
        return None
    return position.table.advance(second_leg, toward, second_leg.allowance)


def charge_hindrance(position: Position, who: Id) -> Refusal | None:
    """Why a miniature cannot charge anybody, or None if it can."""
    name, rule = position.name(who), Rule.CHARGE_DECLARE
    if position[who].profile.ranged:
        return Refusal(rule, f"{name} is ranged, and cannot charge.")
    if position.engaged(who):
        return Refusal(rule, f"{name} is engaged, and cannot charge.")
    return forbiddance(position, who, Forbidden.MOVING) or forbiddance(
        position, who, Forbidden.ATTACKING
    )


def plan_charge(position: Position, answer: Charge) -> ChargePlan:
    """A Charge, if it may be declared. Raises Refusal."""
    who, target, rule = answer.who, answer.target, Rule.CHARGE_DECLARE
    name = position.name(who)
    if (hindrance := charge_hindrance(position, who)) is not None:
        raise hindrance
    require_enemy(position, who, target, rule)
    require_may_attack(position, who, target)
    if not position.table.sees(who, target):
        raise Refusal(rule, f"{name} does not see {position.name(target)}.")
    longest = longest_charge(position, who)
    route = contact_route(position, position.mover(who, longest), target)
    if route is None:
        raise Refusal(rule, f"No route into contact costs {inches(longest)} or less.")
    return ChargePlan(
        position, who, target, route, answer.at, soul_bonus(position, who, answer.ensoul)
    )
