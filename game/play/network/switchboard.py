"""Listens or dials, in a thread of its own, so that no connection can hold up the game."""

import asyncio
import socket
import ssl
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from websockets.client import ClientProtocol
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from game.play.network.invitation import Address, Invitation
from game.play.network.keys import tls_context
from game.play.network.link import LARGEST_MESSAGE, Link

HANDSHAKE_SECONDS = 10.0
MOST_CALLERS = 32
"""Connections at once, besides the guest's."""
REDIAL_SECONDS = 0.25, 2.0
"""The first pause between tries, and the longest."""
GOODBYE_SECONDS = 1.0

NO_SECRET = "A caller without the invitation’s secret was turned away."
SAID_NOTHING = "A caller that stayed silent was turned away."


class LinkUp(NamedTuple):
    """Somebody who knows the secret is connected."""

    link: Link


class Received(NamedTuple):
    """A message, of which nothing is known yet but its size."""

    link: Link
    data: bytes


class LinkDown(NamedTuple):
    """A connection has ended."""

    link: Link
    why: str


class NoLink(NamedTuple):
    """A connection could not be made, or was turned away."""

    why: str
    wrong_secret: bool = False


LineEvent = LinkUp | Received | LinkDown | NoLink


class Switchboard(ABC):
    """The thread, and the queue through which the game hears of what happens in it."""

    def __init__(self) -> None:
        self.wake: Callable[[], None] = lambda: None
        """Called in the thread, whenever there is something to hear."""
        self._events: SimpleQueue[LineEvent] = SimpleQueue()
        self._news = Event()
        self._links: set[Link] = set()
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    def events(self) -> Iterator[LineEvent]:
        """What has happened since this was last asked. It never waits."""
        self._news.clear()
        with suppress(Empty):
            for _ in range(self._events.qsize()):
                yield self._events.get_nowait()

    def wait(self, seconds: float) -> None:
        """Sleep until something happens, or for so long."""
        self._news.wait(seconds)

    def close(self) -> None:
        """Send what is waiting, hang up, and stop listening or dialling."""
        with suppress(RuntimeError):  # It is closed already.
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(2 * GOODBYE_SECONDS)

    @abstractmethod
    async def _connect(self) -> None:
        """Make connections and carry them, until it is cancelled."""

    def _stop_connecting(self) -> None:  # noqa: B027 (only a listener holds anything)
        """Let go of whatever `_connect` used."""

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_closed())
        self._stop_connecting()

    async def _until_closed(self) -> None:
        connecting = asyncio.create_task(self._connect())
        await self._closing.wait()
        for link in self._links:
            link.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(GOODBYE_SECONDS):
                while self._links:
                    await asyncio.sleep(0.005)
        connecting.cancel()

    def _tell(self, event: LineEvent) -> None:
        self._events.put(event)
        self._news.set()
        self.wake()

    async def _carry(self, link: Link) -> None:
        self._links.add(link)
        why = SAID_NOTHING
        try:
            why = await link.run(
                lambda: self._tell(LinkUp(link)), lambda data: self._tell(Received(link, data))
            )
        finally:
            self._links.remove(link)
            self._tell(LinkDown(link, why))


@dataclass
class _Caller:
    host: str
    link: Link | None = None


class Listener(Switchboard):
    """The host's end. Raises OSError if it cannot listen at the address."""

    def __init__(self, address: Address, secret: bytes) -> None:
        self._tls = tls_context(secret, hosting=True)
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        self._socket = socket.create_server(address, family=family)
        self._socket.setblocking(False)
        self.address = Address(*self._socket.getsockname()[:2])
        """With the port that the system chose, if it was left to choose."""
        self._callers: dict[asyncio.Task[None], _Caller] = {}
        super().__init__()

    async def _connect(self) -> None:
        while True:
            try:
                connection, (host, *_) = await self._loop.sock_accept(self._socket)
            except OSError:  # The caller has gone again, or the system is short of sockets.
                await asyncio.sleep(0.05)
                continue
            self._make_room()
            caller = _Caller(host)
            task = asyncio.create_task(self._answer(connection, caller))
            self._callers[task] = caller
            task.add_done_callback(lambda done: self._callers.pop(done, None))
            await asyncio.sleep(0)  # Accepting need not wait, and the guest must get a word in.

    def _stop_connecting(self) -> None:
        self._socket.close()

    def _make_room(self) -> None:
        """Drop the oldest caller from the busiest address, so that a crowd locks nobody out."""
        waiting = {t: c for t, c in self._callers.items() if c.link is None or not c.link.seated}
        if len(waiting) >= MOST_CALLERS:
            crowds = Counter(caller.host for caller in waiting.values())
            task = max(waiting, key=lambda t: (waiting[t].link is None, crowds[waiting[t].host]))
            del self._callers[task]
            task.cancel()

    async def _answer(self, connection: socket.socket, caller: _Caller) -> None:
        reader = asyncio.StreamReader()
        # asyncio does this only for a socket that it opened itself.
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                transport, stream = await self._loop.connect_accepted_socket(
                    lambda: asyncio.StreamReaderProtocol(reader), connection, ssl=self._tls
                )
        except OSError as error:
            self._tell(NoLink(SAID_NOTHING if isinstance(error, TimeoutError) else NO_SECRET))
            return
        writer = asyncio.StreamWriter(transport, stream, reader, self._loop)
        caller.link = Link(reader, writer, ServerProtocol(max_size=LARGEST_MESSAGE))
        await self._carry(caller.link)


class Dialler(Switchboard):
    """The guest's end. It calls the host again whenever the line is down."""

    def __init__(self, invitation: Invitation) -> None:
        self._tls, self._address = tls_context(invitation.secret, hosting=False), invitation.address
        super().__init__()

    async def _connect(self) -> None:
        shortest, longest = REDIAL_SECONDS
        pause = shortest
        while not self._closing.is_set():
            if (link := await self._dial()) is not None:
                await self._carry(link)
            pause = shortest if link is not None and link.seated else min(1.5 * pause, longest)
            await asyncio.sleep(pause)

    async def _dial(self) -> Link | None:
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                reader, writer = await asyncio.open_connection(*self._address, ssl=self._tls)
        except ssl.SSLCertVerificationError:
            why = f"The invitation’s secret is wrong for the game at {self._address}."
            self._tell(NoLink(f"{why} Ask for the invitation again.", wrong_secret=True))
        except OSError:
            self._tell(NoLink(f"No host answers at {self._address}."))
        else:
            uri = parse_uri(f"wss://{self._address}/")
            return Link(reader, writer, ClientProtocol(uri, max_size=LARGEST_MESSAGE))
        return None
