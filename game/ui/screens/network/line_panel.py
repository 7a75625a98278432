"""The foot of the column: how the line is, the latest chat, and a request to take a move back."""

from collections.abc import Callable

from game.play.narration.answers import describe
from game.play.network.hosting import Host
from game.play.network.messages import Remark
from game.play.network.session import Session
from game.ui import kit
from game.ui.app import App
from game.ui.hud.frame import GAP
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.network.chat import ChatDialog, prose_of_remark
from game.ui.screens.network.parts import copy_invitation
from game.ui.sound import Cue

PADDING, BUTTONS, STRIP = 12, 32, 40
LAMP, CHAT_BUTTON, CHAT_LINES = 28, 112, 3
WORDS = kit.BODY.sized(15)
CHAT_KEY = "/"

NoticeButton = tuple[str, Callable[[], object]]


class LinePanel:
    """A strip for the chat, under a notice while something needs the player's eye."""

    def __init__(self, app: App, session: Session, call_again: Callable[[], None]) -> None:
        self._app, self._session, self._call_again = app, session, call_again
        self._friend = session.match.header.name_of(session.side.other)
        self._heard = self._read = self._latest
        """The latest remark to have made a sound, and to have been seen in the dialog."""

    def keep_up(self) -> None:
        """Make a sound for a new remark of the other player's."""
        latest = self._latest
        if latest != self._heard and latest is not None and latest.side is not self._session.side:
            self._app.speaker.play(Cue.CLICK)
        self._heard = latest
        if isinstance(self._app.top, ChatDialog):
            self._read = latest

    def height(self, ui: Ui, width: float) -> float:
        """How tall it is at a width."""
        notice = self._notice_height(ui, width)
        return notice + GAP * bool(notice) + self._strip_height(ui, width)

    def draw(self, ui: Ui, box: Box) -> None:
        """It grows upwards, so that no card of the open choice moves from under the mouse."""
        strip, notice = box.cut_bottom(self._strip_height(ui, box.w), GAP)
        if self._notice_height(ui, box.w):
            self._draw_notice(ui, notice)
        self._draw_strip(ui, strip)

    @property
    def _latest(self) -> Remark | None:
        remarks = self._session.chat.remarks
        return remarks[-1] if remarks else None

    def _news(self) -> tuple[list[TextRun], list[NoticeButton]]:
        session, agreements = self._session, self._session.agreements
        if not session.connected and not session.settled:
            return self._line_is_down()
        if (request := agreements.to_answer) is not None:
            words = [
                TextRun(f"{self._friend} asks to take back "),
                TextRun(describe(request.answer, session.match.state), bold=True),
                TextRun(". No die has been rolled since."),
            ]
            return words, [
                ("Allow it", lambda: agreements.reply(request, consent=True)),
                ("It stands", lambda: agreements.reply(request, consent=False)),
            ]
        if agreements.asked is not None:
            return [TextRun(f"Waiting for {self._friend} to allow your take-back…")], []
        return [], []

    def _line_is_down(self) -> tuple[list[TextRun], list[NoticeButton]]:
        session = self._session
        lead = TextRun("The line is down. ", bold=True, colour=palette.WARNING)
        why = session.trouble and f"{session.trouble} "
        if isinstance(session, Host):
            words = f"{why}The game is saved, and goes on when {self._friend} is back."
            copy = "Copy the invitation", lambda: copy_invitation(self._app, session.invitation)
            return [lead, TextRun(words)], [copy]
        if session.stopped:
            return [lead, TextRun(f"{why}The game is saved.")], [("Call again", self._call_again)]
        return [lead, TextRun(f"{why}The game is saved. Calling {self._friend} again…")], []

    def _notice_height(self, ui: Ui, width: float) -> float:
        words, buttons = self._news()
        if not words:
            return 0
        text = kit.paragraph_height(ui, words, width - 2 * PADDING, WORDS)
        return text + 2 * PADDING + (BUTTONS + 8) * bool(buttons)

    def _draw_notice(self, ui: Ui, box: Box) -> None:
        words, buttons = self._news()
        kit.panel(ui, box, palette.GOLD if self._session.connected else palette.WARNING, cut=8)
        inside = box.inset(PADDING)
        kit.paragraph(ui, words, inside, WORDS)
        places = inside.cut_bottom(BUTTONS)[0].columns(len(buttons) or 1, 8)
        for index, (label, act) in enumerate(buttons):
            if kit.button(ui, places[index], label, id=f"line/{index}"):
                act()
                ui.focus, ui.stale = None, True

    def _said(self) -> list[TextRun]:
        session = self._session
        if self._latest is not None:
            return prose_of_remark(self._latest, session.match.header)
        where = "on the line" if session.connected else "not on the line"
        return [TextRun(f"{self._friend} is {where}", colour=palette.MUTED)]

    def _said_height(self, ui: Ui, width: float) -> float:
        whole = kit.paragraph_height(ui, self._said(), width - LAMP - CHAT_BUTTON - 16, WORDS)
        return min(whole, CHAT_LINES * WORDS.line_height)

    def _strip_height(self, ui: Ui, width: float) -> float:
        return max(STRIP, self._said_height(ui, width) + PADDING)

    def _draw_strip(self, ui: Ui, box: Box) -> None:
        session, latest = self._session, self._latest
        unread = latest is not None and latest != self._read and latest.side is not session.side
        kit.panel(ui, box, palette.GOLD if unread else palette.EDGE, cut=8)
        button, room = box.inset(4).cut_right(CHAT_BUTTON, 8)
        lamp, room = room.cut_left(LAMP)
        up = session.connected or session.settled
        ui.icon(
            "join" if up else "warning", lamp.centre, 18, palette.GOOD if up else palette.WARNING
        )
        words = room.centred(room.w, self._said_height(ui, box.w))
        kit.paragraph(ui, self._said(), words, WORDS, max_lines=CHAT_LINES)
        if kit.button(ui, button.centred(button.w, BUTTONS), "Chat", id="chat", key=CHAT_KEY):
            self._app.push(ChatDialog(self._app, session))
