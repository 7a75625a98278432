"""The page in the column, on which a lesson speaks."""

from collections.abc import Callable
from typing import NamedTuple

from game.content.lesson import Lesson
from game.ui import kit
from game.ui.hud.column import Panel
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.rulebook.links import link

PADDING, GAP = 16, 6
HEADING, BUTTONS = 34, 40
WORDS = kit.BODY.sized(17).tinted(palette.PARCHMENT_TEXT)
TASK, TASK_ICON = kit.LABEL.sized(16), 36


class TaskLine(NamedTuple):
    """The line under the narration: what to do, or how it went."""

    text: str
    icon: str = "right"
    colour: str = palette.WARNING


def narration_panel(
    lesson: Lesson,
    index: int,
    words: str,
    task: TaskLine | None,
    draw_buttons: Callable[[Ui, Box], None],
) -> Panel:
    """A step's page. Its buttons are above it, so that they keep still from step to step."""
    links = [run for rule in lesson.steps[index].rules for run in (TextRun("   "), link(rule))]
    prose = [TextRun(words), *links]

    def height(ui: Ui, width: float) -> float:
        inside = width - 2 * PADDING
        page = HEADING + kit.paragraph_height(ui, prose, inside, WORDS) + 2 * PADDING - 6
        return BUTTONS + GAP + page + (0 if task is None else _task_height(ui, inside, task) + GAP)

    def draw(ui: Ui, box: Box) -> None:
        buttons, page = box.cut_top(BUTTONS, GAP)
        kit.parchment(ui, page)
        heading, text = page.inset(PADDING, PADDING - 3).cut_top(HEADING)
        _draw_heading(ui, heading, lesson, index)
        kit.paragraph(ui, prose, text, WORDS)
        if task is not None:
            _draw_task(ui, text.cut_bottom(_task_height(ui, text.w, task))[0], task)
        draw_buttons(ui, buttons)

    return Panel(height, draw)


def _draw_heading(ui: Ui, box: Box, lesson: Lesson, index: int) -> None:
    title, rest = box.cut_top(22, 2)
    style = kit.LABEL.tinted(palette.PARCHMENT_TEXT)
    named = ui.text(lesson.situation.title, title, style)
    aside = kit.SMALL.sized(13).tinted(palette.PARCHMENT_MUTED)
    if ui.measure(lesson.file.chapter, aside) + named.w + 12 <= title.w:
        ui.text(lesson.file.chapter, title, aside, "right")
    count = len(lesson.steps)
    for number, dot in enumerate(rest._replace(h=4).columns(count, min(5, 60 / count))):
        ui.fill(dot, palette.fade(palette.PARCHMENT_MUTED, 1 if number <= index else 0.22))


def _task_height(ui: Ui, width: float, task: TaskLine) -> float:
    return kit.paragraph_height(ui, task.text, width - TASK_ICON - 8, TASK) + 12


def _draw_task(ui: Ui, box: Box, task: TaskLine) -> None:
    ui.rect(box, palette.INK, radius=8)
    ui.icon(task.icon, (box.x + 19, box.cy), 18, task.colour)
    words = box.inset(0, 6).cut_left(TASK_ICON)[1].cut_right(8)[1]
    kit.paragraph(ui, task.text, words, TASK.tinted(task.colour))
