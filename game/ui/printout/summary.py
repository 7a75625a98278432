"""The core rules on one page."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from game.content.rules_summary import Topic, rules_summary
from game.ui.printout.lettering import ACCENT, BOLD, HAIRLINE, ITALIC, MUTED, paragraph, run
from game.ui.printout.pages import MARGIN, Flowables, Pages, frame, height_of, line, table

_GUTTER = 7 * mm
_SIZE = 9


def draw_summary(pages: Pages) -> None:
    """A title over two columns. A test holds it to one page."""
    summary, width = rules_summary(), (pages.text_width - _GUTTER) / 2
    title: Flowables = [
        paragraph(run(summary.title, BOLD), size=20),
        line(ACCENT, 1.5, before=4),
        paragraph(run(summary.introduction, ITALIC, MUTED), size=8.5, before=4),
    ]
    height = pages.height - 2 * MARGIN - height_of(title, pages.text_width)
    pages.fill(pages.body(), title)
    story = [_topic(topic, width) for topic in summary.topics]
    while story:
        for x in (MARGIN, MARGIN + width + _GUTTER):
            story = pages.fill(frame(x, MARGIN, width, height), story)
        pages.turn("for the full text of a rule: stand-or-flee rules ID")


def _topic(topic: Topic, width: float) -> Flowable:
    """One table, so that a topic stays in one column."""
    points = [
        paragraph(
            run(point.lead, BOLD),
            run(point.text),
            run(point.rules[0], colour=MUTED, size=6.5),
            size=_SIZE,
            before=2.5,
        )
        for point in topic.points
    ]
    return table(
        [[paragraph(run(topic.title, BOLD, ACCENT), size=12)], [points]],
        [width],
        ("TOPPADDING", (0, 0), (0, 0), 8),
        ("BOTTOMPADDING", (0, 0), (0, 0), 1.5),
        ("TOPPADDING", (0, 1), (0, 1), 2.5),
        ("LINEBELOW", (0, 0), (0, 0), 0.4, HAIRLINE),
    )
