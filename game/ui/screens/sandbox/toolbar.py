"""The dock in which the editor's tool is chosen, and its Undo."""

from enum import Enum

from game.play.sandbox import InvalidEdit, Sandbox
from game.ui import kit
from game.ui.aids.tool import Hints
from game.ui.hud.table_view import Dock
from game.ui.kit import Box, TextRun, Ui, palette

DOCK = Dock(1010, 98)
STYLE = kit.LABEL.sized(15)


class ToolButton(Enum):
    """A tool's label and icon. Its key is its number."""

    SELECT = "Select", "pointer"
    MINIATURE = "Miniature", "person"
    IMPASSABLE = "Impassable", "wall"
    OBSTACLE = "Obstacle", "fence"
    DIFFICULT = "Difficult", "marsh"
    CONTROL_POINT = "Control Point", "flag"


def draw_toolbar(
    ui: Ui, box: Box, job: ToolButton, hints: Hints, unfit: InvalidEdit | None
) -> ToolButton | None:
    """The tools, over their keys or why an edit was refused. Returns the one that was pressed."""
    kit.panel(ui, box, palette.GOLD if unfit is None else palette.BAD)
    row, foot = box.inset(16, 12).cut_top(40, 8)
    needs = {
        j: kit.button_width(ui, j.value[0], icon="move", key="1", style=STYLE) for j in ToolButton
    }
    spare, pressed = (
        (row.w - sum(needs.values()) - 6 * (len(ToolButton) - 1)) / len(ToolButton),
        None,
    )
    for number, each in enumerate(ToolButton, 1):
        (label, icon), (place, row) = each.value, row.cut_left(needs[each] + spare, 6)
        if kit.button(
            ui,
            place,
            label,
            id=f"tool/{number}",
            icon=icon,
            key=str(number),
            selected=each is job,
            style=STYLE,
        ):
            pressed = each
    if unfit is None:
        kit.key_hints(ui, hints, (foot.x, foot.cy))
    else:
        ui.icon("cross", (foot.x + 12, foot.cy), 18, palette.BAD)
        prose = [TextRun(f"{unfit}  "), *([kit.rule_link(unfit.rule)] if unfit.rule else [])]
        kit.paragraph(ui, prose, foot.cut_left(30)[1].moved(0, 2), max_lines=1)
    return pressed


def draw_undo(ui: Ui, box: Box, sandbox: Sandbox) -> Box:
    """Undo and Redo, from the box's right end. Returns the room that is left."""
    redo, rest = box.cut_right(36, 6)
    undo, rest = rest.cut_right(36, 8)
    past = "" if sandbox.can_undo else "There is nothing to undo."
    if kit.icon_button(ui, undo, "Undo", "undo", id="undo", key="ctrl+z", disabled=past):
        sandbox.undo()
    future = "" if sandbox.can_redo else "There is nothing to redo."
    pressed = kit.icon_button(ui, redo, "Redo", "redo", id="redo", key="ctrl+y", disabled=future)
    if pressed or ui.key("ctrl+shift+z"):
        sandbox.redo()
    return rest
