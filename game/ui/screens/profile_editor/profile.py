"""The page on which a profile is edited."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.content.fielding import ROLES
from game.content.pricing.prices import profile_price
from game.play.narration.terms import describe_skill
from game.play.profile_editor import profile_edits
from game.play.profile_editor.fields import fields_of
from game.play.profile_editor.profile_edits import SkillList
from game.play.profile_editor.skill_draft import SkillDraft
from game.play.profile_editor.wording import price_words, use_and_cost
from game.rules.bounds import bounds
from game.rules.names import LONGEST_NAME
from game.rules.profile import Pool, Profile, Skill
from game.rules.sides import Side
from game.rules.wording import count, inches
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.faces import face
from game.ui.screens.menus.form import Form, form
from game.ui.screens.profile_editor.editing import EditingPage, draw_problem
from game.ui.screens.profile_editor.library import SkillLibrary
from game.ui.screens.profile_editor.pickers import SculptPicker
from game.ui.screens.profile_editor.skill import SkillEditor
from game.ui.screens.profile_editor.skill_card import ICONS

USUAL_BASES = (0.8, 1.2, 1.4, 1.6, 2.5)
"""The sizes to step through between whole inches."""
SKILL_LISTS: dict[SkillList, str] = {"skills": "Skills", "latent": "Latent skills"}
NO_SKILLS: dict[SkillList, str] = {
    "skills": "It has no skills yet. Take a ready-made one, or invent your own.",
    "latent": "It has none. In a campaign it could learn one, or swap one in.",
}


class ProfileEditor(EditingPage):
    """Who it is, its numbers and its skills. What the page does not show is kept as it was."""

    def __init__(
        self,
        app: App,
        profile: Profile,
        then: Callable[[Profile], object],
        side: Side = Side.RED,
        *,
        objection: Callable[[Profile], str] = lambda profile: "",
        watch: Callable[[Profile], str] = lambda profile: "",
    ) -> None:
        """`objection` gives any reason of the opener's own why it could not take a profile.

        `watch` is told of each sound profile along the way, and gives a line to show about it.
        """
        super().__init__(app)
        self.profile = self._opened_with = profile
        self.then, self.side, self.objection = then, side, objection
        self.among: SkillList = "skills"
        self._keywords = ", ".join(profile.keywords)
        self._old_problems = profile_edits.problems_of(profile)
        self._judged = profile, ""
        self.watch, self._watched = watch, (profile, watch(profile))

    @property
    def changed(self) -> bool:
        return self.profile != self._opened_with

    @property
    def problem(self) -> str:
        if self._judged[0] != self.profile:
            # What was wrong with it before does not hold up other changes.
            found = profile_edits.problems_of(self.profile)
            new = next((each for each in found if each not in self._old_problems), "")
            self._judged = self.profile, new or self.objection(self.finished)
        return self._judged[1]

    @property
    def finished(self) -> Profile:
        """The profile as it would be handed back."""
        return replace(self.profile, name=self.profile.name.strip())

    def hand_back(self) -> None:
        self.then(self.finished)

    def draw(self, ui: Ui) -> None:
        before = self.profile, self.among
        foot, body = self.page(ui, "Profile", self.profile.name).cut_bottom(48, 14)
        who, rest = body.cut_left(body.w * 0.28, 16)
        numbers, skills = rest.cut_left(body.w * 0.3, 16)
        for column in (who, numbers, skills):
            kit.panel(ui, column)
        with form(ui, who.inset(22, 16), "Who it is", id="who") as rows:
            self._who(rows)
        with form(ui, numbers.inset(22, 14), "Numbers", id="numbers") as rows:
            self._numbers(rows)
        self._draw_skills(ui, skills.inset(22, 20))
        done, remark = foot.cut_right(260, 20)
        price, remark = remark.cut_left(170, 10)
        points = count(profile_price(self.profile), "point")
        ui.text(points, price, kit.NAME.tinted(palette.GOLD))
        if self.problem:
            draw_problem(ui, remark.inset(0, 3), self.problem)
        else:
            if self._watched[0] != self.profile:
                self._watched = self.profile, self.watch(self.finished)
            ui.text(self._watched[1], remark, kit.BODY.tinted(palette.MUTED))
        self.draw_done(ui, done, "Done")
        ui.stale |= (self.profile, self.among) != before

    def _set(self, name: str, value: object) -> None:
        if value != getattr(self.profile, name):
            self.profile = replace(self.profile, **{name: value})

    def _who(self, rows: Form) -> None:
        ui, profile = rows.ui, self.profile
        face(ui, rows.row(min(300, rows.rest.w * 0.8)), profile, self.side)
        if kit.button(ui, rows.row(36), "Choose a sculpt", id="sculpt", icon="person"):
            chosen = partial(self._set, "sculpt")
            self.app.push(SculptPicker(self.app, profile.sculpt, self.side, chosen))
        if profile.picture_fingerprint:
            rows.note("Your picture is shown in place of the sculpt.")
        rows.heading("Name")
        name = kit.text_entry(
            ui,
            rows.row(36),
            "Name",
            profile.name,
            id="name",
            limit=LONGEST_NAME,
            select_on_click=True,
        )
        self._set("name", name)
        rows.heading("Role")
        roles = {role: role.capitalize() or "None" for role in ("", *ROLES, self._opened_with.role)}
        self._set("role", kit.stepper(ui, rows.row(), "Role", roles, profile.role, id="role"))
        rows.heading("Keywords")
        hint = "Such as: beast, undead"
        typed = kit.text_entry(
            ui, rows.row(36), "Keywords", self._keywords, id="keywords", placeholder=hint
        )
        if typed != self._keywords:
            self._keywords = typed
            self._set("keywords", profile_edits.keywords_in(typed))

    def _numbers(self, rows: Form) -> None:
        rows.heading("Numbers")
        self._step(rows, "move", inches)
        self._pool(rows, "aggressive")
        self._pool(rows, "defensive")
        self._step(rows, "wounds")
        was = self.profile.range
        ranges = [n for n in fields_of(Profile)["range"].values_with(was) if n != 0]
        steps = {n: inches(n) if n else "Melee" for n in ranges if not n or n % 2 == 0 or n == was}
        if (range := rows.step("Range", steps, was, id="range")) != was:
            self.profile = profile_edits.with_range(self.profile, range)
        if self.profile.ranged or self.profile.reflex:
            self._step(rows, "reflex")
        bases = sorted({*USUAL_BASES, *fields_of(Profile)["base"].values, self._opened_with.base})
        sizes = {base: f"{base:g}″" for base in bases}
        self._set("base", rows.step("Base", sizes, self.profile.base, id="base"))
        rows.heading("In Fight or Flight")
        for name in ("vitality", "physique", "size", "damage"):
            self._step(rows, name)

    def _step(self, rows: Form, name: str, words: Callable[[Any], str] = "{:g}".format) -> None:
        field = fields_of(Profile)[name]
        options = {n: words(n) for n in field.values_with(getattr(self._opened_with, name))}
        present = getattr(self.profile, name)
        self._set(name, rows.step(field.label, options, present, id=name))

    def _pool(self, rows: Form, name: str) -> None:
        ui, label, pool = rows.ui, name.capitalize(), getattr(self.profile, name)
        targets = {target: f"{target}+" for target in fields_of(Pool)["target"].values}
        left, right = rows.field(label).columns(2, 6)
        dice = kit.number_stepper(
            ui, left, f"{label} dice", pool.dice, *bounds(Pool, "dice"), id=f"{name}/dice"
        )
        target = kit.stepper(ui, right, f"{label} target", targets, pool.target, id=f"{name}/on")
        self._set(name, Pool(dice, target))

    def _draw_skills(self, ui: Ui, box: Box) -> None:
        tabs, box = box.cut_top(34, 8)
        self.among = kit.segmented(ui, tabs, "Which skills", SKILL_LISTS, self.among, id="among")
        buttons, box = box.cut_bottom(42, 10)
        skills = self.profile.skills if self.among == "skills" else self.profile.latent
        with form(ui, box, "Its skills", id="skills") as rows:
            for skill in skills:
                self._skill(rows, skill)
            if not skills:
                rows.note(NO_SKILLS[self.among])
        library, invent = buttons.columns(2, 10)
        full, add = profile_edits.no_room(self.profile, self.among), partial(self._put, None)
        if kit.button(ui, library, "Ready-made", id="library", icon="book", disabled=full):
            self.app.push(SkillLibrary(self.app, [self.profile], add))
        if kit.button(ui, invent, "Invent a skill", id="invent", icon="plus", disabled=full):
            self.app.push(SkillEditor(self.app, None, [self.profile], add))

    def _skill(self, rows: Form, skill: Skill) -> None:
        ui, text = rows.ui, describe_skill(skill)
        plate = rows.row(62 + kit.paragraph_height(ui, text, rows.rest.w - 24, kit.SMALL))
        faulty = not skill.warband and profile_edits.fault_in(skill, self.profile)
        ui.rect(plate, palette.fade(palette.INK, 0.6), palette.WARNING if faulty else palette.EDGE)
        top, words = plate.inset(12, 8).cut_top(42, 3)
        icon, top = top.cut_left(26, 10)
        ui.icon(ICONS[skill.use], icon.centre, 24, palette.GOLD)
        buttons, titles = top.cut_right(0 if skill.warband else 72, 6)
        name, kind = titles.rows(2)
        ui.text(skill.name, name, kit.LABEL)
        draft = SkillDraft.of(skill, [self.profile])
        if skill.warband:
            price = "the whole warband’s"
        else:
            price = price_words(draft) if self.among == "skills" else "free until swapped in"
        line = " · ".join(filter(None, (use_and_cost(draft), price)))
        ui.text(line, kind, kit.SMALL.sized(13).tinted(palette.GOLD))
        kit.paragraph(ui, text, words, kit.SMALL)
        if skill.warband:
            return
        edit, remove = buttons.inset(0, 4).columns(2, 4)
        if kit.icon_button(ui, edit, f"Edit {skill.name}", "edit", id="edit_skill"):
            self.app.push(SkillEditor(self.app, skill, [self.profile], partial(self._put, skill)))
        if kit.icon_button(ui, remove, f"Remove {skill.name}", "trash", id="remove_skill"):
            self._put(skill, None)

    def _put(self, old: Skill | None, new: Skill | None) -> None:
        self.profile = profile_edits.with_skill(self.profile, self.among, old, new)
