"""Where on the table a stretch of a recording takes place."""

from game.recording.timeline import Span, Timeline
from game.table import Point
from game.ui.board.action import OngoingAction
from game.ui.board.animations import animation_of, seconds


def action_area(timeline: Timeline, span: Span) -> list[Point]:
    """The points that a camera must show for nothing in a span to be missed."""
    return [
        point
        for _, event, before in timeline.walk(span)
        if seconds(event)
        for point in animation_of(event, before, OngoingAction()).focus
    ]
