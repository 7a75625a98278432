"""The host's part: it listens, deals the game to the first guest, and keeps the seat for them."""

import errno
import os
from collections.abc import Callable
from ipaddress import ip_address

from game.content.scenario_loading import LoadedScenario
from game.play.headers import content_finder
from game.play.network.dealing import deal
from game.play.network.invitation import (
    USUAL_PORT,
    Address,
    Invitation,
    new_secret,
    own_addresses,
)
from game.play.network.link import LARGEST_MESSAGE, MALFORMED, Link
from game.play.network.messages import Breach, Hello, Message, Welcome, pack
from game.play.network.pictures import keep_pictures, keep_table, pictures_for, table_to_send
from game.play.network.session import CannotPlay, Session
from game.play.network.switchboard import Listener, NoLink
from game.play.network.tickets import HOST, Ticket
from game.play.setup import Setup
from game.recording.lines import Header

_BUSY = errno.EADDRINUSE, errno.EACCES
TablePainter = Callable[[LoadedScenario], bytes | None]
"""Gives a picture of a game's table. Painting is the window's work."""


def host_ticket(setup: Setup, listen: Address | None) -> Ticket:
    """A ticket for a new game. With no address, it takes this computer's likeliest."""
    ticket = Ticket.new(HOST, new_secret())
    ticket.setup, ticket.address = setup, listen or Address(next(iter(own_addresses())), USUAL_PORT)
    return ticket


class Host(Session):
    """It listens from when it is made until it is closed."""

    def __init__(
        self, ticket: Ticket, bot: str | None = None, paint: TablePainter = lambda game: None
    ) -> None:
        """Raises CannotPlay or BadFile."""
        self._paint = paint
        if ticket.recording_path is None:
            self._game = ticket.setup.load_scenario(content_finder())
        super().__init__(ticket, bot)

    @property
    def invitation(self) -> Invitation:
        """What to send to the guest."""
        host, port = self.ticket.address
        if ip_address(host).is_unspecified:
            host = "::1" if ":" in host else next(iter(own_addresses()))
        return Invitation(Address(host, port), self.ticket.secret)

    def _connect(self) -> Listener:
        address = self.ticket.address
        try:
            listener = Listener(address, self.ticket.secret)
        except OSError as error:
            number = error.errno or 0  # Below 0 for a name that leads nowhere.
            why, busy = os.strerror(number) if number > 0 else "No such address", number in _BUSY
            remedy = "another port" if busy else "one of this computer’s addresses"
            raise CannotPlay(f"Cannot listen on {address}: {why}. Choose {remedy}.") from error
        self.ticket.address = listener.address
        return listener

    def _greet(self, link: Link, message: Message | None) -> None:
        if message is None:
            return
        if not isinstance(message, Hello):
            raise Breach(MALFORMED)
        if not self.begun:
            self._deal(message)
        header = self.match.header
        if header.pact is None or message.key != header.pact.blue:
            raise Breach("Another guest has taken the seat in this game. Ask for a new one.")
        if not message.has_game:
            link.send(_welcome(header))
        self._seat(link)

    def _deal(self, hello: Hello) -> None:
        if hello.has_game:
            raise Breach("The host’s recording of this game has gone, so it cannot go on.")
        header = deal(self._game, self.ticket, self.bot, hello)
        keep_pictures(hello.pictures, header)
        if (table := self._paint(self._game)) is not None:
            keep_table(table, header)
        self._begin(header)

    def _no_link(self, event: NoLink) -> None:
        self.turned_away = event.why

    def _fall_out(self, why: str, *, seated: bool) -> None:
        if seated:
            self.trouble = why
        else:
            self.turned_away = why


def _welcome(header: Header) -> bytes:
    """The game as it is sent: with its pictures, if there is room for them."""
    profiles = [m.profile for m in header.start.miniatures.values()]
    whole = pack(Welcome(header, pictures_for(profiles), table_to_send(header)))
    return whole if len(whole) <= LARGEST_MESSAGE else pack(Welcome(header))
