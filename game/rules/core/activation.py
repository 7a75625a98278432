"""An activation: one movement, any skills, and one attack."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import ClassVar

from game.rules import durations
from game.rules.answers import (
    Answer,
    Attack,
    Cast,
    Charge,
    Done,
    FreeAction,
    Move,
    Pass,
    Perform,
    Shoot,
)
from game.rules.core.charge import charge
from game.rules.core.charge_route import ChargePlan, longest_charge, plan_charge
from game.rules.core.combat import Combat, plan_melee
from game.rules.core.defence import fight
from game.rules.core.mission_actions import plan_action
from game.rules.core.move import MovePlan, move
from game.rules.core.shooting import plan_shot
from game.rules.core.skills import Casting, action_casts, cast, plan_action_cast
from game.rules.decision import MiniatureDecision
from game.rules.destinations import ClearOfEnemies, Destinations
from game.rules.events.rounds import Activated
from game.rules.forbidding import forbiddance, require_not_forbidden
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.kinds import MoveKind
from game.rules.mission import MissionAction
from game.rules.missions import mission_of
from game.rules.modifiers import Forbidden
from game.rules.parts.when import When
from game.rules.rerun import rerunnable
from game.rules.state import Id
from game.rules.triggers import Trigger, fire
from game.table import TOUCH, Mover

ActionPlan = (
    MovePlan | ChargePlan | Combat | Casting | MissionAction | Callable[[Game], None] | Done
)

NO_CONTACT = ClearOfEnemies(
    Rule.MOVE_NO_CONTACT, "A Move cannot end touching an enemy. Only a Charge makes contact."
)


@dataclass
class ChooseAction(MiniatureDecision[ActionPlan]):
    """What the active miniature does next."""

    who: Id
    has_moved: bool = False
    rest_of_move: Mover | None = None
    """What is left of a Move that an Ambush interrupted."""

    takes = (Move, Charge, Attack, Shoot, Cast, FreeAction, Perform, Done)
    rule = Rule.TURN_ACTIONS
    only_moves: ClassVar[bool] = False
    """Whether a Move is all that the activation allows."""

    @property
    def subject(self) -> Id:
        return self.who

    @property
    def question(self) -> str:
        return f"What does {self.position.name(self.who)} do?"

    @property
    def decline(self) -> Answer:
        return Done(self.who)

    @cached_property
    def destinations(self) -> Destinations | None:
        position = self.position
        if forbiddance(position, self.who, Forbidden.MOVING) is not None:
            return None
        if self.rest_of_move is not None and self.rest_of_move.allowance > TOUCH:
            return Destinations(position, self.rest_of_move, Rule.AMBUSH_RESUME, (NO_CONTACT,))
        if self.has_moved:
            return None
        mover = position.mover(self.who, position.profile(self.who).move)
        return Destinations(position, mover, Rule.MOVE_ROUTE, (NO_CONTACT,))

    @cached_property
    def mission_actions(self) -> tuple[MissionAction, ...]:
        """What the mission lets it do."""
        return tuple(mission_of(self.position.state).actions(self.position, self.who))

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and (isinstance(answer, Pass) or answer.who == self.who)

    def candidates(self) -> Iterator[Answer]:
        position, who = self.position, self.who
        yield Done(who)
        yield Move(who)
        reach = position.profile(who).range
        if reach is not None:
            yield from (Shoot(who, enemy) for enemy in position.enemies_within(who, reach))
        elif touching := position.enemies_touching(who):
            yield from (Attack(who, enemy) for enemy in touching)
        elif not self.has_moved:
            enemies = position.enemies_within(who, longest_charge(position, who))
            yield from (Charge(who, enemy) for enemy in enemies)
        yield from action_casts(position, who)
        yield from position.hooks.free_actions(position, who)
        yield from (Perform(who, action.id) for action in self.mission_actions)

    def _plan(self, answer: Answer) -> ActionPlan:
        position, who = self.position, self.who
        match answer:
            case Move() if self.destinations is not None:
                route = self.destinations.route(answer.to, answer.via)
                kind = MoveKind.RESUMED if self.has_moved else MoveKind.MOVE
                return MovePlan(self.destinations.mover, route, self.destinations.rule, kind)
            case Charge() if not self.has_moved:
                return plan_charge(position, answer)
            case Move() | Charge():
                require_not_forbidden(position, who, Forbidden.MOVING)
                name = position.name(who)
                raise Refusal(self.rule, f"{name} has made its one movement this activation.")
            case Attack():
                return plan_melee(position, who, answer.target, answer.ensoul)
            case Shoot():
                return plan_shot(position, who, answer.target, answer.ensoul)
            case Cast():
                return plan_action_cast(position, answer)
            case Perform():
                return plan_action(self.mission_actions, answer, mission_of(position.state).rule)
            case FreeAction():
                deed = position.hooks.free_actions(position, who).get(answer)
                if deed is None:
                    raise Refusal(self.rule, f"{position.name(who)} has nothing to {answer.verb}.")
                return deed
        return Done(who)


async def activate(game: Game, who: Id) -> None:
    """Play one miniature's activation."""
    await begin_activation(game, who)
    if game[who].standing and not await game.now.hooks.on_activation(game, who):
        await take_actions(game, who)
    game.make_defensive(who, Rule.TURN_ACTIONS)
    await fire(game, Trigger(When.TURN_END, who))


async def begin_activation(game: Game, who: Id) -> None:
    """Make a miniature the active one, with the skills that wait for that."""
    game.emit(Activated(Rule.ROUND_TURNS, who))
    durations.before_activation(game, who)
    await fire(game, Trigger(When.TURN_START, who))


async def take_actions(game: Game, who: Id) -> None:
    """Ask for actions until one ends the activation."""
    has_moved, rest_of_move = False, None
    while game[who].standing:
        action = await ask(ChooseAction(game.now, who, has_moved, rest_of_move))
        if isinstance(action, MovePlan):
            has_moved, rest_of_move = True, await move(game, action)
        elif await perform(game, action):
            return


async def perform(game: Game, action: ActionPlan) -> bool:
    """Play any action but a Move, and say whether it ends the activation."""
    match action:
        case ChargePlan():
            await rerunnable(game, partial(charge, plan=action))
        case Combat():
            await rerunnable(game, partial(fight, combat=action))
        case Casting(caster, skill, _, combat):
            await cast(game, action)
            if combat is not None:
                await fight(game, combat)
            await game.now.hooks.after_cast(game, caster, skill)
            return combat is not None
        case MissionAction():
            await action.play(game)
            return action.ends_activation
        case Done():
            pass
        case _ if callable(action):
            action(game)
            return False
    return True
