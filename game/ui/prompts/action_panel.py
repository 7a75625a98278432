"""The panel during an activation: its buttons, and the odds of the action under the cursor."""

from game.analysis.odds import Forecast, forecast
from game.rules.answers import Cast, Done, Perform, Release
from game.rules.core.activation import ChooseAction
from game.rules.core.skills import Casting, castable
from game.rules.ids import Refusal
from game.rules.position import Position
from game.rules.profile import Skill, Use
from game.rules.state import Id
from game.rules.wording import inches, percent
from game.ui import kit
from game.ui.aids.tool import TITLE
from game.ui.kit import Box, Prose, TextRun, Ui, palette
from game.ui.prompts.chances import NO_ODDS, WORDS, outcomes, roll_words
from game.ui.prompts.previews import Preview
from game.ui.prompts.prompt import SOUL_WIDTH, Prompt, takes_soul
from game.ui.prompts.results import FULL_ODDS_WIDTH, FullOdds, Result, one_under_another
from game.ui.prompts.wording import skill_words, words_for

BUTTON, GAP = 34, 6
MOST_DESCRIBED = 2
"""With more skills to cast than this, what each does is left to its tip."""


class ActionOdds:
    """The action under the cursor, and what it leads to."""

    def __init__(
        self, position: Position, preview: Preview, outlook: list[TextRun], *, chances: bool
    ) -> None:
        odds = preview.forecast or Forecast()
        self._title = preview.title
        notes = one_under_another(_dice_words(position, odds) if chances else [], outlook)
        if not chances:
            notes = one_under_another(notes, [TextRun(NO_ODDS, colour=palette.MUTED)])
        self._result = Result(position, odds, preview.words, notes, preview.rule, chances)

    def height(self, ui: Ui, width: float) -> float:
        """How tall it is."""
        return (
            kit.paragraph_height(ui, self._title, width, TITLE) + 4 + self._result.height(ui, width)
        )

    def draw(self, ui: Ui, box: Box) -> None:
        """Draw it from the box's top."""
        used = kit.paragraph(ui, self._title, box, TITLE)
        self._result.draw(ui, box.cut_top(used, 4)[1])


def _dice_words(position: Position, odds: Forecast) -> list[TextRun]:
    """The attack's dice and bonuses."""
    if odds.exchange is None:
        return []
    attack = odds.exchange.attack
    return [TextRun(f"{position.name(attack.who)} rolls {roll_words(position, attack)}.")]


def targets_of(decision: ChooseAction, skill: Skill) -> list[Id]:
    """Everyone that a skill could work on now."""
    casts = (o for o in decision.offers if isinstance(o, Cast) and o.skill == skill.id)
    plans = (plan for cast in casts if isinstance(plan := decision.plan(cast), Casting))
    return [who for plan in plans for who in plan.works_on]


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
    return f"There is nobody to cast it on within {inches(skill.range)}."


def _risk_words(decision: ChooseAction, skill: Skill) -> str:
    """What a skill may do to its caster. One click casts it, so this is its only preview."""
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
            if skill.use is Use.ACTION and not skill.aim.is_chosen and prompt.channel.chances
        }
        self._takes_soul = any(takes_soul(decision, offer) for offer in decision.offers)
        self._notes = {
            entry.id: self._note(entry) for entry in self._entries if isinstance(entry, Skill)
        }
        others = ", ".join(f"{s.name} ({s.use})" for s in skills if s.use is not Use.ACTION)
        whose = "Its other skills" if self._notes else "Its skills"
        self._others = others and f"{whose}: {others}."
        self.pointed: Skill | None = None
        """The skill whose button the mouse or the focus is on."""

    def height(self, ui: Ui, width: float) -> float:
        """The room that they take."""
        notes: list[Prose] = [*self._notes.values(), *filter(None, [self._others])]
        words = sum(kit.paragraph_height(ui, note, width, WORDS) + GAP for note in notes)
        return (len(self._entries) + 1 + self._takes_soul) * (BUTTON + GAP) + GAP + words

    def draw(self, ui: Ui, box: Box, chosen: Skill | None) -> Skill | None:
        """Draw them. Returns the skill that now waits for its target."""
        prompt, rest, pointed = self._prompt, box.cut_top(2 * GAP)[1], None
        for number, entry in enumerate(self._entries, 1):
            place, rest = rest.cut_top(BUTTON, GAP)
            if self._button(ui, place, entry, str(number) if number < 10 else "", entry is chosen):
                chosen, ui.focus = self._take(entry, chosen), None
            if isinstance(entry, Skill):
                if place.holds(ui.mouse) or ui.focus == f"skill/{entry.id}":
                    pointed = entry
                used = kit.paragraph(ui, self._notes[entry.id], rest.moved(0, -3), WORDS)
                rest = rest.cut_top(used, GAP)[1]
        ui.stale |= pointed is not self.pointed
        self.pointed = pointed
        if self._others:
            rest = rest.cut_top(kit.paragraph(ui, self._others, rest, kit.SMALL), GAP)[1]
        rows = rest.rows(1 + self._takes_soul, GAP)
        if prompt.channel.chances:
            place, rows[0] = rows[0].cut_right(FULL_ODDS_WIDTH, GAP)
            FullOdds.of(ui).button(ui, place)
        if self._takes_soul:
            prompt.soul_toggle(ui, rows[0].cut_left(SOUL_WIDTH)[0])
        if kit.button(ui, rows[-1], "End activation", id="end_activation", key="e"):
            prompt.channel.give(Done(prompt.decision.who))
        return chosen

    def _note(self, skill: Skill) -> list[TextRun]:
        """What a skill does and whom it can reach, or why it cannot be cast."""
        decision, position = self._prompt.decision, self._prompt.position
        about = ""
        if len(self._hindrances) <= MOST_DESCRIBED:
            about = f"{skill_words(skill, position.state.modules)} "
        said = TextRun(about, colour=palette.MUTED)
        if why := self._hindrances[skill.id]:
            return [said, TextRun(f"Not now: {why}", colour=palette.WARNING)]
        names = ", ".join(map(position.name, targets_of(decision, skill)))
        reach = f"{'Can reach' if skill.aim.is_chosen else 'Works on'} {names}."
        return [said, TextRun(reach + self._risks.get(skill.id, ""), colour=palette.GOOD)]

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
        style = kit.LABEL.sized(14 if ui.measure(label, kit.LABEL.sized(14)) < box.w - 44 else 12)
        return kit.button(
            ui,
            box,
            label,
            id=id,
            icon="skill" if isinstance(entry, Skill) else "",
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
        elif not entry.aim.is_chosen:
            channel.give(Cast(self._prompt.decision.who, entry.id))
        elif entry is not chosen:
            return entry
        return None
