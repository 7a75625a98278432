"""The cards of the core rules: the answers to a Charge, an attack and a Move."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import shapely

from game.analysis.odds import Forecast, forecast
from game.analysis.odds.choices import choice_before
from game.rules.answers import Cast, Flee, FleeUnderFire, Hold, Redirect, StandAndShoot
from game.rules.core.ambush import AmbushPlan
from game.rules.core.charge import ChargeContact, FleeOrHold, Pursuit
from game.rules.core.charge_route import catchable, within_reach
from game.rules.core.defence import AnswerAttack
from game.rules.core.flee import flight_roll, flight_under_fire
from game.rules.core.move import ReactToMove
from game.rules.destinations import onward
from game.rules.ids import Refusal
from game.table import TOUCH, Point, regions
from game.ui.aids.cursor import Cursor
from game.ui.aids.outlook import Cover
from game.ui.board.marks import Area, Arrow, Callout, Ghost, Label, Mark, Ring
from game.ui.kit import Box, Ui, palette
from game.ui.kit.later import Later
from game.ui.prompts.aiming import aimed_at, attack_line, contact_marks
from game.ui.prompts.options import Option, OptionsPrompt
from game.ui.prompts.prompt import AnswerChannel, choice_ring
from game.ui.prompts.redirects import redirect_marks
from game.ui.prompts.refusals import refusal_mark


def _answers(decision: AnswerAttack) -> Iterator[Option]:
    """The legal answers. A skill that cannot be cast is shown too, with the reason."""
    for answer in decision.candidates():
        if isinstance(answer, Cast) or decision.allows(answer):
            yield Option(decision, answer)


class ChargePrompt(OptionsPrompt[FleeOrHold]):
    """Flee, or hold and answer the attack, in one click."""

    tells_spending = terse = True

    def offered(self) -> Iterator[Option]:
        decision, hold = self.decision, Hold(self.decision.subject)
        yield Option(decision, Flee(decision.subject))
        attack = self.channel.peek(hold)
        if isinstance(attack, AnswerAttack):
            for option in _answers(attack):
                heading = "{}" if isinstance(option.answer, StandAndShoot) else "Hold and {}"
                yield Option(attack, option.answer, (hold,), heading)
        else:
            yield Option(decision, hold)

    def scene(self) -> list[Mark]:
        drawn = (mark for coming in self._scenery for mark in coming.get() or ())
        return [Ring(self.decision.subject, "selected"), *drawn]

    @cached_property
    def _scenery(self) -> list[Later[list[Mark]]]:
        return [Later(self._reach), Later(self._redirects)]

    @cached_property
    def _flight(self) -> Forecast:
        return forecast(self.decision, Flee(self.decision.subject)) or Forecast()

    def _redirects(self) -> list[Mark]:
        """Whoever a Flee could leave to take the Charge."""
        charger = self.decision.charge.charger
        return redirect_marks(self.position, charger, self._flight, chances=self.channel.chances)

    def _reach(self) -> list[Mark]:
        """Where the second leg could catch the target, and the allies that it could reach."""
        position, target = self.position, self.position[self.decision.subject]
        area = catchable(position, self.decision.second_leg, target.id)
        # The target cannot stop on an ally's base, but a hole there would look like safety.
        allies = [position[who] for who in within_reach(position, self.decision.second_leg)]
        holes = [regions.disc(m.centre, m.radius + target.radius + TOUCH) for m in allies]
        area = area.union(shapely.union_all(holes).intersection(area.convex_hull))
        charger = position[self.decision.charge.charger]
        drawn: list[Mark] = [Area(area, "threat", charger.side)]
        if not area.is_empty:
            far = self.decision.second_leg.allowance + 2
            beyond = shapely.Point(onward(charger.centre, self.home, far))
            x, y, *_ = shapely.shortest_line(area, beyond).coords[0]
            drawn.append(Label((x, y), f"{charger.name}’s reach", palette.team(charger.side).light))
        return drawn

    def preview(self, option: Option) -> list[Mark]:
        contact = self.decision.if_held
        if option.first and contact is not None:
            return [Ghost(self.decision.charge.charger, contact.route.end)]
        return []


class DefencePrompt(OptionsPrompt[AnswerAttack]):
    """The answer to an attack."""

    tells_spending = True

    def __init__(self, decision: AnswerAttack, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._cover: list[Mark] = []
        self._finding_cover: Iterator[object] | None = None

    def offered(self) -> Iterator[Option]:
        match choice_before(self.decision):
            case FleeOrHold() as charged, _ if charged.no_flight is not None:
                yield Option(charged, Flee(charged.subject))  # Greyed, to say why not.
        yield from _answers(self.decision)

    def scene(self) -> list[Mark]:
        combat = self.decision.combat
        line = attack_line(self.position, combat.attacker, combat.target)
        return [Ring(combat.target, "selected"), *line]

    def preview(self, option: Option) -> list[Mark]:
        return self._cover if isinstance(option.answer, FleeUnderFire) else []

    def draw(self, ui: Ui, box: Box) -> None:
        self._finding_cover = self._finding_cover or self._find_cover(ui)
        ui.idle_tasks.append(self._finding_cover)
        super().draw(ui, box)

    def _find_cover(self, ui: Ui) -> Iterator[object]:
        """All that the best roll could reach."""
        position, who = self.position, self.decision.subject
        if FleeUnderFire(who) in self.decision.offers:
            furthest = flight_under_fire(position, who, flight_roll(position, who).longest)
            cover = Cover(furthest, self.decision.combat.attacker)
            yield from cover.search
            self._cover, ui.stale = cover.marks, True
            yield cover


class ReactionPrompt(OptionsPrompt[ReactToMove]):
    """The Ambushes and Reaction Shots that a movement invites."""

    tells_spending = True

    def scene(self) -> list[Mark]:
        mover, move = self.position[self.decision.mover], self.decision.move
        drawn: list[Mark] = [
            choice_ring(self.position[who]) for o in self.options for who in o.miniatures
        ]
        if move is not None:
            colour, trim = palette.team(mover.side).light, (mover.radius, mover.radius)
            drawn += [Arrow(move.route.points, colour, "dashed", trim=trim, width=4)]
            drawn += [Ghost(mover.id, move.route.end)]
        return drawn

    def preview(self, option: Option) -> list[Mark]:
        plan, who = self.decision.check(option.answer), option.answer.who
        if isinstance(plan, AmbushPlan):
            halt = Callout(plan.halt.end, "It halts here")
            return [Ring(who, "selected"), Ghost(plan.victim, plan.halt.end), halt]
        if plan is None:
            return []
        return [
            Ring(who, "selected"),
            *attack_line(self.decision.arrived, who, self.decision.mover),
        ]


class RedirectPrompt(OptionsPrompt[Pursuit]):
    """A new target for the second leg, by its card or on the table, where a side can be named."""

    steered = True

    def __init__(self, decision: Pursuit, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._aim: Redirect | None = None

    def stops(self) -> Sequence[Point]:
        return self.centres(self.decision.others)

    def point(self, cursor: Cursor) -> None:
        who = self.decision.subject
        aim = aimed_at(self.position, who, cursor)
        self._aim = None if aim is None else Redirect(who, *aim)
        if cursor.confirmed and self._aim is not None:
            self.channel.give(self._aim)

    def scene(self) -> list[Mark]:
        drawn: list[Mark] = [Ring(enemy, "target") for enemy in self.decision.others]
        fugitive = self.position[self.decision.charge.target]
        if self._aim is not None and self._aim.target != fugitive.id:
            return drawn + self._route(self._aim)
        if fugitive.standing:
            drawn.append(
                Callout(fugitive.centre, "Got away", palette.SAFE, clear=fugitive.radius + 0.3)
            )
        return drawn

    def preview(self, option: Option) -> list[Mark]:
        return self._route(option.answer) if isinstance(option.answer, Redirect) else []

    def _route(self, answer: Redirect) -> list[Mark]:
        plan = self.decision.check(answer)
        if isinstance(plan, Refusal):
            return [refusal_mark(self.position[answer.target].centre, plan)]
        assert isinstance(plan, ChargeContact)
        return contact_marks(self.position, answer.who, plan.route)
