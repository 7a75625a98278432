"""What is wrong with a file, for a player to read."""

from game.content.problems import BadFile
from game.ui import kit
from game.ui.kit import Box, Prose, TextRun, Ui, palette


def prose_of(bad: BadFile) -> Prose:
    """Each file's name, and under it each problem with its place."""
    runs: list[str | TextRun] = []
    for file in dict.fromkeys(problem.file for problem in bad.problems):
        runs += ["\n\n" if runs else "", TextRun(file.name, bold=True, colour=palette.WARNING)]
        for problem in (each for each in bad.problems if each.file == file):
            place = f"{problem.place}: " if problem.place else ""
            runs += ["\n", TextRun(place, bold=True), problem.message]
    return runs


def draw_problems(ui: Ui, box: Box, bad: BadFile) -> None:
    """The problems, in place of what could not be shown."""
    top, rest = box.cut_top(24, 10)
    kit.heading(ui, "This cannot be played yet", top, palette.WARNING)
    prose, style = prose_of(bad), kit.BODY.sized(15)
    height = kit.paragraph_height(ui, prose, rest.w - kit.GUTTER, style)
    with kit.scroll_area(ui, rest, "Problems", height, id="problems") as content:
        kit.paragraph(ui, prose, content, style)
