"""A host and a guest in one process, each with its own data folder, on the loopback address."""

import time
from contextlib import contextmanager

from game.analysis.bots import BOTS
from game.play.network import switchboard
from game.play.network.hosting import Host, host_ticket
from game.play.network.invitation import LOOPBACK, Address, Invitation
from game.play.network.joining import Guest
from game.play.network.messages import pack
from game.play.network.tickets import guest_ticket, open_hosting
from game.play.setup import Setup
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from tests.play.network.proxy import Proxy

ANY_PORT = Address(LOOPBACK, 0)
PATIENCE = 30
"""Seconds. Only a failing test waits so long."""


class TwoComputers:
    def __init__(self, folder, monkeypatch):
        monkeypatch.setattr(switchboard, "REDIAL_SECONDS", (0.01, 0.05))
        self.folder, self._monkeypatch = folder, monkeypatch
        self.proxy, self.bot = Proxy(), BOTS["random"](1)
        self.host = self.guest = None
        self.homes = {}
        """The data folder of each session that is running."""

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.proxy.close()
        for session in list(self.homes):
            self.stop(session)

    @contextmanager
    def at(self, home):
        with self._monkeypatch.context() as patch:
            patch.setenv("STAND_OR_FLEE_HOME", str(self.folder / home))
            yield self.folder / home

    def start_host(self, setup=None, hints=False, **options):
        with self.at("host"):
            setup = setup or Setup()
            ticket = open_hosting(setup, ANY_PORT) or host_ticket(setup, ANY_PORT)
            ticket.hints, ticket.address = hints, ANY_PORT
            self.host = Host(ticket, **options)
        self.homes[self.host], self.proxy.target = "host", self.host.ticket.address
        return self.host

    def start_guest(self, home="guest", secret=None, name="", hints=False, **options):
        with self.at(home):
            ticket = guest_ticket(Invitation(self.proxy.address, secret or self.host.ticket.secret))
            ticket.name, ticket.hints = name, hints
            guest = Guest(ticket, **options)
        self.homes[guest] = home
        if home == "guest":
            self.guest = guest
        return guest

    def stop(self, session):
        with self.at(self.homes.pop(session)):
            session.close()

    def restart(self, session):
        """As after a kill: nothing that was still to be sent arrives."""
        self.proxy.cut()
        self.stop(session)
        self.proxy.restore()
        return self.start_host() if session is self.host else self.start_guest()

    def other(self, session):
        return self.guest if session is self.host else self.host

    def poll(self, session):
        with self.at(self.homes[session]):
            return session.poll()

    def until(self, holds, only=None):
        """Let every session, or only one, hear and speak until something is so."""
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, [(s.trouble, s.turned_away) for s in self.homes]
            for session in [only] if only else list(self.homes):
                self.poll(session)
            time.sleep(0.002)

    @property
    def in_step(self):
        host, guest = self.host, self.guest
        connected = host.connected and guest.connected
        return connected and host.match.transcript.heads == guest.match.transcript.heads

    def until_choice(self):
        """Gives the session whose choice it is, or None at the end."""
        both = self.host, self.guest
        self.until(lambda: self.in_step and not self.host.match.rolling)
        return next((each for each in both if each.may_choose), None)

    def choose(self, session):
        return session.match.answer(session.side, self.bot.choose(session.match.controller))

    def play(self, choices):
        for _ in range(choices):
            if (session := self.until_choice()) is not None:
                self.choose(session)
        return self.until_choice()

    def play_to_a_roll(self):
        """Stop with the choice that leads to a roll made, and not yet sent. Gives its maker."""
        while True:
            self.choose(session := self.until_choice())
            if session.match.rolling:
                return session

    def send(self, session, message):
        """Say something that the game would not."""
        session._link.send(message if isinstance(message, bytes) else pack(message))

    def recordings(self):
        """Both sides' files, which must verify and be the same."""
        paths = [next((self.folder / h).glob("recordings/*.jsonl")) for h in ("host", "guest")]
        assert paths[0].read_bytes() == paths[1].read_bytes()
        assert first_difference(read_recording(paths[0]).recording) is None
        return paths
