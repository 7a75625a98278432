"""The panel that explains something the first time that a game brings it up."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from game.content.finder import ContentKind
from game.content.tips import Tip, tips
from game.play.lessons.tutor import Tutor
from game.rules.decision import AnyDecision
from game.rules.events import Event
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToLesson

PADDING, GAP = 13, 6
HEADING, BUTTONS = 22, 30
TITLE = kit.LABEL.tinted(palette.PARCHMENT_TEXT)
WORDS = kit.BODY.sized(15).tinted(palette.PARCHMENT_TEXT)
BUTTON = kit.LABEL.sized(14)


class TipPanel:
    """A screen gives it room away from the choices, and calls `follow` once it has drawn them."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.tutor = Tutor(partial(app.toast, warning=True))

    def follow(self, ui: Ui, decision: AnyDecision | None, events: Iterable[Event] = ()) -> None:
        """Take up the Decision that is before a person, or None while there is none."""
        if ui is not self._app.top.ui:  # Under a dialog, a tip would go unread.
            return
        before = self.tutor.tip
        self.tutor.meet(decision if self._app.settings.tips else None, events)
        ui.stale |= self.tutor.tip is not before

    def height(self, ui: Ui, width: float) -> float:
        """Room for a long tip, so that the rosters keep still from one to the next."""
        if (tip := self.tutor.tip) is None:
            return 0
        longest = max((each.say for each in tips().values()), key=len)
        inside = width - 2 * PADDING
        words = max(kit.paragraph_height(ui, say, inside, WORDS) for say in (tip.say, longest))
        return HEADING + words + 2 * PADDING + GAP + BUTTONS

    def draw(self, ui: Ui, box: Box) -> None:
        """The tip on parchment, as a lesson's words are, over its buttons."""
        if (tip := self.tutor.tip) is None:
            return
        buttons, page = box.cut_bottom(BUTTONS, GAP)
        kit.parchment(ui, page)
        heading, words = page.inset(PADDING, PADDING - 2).cut_top(HEADING, 2)
        ui.icon("book", (heading.x + 9, heading.cy), 17, palette.PARCHMENT_MUTED)
        ui.text(tip.title, heading.cut_left(25)[1], TITLE)
        kit.paragraph(ui, tip.say, words, WORDS)
        self._draw_buttons(ui, buttons, tip)

    def _draw_buttons(self, ui: Ui, box: Box, tip: Tip) -> None:
        off, lesson, onward = box.columns(3, GAP)
        button = partial(kit.button, ui, style=BUTTON)
        if button(off, "No tips", id="tip/off", tip="Settings can turn them on again."):
            self._app.change_settings(replace(self._app.settings, tips=False))
            ui.focus = None
        if button(lesson, "Lesson", id="tip/lesson", tip="Try its lesson. Your game will wait."):
            path = ContentKind.LESSON.built_in / f"{tip.lesson}{ContentKind.LESSON.suffix}"
            self._app.go(ToLesson(path, from_game=True))
            ui.focus = None
        label = "Next tip" if self.tutor.waiting else "Got it"
        if button(onward, label, id="tip/onward", look="primary"):
            self.tutor.dismiss()
            ui.focus, ui.stale = None, True
