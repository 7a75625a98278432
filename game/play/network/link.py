"""One encrypted WebSocket connection, and the limits on what may come down it."""

import asyncio
import ssl
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.exceptions import PayloadTooBig
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from game.content.limits import MEGABYTE

LARGEST_MESSAGE = 8 * MEGABYTE
"""A greeting, with its pictures. Any other is far smaller: see `messages.py`."""
MESSAGES_A_SECOND = 200
BURST = 1_000
BYTES_AS_A_MESSAGE = 16 * 1024
"""So many bytes count as one more message."""
LARGEST_BACKLOG = 2 * LARGEST_MESSAGE
"""Bytes that are waiting to be sent."""
PING_EVERY = 3.0
LONGEST_SILENCE = 15.0
"""Seconds."""

DROPPED = "The line has dropped."
SILENT = "The other computer has gone silent."
TAMPERED = "A message was replayed or altered on the way, and was refused."
TOO_LARGE = f"A message of more than {LARGEST_MESSAGE // MEGABYTE} MB was refused."
FLOOD = "Messages came faster than the limit, and were refused."
BACKED_UP = "The other computer is not taking what is sent to it."
MALFORMED = "A message that made no sense was refused."
_BY_CLOSE_CODE: dict[int, str] = {
    CloseCode.MESSAGE_TOO_BIG: TOO_LARGE,
    CloseCode.POLICY_VIOLATION: FLOOD,
}


class Allowance:
    """A token bucket, which holds some share of the limit on messages."""

    def __init__(self, share: float = 1.0) -> None:
        self._rate, self._most = share * MESSAGES_A_SECOND, share * BURST
        self._left, self._filled = self._most, time.monotonic()

    def spend(self, size: int) -> float:
        """Count a message of so many bytes. Gives the seconds by which it is too early, or 0."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._filled) * self._rate)
        self._left, self._filled = self._left - 1 - size / BYTES_AS_A_MESSAGE, now
        return max(0.0, -self._left / self._rate)


class LinkEnded(Exception):
    """Its text says why, and is fit to show to a player."""


class Link:
    """It runs in the line's thread. `send` and `close` may be called from any other."""

    def __init__(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        protocol: ClientProtocol | ServerProtocol,
    ) -> None:
        self.seated = False
        """Whether the other player is at its far end, so that it must not make way for anyone."""
        self._reader, self._writer, self._protocol = reader, writer, protocol
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._bytes_in_outbox = 0
        self._allowance = Allowance()

    def send(self, message: bytes | None) -> None:
        """Send a message after those before it, if the connection lasts. None closes it."""
        with suppress(RuntimeError):  # The line has been closed.
            self._loop.call_soon_threadsafe(self._queue, message)

    def close(self) -> None:
        """Hang up, once all has been sent."""
        self.send(None)

    async def run(self, opened: Callable[[], None], received: Callable[[bytes], None]) -> str:
        """Carry messages until the connection ends, and say why it did."""
        speaking = None
        if isinstance(self._protocol, ClientProtocol):
            self._protocol.send_request(self._protocol.connect())
        try:
            while True:
                for event in await self._hear():
                    if isinstance(event, Frame):
                        self._take(event, received)
                    elif self._shake_hands(event):
                        speaking = asyncio.create_task(self._speak())
                        opened()
                self._require_open()
                self._require_no_backlog()
        except LinkEnded as ended:
            return str(ended)
        finally:
            if speaking is not None:
                speaking.cancel()
            self._flush()
            self._writer.close()

    def _queue(self, message: bytes | None) -> None:
        self._bytes_in_outbox += len(message or b"")
        self._outbox.put_nowait(message)

    async def _hear(self) -> list[object]:
        self._flush()
        try:
            async with asyncio.timeout(LONGEST_SILENCE):
                data = await self._reader.read(64 * 1024)
        except TimeoutError:
            raise LinkEnded(SILENT) from None
        except OSError as error:
            forged = isinstance(error, ssl.SSLError) and "BAD_RECORD_MAC" in str(error)
            raise LinkEnded(TAMPERED if forged else DROPPED) from None
        if not data:
            raise LinkEnded(DROPPED)
        self._protocol.receive_data(data)
        return list(self._protocol.events_received())

    def _shake_hands(self, event: object) -> bool:
        if isinstance(self._protocol, ServerProtocol) and isinstance(event, Request):
            self._protocol.send_response(self._protocol.accept(event))
        return self._protocol.state is State.OPEN

    def _take(self, frame: Frame, received: Callable[[bytes], None]) -> None:
        if self._allowance.spend(len(frame.data)):
            self._hang_up(CloseCode.POLICY_VIOLATION)
            raise LinkEnded(FLOOD)
        if frame.opcode in DATA_OPCODES:
            if not frame.fin:  # The game never sends a message in parts.
                raise LinkEnded(MALFORMED)
            received(bytes(frame.data))

    def _require_open(self) -> None:
        protocol = self._protocol
        if isinstance(protocol.parser_exc, PayloadTooBig):
            raise LinkEnded(TOO_LARGE)
        if protocol.parser_exc is not None or protocol.handshake_exc is not None:
            raise LinkEnded(MALFORMED)
        if protocol.close_rcvd is not None:
            left = "The other player has left."
            raise LinkEnded(_BY_CLOSE_CODE.get(protocol.close_rcvd.code, left))

    def _require_no_backlog(self) -> None:
        """Replies to a computer that talks and never listens would fill the memory."""
        transport = self._writer.transport
        unsent = 0 if transport.is_closing() else transport.get_write_buffer_size()
        if self._bytes_in_outbox + unsent > LARGEST_BACKLOG:
            transport.abort()
            raise LinkEnded(BACKED_UP)

    async def _speak(self) -> None:
        pace = Allowance(0.5)  # Well within the limit, as a slow line bunches messages up.
        while self._protocol.state is State.OPEN:
            self._flush()
            try:
                async with asyncio.timeout(PING_EVERY):
                    message = await self._outbox.get()
            except TimeoutError:
                if self._protocol.state is State.OPEN:
                    self._protocol.send_ping(b"")
                continue
            if message is None:
                self._hang_up(CloseCode.NORMAL_CLOSURE)
                continue
            self._bytes_in_outbox -= len(message)
            await asyncio.sleep(pace.spend(len(message)))
            if self._protocol.state is State.OPEN:
                self._protocol.send_binary(message)
        self._flush()

    def _hang_up(self, code: CloseCode) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(code)

    def _flush(self) -> None:
        if (data := b"".join(self._protocol.data_to_send())) and not self._writer.is_closing():
            self._writer.write(data)
