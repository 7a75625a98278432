"""The page under the table, on which a lesson speaks."""

from typing import NamedTuple

from game.content.lesson import Lesson
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.rulebook.links import link

HEADING_WIDTH, BUTTONS_WIDTH, GAP = 230, 250, 22
PADDING, TASK = 12, 32
WORDS = kit.BODY.sized(19).tinted(palette.PARCHMENT_TEXT)


class TaskLine(NamedTuple):
    """The line under the narration: what to do, or how it went."""

    text: str
    icon: str = "right"
    colour: str = palette.WARNING


def _words_width(width: float) -> float:
    return width - HEADING_WIDTH - BUTTONS_WIDTH - 4 * GAP - 32


def narration_height(ui: Ui, lesson: Lesson) -> float:
    """Room for the longest step, so that the table keeps still from one to the next."""
    width = _words_width(ui.box.w)
    texts = (text for step in lesson.steps for text in (step.say, step.hint))
    tallest = max(kit.paragraph_height(ui, text, width, WORDS) for text in texts)
    return min(max(tallest, 2 * WORDS.line_height), 5 * WORDS.line_height) + TASK + 4 * PADDING


def draw_narration(
    ui: Ui, box: Box, lesson: Lesson, index: int, words: str, task: TaskLine | None
) -> Box:
    """Draw a step, and return the room for its buttons."""
    kit.bar(ui, box)
    heading, rest = box.inset(GAP, PADDING - 4).cut_left(HEADING_WIDTH, GAP)
    buttons, page = rest.cut_right(BUTTONS_WIDTH, GAP)
    _draw_heading(ui, heading.centred(heading.w, 92), lesson, index)
    kit.parchment(ui, page)
    foot, text = page.inset(16, PADDING).cut_bottom(TASK)
    kit.paragraph(ui, words, text, WORDS, max_lines=5)
    links = [run for rule in lesson.steps[index].rules for run in (TextRun("   "), link(rule))]
    taken = 0.0 if task is None else _draw_task(ui, foot, task)
    while links and kit.paragraph_width(ui, links, 9999) > foot.w - taken - 4:
        links = links[:-2]
    kit.paragraph(ui, links, foot.moved(0, 9), align="right")
    return buttons.centred(buttons.w, 96)


def _draw_heading(ui: Ui, box: Box, lesson: Lesson, index: int) -> None:
    chapter, rest = box.cut_top(18, 4)
    kit.heading(ui, lesson.file.chapter, chapter)
    dots, title = rest.cut_bottom(12, 6)
    kit.paragraph(ui, lesson.situation.title, title, kit.STAT.sized(19), max_lines=2)
    count = len(lesson.steps)
    for number, dot in enumerate(dots.inset(0, 3).columns(count, min(5, 60 / count))):
        ui.fill(dot, palette.GOLD if number <= index else palette.EDGE)


def _draw_task(ui: Ui, foot: Box, task: TaskLine) -> float:
    style = kit.LABEL.sized(17).tinted(task.colour)
    plate = foot._replace(y=foot.y + 3, w=min(foot.w, ui.measure(task.text, style) + 56))
    ui.rect(plate, palette.INK, radius=8)
    ui.icon(task.icon, (plate.x + 20, plate.cy), 18, task.colour)
    ui.text(task.text, plate.cut_left(38)[1], style)
    return plate.w
