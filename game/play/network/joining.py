"""The guest's part: it calls the host, brings its warband, and checks the game that it is dealt."""

from game.content.warband import Warband
from game.play.network.dealing import require_fair_deal, sent_warband
from game.play.network.link import MALFORMED, Link
from game.play.network.messages import Breach, Have, Hello, Message, Welcome, pack
from game.play.network.pictures import keep_pictures, keep_table, pictures_for
from game.play.network.session import Session
from game.play.network.switchboard import Dialler, NoLink
from game.play.network.tickets import Ticket

WARBANDS_KEPT = 5


class Guest(Session):
    """It calls until it is closed or refused. A game that has begun keeps its warband."""

    def __init__(
        self, ticket: Ticket, bot: str | None = None, warband: Warband | None = None
    ) -> None:
        """With no warband, it takes the scenario's. Raises CannotPlay or BadFile."""
        self._hello = Hello(ticket.key.public, has_game=True)
        if ticket.recording_path is None:
            sent = None if warband is None else sent_warband(warband)
            others = [each for each in ticket.warbands if each != sent]
            ticket.warbands = [*others, sent][-WARBANDS_KEPT:]
            pictures = pictures_for([] if sent is None else sent.profiles.values())
            self._hello = Hello(
                ticket.key.public, False, ticket.name, bot, ticket.hints, sent, pictures
            )
        super().__init__(ticket, bot)

    def _connect(self) -> Dialler:
        return Dialler(self.ticket.invitation)

    def _greet(self, link: Link, message: Message | None) -> None:
        match message:
            case None:
                link.send(pack(self._hello))
            case Welcome(header) if not self.begun:
                require_fair_deal(header, self.ticket)
                keep_pictures(message.pictures, header)
                if message.table is not None:
                    keep_table(message.table, header)
                self._begin(header)
                self._hello = Hello(self._hello.key, has_game=True)
            case Have() if self.begun:
                self._seat(link)
                self._compare(message)
            case _:
                raise Breach(MALFORMED)

    def _no_link(self, event: NoLink) -> None:
        self.trouble = event.why
        if event.wrong_secret and not self.begun:  # Later, it is the host's other game that is up.
            self._fall_out(event.why, seated=False)

    def _fall_out(self, why: str, *, seated: bool) -> None:
        self.trouble, self.stopped = why, True
        self.switchboard.close()
