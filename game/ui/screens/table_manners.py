"""Table manners on the match screen: taking a move back, conceding, and running the clocks."""

from functools import partial

from game.play.narration.answers import describe
from game.play.take_back import TakeBack
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App
from game.ui.hud.clock import ClockReading
from game.ui.kit import Box, TextRun, Ui
from game.ui.prompts.match_view import MatchView
from game.ui.screens.dialogs import Dialog, DialogButton

LONGEST_TICK = 2.0
"""Seconds. The window wakes every second, so a longer gap means that the computer stood still."""


class TableManners:
    """Its screen calls `update` only while it is on top, and `resume` when it is so again."""

    def __init__(self, app: App, match_view: MatchView) -> None:
        self._app, self._view, self._match = app, match_view, match_view.match
        self._asked: TakeBack | None = None
        """A request to take a move back, until the other side's player has replied."""
        self._ticked: float | None = None
        """When the running clock was last brought up to date."""
        self._show_clocks()

    @property
    def waiting(self) -> bool:
        """Whether a reply is still to come."""
        return self._asked is not None

    @property
    def may_concede(self) -> bool:
        """Whether a battle is on, and somebody at this computer is in it."""
        return self._match.state.outcome is None and bool(self._view.players.people)

    def resume(self) -> None:
        """Charge nobody for the time spent in a menu."""
        self._ticked = None

    def update(self) -> None:
        """Hear any reply, and run the clock of a person who is being prompted."""
        if self._asked is not None:
            self._hear_reply(self._asked)
        self._run_clock()
        self._show_clocks()

    def undo_button(self, ui: Ui, box: Box) -> None:
        """Undo, which says what it would take back, or why it cannot."""
        try:
            request = self._view.players.move_to_take_back(self._match)
        except Refusal as refusal:
            kit.icon_button(ui, box, "Undo", "undo", id="undo", key="ctrl+z", disabled=str(refusal))
            return
        if kit.icon_button(ui, box, "Undo", "undo", id="undo", key="ctrl+z"):
            self.ask_to_take_back(request)

    def offer_to_concede(self) -> None:
        """Ask for confirmation, and in hot-seat, which side gives up."""
        people = list(self._view.players.people)
        if len(people) == 1:
            winner = self._match.header.name_of(people[0].other)
            words = f"The battle ends now, and {winner} wins. This cannot be undone. "
            buttons = [DialogButton("Concede", partial(self.concede, people[0]), primary=True)]
        else:
            words = "The battle ends now, and the other side wins. This cannot be undone. "
            buttons = [
                DialogButton(f"{side.label} concedes", partial(self.concede, side))
                for side in people
            ]
        text = [TextRun(words), kit.rule_link(Rule.GAME_CONCEDE)]
        self._app.push(Dialog(self._app, "Concede?", text, [DialogButton("Play on"), *buttons]))

    def concede(self, side: Side) -> None:
        """Give the game up, now that it has been confirmed."""
        self._view.animate(self._match.concede(side))

    def ask_to_take_back(self, request: TakeBack) -> None:
        """Put a request to the other side's player."""
        other = self._view.players.people.get(request.side.other)
        if other is None:
            self._asked = request
            self._hear_reply(request)
            return

        def reply(consent: bool) -> None:
            other.reply(request, consent)
            self._hear_reply(request)

        asker, asked = map(self._match.header.name_of, (request.side, request.side.other))
        move = describe(request.answer, self._match.state)
        text = [
            TextRun(f"{asker} asks to take back "),
            TextRun(move, bold=True),
            TextRun(f". No die has been rolled since. {asked}, do you allow it? "),
            kit.rule_link(Rule.GAME_TAKE_BACK),
        ]
        buttons = [
            DialogButton("Allow it", partial(reply, True), primary=True),
            DialogButton("It stands", partial(reply, False)),
        ]
        self._app.push(Dialog(self._app, "Take it back?", text, buttons))

    def _hear_reply(self, request: TakeBack) -> None:
        undone = self._match.recording.plays[request.plays :]
        try:
            consent = self._view.players.take_back(self._match, request)
        except Refusal as refusal:
            self._app.toast(str(refusal), warning=True)
            consent = False
        if consent is not None:
            self._asked = None
        if consent:
            self._view.rewound(undone[0].answer)

    def _run_clock(self) -> None:
        side, now = self._match.on_the_clock, self._app.time
        if side is None or self._view.prompt is None or self.waiting:
            self._ticked = None
            return
        seconds = 0.0 if self._ticked is None else min(now - self._ticked, LONGEST_TICK)
        self._ticked = now
        if events := self._match.spend_time(seconds):
            self._view.animate(events)
        else:
            self._app.wake_in((self._match.clocks.left(side) or 0) % 1 or 1)

    def _show_clocks(self) -> None:
        running = None if self._ticked is None else self._match.on_the_clock
        self._view.view.clocks = {
            side: ClockReading.of(left, running=side is running)
            for side in Side
            if (left := self._match.clocks.left(side)) is not None
        }
