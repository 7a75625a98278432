"""The builder's screen: the warband, whoever is selected, and the recruits."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.play.builder.draft import WarbandDraft
from game.play.builder.pictures import is_picture
from game.play.builder.recruiting import likeliest_list, recruit_lists
from game.rules.sides import Side
from game.rules.wording import count
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui
from game.ui.kit.keys import key_label
from game.ui.navigation import ToGameWithWarband
from game.ui.screens.builder.backdrop import builder_page
from game.ui.screens.builder.lists import draw_recruit_list, draw_warband_list
from game.ui.screens.builder.miniature import draw_miniature, draw_recruit, open_editor
from game.ui.screens.builder.pictures import take_picture
from game.ui.screens.builder.printing import ask_to_print
from game.ui.screens.builder.total import draw_total
from game.ui.screens.builder.trying import TryDialog
from game.ui.screens.builder.whole_warband import draw_whole_warband
from game.ui.screens.builder.workbench import Workbench
from game.ui.screens.dialogs import confirm, tell

GAP = 16
NOBODY = "Recruit a miniature first."


class BuilderScreen(Screen):
    """It can be left at any moment, as its draft keeps every change on the disk."""

    smallest = (1440, 810)

    def __init__(self, app: App, draft: WarbandDraft, side: Side = Side.RED) -> None:
        """`side` gives the portraits their colours, and takes the warband in a game."""
        super().__init__(app)
        self.draft, self.bench = draft, Workbench(app, draft, side)
        self.faction = likeliest_list(self.bench.review.warband)

    def shown(self) -> None:
        self.draft.keep(self.draft.sheet)  # In place of whatever an editor had got to.

    def back(self) -> None:
        if self.ui.typing_in is not None:
            self.ui.focus, self.ui.stale = None, True
        else:
            self._leave()

    def objects_to_quitting(self) -> bool:
        if self.draft.at_risk:
            self.app.pop_to(self)
            self._ask_to_lose(self.app.ask_to_quit)
        return bool(self.draft.at_risk)

    def rescue(self) -> str:
        kept = self.draft.changed and not self.draft.at_risk
        return f"Your work on {self.draft.sheet.name} is kept, under Warbands." if kept else ""

    def dropped(self, path: Path) -> None:
        if not is_picture(path):
            self.app.toast("Drop a picture here. To open a warband, go back and drop it there.")
        elif self.bench.key is None:
            self.app.toast("Select one of your miniatures, and then drop its picture.")
        else:
            take_picture(self.bench, self.bench.key, path)

    def draw(self, ui: Ui) -> None:
        bench = self.bench
        before = bench.sheet, bench.key, bench.recruit
        body, back = builder_page(ui, "Warband builder", self._whereabouts())
        footer, body = body.cut_bottom(92, GAP)
        left, rest = body.cut_left(body.w * 0.26, GAP)
        right, middle = rest.cut_right(left.w, GAP)
        for column in (left, middle, right):
            kit.panel(ui, column)
        self._draw_warband(ui, left.inset(18))
        if bench.recruit is not None:
            draw_recruit(ui, middle.inset(20), bench, bench.recruit)
        elif bench.key is not None:
            draw_miniature(ui, middle.inset(20), bench, bench.key)
        else:
            draw_whole_warband(ui, middle.inset(20), bench)
        self._draw_recruits(ui, right.inset(18))
        buttons, total = footer.cut_right(660, GAP)
        draw_total(ui, total, bench.review)
        self._draw_buttons(ui, buttons)
        if back and ui.input.key:
            self.back()
        elif back:
            self._leave()
        ui.stale |= (bench.sheet, bench.key, bench.recruit) != before

    def _whereabouts(self) -> str:
        draft = self.draft
        if draft.at_risk:
            return draft.at_risk
        if draft.changed:
            return "Not saved yet. If you leave, your work is kept."
        return "" if draft.path is None else f"Saved as {draft.path.name}"

    def _draw_warband(self, ui: Ui, box: Box) -> None:
        bench, warband = self.bench, self.bench.review.warband
        heading, rest = box.cut_top(20, 8)
        name, rest = rest.cut_top(40, 10)
        history, listing = rest.cut_bottom(40, 10)
        kit.heading(ui, f"Your warband · {count(len(warband.roster), 'miniature')}", heading)
        bench.text_entry(
            ui,
            name,
            "Warband’s name",
            warband.name,
            lambda text: replace(bench.sheet, name=text),
            id="warband_name",
        )
        keys = [None, *warband.profiles]
        at = None if bench.recruit is not None else keys.index(bench.key)
        row, opened = draw_warband_list(ui, listing, bench.review, bench.side, at)
        if row is not None and row != at:
            bench.select(keys[row])
        elif opened and bench.key is not None:
            open_editor(bench, bench.key)
        self._draw_history(ui, history)

    def _draw_history(self, ui: Ui, box: Box) -> None:
        draft = self.draft
        undo, redo = box.columns(2, 10)
        why = "" if draft.can_undo else "There is nothing to undo."
        tip = key_label("ctrl+z")
        pressed = kit.button(ui, undo, "Undo", id="undo", icon="undo", tip=tip, disabled=why)
        if pressed or (draft.can_undo and ui.key("ctrl+z")):
            draft.undo()
        why = "" if draft.can_redo else "There is nothing to redo."
        tip = key_label("ctrl+y")
        pressed = kit.button(ui, redo, "Redo", id="redo", icon="redo", tip=tip, disabled=why)
        if pressed or (draft.can_redo and ui.key("ctrl+y", "ctrl+shift+z")):
            draft.redo()

    def _draw_recruits(self, ui: Ui, box: Box) -> None:
        bench = self.bench
        heading, rest = box.cut_top(20, 8)
        choice, rest = rest.cut_top(40, 10)
        invent, listing = rest.cut_bottom(40, 10)
        kit.heading(ui, "Recruits", heading)
        names = dict(enumerate(faction.name for faction in recruit_lists()))
        was = self.faction
        self.faction = kit.stepper(ui, choice, "Faction", names, was, id="faction", wrap=True)
        recruits = (faction := recruit_lists()[self.faction]).recruits
        at = recruits.index(bench.recruit) if bench.recruit in recruits else None
        row, opened = draw_recruit_list(ui, listing, faction, bench.side, at)
        if opened and row is not None:
            bench.enlist(recruits[row])
        elif row is not None:
            bench.recruit = recruits[row]
        if kit.button(ui, invent, "Invent a miniature", id="invent", icon="plus", key="n"):
            open_editor(bench, None)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        warband = self.bench.review.warband
        why = "" if warband.roster else NOBODY
        play, rest = box.cut_right(250, GAP)
        (trying, cards), (save, copy) = (row.columns(2, 10) for row in rest.rows(2, 8))
        tip = "Let bots play it against another warband."
        if kit.button(ui, trying, "Try it", id="try", icon="bot", key="t", tip=tip, disabled=why):
            self.app.push(TryDialog(self.app, warband))
        tip = "A PDF with a roster, cards and the rules, for real miniatures."
        if kit.button(ui, cards, "Print cards", id="print", icon="export", tip=tip, disabled=why):
            ask_to_print(self.app, self.draft)
        if kit.button(ui, save, "Save", id="save", icon="save", key="ctrl+s", disabled=why):
            self._save()
        no_file = why or ("It has no file of its own yet." if self.draft.path is None else "")
        if kit.button(ui, copy, "Save a copy", id="copy", icon="branch", disabled=no_file):
            self._save(copy=True)
        pressed = kit.button(
            ui,
            play,
            "Save and play",
            id="play",
            icon="sword",
            look="primary",
            style=kit.NAME.sized(23),
            disabled=why,
        )
        if pressed and (path := self._save()) is not None:
            self.app.go(ToGameWithWarband(path, self.bench.side))

    def _save(self, *, copy: bool = False) -> Path | None:
        own = self.draft.path
        try:
            path = self.draft.save(copy=copy)
        except OSError as error:
            place = Path(error.filename).parent if error.filename else "its folder"
            tell(self.app, "The warband is not saved", f"Writing in {place}: {error.strerror}.")
            return None
        if own is not None and own != path and not copy:
            why = "has been changed or moved meanwhile, or its layout could not be kept"
            self.app.toast(f"{own.name} {why}. Yours is saved as {path.name}.", warning=True)
        elif own != path:
            self.app.toast(f"Saved as {path.name}, in your warbands folder.")
        return path

    def _leave(self) -> None:
        if self.draft.at_risk:
            self._ask_to_lose(lambda: None)
        else:
            self.app.pop()

    def _ask_to_lose(self, then: Callable[[], None]) -> None:
        def lose() -> None:
            self.app.pop()
            then()

        words = f"{self.draft.at_risk} If you leave now, they are lost."
        confirm(self.app, "Leave your changes?", words, "Leave", lose)
