"""The panel in which the editor's tool is chosen, and its Undo."""

from collections.abc import Callable
from enum import Enum

from game.play.sandbox import InvalidEdit, Sandbox
from game.ui import kit
from game.ui.aids.tool import Hints, draw_hints, hints_height
from game.ui.hud.column import Panel
from game.ui.kit import Box, TextRun, Ui, palette

TOOLS, PADDING, LEAST_FOOT = 4 * 28 + 3 * 4, 12, 60
STYLE = kit.LABEL.sized(15)


class ToolButton(Enum):
    """A tool's label and icon. Its key is its number."""

    SELECT = "Select", "pointer"
    MINIATURE = "Miniature", "person"
    IMPASSABLE = "Impassable", "wall"
    OBSTACLE = "Obstacle", "fence"
    DIFFICULT = "Difficult", "marsh"
    CONTROL_POINT = "Control Point", "flag"
    WALL = "Wall", "ruler"
    ZONE = "Zone", "map"


def toolbar_panel(
    job: ToolButton, hints: Hints, unfit: InvalidEdit | None, take_up: Callable[[ToolButton], None]
) -> Panel:
    """The tools, over their keys or why an edit was refused."""
    rule = [kit.rule_link(unfit.rule)] if unfit is not None and unfit.rule else []
    refusal = [TextRun(f"{unfit}  "), *rule]

    def height(ui: Ui, width: float) -> float:
        inside = width - 2 * PADDING
        if unfit is None:
            foot = hints_height(ui, hints, inside)
        else:
            foot = kit.paragraph_height(ui, refusal, inside - 30) + 4
        return TOOLS + 4 + max(foot, LEAST_FOOT) + 2 * PADDING

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.GOLD if unfit is None else palette.BAD)
        tools, foot = box.inset(PADDING).cut_top(TOOLS, 4)
        if unfit is None:
            draw_hints(ui, foot, hints)
        else:
            ui.icon("cross", (foot.x + 12, foot.y + 15), 18, palette.BAD)
            kit.paragraph(ui, refusal, foot.cut_left(30)[1].moved(0, 4))
        places = [place for row in tools.rows(4, 4) for place in row.columns(2, 6)]
        for number, (each, place) in enumerate(zip(ToolButton, places, strict=True), 1):
            (label, icon), key = each.value, str(number)
            if kit.button(
                ui,
                place,
                label,
                id=f"tool/{number}",
                icon=icon,
                key=key,
                selected=each is job,
                style=STYLE,
                align="left",
            ):
                take_up(each)

    return Panel(height, draw)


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
