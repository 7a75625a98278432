"""A page of the rulebook: rules one under another, with their rulings and diagrams."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.rulebook import RuleEntry
from game.play.lessons.syllabus import Listing, Syllabus
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.learn.picture import Pictures
from game.ui.screens.rulebook.links import LINK, RULING, linked

TEXT = kit.BODY.sized(17).tinted(palette.PARCHMENT_TEXT)
ASIDE = kit.Style(16, palette.PARCHMENT_MUTED, italic=True)
TITLE, HEAD, PADDING, GAP = 52, 36, 14, 8
DIAGRAM_WIDTH, DIAGRAM_HEIGHT, CAPTION = 760, 330, 34


@dataclass
class Page:
    """A section, or what a search has found."""

    title: str
    introduction: str
    rules: Sequence[RuleEntry]
    credit: str = ""
    listed: Sequence[str] = ()
    """Short paragraphs under the introduction."""


class PageView:
    """Lays a page out and draws it."""

    def __init__(self, syllabus: Syllabus, show: Callable[[Listing, int], None]) -> None:
        self._syllabus, self._show = syllabus, show
        self.pictures = Pictures()

    def draw(self, ui: Ui, box: Box, page: Page, marked: str | None, *, seek: bool) -> None:
        """With `seek`, scroll to the marked rule, or else to the top."""
        kit.parchment(ui, box)
        box = box.inset(22, 18)
        width = box.w - kit.GUTTER - 2 * PADDING
        opening = TITLE + kit.paragraph_height(ui, linked(page.introduction), width, ASIDE) + 14
        lines = [
            kit.paragraph_height(ui, linked(line), width, TEXT) + 2 * GAP for line in page.listed
        ]
        heights = [self._height(ui, rule, width) for rule in page.rules]
        credit = kit.paragraph_height(ui, page.credit, width, ASIDE) + 20
        total = opening + sum(lines) + sum(heights) + credit
        if seek:
            ids = [rule.id for rule in page.rules]
            above = heights[: ids.index(marked)] if marked in ids else []
            kit.scroll_of(ui, "page").offset = opening + sum(above) - 12 if above else 0
        with kit.scroll_area(ui, box, "Page", total, id="page") as content:
            top, rest = content.cut_top(opening)
            title, words = top.inset(PADDING, 0).cut_top(TITLE)
            ui.text(page.title, title, kit.TITLE.tinted(palette.PARCHMENT_TEXT))
            kit.paragraph(ui, linked(page.introduction), words, ASIDE)
            for line, height in zip(page.listed, lines, strict=True):
                place, rest = rest.cut_top(height)
                kit.paragraph(ui, linked(line), place.inset(PADDING, 0), TEXT)
            for rule, height in zip(page.rules, heights, strict=True):
                place, rest = rest.cut_top(height)
                self._draw_rule(ui, place, rule, rule.id == marked)
            kit.paragraph(ui, page.credit, rest.inset(PADDING, 10), ASIDE)

    def _height(self, ui: Ui, rule: RuleEntry, width: float) -> float:
        height = HEAD + kit.paragraph_height(ui, linked(rule.text), width, TEXT) + 2 * PADDING
        for ruling in rule.decided:
            height += GAP + kit.paragraph_height(ui, _ruling(ruling), width - 16, TEXT)
        return height + len(self._syllabus.diagrams(rule.id)) * (DIAGRAM_HEIGHT + CAPTION + 2 * GAP)

    def _draw_rule(self, ui: Ui, box: Box, rule: RuleEntry, marked: bool) -> None:
        if marked:
            ui.fill(box, palette.fade(palette.WARNING, 0.35))
            ui.fill(box.cut_left(4)[0], LINK)
        ui.fill(box.cut_top(1)[0], palette.fade(palette.PARCHMENT_MUTED, 0.35))
        head, rest = box.inset(PADDING).cut_top(HEAD)
        self._draw_head(ui, head.cut_top(HEAD - 4)[0], rule)
        rest = rest.cut_top(kit.paragraph(ui, linked(rule.text), rest, TEXT), GAP)[1]
        for ruling in rule.decided:
            height = kit.paragraph(ui, _ruling(ruling), rest.cut_left(16)[1], TEXT)
            ui.fill(Box(rest.x, rest.y + 2, 3, height - 4), RULING)
            rest = rest.cut_top(height, GAP)[1]
        for listing, index in self._syllabus.diagrams(rule.id):
            band, rest = rest.cut_top(GAP)[1].cut_top(DIAGRAM_HEIGHT)
            picture = band.centred(min(band.w, DIAGRAM_WIDTH), DIAGRAM_HEIGHT)
            self.pictures.draw(ui, picture, listing.path, index)
            caption, rest = rest.cut_top(CAPTION, GAP)
            ui.text(listing.file.steps[index].diagram, caption, ASIDE, "centre")

    def _draw_head(self, ui: Ui, box: Box, rule: RuleEntry) -> None:
        style = kit.STAT.tinted(palette.PARCHMENT_TEXT)
        x = ui.text(rule.title, (box.x, box.cy), style).right + 14
        x = ui.text(rule.id, (x, box.cy + 2), kit.SMALL.tinted(palette.PARCHMENT_MUTED)).right
        if rule.ours:
            kit.pill(ui, "Our ruling", (x + 14, box.cy), palette.WHITE, fill=RULING, align="left")
        if (shown := self._syllabus.showing(rule.id)) is not None:
            place, tip = box.cut_right(132)[0], f"In the lesson “{shown[0].title}”"
            if kit.button(ui, place, "Show me", icon="eye", tip=tip, id=f"show/{rule.id}"):
                self._show(*shown)


def _ruling(text: str) -> list[TextRun]:
    return [TextRun("Our ruling: ", bold=True, colour=RULING), *linked(text)]
