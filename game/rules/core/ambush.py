"""The Ambush: who may interrupt a Move, where, and the fight that follows."""

from dataclasses import dataclass, replace

from shapely.geometry.base import BaseGeometry

from game.rules.core.charge_route import contact_route
from game.rules.core.combat import Combat
from game.rules.core.defence import AnswerAttack, fight, foil
from game.rules.core.shooting import plan_shot, require_shot
from game.rules.core.spot import ChooseSpot
from game.rules.destinations import ClearOfEnemies, Destinations, KeepAway
from game.rules.dice import DistanceRoll
from game.rules.events.combat import Weapon
from game.rules.events.movement import Ambushed, AmbushFailed
from game.rules.events.rounds import Bonus
from game.rules.forbidding import forbiddance, require_may_attack
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.kinds import MoveKind, RollPurpose, SpotKind
from game.rules.modifiers import Forbidden, RollKind
from game.rules.position import Position
from game.rules.roll_changes import with_skills
from game.rules.state import Id
from game.rules.wording import inches
from game.table import Mover, Point, Route, regions

AMBUSH_GAP = 2.0
STAND_OFF = 4.0
"""How far from the mover a ranged ambusher must get before it shoots."""


@dataclass(frozen=True)
class AmbushPlan:
    """An Ambush, and the part of the Move that comes before it."""

    ambusher: Id
    victim: Id
    halt: Route
    souls: tuple[Bonus, ...] = ()

    @property
    def blow(self) -> Combat:
        """A melee ambusher's attack."""
        return Combat(self.ambusher, self.victim, Weapon.MELEE, Rule.AMBUSH_FIGHT, self.souls)

    def shot(self, position: Position) -> Combat:
        """A ranged ambusher's attack, from where it now stands."""
        shot = plan_shot(position, self.ambusher, self.victim, False, Rule.AMBUSH_FIGHT)
        return replace(shot, bonuses=shot.bonuses + self.souls)

    def under_fire(self, position: Position) -> AnswerAttack:
        """The victim's Decision, once a ranged ambusher has got to its spot."""
        return AnswerAttack(position, self.shot(position))


def ambush_roll(position: Position, who: Id) -> DistanceRoll:
    """What an ambusher rolls for how far it may go."""
    return with_skills(position, who, RollKind.AMBUSH, DistanceRoll(RollPurpose.AMBUSH, 1))


def ambush_hindrance(position: Position, ambusher: Id, mover: Id) -> Refusal | None:
    """Why a miniature could not Ambush an enemy, wherever it moved. None if it could."""
    name, rule = position.name(ambusher), Rule.AMBUSH_TRIGGER
    if not position[ambusher].aggressive:
        return Refusal(rule, f"Only an Aggressive miniature may Ambush, and {name} is not.")
    if any(enemy != mover for enemy in position.enemies_touching(ambusher)):
        return Refusal(rule, f"{name} is engaged with someone else.")
    return (
        forbiddance(position, ambusher, Forbidden.MOVING)
        or forbiddance(position, ambusher, Forbidden.ATTACKING)
        or forbiddance(position, mover, Forbidden.BEING_ATTACKED)
    )


def halt_for(position: Position, ambusher: Id, mover: Mover, route: Route) -> Route:
    """The part of a Move up to an enemy's trigger point. Raises Refusal if it cannot Ambush."""
    name, rule = position.name(ambusher), Rule.AMBUSH_TRIGGER
    if (hindrance := ambush_hindrance(position, ambusher, mover.id)) is not None:
        raise hindrance
    cost = position.table.range_crossing(mover, route, ambusher, AMBUSH_GAP)
    if cost is None:
        raise Refusal(rule, f"The Move does not cross the line {inches(AMBUSH_GAP)} from {name}.")
    halt = position.table.advance(mover, route, cost)
    require_may_attack(
        position.supposing_moved(mover.id, halt.end, halt.length), ambusher, mover.id
    )
    return halt


@dataclass(frozen=True)
class HasShot:
    """It must end with sight of a target, and in range."""

    target: Id

    def require(self, position: Position, who: Id, spot: Point) -> None:
        there = position.supposing_moved(who, spot)
        require_shot(there, who, self.target, Rule.AMBUSH_FIGHT)
        require_may_attack(there, who, self.target)

    def trim(self, position: Position, who: Id, area: BaseGeometry) -> BaseGeometry:
        shooter, target = position[who], position[self.target]
        reach = (position.profile(who).range or 0.0) + shooter.radius + target.radius
        seen = regions.visible_from(position.table, self.target, reach)
        return area.intersection(seen).intersection(regions.disc(target.centre, reach))


def firing_spots(position: Position, ambusher: Id, victim: Id, distance: float) -> Destinations:
    """Where a ranged ambusher may shoot from."""
    rule, target = Rule.AMBUSH_FIGHT, position[victim]
    stand_off = STAND_OFF + target.radius + position[ambusher].radius
    too_near = f"It must be at least {inches(STAND_OFF)} from {target.name}."
    limits = (
        KeepAway(target.centre, stand_off, rule, too_near),
        ClearOfEnemies(rule, "It cannot shoot while it touches an enemy."),
        HasShot(victim),
    )
    return Destinations(position, position.mover(ambusher, distance), rule, limits)


async def ambush(game: Game, plan: AmbushPlan) -> None:
    """Play an Ambush on a mover that has halted."""
    who = plan.ambusher
    game.emit(Ambushed(Rule.AMBUSH_TRIGGER, who, plan.victim))
    distance = await game.roll_distance(who, Rule.AMBUSH_FIGHT, ambush_roll(game.now, who))
    mover, ranged = game.now.mover(who, distance), game[who].profile.ranged
    if ranged:
        destinations = firing_spots(game.now, who, plan.victim, distance)
        where = ChooseSpot(
            game.now, destinations, plan.victim, follow_up=plan.under_fire, kind=SpotKind.FIRING
        )
        route = await ask(where)
    else:
        route = contact_route(game.now, mover, plan.victim)
    if route is None:
        game.emit(AmbushFailed(Rule.AMBUSH_FAILED, who))
        game.make_defensive(who, Rule.AMBUSH_FAILED)
        return
    game.travel(mover, route, Rule.AMBUSH_FIGHT, MoveKind.AMBUSH)
    try:
        combat = plan.shot(game.now) if ranged else plan.blow
    except Refusal:  # A skill minds the length of a bent route, or a token picked up on the way.
        foil(game, who, plan.victim)
    else:
        await fight(game, combat)
