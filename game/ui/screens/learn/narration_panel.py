"""The page above the rosters, on which a lesson speaks."""

from typing import NamedTuple

from game.content.lesson import Lesson, LessonStep
from game.ui import kit
from game.ui.hud import frame
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.rulebook.links import link

PADDING, GAP = 16, 6
HEADING, BUTTONS = 34, 40
WORDS = kit.BODY.sized(18).tinted(palette.PARCHMENT_TEXT)
TASK, TASK_ICON = kit.LABEL.sized(16), 36
MISSED = "Not this time."


class TaskLine(NamedTuple):
    """The line under the narration: what to do, or how it went."""

    text: str
    icon: str = "right"
    colour: str = palette.WARNING


def narration_height(ui: Ui, lesson: Lesson) -> float:
    """Room for the longest step, so that the rosters keep still from one to the next."""
    width = frame.PAGE - 2 * frame.GAP - 2 * PADDING
    tallest = max(
        kit.paragraph_height(ui, _prose(step, words), width, WORDS)
        + _task_height(
            ui, width, TaskLine(f"{MISSED} {step.ask}" if step.turns else step.ask or "…")
        )
        for step in lesson.steps
        for words in (step.say, step.hint)
    )
    return HEADING + tallest + 2 * PADDING + 2 * GAP + BUTTONS


def draw_narration(
    ui: Ui, box: Box, lesson: Lesson, index: int, words: str, task: TaskLine | None
) -> Box:
    """Draw a step, and return the room for its buttons."""
    buttons, page = box.cut_bottom(BUTTONS, GAP)
    kit.parchment(ui, page)
    heading, text = page.inset(PADDING, PADDING - 3).cut_top(HEADING + 4)
    _draw_heading(ui, heading, lesson, index)
    kit.paragraph(ui, _prose(lesson.steps[index], words), text, WORDS)
    if task is not None:
        _draw_task(ui, text.cut_bottom(_task_height(ui, text.w, task))[0], task)
    return buttons


def _prose(step: LessonStep, words: str) -> kit.Prose:
    return [TextRun(words), *(run for rule in step.rules for run in (TextRun("   "), link(rule)))]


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
