"""What an action would do, worked out once for the table and the panel to show."""

from dataclasses import dataclass, field

from game.analysis.odds import Forecast, forecast
from game.rules.answers import Answer, Move
from game.rules.core.activation import ChooseAction
from game.rules.core.charge_route import ChargePlan, contact_route, longest_charge
from game.rules.core.combat import Combat
from game.rules.core.move import MovePlan
from game.rules.core.skills import Casting
from game.rules.ids import Refusal, Rule, RuleId
from game.rules.missions import mission_of
from game.rules.wording import inches
from game.ui.aids.route import RoutePlotter, cost_text
from game.ui.aids.warnings import invited, warning_marks
from game.ui.board.marks import Callout, Mark, Ring
from game.ui.kit import TextRun, palette
from game.ui.prompts.aiming import attack_line, contact_marks
from game.ui.prompts.refusals import refusal_mark
from game.ui.prompts.wording import skill_words, target_of


@dataclass(frozen=True)
class Preview:
    """An action under the cursor."""

    title: str
    rule: str
    words: list[TextRun] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    forecast: Forecast | None = None


def preview_move(decision: ChooseAction, answer: Move, plotter: RoutePlotter) -> Preview:
    """A Move: its route, what it claims and what it invites."""
    assert answer.to is not None
    position, plan = decision.position, decision.check(answer)
    clear = position[answer.who].radius + 0.3
    if isinstance(plan, Refusal):
        drawn = [*plotter.marks(answer.to, plan), refusal_mark(answer.to, plan, clear)]
        # Most of the table is out of reach, so the panel goes on saying what can be done.
        return Preview("", plan.rule, marks=drawn)
    assert isinstance(plan, MovePlan)
    route, threats = plan.route, invited(position, plan)
    notes = [cost_text(route)]
    if note := mission_of(position.state).move_note(position, answer.who, route.end):
        notes.append(note)
    colour, icon = (palette.WARNING, "warning") if threats else (palette.TEXT, None)
    drawn = [
        *plotter.marks(route.end, route),
        Callout(route.end, " · ".join(notes), colour, icon, clear),
    ]
    risks = ", ".join(
        f"{position.name(enemy)}’s {' or '.join(deeds)}" for enemy, deeds in threats.items()
    )
    words = [TextRun(f"This Move risks {risks}.", colour=palette.WARNING)] if threats else []
    title = f"Move {inches(route.cost)} of {inches(plan.mover.allowance)}"
    return Preview(title, plan.rule, words, drawn + warning_marks(position, threats))


def preview_aimed(decision: ChooseAction, answer: Answer, verb: str) -> Preview:
    """A Charge, an attack, a shot or a skill, with its odds short of any Flee."""
    position, who, plan = decision.position, answer.who, decision.check(answer)
    target = position[target_of(answer) or who]
    title = f"{verb} {target.name}"
    if isinstance(plan, Refusal):
        mark = refusal_mark(target.centre, plan, target.radius + 0.3)
        return Preview(title, plan.rule, [TextRun(plan.reason, colour=palette.BAD)], [mark])
    drawn: list[Mark] = [Ring(target.id, "target")]
    words: list[TextRun] = []
    rule: RuleId
    if isinstance(plan, ChargePlan):
        furthest = position.mover(who, longest_charge(position, who))
        route = contact_route(position, furthest, target.id, plan.named_side) or plan.route
        drawn, rule = drawn + contact_marks(position, who, route), Rule.CHARGE_DECLARE
    else:
        drawn += attack_line(position, who, target.id)
        rule = plan.rule if isinstance(plan, Combat) else Rule.SKILL_CAST
    if isinstance(plan, Casting) and plan.combat is None:
        words = [TextRun(skill_words(plan.skill, position.state.modules))]
    odds = forecast(decision, answer, flight=False)
    if odds is not None and odds.exchange is not None and odds.exchange.screen is not None:
        drawn += warning_marks(position, {odds.exchange.screen: ["Crossfire"]})
    return Preview(title, rule, words, drawn, odds)
