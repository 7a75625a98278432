"""A line between two ports of the loopback address, which can be slowed, cut and overheard."""

import socket
import threading
import time
from contextlib import suppress

from game.play.network.invitation import LOOPBACK, Address


class Proxy:
    def __init__(self, target=None, delay=lambda: 0):
        self.target, self.delay = target, delay
        self.up = True
        self.calls = []
        """For each connection, what the caller has sent, in the pieces in which it came."""
        self.heard = bytearray()
        """Everything that has crossed, either way."""
        self._pairs = []
        self._server = socket.create_server((LOOPBACK, 0))
        self._server.settimeout(0.1)
        self.address = Address(*self._server.getsockname())
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Drop every connection, and take no more until `restore`."""
        self.up = False
        pairs, self._pairs = self._pairs, []
        for pair in pairs:
            _drop(*pair)

    def restore(self):
        self.up = True

    def repeat_last_piece(self):
        """Send the host once more what the guest sent last."""
        self._pairs[-1][1].sendall(self.calls[-1][-1])

    def close(self):
        self.cut()
        self._server.close()

    def _accept(self):
        while self._server.fileno() >= 0:
            with suppress(OSError):
                self._join(self._server.accept()[0])

    def _join(self, caller):
        try:
            if not self.up or self.target is None:
                raise ConnectionRefusedError
            host = socket.create_connection(self.target)
        except OSError:
            caller.close()
            return
        self._pairs.append((caller, host))
        self.calls.append([])
        for ends in ((caller, host, self.calls[-1]), (host, caller, [])):
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, pieces):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while piece := source.recv(65536):
                time.sleep(self.delay())
                pieces.append(piece)
                self.heard += piece
                sink.sendall(piece)
        _drop(source, sink)
        source.close()


def _drop(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
