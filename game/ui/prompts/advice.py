"""A hint: asking for one, showing it on the table, and taking it."""

from concurrent.futures import Future

from game.analysis.bots.hints import Hint
from game.play.bot_process import PATIENCE, BotProcessStopped
from game.rules.answers import Activate, Deploy, SpotAnswer
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.ui import kit
from game.ui.board.marks import Arrow, Ghost, Mark, Ring
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.match_view import MatchView
from game.ui.prompts.wording import target_of

KEY, WIDEST, ICON, TAKE = "i", 620, 46, 96


class Advice:
    """A hint lasts until its Decision is answered, or the button is pressed again."""

    def __init__(self, match_view: MatchView) -> None:
        self._match_view = match_view
        self._asked: tuple[AnyDecision, Future[Hint]] | None = None
        self.hint: Hint | None = None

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
            else:
                self._reveal()

    def _reveal(self) -> None:
        """Bring all that the hint marks into view."""
        state, marks = self._match_view.match.state, self.marks()
        points = [mark.at for mark in marks if isinstance(mark, Ghost)]
        points += [state[mark.who].centre for mark in marks if isinstance(mark, Ring)]
        if points:
            self._match_view.view.reveal(points, margin=3)

    def dismiss(self) -> None:
        """Put any hint away."""
        if self._asked is not None:
            self._asked[1].cancel()
        self._asked = self.hint = None

    def button(self, ui: Ui, box: Box) -> None:
        """The button that asks for a hint, and puts it away."""
        match_view, shown = self._match_view, self._asked is not None
        decision = None if match_view.prompt is None else match_view.prompt.decision
        none = (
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
        state = self._asked[0].position.state
        drawn: list[Mark] = []
        for answer in self.hint.line:
            if isinstance(answer, Deploy):
                drawn += [Ghost(who, spot) for who, spot in answer.spots]
            elif isinstance(answer, SpotAnswer) and answer.to is not None:
                who = state[answer.who]
                trim = who.radius, who.radius
                drawn += [Arrow((who.centre, answer.to), palette.GOLD, "dotted", trim=trim)]
                drawn += [Ghost(who.id, answer.to)]
            elif (target := target_of(answer)) is not None:
                drawn.append(Ring(target, "target"))
        who_acts = state.miniatures.get(self.hint.answer.who)
        return [*drawn, Ring(who_acts.id, "selected")] if who_acts and who_acts.at else drawn

    def _sentence(self, hint: Hint) -> str:
        match = self._match_view.match
        if match.recording.dice.to_come(match.state):
            return f"{hint.deeds}. This advice knows nothing of the fixed dice."
        return hint.sentence

    def draw(self, ui: Ui, free: Box) -> None:
        """The sentence, at the top of the table, with a button that takes the advice."""
        if self._asked is None:
            return
        words = "Thinking…" if self.hint is None else self._sentence(self.hint)
        width = kit.paragraph_width(ui, words, min(WIDEST, free.w - ICON - TAKE - 60)) + 2
        height = kit.paragraph_height(ui, words, width)
        across = ICON + width + 16 + (0 if self.hint is None else TAKE + 10)
        box = Box(free.cx - across / 2, free.y + 6, across, max(height + 18, 48))
        kit.panel(ui, box, palette.GOLD, cut=8)
        ui.region("Advice", box, id="advice", focusable=False)
        ui.icon("hint", (box.x + 25, box.cy), 20, palette.GOLD)
        kit.paragraph(ui, words, Box(box.x + ICON, box.cy - height / 2, width, height))
        button = Box(box.right - TAKE - 10, box.cy - 16, TAKE, 32)
        if self.hint is not None and kit.button(ui, button, "Do it", id="do_it", key="y"):
            first = self.hint.line[: 2 if isinstance(self.hint.answer, Activate) else 1]
            self._match_view.give(*first)
