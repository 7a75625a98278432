"""The chat. It is a dialog, so that no letter of it can be taken for a hotkey of the table."""

from game.play.network.messages import LONGEST_CHAT, Remark
from game.play.network.session import Session
from game.recording.lines import Header
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import TextRun, Ui, palette

WIDTH, HISTORY, ROW = 620, 240, 44


def prose_of_remark(remark: Remark, header: Header) -> list[TextRun]:
    """Who said it, in their colour, and what."""
    colour = palette.team(remark.side).light
    return [TextRun(f"{header.name_of(remark.side)}: ", True, colour=colour), TextRun(remark.text)]


class ChatDialog(Screen):
    """The latest lines, over a place to type. Enter sends it and goes back to the table."""

    overlay = True
    dim = 0.35

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session, self._typed = session, ""
        self._newest: object = None

    def draw(self, ui: Ui) -> None:
        chat, header = self._session.chat, self._session.match.header
        row, history = kit.dialog(ui, "Chat", WIDTH, HISTORY + 16 + ROW).cut_bottom(ROW, 16)
        prose: list[TextRun] = []
        for remark in (*chat.remarks, *chat.unsent):
            waits = TextRun(" (not sent yet)" * (remark in chat.unsent), colour=palette.MUTED)
            prose += [TextRun("\n" * bool(prose)), *prose_of_remark(remark, header), waits]
        prose = prose or [
            TextRun("Nothing has been said. Chat is not saved.", colour=palette.MUTED)
        ]
        height = kit.paragraph_height(ui, prose, history.w - kit.GUTTER)
        if prose != self._newest:
            self._newest, kit.scroll_of(ui, "said").offset = prose, max(0, height - history.h)
        with kit.scroll_area(ui, history, "Said", height, id="said", focusable=False) as content:
            kit.paragraph(ui, prose, content._replace(w=history.w - kit.GUTTER))
        close, row = row.cut_right(100, 8)
        send, entry = row.cut_right(140, 8)
        self._typed = kit.text_entry(
            ui, entry, "Say", self._typed, id="say", limit=LONGEST_CHAT, autofocus=True
        )
        if kit.button(ui, close, "Close", id="close"):
            self.back()
        elif kit.button(ui, send, "Send", id="send", key="enter", look="primary"):
            chat.say(self._typed)
            self.back()
