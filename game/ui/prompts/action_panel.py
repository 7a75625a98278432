"""The panel during an activation: its buttons, and the odds of the action under the cursor."""

from dataclasses import replace

from game.analysis.odds import Contingency, Forecast, forecast
from game.rules.answers import Cast, Done, Perform, Release
from game.rules.core.activation import ChooseAction
from game.rules.core.skills import castable
from game.rules.ids import Refusal
from game.rules.position import Position
from game.rules.profile import Aim, Skill, Use
from game.rules.state import Id
from game.rules.wording import percent
from game.ui import kit
from game.ui.aids.tool import TITLE
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.prompts.chances import (
    NO_ODDS,
    WORDS,
    assumed_words,
    at_risk,
    contingency_words,
    draw_risk,
    others_words,
    outcomes,
    risks_height,
    roll_words,
    with_bars,
)
from game.ui.prompts.previews import Preview
from game.ui.prompts.prompt import Prompt, takes_soul
from game.ui.prompts.wording import skill_words, title_of, words_for

BUTTON, GAP = 34, 6


def odds_height(ui: Ui, width: float, position: Position, preview: Preview) -> float:
    """The room that `draw_odds` needs."""
    odds = preview.forecast
    assert odds is not None
    title = kit.paragraph_height(ui, preview.title, width, TITLE)
    words = kit.paragraph_height(ui, _odds_words(position, preview), width, WORDS)
    return title + words + 4 + risks_height(ui, position, odds, _endangered(odds), width)


def draw_odds(ui: Ui, box: Box, position: Position, preview: Preview) -> None:
    """The action and what it hinges on, over a bar for each miniature at risk."""
    odds = preview.forecast
    assert odds is not None
    y = box.y + kit.paragraph(ui, preview.title, box, TITLE)
    y += kit.paragraph(ui, _odds_words(position, preview), box._replace(y=y), WORDS) + 4
    for who in _endangered(odds):
        y += draw_risk(ui, box._replace(y=y), position, odds, who)


def _endangered(odds: Forecast) -> list[Id]:
    return [who for who in with_bars(odds) if at_risk(odds, who)]


def _odds_words(position: Position, preview: Preview) -> list[TextRun]:
    odds = preview.forecast
    assert odds is not None
    # The chance of a redirect is shown on the table, by each miniature that could take it.
    runs = [*contingency_words(odds, but=Contingency.REDIRECTS)]
    warning = "".join(run.text for run in preview.words)
    for words, colour in (
        (warning or _dice_line(position, odds), palette.WARNING if warning else palette.TEXT),
        (others_words(position, odds), palette.WARNING),
        (assumed_words(odds), palette.MUTED),
    ):
        if words:
            runs += [TextRun("\n")] * bool(runs) + [TextRun(words, colour=colour)]
    return [*runs, TextRun("  "), kit.rule_link(preview.rule)]


def words_without_odds(position: Position, preview: Preview) -> list[TextRun]:
    """What can be said of an action while the next dice are fixed."""
    assert preview.forecast is not None
    dice = _dice_line(position, replace(preview.forecast, reply=None))
    words = "".join(run.text for run in preview.words) or dice
    return [TextRun(f"{words}  ".lstrip()), TextRun(NO_ODDS, colour=palette.MUTED)]


def _dice_line(position: Position, odds: Forecast) -> str:
    """The attack's dice and bonuses, and the answer that the odds assume."""
    exchange = odds.exchange
    if exchange is None:
        return ""
    attack = f"It rolls {roll_words(position, exchange.attack)}."
    if odds.reply is None:
        return attack
    answer = "" if exchange.answer is None else f", {roll_words(position, exchange.answer)}"
    return f"{attack}  Best answer: {title_of(position, odds.reply)}{answer}."


def _hindrance(decision: ChooseAction, skill: Skill) -> str:
    """Why a skill cannot be cast on anybody now, or nothing if it can."""
    if any(isinstance(offer, Cast) and offer.skill == skill.id for offer in decision.offers):
        return ""
    tries = [o for o in decision.candidates() if isinstance(o, Cast) and o.skill == skill.id]
    try:
        castable(decision.position, decision.who, skill.id, Use.ACTION)
        for attempt in tries:
            decision.plan(attempt)
    except Refusal as refusal:
        return f"{refusal.reason} ({refusal.rule})"
    return f"{skill.text} There is nobody to cast it on now."


def _risk_words(decision: ChooseAction, skill: Skill) -> str:
    """What a skill may do to its caster. One click casts it, so it has no preview but its tip."""
    odds = forecast(decision, Cast(decision.who, skill.id))
    if odds is None or decision.who not in odds.risks:
        return ""
    found = outcomes(decision.position, odds.risks[decision.who])
    return f" {', '.join(f'{each.name}: {percent(each.chance)}' for each in found)}."


class ActionButtons:
    """The skills, any release or mission action, the Soul die and the end of the activation."""

    def __init__(self, prompt: Prompt[ChooseAction]) -> None:
        self._prompt, decision = prompt, prompt.decision
        skills = decision.position.profile(decision.who).skills
        self._entries: list[Skill | Release | Perform] = [s for s in skills if s.use is Use.ACTION]
        self._hindrances = {s.id: _hindrance(decision, s) for s in skills if s.use is Use.ACTION}
        self._entries += [
            offer for offer in decision.offers if isinstance(offer, Release | Perform)
        ]
        self._risks = {
            skill.id: _risk_words(decision, skill)
            for skill in skills
            if skill.use is Use.ACTION and skill.aim is Aim.SELF and prompt.channel.chances
        }
        self._takes_soul = any(takes_soul(decision, offer) for offer in decision.offers)
        self._rows = -(-len(self._entries) // 2)
        self.height = (self._rows + 1) * (BUTTON + GAP) + GAP

    def draw(self, ui: Ui, box: Box, chosen: Skill | None) -> Skill | None:
        """Draw them. Returns the skill that now waits for its target."""
        prompt = self._prompt
        *rows, last = box.cut_top(2 * GAP)[1].rows(self._rows + 1, GAP)
        across = min(2, len(self._entries))
        places = [place for row in rows for place in row.columns(across, GAP)]
        for number, (entry, place) in enumerate(zip(self._entries, places, strict=False), 1):
            if self._button(ui, place, entry, str(number) if number < 10 else "", entry is chosen):
                chosen, ui.focus = self._take(entry, chosen), None
        soul, end = last.columns(2, GAP)
        if self._takes_soul:
            prompt.soul_toggle(ui, soul)
        if kit.button(
            ui, end if self._takes_soul else last, "End activation", id="end_activation", key="e"
        ):
            prompt.channel.give(Done(prompt.decision.who))
        return chosen

    def _button(
        self, ui: Ui, box: Box, entry: Skill | Release | Perform, key: str, chosen: bool
    ) -> bool:
        if isinstance(entry, Release):
            label, why = f"Release {self._prompt.position.name(entry.target)}", ""
            tip = "Ends its control of that miniature, at no cost."
            id = f"release/{entry.target}"
        elif isinstance(entry, Perform):
            text = words_for(self._prompt.decision, entry)
            label, why, tip, id = text.title, "", text.about, f"perform/{entry.action}"
        else:
            id = f"skill/{entry.id}"
            label, why = entry.name, self._hindrances[entry.id]
            tip = skill_words(entry, self._prompt.position.state.modules)
            tip += self._risks.get(entry.id, "")
        style = kit.LABEL.sized(14 if ui.measure(label, kit.LABEL.sized(14)) < box.w - 44 else 12)
        return kit.button(
            ui,
            box,
            label,
            id=id,
            key=key,
            selected=chosen,
            tip=tip,
            disabled=why,
            style=style,
        )

    def _take(self, entry: Skill | Release | Perform, chosen: Skill | None) -> Skill | None:
        channel = self._prompt.channel
        if isinstance(entry, Release | Perform):
            channel.give(entry)
        elif entry.aim is Aim.SELF:
            channel.give(Cast(self._prompt.decision.who, entry.id))
        elif entry is not chosen:
            return entry
        return None
