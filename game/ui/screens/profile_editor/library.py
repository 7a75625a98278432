"""The page of ready-made skills."""

from collections.abc import Callable, Sequence

from game.content.skill_library import ready_made_skills
from game.play.profile_editor.skill_draft import SkillDraft
from game.play.profile_editor.wording import price_words, use_and_cost
from game.rules.names import plain
from game.rules.profile import Profile, Skill
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, palette
from game.ui.screens.profile_editor.editing import EditingPage, draw_problem
from game.ui.screens.profile_editor.skill import SkillEditor
from game.ui.screens.profile_editor.skill_card import ICONS, draw_skill_card


class SkillLibrary(EditingPage):
    """A list to search, and the card of the skill that is selected."""

    def __init__(
        self,
        app: App,
        owners: Sequence[Profile],
        then: Callable[[Skill], object],
        *,
        warband: bool = False,
    ) -> None:
        super().__init__(app)
        self.owners, self.then, self.warband = owners, then, warband
        drafts = (SkillDraft.copy_of(each, owners, warband=warband) for each in ready_made_skills())
        self.drafts = sorted(drafts, key=lambda draft: bool(draft.problem))
        self.search, self.found, self.row = "", self.drafts, 0

    @property
    def selected(self) -> SkillDraft | None:
        return self.found[self.row] if self.found else None

    @property
    def changed(self) -> bool:
        return False

    @property
    def problem(self) -> str:
        return "No skill has those words." if self.selected is None else self.selected.problem

    def hand_back(self) -> None:
        assert self.selected is not None and self.selected.skill is not None
        self.then(self.selected.skill)

    def draw(self, ui: Ui) -> None:
        whose = "the whole warband" if self.warband else self.drafts[0].owners[0].name
        body = self.page(ui, "Ready-made skills", f"for {whose}")
        side, shelf = body.cut_right(min(420, body.w * 0.29), 20)
        search, shelf = shelf.cut_top(40, 10)
        self._draw_search(ui, search)
        names = [draft["name"] for draft in self.found]
        picked = kit.list_box(
            ui,
            shelf,
            "Skills",
            names,
            self.row,
            id="skills",
            row_height=54,
            draw_row=lambda index, row: _draw_row(ui, row, self.found[index]),
            autofocus=True,
        )
        self.row = picked.row or 0
        self._draw_selected(ui, side)
        if picked.opened and not self.problem:
            self.keep()

    def _draw_search(self, ui: Ui, box: Box) -> None:
        hint = "Search: flee, heal, passive…"
        typed = kit.text_entry(ui, box, "Search", self.search, id="search", placeholder=hint)
        if typed != self.search:
            self.search, self.row = typed, 0
            self.found = [draft for draft in self.drafts if _mentions(draft, typed)]

    def _draw_selected(self, ui: Ui, box: Box) -> None:
        done, box = box.cut_bottom(48, 10)
        change, box = box.cut_bottom(42, 10)
        remark, card = box.cut_bottom(74, 14)
        if self.problem:
            draw_problem(ui, remark, self.problem)
        if (draft := self.selected) is None:
            return
        draw_skill_card(ui, card, draft)
        if kit.button(ui, change, "Change it first", id="change", icon="edit"):
            editor = SkillEditor(
                self.app, draft.skill, self.owners, self._take, warband=self.warband, copied=True
            )
            self.app.push(editor)
        self.draw_done(ui, done, "Take this skill")

    def _take(self, skill: Skill) -> None:
        self.app.pop()
        self.then(skill)


def _mentions(draft: SkillDraft, search: str) -> bool:
    text = plain(f"{draft['name']} {use_and_cost(draft)} {draft.card_text}")
    return all(plain(word) in text for word in search.split())


def _draw_row(ui: Ui, row: Box, draft: SkillDraft) -> None:
    faint = palette.FAINT if draft.problem else None
    icon, words = row.inset(10, 5).cut_left(28, 10)
    ui.icon(ICONS[draft["use"]], icon.centre, 22, faint or palette.GOLD)
    price, words = words.cut_right(90, 10)
    ui.text(price_words(draft), price, kit.LABEL.sized(15).tinted(palette.GOLD), "right")
    above, below = words.rows(2)
    name = ui.text(draft["name"], above, kit.LABEL.tinted(faint or palette.TEXT))
    kind = above.cut_left(name.w, 12)[1]
    ui.text(use_and_cost(draft), kind, kit.SMALL.sized(13).tinted(faint or palette.GOLD))
    ui.text(draft.card_text, below, kit.SMALL.tinted(faint or palette.MUTED))
