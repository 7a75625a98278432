"""Draws a few moments unseen, so that the first seeks find their lettering and dice painted."""

from collections.abc import Iterator

from game.ui.hud.table_view import TableView
from game.ui.kit import Ui
from game.ui.kit.input import Input
from game.ui.screens.replay.playback import Playback
from game.ui.screens.replay.sidebar import ReplaySidebar

MOMENTS = 16


def warm_up_seeks(ui: Ui, real: ReplaySidebar, foot: float) -> Iterator[object]:
    """Each item is one moment, on a table of its own that leaves `foot` points below it."""
    timeline = real.timeline
    view = TableView(timeline.recording.header)
    playback = Playback(timeline, view)
    sidebar = real.warm_up_copy(playback)
    for share in range(1, MOMENTS + 1):
        playback.seek(timeline.end * share // (MOMENTS + 1))
        surface, unseen = ui.surface.subsurface(ui.surface.get_rect()), Ui()
        surface.set_clip((0, 0, 0, 0))
        unseen.begin(surface, ui.scale, Input())
        view.listen(unseen, unseen.box.cut_bottom(foot)[1])
        sidebar.draw(unseen, view.draw(unseen, card=False, log=False).side)
        yield share
