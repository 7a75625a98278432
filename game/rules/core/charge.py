"""The Charge: the attacker comes halfway, and the target must stand or flee."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.rules.answers import Answer, Chase, Flee, Hold, Redirect, Stay
from game.rules.core.charge_route import ChargePlan, contact_route, falling_short, within_reach
from game.rules.core.combat import Combat, require_enemy
from game.rules.core.defence import SKILL_FOILED, fight
from game.rules.core.flee import flee, may_flee
from game.rules.core.move import offer_reaction_shot
from game.rules.decision import MiniatureDecision
from game.rules.events.combat import Foiled
from game.rules.events.movement import (
    Caught,
    ChargeDeclared,
    ChargeFailed,
    Escaped,
    Held,
    Redirected,
    Stayed,
)
from game.rules.forbidding import forbiddance, require_not_forbidden
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule, declare_rule
from game.rules.kinds import MoveKind, NoFlight
from game.rules.modifiers import Forbidden
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.state import Id
from game.rules.triggers import Trigger, fire
from game.rules.wording import inches
from game.table import Mover, Route

DRAW_REDIRECT = declare_rule("skill.draw-redirect")


@dataclass(frozen=True)
class ChargeContact:
    """A second leg that reaches somebody, and the attack that it must make."""

    route: Route
    combat: Combat
    kind: MoveKind


@dataclass
class FleeOrHold(MiniatureDecision[Answer]):
    """The target's reaction, after the first leg."""

    charge: ChargePlan
    second_leg: Mover

    takes = (Flee, Hold)
    rule = Rule.FLEE_WHO

    @property
    def subject(self) -> Id:
        return self.charge.target

    @property
    def question(self) -> str:
        return f"{self.position.name(self.subject)} is charged"

    @property
    def decline(self) -> Answer:
        return Hold(self.subject)

    @cached_property
    def if_held(self) -> ChargeContact | None:
        """What comes of holding: an attack, or None if the Charge falls short."""
        charge = self.charge
        route = contact_route(self.position, self.second_leg, charge.target, charge.named_side)
        if route is None:
            return None
        return ChargeContact(
            route, charge.combat(charge.target, MoveKind.CONTACT), MoveKind.CONTACT
        )

    @cached_property
    def no_flight(self) -> NoFlight | None:
        """Why the target cannot Flee, or None if it can."""
        if forbiddance(self.position, self.subject, Forbidden.FLEEING) is not None:
            return NoFlight.FORBIDDEN
        if not may_flee(self.position, self.subject):
            return NoFlight.DEFENSIVE
        reached = self.subject in self.position.enemies_touching(self.charge.charger)
        return NoFlight.TOO_LATE if reached else None

    def pursuit(self, fled: Position) -> "Pursuit":
        """What comes of fleeing: the charger's Decision, once the flight has ended so."""
        return Pursuit(fled, self.charge, self.second_leg)

    def candidates(self) -> Iterable[Answer]:
        return Flee(self.subject), Hold(self.subject)

    def _plan(self, answer: Answer) -> Answer:
        target = self.position[self.subject]
        if answer.who != target.id:
            raise Refusal(self.rule, f"Only {target.name}, the target, reacts to this Charge.")
        if isinstance(answer, Flee):
            require_not_forbidden(self.position, target.id, Forbidden.FLEEING)
            if self.no_flight is NoFlight.DEFENSIVE:
                raise Refusal(self.rule, f"{target.name} is Defensive, and cannot Flee.")
            if self.no_flight is NoFlight.TOO_LATE:
                raise Refusal(Rule.FLEE_TOO_LATE, "The first leg has already made contact.")
        return answer


@dataclass
class Pursuit(MiniatureDecision[ChargeContact | Answer]):
    """What the charger does with its second leg after a Flee. Only a redirect is a choice."""

    charge: ChargePlan
    second_leg: Mover

    takes = (Chase, Redirect, Stay)
    rule = Rule.FLEE_REDIRECT
    question = "Redirect the Charge, or stay?"

    @property
    def subject(self) -> Id:
        return self.charge.charger

    @property
    def decline(self) -> Answer | None:
        return Stay(self.subject) if self.others else None

    @cached_property
    def catch(self) -> ChargeContact | None:
        """The attack on the fleeing miniature, if the second leg can reach it."""
        charge = self.charge
        if not (self.position[charge.target].standing and self.position[self.subject].standing):
            return None
        # The named side is a side of the target, so it goes where the target goes.
        side, was, now = charge.named_side, charge.declared[charge.target], self.position
        if side is not None:
            (x, y), (old_x, old_y) = now[charge.target].centre, was.centre
            side = side[0] + x - old_x, side[1] + y - old_y
        route = contact_route(now, self.second_leg, charge.target, side)
        if route is None:
            return None
        return ChargeContact(route, charge.combat(charge.target, MoveKind.CATCH), MoveKind.CATCH)

    @cached_property
    def others(self) -> list[Id]:
        """The enemies to which the Charge may be redirected."""
        if self.catch is not None or not self.position[self.subject].standing:
            return []
        open_to_it = [
            enemy
            for enemy in within_reach(self.position, self.second_leg)
            if forbiddance(self.position, enemy, Forbidden.REDIRECTS, self.subject) is None
        ]
        guards = [
            enemy
            for enemy in open_to_it
            if self.position.modifiers(enemy, self.subject).draws_redirects
        ]
        return guards or open_to_it

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and answer.who in (self.subject, self.side)

    def candidates(self) -> Iterable[Answer]:
        who = self.subject
        if not self.others:
            return (Chase(who),)
        return *(Redirect(who, enemy) for enemy in self.others), Stay(who)

    def _plan(self, answer: Answer) -> ChargeContact | Answer:
        if self.catch is not None:
            if not isinstance(answer, Chase):
                raise Refusal(Rule.FLEE_CAUGHT, "A charger that can catch its target must do so.")
            return self.catch
        if isinstance(answer, Redirect):
            require_enemy(self.position, self.subject, answer.target, self.rule)
            require_not_forbidden(self.position, answer.target, Forbidden.REDIRECTS, self.subject)
            route = contact_route(self.position, self.second_leg, answer.target, answer.at)
            if route is None:
                left, name = inches(self.second_leg.allowance), self.position.name(answer.target)
                raise Refusal(self.rule, f"The second leg of {left} cannot reach {name}.")
            if self.others and answer.target not in self.others:
                guard = self.position.name(self.others[0])
                raise Refusal(DRAW_REDIRECT, f"{guard} is in reach, and draws any redirect.")
            return ChargeContact(
                route, self.charge.combat(answer.target, MoveKind.REDIRECT), MoveKind.REDIRECT
            )
        if isinstance(answer, Stay) and not self.others:
            raise Refusal(Rule.FLEE_ESCAPED, "With nobody to redirect to, the charger runs on.")
        if isinstance(answer, Chase) and self.others:
            raise Refusal(self.rule, "With another enemy in reach, it redirects or stays put.")
        return answer


async def charge(game: Game, plan: ChargePlan) -> None:
    """Play a Charge from its declaration to the end of any attack."""
    game.emit(ChargeDeclared(Rule.CHARGE_DECLARE, plan.charger, plan.target, plan.route.points))
    declared = game.now
    await fire(game, Trigger(When.CHARGING, plan.charger, plan.target))
    renewed = plan if game.now is declared else plan.renewed(game.now)
    if renewed is None:
        game.emit(Foiled(SKILL_FOILED, plan.charger, plan.target))
    else:
        await _run_in(game, renewed)


async def _run_in(game: Game, plan: ChargePlan) -> None:
    distance = await game.roll_distance(plan.charger, Rule.CHARGE_DISTANCE, plan.roll)
    second_leg = game.travel(*plan.first_leg(distance), Rule.CHARGE_FIRST_LEG, MoveKind.FIRST_LEG)
    await fire(game, Trigger(When.CHARGED, plan.target, plan.charger))
    if not (game[plan.charger].standing and game[plan.target].standing):
        game.emit(Foiled(SKILL_FOILED, plan.charger, plan.target))
        return
    reaction = FleeOrHold(game.now, plan, second_leg)
    if isinstance(await ask(reaction), Flee):
        await flee(game, plan.target, second_leg, reaction.pursuit)
        await _pursue(game, reaction.pursuit(game.now))
    else:
        await _close_in(game, reaction)


async def _close_in(game: Game, held: FleeOrHold) -> None:
    flee = held.check(Flee(held.subject))
    rule = flee.rule if isinstance(flee, Refusal) else Rule.TURN_REACTIONS
    game.emit(Held(rule, held.subject, held.no_flight))
    if held.if_held is not None:
        await _strike_home(game, held.charge, held.second_leg, held.if_held)
        return
    game.emit(ChargeFailed(Rule.CHARGE_FAILED, held.charge.charger, held.subject))
    _fall_short(game, held.second_leg, held.subject, Rule.CHARGE_FAILED, MoveKind.FALLING_SHORT)
    await offer_reaction_shot(game, held.charge.charger)


async def _pursue(game: Game, pursuit: Pursuit) -> None:
    charger, fugitive = pursuit.subject, pursuit.charge.target
    if pursuit.catch is None and game[fugitive].standing:
        rule = Rule.FLEE_REDIRECT if pursuit.others else Rule.FLEE_ESCAPED
        game.emit(Escaped(rule, fugitive, charger, comrade_in_reach=bool(pursuit.others)))
        escaped = game.now
        await fire(game, Trigger(When.GETTING_AWAY, fugitive, charger))
        if game.now is not escaped:
            pursuit = Pursuit(game.now, pursuit.charge, pursuit.second_leg)
    if pursuit.catch is not None:  # A skill may have brought it back into reach.
        game.emit(Caught(Rule.FLEE_CAUGHT, fugitive, charger))
    match await ask(pursuit):
        case ChargeContact() as contact:
            if contact.combat.target != fugitive:
                game.emit(Redirected(Rule.FLEE_REDIRECT, charger, contact.combat.target))
            await _strike_home(game, pursuit.charge, pursuit.second_leg, contact)
        case Stay():
            game.emit(Stayed(Rule.FLEE_REDIRECT, charger))
        case _:
            game.emit(ChargeFailed(Rule.FLEE_ESCAPED, charger, fugitive, after_flight=True))
            _fall_short(game, pursuit.second_leg, fugitive, Rule.FLEE_ESCAPED, MoveKind.CHASE)


async def _strike_home(
    game: Game, plan: ChargePlan, second_leg: Mover, contact: ChargeContact
) -> None:
    await land(game, plan, second_leg, contact)
    await fight(game, contact.combat)


async def land(game: Game, plan: ChargePlan, second_leg: Mover, contact: ChargeContact) -> None:
    """Make a second leg that reaches somebody, with all that comes before its attack."""
    game.travel(second_leg, contact.route, contact.combat.rule, contact.kind)
    await game.mission.on_charge_landed(game, plan, contact.combat.target)


def _fall_short(game: Game, second_leg: Mover, target: Id, rule: Rule, kind: MoveKind) -> None:
    if not game[second_leg.id].standing:
        return
    route = falling_short(game.now, second_leg, target)
    if route is not None:
        game.travel(second_leg, route, rule, kind)
