"""A Move, and the one reaction that it may draw."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.answers import Ambush, Answer, Pass, ReactionShot
from game.rules.core.ambush import AMBUSH_GAP, AmbushPlan, ambush, halt_for
from game.rules.core.combat import Combat, soul_bonus
from game.rules.core.defence import fight
from game.rules.core.shooting import plan_shot
from game.rules.decision import Decision
from game.rules.events.movement import MoveDeclared
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule, RuleId
from game.rules.kinds import AttackKind, MoveKind
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id
from game.rules.triggers import Trigger, fire
from game.table import Mover, Route


@dataclass(frozen=True)
class MovePlan:
    """A Move as it was declared."""

    mover: Mover
    route: Route
    rule: RuleId
    kind: MoveKind = MoveKind.MOVE

    @property
    def resumed(self) -> bool:
        """Whether it is the rest of a Move that has already drawn its reaction."""
        return self.kind is MoveKind.RESUMED


@dataclass
class ReactToMove(Decision[AmbushPlan | Combat | None]):
    """Every Ambush and Reaction Shot that a movement invites, in one question."""

    mover: Id
    move: MovePlan | None = None
    """The Move that is about to be made, or None at the end of a failed Charge."""
    barred: frozenset[Id] = frozenset()
    """Enemies that may not Ambush, having had their go."""

    takes = (Ambush, ReactionShot)
    picks_a_miniature = True
    rule = Rule.TURN_REACTIONS

    @property
    def side(self) -> Side:
        return self.position[self.mover].side.other

    @property
    def question(self) -> str:
        return f"React to {self.position.name(self.mover)}?"

    @property
    def decline(self) -> Answer:
        return Pass(self.side)

    @cached_property
    def arrived(self) -> Position:
        """The position at the end of the movement, if nothing stops it."""
        if self.move is None:
            return self.position
        return self.position.supposing(self.mover, at=self.move.route.end)

    def candidates(self) -> Iterator[Answer]:
        position = self.position
        yield Pass(self.side)
        if self.move is not None:
            near = position.enemies_within(self.mover, self.move.route.length + AMBUSH_GAP)
            yield from (Ambush(enemy) for enemy in near if position[enemy].aggressive)
        enemies = position.state.aggressive(self.side)
        yield from (ReactionShot(enemy.id) for enemy in enemies if enemy.profile.ranged)

    def _plan(self, answer: Answer) -> AmbushPlan | Combat | None:
        position, who = self.position, answer.who
        match answer:
            case Ambush() if self.move is None:
                raise Refusal(Rule.AMBUSH_TRIGGER, "A Charge cannot be ambushed.")
            case Ambush() if who in self.barred:
                raise Refusal(position.hooks.leaving_rule, "It has had its attack on this Move.")
            case Ambush() if self.move is not None:
                halt = halt_for(position, who, self.move.mover, self.move.route)
                return AmbushPlan(who, self.mover, halt, soul_bonus(position, who, answer.ensoul))
            case ReactionShot():
                rule = Rule.SHOOT_REACTION_SHOT
                if not position[who].aggressive:
                    raise Refusal(rule, "Only an Aggressive miniature may take a Reaction Shot.")
                shot = plan_shot(self.arrived, who, self.mover, answer.ensoul, rule)
                return replace(shot, dodge_only=True, kind=AttackKind.REACTION_SHOT)
        return None


async def move(game: Game, plan: MovePlan) -> Mover | None:
    """Play a Move. Gives what is left of it, if an Ambush interrupted it."""
    who = plan.mover.id
    game.emit(MoveDeclared(plan.rule, who, plan.route.points))
    barred = await game.now.hooks.on_leaving(game, who)
    if not game[who].standing:
        return None
    reaction = None if plan.resumed else await ask(ReactToMove(game.now, who, plan, barred))
    if isinstance(reaction, AmbushPlan):
        rest = game.travel(plan.mover, reaction.halt, plan.rule, plan.kind)
        await ambush(game, reaction)
        await fire(game, Trigger(When.MOVE_END, who))
        return rest
    game.travel(plan.mover, plan.route, plan.rule, plan.kind)
    if reaction is not None:
        await fight(game, reaction)
    await fire(game, Trigger(When.MOVE_END, who))
    return None


async def offer_reaction_shot(game: Game, charger: Id) -> None:
    """Let the other side shoot at a charger that has fallen short."""
    shot = await ask(ReactToMove(game.now, charger))
    if isinstance(shot, Combat):
        await fight(game, shot)
