"""The wait for the other player, before a game has begun."""

from game.play.network.hosting import Host
from game.play.network.session import Session
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToSession
from game.ui.screens.network.parts import WORDS, copy_invitation, draw_trouble


class LobbyScreen(Screen):
    """Leaving it hangs up. Once the game has begun, the table takes the session over."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        session.switchboard.wake = app.wake

    def update(self, dt: float) -> None:
        self.session.poll()
        if self.session.begun:
            self.app.go(ToSession(self.session))

    def closed(self) -> None:
        if not self.session.begun:
            self.session.close()

    def dropped(self, path: object) -> None:
        """Another screen above this one would leave the other player waiting."""

    def draw(self, ui: Ui) -> None:
        session = self.session
        body, back = kit.page(ui, "Host a game" if isinstance(session, Host) else "Join a game")
        kit.panel(ui, panel := body.centred(900, 500 if isinstance(session, Host) else 320))
        if isinstance(session, Host):
            self._draw_invitation(ui, panel.inset(36, 28), session)
        else:
            self._draw_call(ui, panel.inset(36, 28))
        if back:
            self.back()

    def _draw_invitation(self, ui: Ui, box: Box, host: Host) -> None:
        title, rest = box.cut_top(40, 14)
        ui.text("Send this invitation to your friend", title, kit.NAME.sized(26), "centre")
        sheet, rest = rest.cut_top(76, 16)
        kit.parchment(ui, sheet)
        style = kit.LABEL.sized(24).tinted(palette.PARCHMENT_TEXT)
        ui.text(str(host.invitation), sheet.inset(16, 0), style, "centre")
        row, rest = rest.cut_top(48, 20)
        button = row.centred(280, row.h)
        if kit.button(
            ui, button, "Copy it", id="copy", icon="note", look="primary", autofocus=True
        ) or ui.key("ctrl+c"):
            copy_invitation(self.app, host.invitation)
        words, rest = rest.cut_top(100, 8)
        about = (
            "They choose Join, and paste it. The first to use it takes the seat, so send it to "
            "nobody else. With a forwarded port, put your public address in place of "
            f"{host.invitation.address.host} before you send it."
        )
        kit.paragraph(ui, about, words, WORDS, "centre")
        waiting, trouble = rest.cut_top(30, 10)
        ui.text("Waiting for your friend…", waiting, kit.LABEL.sized(19), "centre")
        draw_trouble(ui, trouble, host.turned_away)

    def _draw_call(self, ui: Ui, box: Box) -> None:
        session = self.session
        title, rest = box.cut_top(40, 18)
        heading = "You could not join" if session.stopped else f"Calling {session.ticket.address}…"
        ui.text(heading, title, kit.NAME.sized(26), "centre")
        row, trouble = rest.cut_bottom(48, 12)
        words = session.trouble
        if words and not session.stopped:
            words += " Is your friend hosting, and does their firewall let it in? Still trying."
        draw_trouble(ui, trouble, words)
        label = "Go back" if session.stopped else "Stop calling"
        if kit.button(ui, row.centred(240, row.h), label, id="stop", autofocus=True):
            self.back()
