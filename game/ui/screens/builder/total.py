"""The warband's total against the limit, and what is wrong with it."""

from game.content.pricing.list_limits import STANDARD_POINTS, TOLERANCE, ListLimits, broken_limits
from game.play.builder.review import SheetReview
from game.ui import kit
from game.ui.kit import Box, Ui, palette


def draw_total(ui: Ui, box: Box, review: SheetReview) -> None:
    """A meter, and beside it each broken limit, or else that there is none."""
    kit.panel(ui, box)
    meter, remarks = box.inset(20, 14).cut_left(250, 22)
    words, track = meter.cut_top(meter.h - 14, 4)
    over = broken_limits(review.warband.fielded, ListLimits(STANDARD_POINTS))
    colour = palette.BAD if over else palette.GOLD
    total = ui.text(str(review.points), words, kit.TITLE.tinted(colour))
    rest = words.cut_left(total.w, 10)[1].moved(0, 5)
    ui.text(f"of {STANDARD_POINTS} points", rest, kit.BODY.sized(18))
    ui.rect(track, palette.INK, palette.EDGE, 1, 5)
    if review.points:
        filled = max(10, round(track.w * min(1, review.points / STANDARD_POINTS)))
        ui.rect(track._replace(w=filled), colour, radius=5)
    _draw_remarks(ui, remarks, review)


def _draw_remarks(ui: Ui, box: Box, review: SheetReview) -> None:
    mark, words = box.cut_left(24, 8)
    if not review.warband.roster:
        icon, colour, text = "info", palette.MUTED, "Recruit a first miniature."
    elif review.problems:
        icon, colour, text = "warning", palette.WARNING, " ".join(review.problems)
    else:
        spare = STANDARD_POINTS - review.points
        text = f"Legal, with {spare} to spend." if spare > 0 else "Legal, with nothing to spend."
        if spare < 0:
            text = f"Legal: a list may be up to {TOLERANCE:.0%} over."
        icon, colour = "tick", palette.GOOD
    style = kit.BODY.sized(15).tinted(colour)
    height = min(kit.paragraph_height(ui, text, words.w, style), 3 * style.line_height)
    ui.icon(icon, mark.centre, 22, colour)
    kit.paragraph(ui, text, words.centred(words.w, height), style, max_lines=3)
    if review.problems:
        tip = "\n".join(review.problems)
        ui.region("Problems", box, id="problems", tip=tip)
