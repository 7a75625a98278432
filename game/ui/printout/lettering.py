"""Fonts, inks and paragraphs for print. Sizes are in points."""

from functools import cache
from importlib.resources import files
from typing import Literal
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from game.ui.kit import palette
from game.ui.kit.fonts import printable

REGULAR, BOLD, ITALIC = "NotoSans-Regular", "NotoSans-Bold", "NotoSans-Italic"
INK, MUTED = palette.PARCHMENT_TEXT, palette.PARCHMENT_MUTED
ACCENT, HAIRLINE = palette.RED.shade, "#BDB4A2"
Alignment = Literal["left", "centre", "right"]
_ALIGNMENTS: dict[Alignment, Literal[0, 1, 2]] = {
    "left": TA_LEFT,
    "centre": TA_CENTER,
    "right": TA_RIGHT,
}


@cache
def register_fonts() -> None:
    """Let ReportLab embed the game's own fonts."""
    for name in (REGULAR, BOLD, ITALIC):
        pdfmetrics.registerFont(TTFont(name, str(files("assets") / "fonts" / f"{name}.ttf")))


def run(text: str, font: str = REGULAR, colour: str = INK, size: float | None = None) -> str:
    """Markup for some words. All text comes through here, so none is ever read as markup."""
    sized = "" if size is None else f' size="{size}"'
    return f'<font name="{font}" color="{colour}"{sized}>{escape(printable(text))}</font>'


def paragraph(
    *runs: str, size: float, before: float = 0, align: Alignment = "left", indent: float = 0
) -> Paragraph:
    """Runs with spaces between, wrapped to whatever width they are given."""
    style = ParagraphStyle(
        "paragraph",
        fontName=REGULAR,
        fontSize=size,
        leading=1.27 * size,
        textColor=HexColor(INK),
        spaceBefore=before,
        alignment=_ALIGNMENTS[align],
        leftIndent=indent,
    )
    return Paragraph(" ".join(runs), style)
