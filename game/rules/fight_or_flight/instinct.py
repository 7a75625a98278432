"""The instinct that forces a miniature with F/F to fight or to take flight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.answers import Answer, Attack, Charge, Fight, Flight, Shoot
from game.rules.core.activation import ChooseAction, perform
from game.rules.core.charge_route import ChargePlan
from game.rules.core.combat import Combat
from game.rules.core.flee import flight, flight_roll
from game.rules.core.move import MovePlan, move
from game.rules.core.spot import ChooseSpot
from game.rules.decision import MiniatureDecision
from game.rules.dice import D10
from game.rules.events.fight_or_flight import InstinctTook
from game.rules.events.movement import Cornered
from game.rules.fight_or_flight.headlong import headlong
from game.rules.forbidding import FORBID, forbiddance, require_not_forbidden
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.kinds import MoveKind, RollPurpose, SpotKind
from game.rules.modifiers import Forbidden
from game.rules.position import Position
from game.rules.state import Id, Miniature


def triggers_instinct(miniature: Miniature, aimline: int) -> bool:
    """Whether an aimline, or a neighbour of it, holds F/F."""
    return any(abs(point.aimline - aimline) <= 1 for point in miniature.ff)


def enemies_by_distance(position: Position, who: Id) -> list[Id]:
    """The standing enemies, nearest first."""
    enemies = [m.id for m in position.state.standing(position[who].side.other)]
    return sorted(enemies, key=lambda enemy: (round(position.table.gap(who, enemy), 2), enemy))


@dataclass
class FightOrFlee(MiniatureDecision[ChargePlan | Combat | None]):
    """Fight or flight. The plan is the attack, or None for flight."""

    who: Id

    takes = (Fight, Flight, *ChooseAction.takes)
    rule = Rule.FF_INSTINCT

    @property
    def subject(self) -> Id:
        return self.who

    @property
    def question(self) -> str:
        return f"Instinct takes {self.position.name(self.who)}: fight or flight?"

    @cached_property
    def attack_plan(self) -> ChargePlan | Combat | None:
        """The attack on the nearest enemy that the miniature can attack, with its extra die."""
        ordinary = ChooseAction(self.position, self.who)
        for enemy in enemies_by_distance(self.position, self.who):
            for kind in (Attack, Shoot, Charge):
                plan = ordinary.check(kind(self.who, enemy))
                if isinstance(plan, ChargePlan | Combat):
                    return replace(plan, extra_dice=1)
        return None

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and answer.who == self.who

    def candidates(self) -> Iterable[Answer]:
        return Fight(self.who), Flight(self.who)

    def _plan(self, answer: Answer) -> ChargePlan | Combat | None:
        if isinstance(answer, Flight):
            if self.attack_plan is not None:
                require_not_forbidden(self.position, self.who, Forbidden.FLEEING)
            return None
        if not isinstance(answer, Fight):
            raise Refusal(self.rule, "Instinct has taken over: it is fight or flight.")
        if self.attack_plan is None:
            raise Refusal(self.rule, "There is no enemy that it can fight.")
        return self.attack_plan


async def instinct(game: Game, who: Id) -> bool:
    """Roll for a miniature that has F/F, and say whether instinct played its activation."""
    if not game[who].ff or game.state.wiped_out:
        return False
    face = await game.die(who, Rule.FF_INSTINCT, D10, purpose=RollPurpose.INSTINCT)
    if not triggers_instinct(game[who], face):
        return False
    attack_plan = await ask(FightOrFlee(game.now, who))
    game.emit(InstinctTook(Rule.FF_INSTINCT, who, fight=attack_plan is not None))
    if attack_plan is None:
        await _take_flight(game, who)
    else:
        await perform(game, attack_plan)
    return True


async def _take_flight(game: Game, who: Id) -> None:
    if forbiddance(game.now, who, Forbidden.FLEEING) is not None:
        game.emit(Cornered(FORBID, who))
        return
    threat = enemies_by_distance(game.now, who)[0]
    distance = await game.roll_distance(who, Rule.FLEE_DISTANCE, flight_roll(game.now, who))
    destinations = flight(game.now, who, threat, distance)
    spots = headlong(destinations, threat)
    route = await ask(ChooseSpot(game.now, spots, threat, kind=SpotKind.INSTINCT))
    if route is None:
        game.emit(Cornered(Rule.FLEE_CORNERED, who))
        return
    rest = await move(
        game, MovePlan(destinations.mover, route, Rule.FF_INSTINCT, MoveKind.INSTINCT)
    )
    if rest is not None and game[who].standing:
        destinations = replace(destinations, position=game.now, mover=rest, rule=Rule.AMBUSH_RESUME)
        spots = headlong(destinations, threat)
        route = await ask(ChooseSpot(game.now, spots, threat, kind=SpotKind.INSTINCT_RESUMED))
        if route is not None:
            await move(game, MovePlan(rest, route, destinations.rule, MoveKind.RESUMED))
