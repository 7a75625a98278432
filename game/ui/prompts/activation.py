"""An activation: point at the ground to Move, at an enemy to attack, or pick a skill."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.analysis.odds import charge_forecasts, forecast
from game.rules.answers import Answer, Attack, Cast, Charge, Move, Shoot
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import ChargePlan
from game.rules.core.move import MovePlan
from game.rules.destinations import onward
from game.rules.profile import Skill
from game.rules.state import Id
from game.table import Point
from game.table.measure import toward
from game.ui.aids.cursor import Cursor
from game.ui.aids.outlook import Outlook
from game.ui.aids.route import RoutePlotter
from game.ui.aids.tool import PADDING, Guide, plate
from game.ui.board.marks import Area, Circle, Mark, Ring
from game.ui.kit import Box, TextRun, Ui
from game.ui.kit.later import Later
from game.ui.prompts.action_panel import ActionButtons, ActionOdds, targets_of
from game.ui.prompts.aiming import aimed_at
from game.ui.prompts.previews import Preview, preview_aimed, preview_move
from game.ui.prompts.prompt import AnswerChannel, Prompt
from game.ui.prompts.redirects import foreseen_marks
from game.ui.prompts.results import one_under_another
from game.ui.prompts.wording import skill_words

LEAST_WORDS = 150
KEEP_OFF = 4.5
"""How far short of the nearest enemy's centre the spot is that Tab offers."""
HINTS = [("tab", "Next"), ("Arrows", "Nudge"), ("enter", "Confirm")]


class ActionPrompt(Prompt[ChooseAction]):
    """Previews whatever the cursor means, and does it on a click."""

    explains_ground = True

    def __init__(self, decision: ChooseAction, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self.skill: Skill | None = None
        """The skill that waits for its target."""
        self._plotter = (
            None if decision.destinations is None else RoutePlotter(decision.destinations)
        )
        self._buttons = ActionButtons(self)
        self._pointed: object = None
        self._tallest: float = LEAST_WORDS
        """The words' room never shrinks, so that the buttons under it keep still."""
        self._coming: Later[Preview] | None = None
        self._answer: Answer | None = None
        self._preview: Preview | None = None
        self._outlook: Outlook | None = None
        self._slower_odds: Iterator[object] | None = None
        self._odds = (
            forecast(decision, offer, flight=False)
            for offer in decision.offers
            if isinstance(offer, Attack | Shoot | Charge)
        )

    def stops(self) -> Sequence[Point]:
        targets = self.centres(self._targets())
        return targets if self.skill is not None else [*targets, *self._spots()]

    def point(self, cursor: Cursor) -> None:
        if self._plotter is not None and self.skill is None:
            self.take_waypoint(self._plotter, cursor)
        plotted = self._plotter and (self._plotter.via, self._plotter.ready)
        pointed = cursor.at, self.skill, self.ensoul, plotted
        if pointed != self._pointed:
            self._pointed = pointed
            self._show(self._meant(cursor))
        if self._coming is not None and (preview := self._coming.get()) is not None:
            self._preview, self._coming, self._slower_odds = preview, None, None
        if cursor.confirmed and self._answer is not None:
            self.channel.give(self._answer)

    def back(self) -> bool:
        was, self.skill = self.skill, None
        return was is not None or (self._plotter is not None and self._plotter.unpin())

    def marks(self) -> list[Mark]:
        me = self.position[self.decision.who]
        drawn: list[Mark] = [Ring(me.id, "selected")]
        skill = self._buttons.pointed or self.skill
        targets = self._targets() if skill is None else targets_of(self.decision, skill)
        drawn += [Ring(target, "target") for target in targets]
        if skill is not None:
            if skill.range:
                drawn.append(Circle(me.centre, me.radius + skill.range, label=skill.name))
        elif self._plotter is not None:
            drawn.append(Area(self._plotter.area, "reach", me.side))
            if not isinstance(self._answer, Move):
                drawn += self._plotter.marks(None, None)
        if self._outlook is not None:
            drawn += self._outlook.marks()
        return drawn if self._preview is None else drawn + self._preview.marks

    def height(self, ui: Ui, width: float) -> float:
        inside = width - 2 * PADDING[0]
        self._tallest = max(self._tallest, self._said().height(ui, inside))
        return self._tallest + self._buttons.height(ui, inside) + 2 * PADDING[1]

    def draw(self, ui: Ui, box: Box) -> None:
        self._slower_odds = self._slower_odds or self._finish_preview(ui)
        ui.idle_tasks += self._odds, self._slower_odds
        inside = plate(ui, box, self.decision.side)
        buttons, words = inside.cut_bottom(self._buttons.height(ui, inside.w))
        self._said().draw(ui, words)
        self.skill = self._buttons.draw(ui, buttons, self.skill)

    def _said(self) -> Guide | ActionOdds:
        """The preview, if it has odds to draw, and otherwise some words."""
        preview, (title, advice) = self._preview, self._advice()
        routing = self._plotter is not None and self.skill is None
        hints = [*HINTS, ("Right click", "Waypoint")] if routing else HINTS
        if preview is None:
            return Guide(title, advice, hints, self.decision.rule)
        odds, outlook = preview.forecast, [] if self._outlook is None else self._outlook.words()
        if odds is not None and (odds.risks or odds.contingencies):
            return ActionOdds(self.position, preview, outlook, chances=self.channel.chances)
        words = one_under_another(preview.words, outlook) or [TextRun(advice)]
        return Guide(preview.title or title, words, hints, preview.rule)

    def _meant(self, cursor: Cursor) -> Answer | None:
        """The action that a click here would ask for, legal or not."""
        who, position = self.decision.who, self.position
        if self.skill is not None:
            if cursor.who is None or (cursor.who == who and who not in self._targets()):
                return None
            return self.souled(Cast(who, self.skill.id, cursor.who))
        if (aim := aimed_at(position, who, cursor)) is not None:
            if position[who].profile.ranged:
                return self.souled(Shoot(who, aim[0]))
            touching = position.engaged(who) or self.decision.has_moved
            return self.souled(Attack(who, aim[0]) if touching else Charge(who, *aim))
        if cursor.at is None or cursor.who is not None or self._plotter is None:
            return None
        return Move(who, self._plotter.spot(cursor.at), self._plotter.via)

    def _show(self, answer: Answer | None) -> None:
        if answer == self._answer:
            return
        if not (isinstance(answer, Move) and isinstance(self._answer, Move)):
            self._preview = None
        elif self._coming is not None:  # A route that trails the cursor is better than a flicker.
            self._preview = self._coming.result or self._preview
        self._answer, self._coming, self._slower_odds, self._outlook = answer, None, None, None
        if isinstance(answer, Move):
            assert self._plotter is not None
            self._coming = Later(partial(preview_move, self.decision, answer, self._plotter))
        elif answer is not None:
            verb = answer.verb.capitalize() if self.skill is None else f"{self.skill.name}:"
            self._coming = Later(partial(preview_aimed, self.decision, answer, verb))

    def _finish_preview(self, ui: Ui) -> Iterator[object]:
        """The odds that wait for the cursor to rest. Those of a flight can take a second."""
        answer, preview = self._answer, self._preview
        if preview is None or self._coming is not None or not isinstance(answer, Move | Charge):
            return
        plan, odds = self.decision.check(answer), None
        if isinstance(plan, ChargePlan):
            for odds in charge_forecasts(plan):
                yield odds
        elif isinstance(plan, MovePlan):
            shoots, chances = not self.decision.only_moves, self.channel.chances
            outlook = Outlook(self.position, answer.who, plan.route.end, shoots, chances)
            yield from outlook.work_out()
            self._outlook, ui.stale = outlook, True
        if (odds := odds or forecast(self.decision, answer)) is not None:
            marks = [
                *preview.marks,
                *foreseen_marks(self.position, odds, chances=self.channel.chances),
            ]
            self._preview, ui.stale = replace(preview, forecast=odds, marks=marks), True
        yield odds

    def _targets(self) -> list[Id]:
        if self.skill is not None:
            return targets_of(self.decision, self.skill)
        return [o.target for o in self.decision.offers if isinstance(o, Attack | Shoot | Charge)]

    def _spots(self) -> list[Point]:
        """As near as it can get to each Control Point and to the nearest enemy, and a retreat."""
        if self._plotter is None:
            return []
        position, me = self.position, self.position[self.decision.who]
        wanted = sorted(position.state.layout.control_points, key=lambda p: math.dist(p, me.centre))
        enemies = self.centres(m.id for m in position.state.standing(me.side.other))
        for enemy in sorted(enemies, key=lambda at: math.dist(at, me.centre))[:1]:
            far = self._plotter.destinations.mover.allowance
            wanted += [toward(enemy, me.centre, KEEP_OFF), onward(enemy, me.centre, far)]
        spots = self._plotter.nearest(wanted)
        return [spot for spot in spots if math.dist(spot, me.centre) > me.radius + 0.2]

    def _advice(self) -> tuple[str, str]:
        name = self.position.name(self.decision.who)
        if self.skill is not None:
            about = skill_words(self.skill, self.position.state.modules)
            return f"{self.skill.name}: pick a ringed miniature", about
        ways = [] if self._plotter is None else ["the lit ground to Move"]
        attacks = (o.verb for o in self.decision.offers if isinstance(o, Attack | Shoot | Charge))
        ways += [f"a ringed enemy to {verb} it" for verb in dict.fromkeys(attacks)]
        advice = f"Click {', or '.join(ways)}." if ways else "Use a skill, or end the activation."
        return f"{name} {'has moved' if self.decision.has_moved else 'is ready'}", advice
