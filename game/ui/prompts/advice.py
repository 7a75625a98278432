"""A hint: asking for one, showing it on the table, and taking it."""

from concurrent.futures import Future

from game.analysis.bots.hints import Hint
from game.play.bot_process import PATIENCE, BotProcessStopped
from game.rules.answers import Activate
from game.rules.core.activation import ChooseAction
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.ui import kit
from game.ui.board.marks import Mark
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.line_marks import line_marks
from game.ui.prompts.match_view import MatchView

KEY, ICON, TAKE, PADDING = "i", 46, 96, 12


class Advice:
    """A hint lasts until its Decision is answered, or the button is pressed again."""

    def __init__(self, match_view: MatchView) -> None:
        self._match_view = match_view
        self._asked: tuple[AnyDecision, Future[Hint]] | None = None
        self.hint: Hint | None = None
        self.forbidden = ""
        """Why this game has no hints, if it has none."""

    @property
    def thinking(self) -> bool:
        """Whether a hint has been asked for and has yet to come."""
        return self._asked is not None and self.hint is None

    def update(self) -> None:
        """Take in a hint that has come, and drop one that is out of date."""
        if self._asked is not None and self._asked[0] is not self._match_view.match.decision:
            self.dismiss()
        if self._asked is not None and self.hint is None:
            try:
                self.hint = self._asked[1].result(PATIENCE)
            except TimeoutError:
                pass
            except BotProcessStopped:
                self.dismiss()
                self._match_view.app.toast("The bot's process will not run: no hint.", warning=True)

    def dismiss(self) -> None:
        """Put any hint away."""
        if self._asked is not None:
            self._asked[1].cancel()
        self._asked = self.hint = None

    def button(self, ui: Ui, box: Box) -> None:
        """The button that asks for a hint, and puts it away."""
        match_view, shown = self._match_view, self._asked is not None
        decision = None if match_view.prompt is None else match_view.prompt.decision
        none = self.forbidden or (
            "There is nothing to decide." if decision is None or isinstance(decision, Throw) else ""
        )
        if kit.icon_button(
            ui, box, "Hint", "hint", id="hint", key=KEY, selected=shown, disabled=none
        ):
            self.dismiss()
            if not shown and decision is not None:
                self._asked = (
                    decision,
                    match_view.bot_process.hint(match_view.match.controller),
                )

    def marks(self) -> list[Mark]:
        """Who should act, where it should go, and at whom."""
        if self.hint is None or self._asked is None:
            return []
        return line_marks(self._asked[0], self.hint.line, palette.GOLD)

    @property
    def _words(self) -> str:
        match = self._match_view.match
        if self.hint is None:
            return "Thinking…"
        if match.recording.dice.to_come(match.state):
            return f"{self.hint.deeds}. This advice knows nothing of the fixed dice."
        return self.hint.sentence

    def height(self, ui: Ui, width: float) -> float:
        """How tall its panel is: not at all, unless a hint has been asked for."""
        if self._asked is None:
            return 0
        words = kit.paragraph_height(ui, self._words, width - ICON - TAKE - 2 * PADDING)
        return max(words, 32) + 2 * PADDING

    def draw(self, ui: Ui, box: Box) -> None:
        """The sentence, with a button that takes the advice."""
        width = box.w - ICON - TAKE - 2 * PADDING
        height = kit.paragraph_height(ui, self._words, width)
        kit.panel(ui, box, palette.GOLD, cut=8)
        ui.region("Advice", box, id="advice", focusable=False)
        ui.icon("hint", (box.x + 25, box.cy), 20, palette.GOLD)
        kit.paragraph(ui, self._words, Box(box.x + ICON, box.cy - height / 2, width, height))
        button = Box(box.right - TAKE - PADDING, box.cy - 16, TAKE, 32)
        if self.hint is not None and kit.button(ui, button, "Do it", id="do_it", key="y"):
            self._take(self.hint)

    def _take(self, hint: Hint) -> None:
        """An activation's first action goes with it, unless a roll or a question comes between."""
        match_view = self._match_view
        self.update()  # The Decision may have been answered earlier in this very frame.
        if self.hint is None:
            return
        match_view.give(hint.answer)
        for action in hint.line[1:2] if isinstance(hint.answer, Activate) else ():
            decision = match_view.match.decision
            if isinstance(decision, ChooseAction) and decision.allows(action):
                match_view.give(action)
