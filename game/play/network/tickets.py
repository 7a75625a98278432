"""What a computer keeps to itself about each of its games with another: its keys and addresses."""

import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.problems import BadFile, Problem
from game.play.folders import Folder, newest_first
from game.play.json_file import JsonFile
from game.play.network.invitation import Address, Invitation
from game.play.network.keys import OwnKey, private_folder
from game.play.network.messages import SentWarband
from game.play.setup import Setup
from game.recording.lines import Header
from game.recording.locks import FileLock, in_use
from game.rules.sides import Side

FORMAT = 1
HOST, GUEST = Side.RED, Side.BLUE


class Ticket(msgspec.Struct):
    """One side's right to its seat. It is secret, so it is never in the recording."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    side: Side = HOST
    private: bytes = b""
    secret: bytes = b""
    """The invitation's."""
    address: Address = Address("", 0)
    """Where the host listens, or the guest calls."""
    name: str = ""
    hints: bool = False
    """Whether this side allows them."""
    recording: str | None = None
    """Its path from the folder of recordings. It is named before it is written."""
    begun: bool = False
    """Whether it has been written, so that if it is missing, it has been deleted."""
    closed: bool = False
    """Whether the game is over for both, so that the host's command begins another."""
    setup: Setup = Setup()
    """The host's choices."""
    warbands: list[SentWarband | None] = []
    """Those that the guest has asked to field, the latest last. The host may have taken any."""

    @classmethod
    def new(cls, side: Side, secret: bytes) -> "Ticket":
        """A ticket with a private key of its own."""
        return cls(side=side, private=secrets.token_bytes(32), secret=secret)

    @property
    def key(self) -> OwnKey:
        """This side's key."""
        return OwnKey(self.private)

    @property
    def id(self) -> str:
        """It is in the names of the ticket's file and of the recording, and is no secret."""
        return self.key.public[:4].hex()

    @property
    def invitation(self) -> Invitation:
        """The invitation, with the address as this computer knows it."""
        return Invitation(self.address, self.secret)

    @property
    def path(self) -> Path:
        """Where it is kept."""
        return private_folder() / f"{self.id}.json"

    @property
    def recording_path(self) -> Path | None:
        """The game's file, if there is one."""
        path = None if self.recording is None else Folder.RECORDINGS.path / self.recording
        return path if path is not None and path.is_file() else None

    def point_to(self, recording: Path) -> None:
        """Note where the game is saved."""
        inside = recording.parent == Folder.RECORDINGS.path
        self.recording = recording.name if inside else str(recording.absolute())

    def hold(self) -> FileLock:
        """Keep any other program off this seat. Raises OSError."""
        private_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(self.path)

    def save(self) -> None:
        """Raises OSError."""
        JsonFile(self.path, Ticket).write(self)


def _tickets(side: Side) -> Iterator[Ticket]:
    """The newest first."""
    for path in newest_first(private_folder(), ".json"):
        ticket, _ = JsonFile(path, Ticket).read()
        if ticket.private and ticket.side is side:
            yield ticket


def open_hosting(setup: Setup, listen: Address | None) -> Ticket | None:
    """The latest game that was hosted in this way, and has not ended or been deleted."""
    for ticket in _tickets(HOST):
        host, port = ticket.address
        there = listen is None or listen in (ticket.address, (host, 0))
        there |= listen in (("localhost", port), ("localhost", 0)) and host.startswith("127.")
        deleted = ticket.begun and ticket.recording_path is None
        if (
            ticket.setup == setup
            and there
            and not (ticket.closed or deleted or in_use(ticket.path))
        ):
            return ticket
    return None


def guest_ticket(invitation: Invitation) -> Ticket:
    """The ticket that was used with an invitation before, at whatever address, or a new one."""
    earlier = (each for each in _tickets(GUEST) if each.secret == invitation.secret)
    ticket = next(earlier, None) or Ticket.new(GUEST, invitation.secret)
    ticket.address = invitation.address
    return ticket


def ticket_for(header: Header, recording: Path) -> Ticket:
    """This computer's ticket for a recording, which it now points to. Raises BadFile."""
    held = [
        ticket
        for side in Side
        for ticket in _tickets(side)
        if header.pact is not None and ticket.key.public == header.pact.key_of(side)
    ]
    if not held:
        why = "is a game between two other computers. Watch it, and use Play from here."
        raise BadFile(Problem(recording, "", why if header.pact else "is a game on one computer."))
    # One data folder may hold both seats.
    ticket = max(
        held, key=lambda each: (each.recording_path == recording, each.id in recording.name)
    )
    ticket.point_to(recording)
    return ticket
