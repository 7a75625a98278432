"""The moments that are worth a second look: costly choices, remarkable rolls and notes."""

from game.ui import kit
from game.ui.kit import Box, Run, Ui, palette
from game.ui.screens.replay.study import Pin, Study

STYLE = kit.BODY.sized(14)
HEADING, INDENT, PADDING = 32, 32, 5


def draw_highlights(ui: Ui, box: Box, study: Study, moment: int) -> int | None:
    """Returns the moment that the player has just asked for."""
    sections = (
        ("Costliest choices", study.mistakes, study.verdict),
        ("Luckiest and unluckiest rolls", study.rolls, "No roll was out of the ordinary."),
        ("Notes", study.notes, "Press N to write one on any moment."),
    )
    width, wanted = box.w - kit.GUTTER - INDENT - PADDING, None

    def tall(prose: kit.Prose) -> float:
        return kit.paragraph_height(ui, prose, width, STYLE) + 2 * PADDING

    height = sum(
        HEADING + (sum(tall(_prose(pin)) for pin in pins) or tall(none))
        for _, pins, none in sections
    )
    with kit.scroll_area(ui, box, "Highlights", height) as rest:
        for title, pins, none in sections:
            top, rest = rest.cut_top(HEADING)
            kit.heading(ui, title, top)
            if not pins:
                row, rest = rest.cut_top(tall(none))
                kit.paragraph(ui, none, row.inset(0, PADDING), STYLE.tinted(palette.MUTED))
            for pin in pins:
                row, rest = rest.cut_top(tall(_prose(pin)))
                if _draw_pin(ui, row, pin, present=pin.moment == moment):
                    wanted = pin.moment
    return wanted


def _prose(pin: Pin) -> kit.Prose:
    return [Run(pin.title, bold=True, colour=palette.team(pin.side).light), "\n", pin.text]


def _draw_pin(ui: Ui, row: Box, pin: Pin, *, present: bool) -> bool:
    touch = ui.region(pin.title, row)
    if touch.lit or present:
        ui.fill(row, palette.fade(palette.team(pin.side).main, 0.22 if present else 0.12))
    if touch.focused:
        ui.rect(row, None, palette.WHITE, 2)
    kit.badge(ui, pin.icon, (row.x + 15, row.y + PADDING + 10), 10, pin.colour)
    kit.paragraph(ui, _prose(pin), row.inset(PADDING).cut_left(INDENT - PADDING)[1], STYLE)
    return touch.clicked
