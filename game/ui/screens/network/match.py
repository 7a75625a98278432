"""The table of a game between two computers."""

from pathlib import Path

from game.content.pricing.matchup import Matchup
from game.content.pricing.prices import list_price
from game.play.match import Match
from game.play.network.hosting import Host
from game.play.network.joining import Guest
from game.play.network.session import CannotPlay, Rewound, Session
from game.play.network.tickets import HOST, ticket_for
from game.play.players.seating import seat_one_of_two
from game.play.take_back import TakeBack
from game.recording.reading import read_header
from game.rules.sides import Side
from game.ui.app import App
from game.ui.hud.column import Panel
from game.ui.hud.table_view import BannerText
from game.ui.kit import Ui
from game.ui.navigation import ToRejoin, ToSession
from game.ui.prompts.match_view import MatchView
from game.ui.screens.dialogs import tell
from game.ui.screens.match import MatchScreen, to_result
from game.ui.screens.network.hosting import InviteScreen
from game.ui.screens.network.line_panel import LinePanel
from game.ui.screens.network.lobby import LobbyScreen
from game.ui.screens.table_manners import TableManners


def open_session(app: App, session: Session) -> None:
    """The lobby; or, once the game has begun, its table straight above the title."""
    if session.begun:
        app.reset(*app.screens[:1], SharedMatchScreen(app, session))
    else:
        app.push(LobbyScreen(app, session))


def rejoin(app: App, path: Path) -> None:
    """Go on with a saved game, as its host or its guest. Raises BadFile."""
    ticket = ticket_for(read_header(path), path)
    try:
        app.go(ToSession(Host(ticket) if ticket.side is HOST else Guest(ticket)))
    except CannotPlay as error:
        if ticket.side is HOST:
            app.push(InviteScreen(app, ticket, str(error)))
        else:
            tell(app, "That game cannot go on", str(error))


def _matchup(match: Match) -> Matchup:
    start = match.header.start
    points = {side: list_price([m.profile for m in start.warband(side)]) for side in Side}
    return Matchup(points, broken={})


class SharedManners(TableManners):
    """Undo and Concede, which are put to the other computer."""

    def __init__(self, app: App, match_view: MatchView, session: Session) -> None:
        super().__init__(app, match_view)
        self._agreements = session.agreements

    def concede(self, side: Side) -> None:
        self._agreements.conceding = True

    def ask_to_take_back(self, request: TakeBack) -> None:
        self._agreements.ask_to_take_back()


class SharedMatchScreen(MatchScreen):
    """It hears the other computer even under a menu, and under the result until both have it."""

    def __init__(self, app: App, session: Session) -> None:
        match = session.match
        super().__init__(
            app, match, finished=self._show_result, players=seat_one_of_two(session.side)
        )
        self.session = session
        session.switchboard.wake = app.wake
        self.manners = SharedManners(app, self.match_view, session)
        self._line = LinePanel(app, session, self._call_again)
        self._result_shown = False
        if match.header.pact is None or not match.header.pact.hints:
            self.advice.forbidden = "Hints are off, unless both players allow them at the start."
        self.match_view.asking = session.may_choose
        if match.state.round <= 1:  # Neither has seen what the other brings.
            app.toast(_matchup(match).verdict())

    def shown(self) -> None:
        super().shown()
        if self._result_shown:
            self.app.pop()

    def update(self, dt: float) -> None:
        self._keep_up()
        super().update(dt)

    def update_beneath(self) -> None:
        self._keep_up()
        if self._result_shown and self.session.settled:
            self.session.close()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        self._keep_up()  # Whatever was chosen in this frame is sent before the window sleeps.

    def closed(self) -> None:
        self.session.close()
        super().closed()

    def foot(self) -> list[Panel]:
        return [Panel(self._line.height, self._line.draw)]

    def banner_text(self) -> BannerText | None:
        session, view, asked = self.session, self.match_view, self.match.decision
        if asked is None or view.view.busy or view.recap is not None:
            return None
        if session.may_choose:
            question = asked.question if view.prompt is None else view.prompt.question
            return BannerText(session.side, question, "You decide")
        friend = self.match.header.name_of(session.side.other)
        words = f"Deciding: {asked.question}"
        if self.match.unsaved:
            return BannerText(None, "Save the game elsewhere to go on.", "Not saved")
        if not session.connected:
            words = "The line is down."
        elif session.agreements.conceding:
            words = "Your concession is on its way."
        elif session.match.rolling:
            words = "Both computers are rolling the dice."
        return BannerText(session.side.other, words, f"Waiting for {friend}", dark=True)

    def _keep_up(self) -> None:
        session, view, app = self.session, self.match_view, self.app
        happened = session.poll()
        view.asking = session.may_choose
        for happening in happened:
            if isinstance(happening, Rewound):
                view.rewound(happening.undone)
                app.toast("The move has been taken back.")
            else:
                view.animate(happening)
        while session.agreements.notices:
            app.toast(session.agreements.notices.pop(0))
        self._line.keep_up()
        if happened:
            app.wake()

    def _show_result(self, match: Match) -> None:
        self.app.go(to_result(match))
        self._result_shown = True
        if not (self.session.settled or self.session.connected):
            friend = match.header.name_of(self.session.side.other)
            words = f"{friend} may not have the end yet. Stay here until they are back, to send it."
            self.app.toast(words, warning=True)

    def _call_again(self) -> None:
        if (path := self.match.path) is not None:
            self.app.pop()
            self.app.go(ToRejoin(path))
