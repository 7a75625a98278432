"""The page on which a skill is put together from its parts."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from game.play.profile_editor import wording
from game.play.profile_editor.fields import EditableField, FieldKind, allows, fields_of
from game.play.profile_editor.labels import aim_words, timing_words
from game.play.profile_editor.skill_draft import TIMINGS, PartList, SkillChoice, SkillDraft
from game.rules.effects import every_effect
from game.rules.memories import Cause, Faculty, Strain
from game.rules.names import LONGEST_NAME
from game.rules.parts.conditions import CONDITIONS, Relation
from game.rules.parts.duration import Duration
from game.rules.parts.limits import times
from game.rules.parts.when import Use
from game.rules.parts.whom import Aim
from game.rules.profile import MOST_CONDITIONS, Profile, Skill
from game.rules.wording import inches
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import TextDialog
from game.ui.screens.menus.form import Form, form
from game.ui.screens.profile_editor.editing import EditingPage, draw_problem, draw_remark
from game.ui.screens.profile_editor.pickers import OptionPicker, PickerOption, chooser
from game.ui.screens.profile_editor.skill_card import draw_skill_card

LONGEST_FLAVOUR = 200


class SkillEditor(EditingPage):
    """When, if, whom, what, how long and limits, beside the card that they write."""

    def __init__(
        self,
        app: App,
        skill: Skill | None,
        owners: Sequence[Profile],
        then: Callable[[Skill], object],
        *,
        warband: bool = False,
        copied: bool = False,
    ) -> None:
        """With no skill it starts a new one. A `copied` skill is not yet one of the owners'."""
        super().__init__(app)
        if skill is None:
            self.draft = SkillDraft.blank(owners, warband=warband)
        else:
            start = SkillDraft.copy_of if copied else SkillDraft.of
            self.draft = start(skill, owners, warband=warband)
        self.then, self._opened_with = then, self.draft.parts
        self._gave_way = ""

    @property
    def changed(self) -> bool:
        return self.draft.parts != self._opened_with

    @property
    def problem(self) -> str:
        return self.draft.problem

    def hand_back(self) -> None:
        assert self.draft.skill is not None
        self.then(self.draft.skill)

    def draw(self, ui: Ui) -> None:
        before = self.draft
        whose = "the whole warband" if before["warband"] else before.owners[0].name
        body = self.page(ui, "Skill", f"for {whose}")
        card, parts = body.cut_right(min(420, body.w * 0.29), 20)
        left, right = parts.columns(2, 16)
        for column in (left, right):
            kit.panel(ui, column)
        with form(ui, left.inset(22, 14), "When, if and whom", id="occasion") as rows:
            self._name(rows)
            self._when(rows)
            self._if(rows)
            self._whom(rows)
        with form(ui, right.inset(22, 14), "What and how long", id="deed") as rows:
            self._what(rows)
            self._how_long(rows)
            self._limits(rows)
            self._fight_or_flight(rows)
        self._draw_card(ui, card)
        ui.stale |= self.draft is not before

    def _draw_card(self, ui: Ui, box: Box) -> None:
        done, box = box.cut_bottom(48, 10)
        remark, card = box.cut_bottom(126, 14)
        draw_skill_card(ui, card, self.draft)
        if self.problem:
            draw_problem(ui, remark, self.problem)
        elif self._gave_way:
            draw_remark(ui, remark, self._gave_way, "info", palette.SAFE)
        else:
            draw_remark(ui, remark, "The rules can play this.", "tick", palette.GOOD)
        self.draw_done(ui, done, "Keep this skill")

    # The parts

    def _name(self, rows: Form) -> None:
        entry, draft = partial(kit.text_entry, rows.ui), self.draft
        box = rows.field("Name")
        name = entry(
            box, "Name", draft["name"], id="name", limit=LONGEST_NAME, select_on_click=True
        )
        self._set("name", name)
        box, hint = rows.field("Flavour"), "A line for the card, if you like"
        text = entry(
            box, "Flavour", draft["text"], id="text", limit=LONGEST_FLAVOUR, placeholder=hint
        )
        self._set("text", text)

    def _when(self, rows: Form) -> None:
        rows.heading("When")
        draft = self.draft
        if chooser(rows.ui, rows.row(36), "When", timing_words(draft.timing), id="when"):
            choices = {timing_words(timing): draft.choose_timing(timing) for timing in TIMINGS}
            self._offer("When does it work?", "use", choices, timing_words(draft.timing))

    def _if(self, rows: Form) -> None:
        rows.heading("If")
        for index, condition in enumerate(self.draft["conditions"]):
            if not self._part(rows, "conditions", index, f"If {condition.describe()}"):
                break
        full = len(self.draft["conditions"]) >= MOST_CONDITIONS
        limit = f"A skill has at most {MOST_CONDITIONS} conditions." if full else ""
        if kit.button(
            rows.ui, rows.row(), "Add a condition", id="add_condition", icon="plus", disabled=limit
        ):
            choices = {kind: self.draft.add_condition(kind) for kind in CONDITIONS}
            self._offer_kinds("On what condition?", choices)

    def _whom(self, rows: Form) -> None:
        rows.heading("Whom")
        draft, present = self.draft, aim_words(self.draft["aim"])
        if chooser(rows.ui, rows.row(36), "Whom", present, id="whom"):
            choices = {aim_words(aim): draft.choose_aim(aim) for aim in Aim}
            self._offer("Whom does it work on?", "aim", choices, present)
        if draft["aim"] is not Aim.SELF or draft["range"]:
            limited = draft["aim"].is_chosen or draft["aim"].is_radius
            self._step(rows, "Range", "range", lambda n: inches(n) if n or limited else "Any")

    def _what(self, rows: Form) -> None:
        rows.heading("What")
        for index, effect in enumerate(self.draft["effects"]):
            if not self._part(rows, "effects", index, wording.kind_words(type(effect))):
                break
        look: kit.ButtonLook = "plain" if self.draft["effects"] else "primary"
        if kit.button(rows.ui, rows.row(), "Add an effect", id="add", icon="plus", look=look):
            choices = {kind: self.draft.add_effect(kind) for kind in every_effect()}
            self._offer_kinds("What does it do?", choices)

    def _how_long(self, rows: Form) -> None:
        rows.heading("How long")
        draft = self.draft
        present = wording.duration_words(draft["duration"], draft)
        if chooser(rows.ui, rows.row(36), "How long", present, id="lasts"):
            choices = {
                wording.duration_words(duration, draft): draft.choose_duration(duration)
                for duration in (None, *Duration)
            }
            self._offer("How long does it hold?", "duration", choices, present)

    def _limits(self, rows: Form) -> None:
        rows.heading("Cost and limits")
        draft = self.draft
        if draft.timing is Use.PASSIVE:
            rows.note("A passive skill is free, and always works.")
            return
        unlimited = draft.having(per_round=None).skill
        once = unlimited is None or unlimited.limited_by_round
        usual = "As usual: once" if once else "Every time"
        self._step(rows, "Soul dice", "cost", lambda n: str(n or "Free"))
        self._step(rows, "A round", "per_round", lambda n: times(n).capitalize() if n else usual)
        self._step(rows, "A game", "per_game", lambda n: times(n).capitalize() if n else "No limit")
        if draft["warband"]:
            self._set("each", rows.toggle("Count for each miniature", draft["each"], id="each"))
        if draft["in_withdrawal"] or draft.accepts(in_withdrawal=True):
            allowed = rows.toggle("May be cast in a withdrawal", draft["in_withdrawal"], id="out")
            self._set("in_withdrawal", allowed)

    def _fight_or_flight(self, rows: Form) -> None:
        rows.heading("In Fight or Flight")
        draft = self.draft
        faculties = {faculty: faculty.capitalize() for faculty in Faculty}
        self._set("faculty", rows.step("Faculty", faculties, draft["faculty"], id="faculty"))
        self._step(rows, "Aimline", "aimline", str)
        if draft["damage"] is not None or (draft["effects"] and draft.accepts(damage=1)):
            self._step(rows, "Damage", "damage", lambda n: "Its own" if n is None else str(n))
        if draft["strain"] or (draft["effects"] and draft.accepts(strain=Strain())):
            strains = {strain: wording.strain_words(strain) for strain in _strains(draft["strain"])}
            self._set("strain", rows.step("Strain", strains, draft["strain"], id="strain"))

    # An effect or a condition

    def _part(self, rows: Form, among: PartList, index: int, title: str) -> bool:
        """Draw one, with a control for each of its fields. Returns whether it is still there."""
        ui, id = rows.ui, f"{among}/{index}"
        kind: type = type(self.draft[among][index])
        strip = rows.row(30)
        ui.rect(strip, palette.fade(palette.GOLD, 0.14), radius=5)
        remove, words = strip.cut_right(34)
        ui.text(title, words.cut_left(10)[1], kit.LABEL.sized(15))
        label = f"Remove {wording.kind_words(kind)}"
        if kit.icon_button(ui, remove, label, "cross", id=f"{id}/remove", look="quiet"):
            self.draft, self._gave_way = self.draft.without(among, index), ""
            return False
        for field in fields_of(kind).values():
            self._field(rows, among, index, field)
        return True

    def _field(self, rows: Form, among: PartList, index: int, field: EditableField) -> None:
        part, id = self.draft[among][index], f"{among}/{index}/{field.name}"
        was = value = getattr(part, field.name)
        words = partial(wording.value_words, field)
        choose = partial(self.draft.choose_field, among, index, field.name)
        if field.kind is FieldKind.SWITCH:
            value = rows.toggle(field.label, was, id=id)
        elif field.kind is FieldKind.NUMBER:
            values = [each for each in field.values_with(was) if allows(part, field.name, each)]
            if len(values) > 1:
                value = rows.step(field.label, {each: words(each) for each in values}, was, id=id)
        elif field.kind is FieldKind.WORD:
            if chooser(rows.ui, rows.field(field.label), field.label, words(was), id=id):
                named = partial(self._name_a_word, field, choose)
                self.app.push(TextDialog(self.app, field.label, named, was or "", LONGEST_NAME))
        else:
            # Left out, a relation's second party follows its first: show who that is.
            implied = isinstance(part, Relation) and was is None
            present = words(part.second if implied else was)
            if chooser(rows.ui, rows.field(field.label), field.label, present, id=id):
                offered = [each for each in field.values if not implied or each is not None]
                self._offer(field.label, "", {words(v): choose(v) for v in offered}, present)
        if value != was and allows(part, field.name, value):
            self.draft, self._gave_way = self.draft.with_field(among, index, field.name, value), ""

    def _name_a_word(
        self, field: EditableField, choose: Callable[[object], SkillChoice], word: str
    ) -> None:
        if word or None in field.values:
            self.draft = choose(word or None).draft

    # Choosing

    def _set(self, name: str, value: object) -> None:
        if value != self.draft[name]:
            self.draft, self._gave_way = self.draft.having(**{name: value}), ""

    def _step(self, rows: Form, label: str, name: str, words: Callable[[Any], str]) -> None:
        values = fields_of(Skill)[name].values_with(self.draft[name])
        options = {value: words(value) for value in values}
        self._set(name, rows.step(label, options, self.draft[name], id=name))

    def _offer(self, title: str, part: str, choices: dict[str, SkillChoice], present: str) -> None:
        options = [
            self._option(label, choice, part, present=label == present)
            for label, choice in choices.items()
        ]
        self.app.push(OptionPicker(self.app, title, options))

    def _offer_kinds(self, title: str, choices: dict[Any, SkillChoice]) -> None:
        """Every kind of effect or condition, with those that would work first."""
        options = [
            self._option(wording.kind_words(kind), choice, "", wording.kind_detail(kind))
            for kind, choice in choices.items()
        ]
        options.sort(key=lambda option: (bool(option.refusal), option.label))
        self.app.push(OptionPicker(self.app, title, options))

    def _option(
        self, label: str, choice: SkillChoice, part: str, detail: str = "", *, present: bool = False
    ) -> PickerOption:
        gave_way = wording.what_gave_way(self.draft, choice.draft, part)

        def choose() -> None:
            self.draft, self._gave_way = choice.draft, gave_way

        outcome = f"{choice.draft.card_text} {gave_way}".strip()
        # A fault that the draft has already must not bar every way out of it.
        refusal = "" if choice.refusal == self.draft.refusal else choice.refusal
        return PickerOption(label, choose, detail, outcome, refusal, present)


def _strains(present: Strain | None) -> Iterable[Strain | None]:
    chances = fields_of(Strain)["on"].values[:-1]
    some = (Strain(cause, on) for cause in (Cause.VOLATILE, Cause.INEXPERIENCED) for on in chances)
    return dict.fromkeys((None, *some, Strain(), present))
