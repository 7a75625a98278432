"""Dialogs that offer every value of a part at once: a skill's options, and the sculpts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.ignored.warbands import sculpts
from game.rules.profile import Profile
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.faces import face
from game.ui.screens.profile_editor.editing import draw_problem

GAP = 6
FOOT = 66
AROUND = 226
"""The height that a picker leaves for its title, its foot and a margin."""
DETAIL = kit.SMALL.sized(13)


@dataclass(frozen=True)
class PickerOption:
    """One thing to choose."""

    label: str
    choose: Callable[[], object]
    detail: str = ""
    """A line under the label."""
    outcome: str = ""
    """What choosing it leads to, shown while it is pointed at."""
    refusal: str = ""
    present: bool = False


class OptionPicker(Screen):
    """A grid of options. One that could not work is greyed, and says why."""

    overlay = True

    def __init__(self, app: App, title: str, options: Sequence[PickerOption]) -> None:
        super().__init__(app)
        self.title, self.options = title, options
        self._by_keys = False

    def draw(self, ui: Ui) -> None:
        detailed = any(option.detail for option in self.options)
        across = 4 if detailed else 3 if len(self.options) > 12 else 2
        width = min(1400, ui.box.w - 100) if across > 2 else 720
        room = (width - kit.GUTTER - 8 + GAP) / across - GAP - 24
        details = (kit.paragraph_height(ui, each.detail, room, DETAIL) for each in self.options)
        pitch = (34 + max(details) if detailed else 42) + GAP
        height = math.ceil(len(self.options) / across) * pitch + GAP
        inside = kit.dialog(ui, self.title, width, min(height, ui.box.h - AROUND) + 12 + FOOT)
        foot, grid = inside.cut_bottom(FOOT, 12)
        usable = [option for option in self.options if not option.refusal]
        first = next((each for each in usable if each.present), usable[0] if usable else None)
        self._by_keys = bool(ui.input.key) or (self._by_keys and not any(ui.input.motion))
        pointed = None
        with kit.scroll_area(ui, grid, "Options", height, id="options", focusable=False) as area:
            for index, option in enumerate(self.options):
                row = Box(area.x + 4, area.y + GAP + index // across * pitch, area.w, pitch - GAP)
                cell = row._replace(w=row.w - 8).columns(across, GAP)[index % across]
                touch = self._draw_option(ui, cell, option, autofocus=option is first)
                if (touch.hovered and not self._by_keys) or (touch.focused and pointed is None):
                    pointed = option
        cancel, words = foot.cut_right(140, 20)
        if pointed is not None and pointed.refusal:
            draw_problem(ui, words, pointed.refusal)
        elif pointed is not None:
            kit.paragraph(ui, pointed.outcome, words, kit.BODY.sized(15), max_lines=3)
        if kit.button(ui, cancel.cut_bottom(44)[0], "Cancel", id="cancel", key="escape"):
            self.app.pop()

    def _draw_option(
        self, ui: Ui, cell: Box, option: PickerOption, *, autofocus: bool
    ) -> kit.WidgetState:
        touch = ui.region(option.label, cell, id="option", autofocus=autofocus)
        if option.refusal:
            ui.rect(cell, palette.fade(palette.INK, 0.5), palette.RAISED)
        else:
            lit = touch.lit or option.present
            fill = palette.mix(palette.RAISED, palette.GOLD, 0.16 * lit), palette.PANEL
            ui.rect(cell, fill, palette.GOLD if lit else palette.EDGE, 1.5)
        if touch.focused:
            kit.focus_ring(ui, cell)
        words = cell.inset(12, 5)
        if option.detail:
            words, below = words.cut_top(24)
            grey = palette.FAINT if option.refusal else palette.MUTED
            kit.paragraph(ui, option.detail, below, DETAIL.tinted(grey))
        colour = palette.FAINT if option.refusal else palette.TEXT
        style = kit.LABEL if option.detail else kit.BODY
        ui.text(option.label, words, style.sized(15).tinted(colour))
        if touch.clicked and not option.refusal:
            self.app.pop()
            option.choose()
        return touch


class SculptPicker(Screen):
    """Every sculpt's portrait."""

    overlay = True
    ACROSS, PITCH = 8, 150

    def __init__(self, app: App, present: str, side: Side, then: Callable[[str], object]) -> None:
        super().__init__(app)
        self.present, self.side, self.then = present, side, then

    def draw(self, ui: Ui) -> None:
        height = math.ceil(len(sculpts()) / self.ACROSS) * self.PITCH + GAP
        inside = kit.dialog(ui, "Choose a sculpt", 1100, min(height, ui.box.h - AROUND) + 56)
        foot, grid = inside.cut_bottom(44, 12)
        with kit.scroll_area(ui, grid, "Sculpts", height, id="sculpts", focusable=False) as area:
            for index, sculpt in enumerate(sculpts()):
                top = area.y + GAP + index // self.ACROSS * self.PITCH
                row = Box(area.x + GAP, top, area.w - GAP, self.PITCH - 10)
                self._draw_sculpt(ui, row.columns(self.ACROSS, 10)[index % self.ACROSS], sculpt)
        if kit.button(ui, foot.cut_right(140)[0], "Cancel", id="cancel", key="escape"):
            self.app.pop()

    def _draw_sculpt(self, ui: Ui, cell: Box, sculpt: str) -> None:
        present, name = sculpt == self.present, sculpt.capitalize()
        touch = kit.card(ui, cell, name, id=f"sculpt/{sculpt}", autofocus=present)
        words, picture = cell.inset(8, 7).cut_bottom(24, 2)
        face(ui, picture, Profile(sculpt=sculpt), self.side)
        colour = palette.GOLD if present else palette.TEXT
        ui.text(name, words, kit.LABEL.sized(14).tinted(colour), "centre")
        if touch.clicked:
            self.app.pop()
            self.then(sculpt)


def chooser(ui: Ui, box: Box, label: str, present: str, *, id: str) -> bool:
    """A box that shows the present value. Returns whether it was pressed, to choose another."""
    touch = ui.region(label, box, id=id)
    ui.rect(box, palette.INK, palette.GOLD if touch.lit else palette.EDGE, 1.5, 7)
    arrow, words = box.cut_right(box.h)
    ui.text(present, words.cut_left(12)[1], kit.LABEL.sized(15))
    ui.icon("down", arrow.centre, 16, palette.GOLD)
    if touch.focused:
        kit.focus_ring(ui, box)
    return touch.clicked
