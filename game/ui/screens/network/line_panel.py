"""The foot of the column: how the line is, the latest chat, and a request to take a move back."""

from collections.abc import Callable

from game.play.narration.answers import describe
from game.play.network.hosting import Host
from game.play.network.session import Session
from game.ui import kit
from game.ui.app import App
from game.ui.hud.column import Panel, fixed_panel
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.network.chat import ChatDialog, prose_of_remark
from game.ui.screens.network.parts import copy_invitation

PADDING, BUTTONS, STRIP = 12, 32, 40
WORDS = kit.BODY.sized(15)
CHAT_KEY = "/"

NoticeButton = tuple[str, Callable[[], object]]


class LinePanel:
    """`notice` shows only while something needs the player's eye, and `strip` always."""

    def __init__(self, app: App, session: Session, call_again: Callable[[], None]) -> None:
        self._app, self._session, self._call_again = app, session, call_again
        self._friend = session.match.header.name_of(session.side.other)
        self.notice = Panel(self._notice_height, self._draw_notice)
        self.strip = fixed_panel(STRIP, self._draw_strip)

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

    def _draw_strip(self, ui: Ui, box: Box) -> None:
        session = self._session
        kit.panel(ui, box, cut=8)
        button, room = box.inset(4).cut_right(112, 8)
        lamp, room = room.cut_left(28)
        up = session.connected or session.settled
        ui.icon(
            "join" if up else "warning", lamp.centre, 18, palette.GOOD if up else palette.WARNING
        )
        if remarks := session.chat.remarks:
            latest = prose_of_remark(remarks[-1], session.match.header)
            line = room.centred(room.w, WORDS.line_height)
            kit.paragraph(ui, latest, line, WORDS, max_lines=1)
        else:
            words = f"{self._friend} is {'on the line' if up else 'not on the line'}"
            ui.text(words, room, WORDS.tinted(palette.MUTED))
        if kit.button(ui, button, "Chat", id="chat", key=CHAT_KEY):
            self._app.push(ChatDialog(self._app, session))
