"""Fleeing, from a Charge or under fire."""

from game.rules.core.spot import ChooseSpot, FollowUp
from game.rules.destinations import ClearOfEnemies, Destinations, OffControlPoints, no_nearer
from game.rules.dice import DistanceRoll
from game.rules.events.movement import Cornered, Fled
from game.rules.forbidding import forbiddance
from game.rules.game import Game, ask
from game.rules.ids import Rule
from game.rules.kinds import MoveKind, RollPurpose, SpotKind
from game.rules.missions import mission_of
from game.rules.modifiers import Forbidden, RollKind
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.roll_changes import with_skills
from game.rules.state import Id
from game.rules.triggers import Trigger, fire
from game.table import Mover

FLEE_DICE = 2
_IN_CONTACT = "A flight cannot end touching an enemy."


def may_flee(position: Position, who: Id) -> bool:
    """Whether a miniature may Flee from a Charge whose first leg has not reached it."""
    if forbiddance(position, who, Forbidden.FLEEING) is not None:
        return False
    state = position.state
    return position.hooks.may_flee(position[who]) or mission_of(state).lets_flee(state, who)


def flight_roll(position: Position, who: Id) -> DistanceRoll:
    """What a miniature rolls for the length of any flight."""
    return with_skills(position, who, RollKind.FLIGHT, DistanceRoll(RollPurpose.FLIGHT, FLEE_DICE))


def flight(position: Position, who: Id, threat: Id, distance: float) -> Destinations:
    """Where a flight from an enemy may end."""
    limits = (
        no_nearer(position, who, threat, Rule.FLEE_AWAY),
        OffControlPoints(Rule.FLEE_CONTROL_POINT, "A flight cannot end touching a Control Point."),
        ClearOfEnemies(Rule.FLEE_CONTACT, _IN_CONTACT),
    )
    return Destinations(position, position.mover(who, distance), Rule.FLEE_DISTANCE, limits)


def flight_under_fire(position: Position, who: Id, distance: float) -> Destinations:
    """Where a flight from a shot may end."""
    rule = Rule.SHOOT_FLEE_UNDER_FIRE
    limits = (ClearOfEnemies(rule, _IN_CONTACT),)
    return Destinations(position, position.mover(who, distance), rule, limits)


async def flee(game: Game, who: Id, chaser: Mover, pursuit: FollowUp) -> None:
    """Run from a charger that still has its second leg."""
    game.emit(Fled(Rule.FLEE_WHO, who, chaser.id))
    await fire(game, Trigger(When.FLEEING, who, chaser.id))
    if not game[who].standing:
        return
    distance = await game.roll_distance(who, Rule.FLEE_DISTANCE, flight_roll(game.now, who))
    destinations = flight(game.now, who, chaser.id, distance)
    where = ChooseSpot(
        game.now, destinations, chaser.id, chaser, follow_up=pursuit, kind=SpotKind.FLIGHT
    )
    await _run(game, where, MoveKind.FLIGHT)


async def flee_under_fire(game: Game, who: Id, shooter: Id, dodge: FollowUp) -> None:
    """Run from a shot, which is taken wherever the flight ends."""
    game.emit(Fled(Rule.SHOOT_FLEE_UNDER_FIRE, who, shooter, under_fire=True))
    await fire(game, Trigger(When.FLEEING, who, shooter))
    if not game[who].standing:
        return
    distance = await game.roll_distance(who, Rule.SHOOT_FLEE_UNDER_FIRE, flight_roll(game.now, who))
    destinations = flight_under_fire(game.now, who, distance)
    where = ChooseSpot(game.now, destinations, shooter, follow_up=dodge, kind=SpotKind.UNDER_FIRE)
    await _run(game, where, MoveKind.UNDER_FIRE)


async def _run(game: Game, where: ChooseSpot, kind: MoveKind) -> None:
    who = where.subject
    route = await ask(where)
    if route is None:
        game.emit(Cornered(Rule.FLEE_CORNERED, who))
        return
    await game.now.hooks.on_leaving(game, who)
    if game[who].standing:
        game.travel(where.within.mover, route, where.rule, kind)
