"""What two computers say to each other. Each message is one JSON object."""

import unicodedata
from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.limits import MAX_MINIATURES
from game.content.warband import MOST_IN_WARBAND
from game.play.network.link import MALFORMED
from game.play.network.pictures import MOST_PICTURES
from game.play.settings import PlayerName
from game.recording.lines import FORMAT, RULES, Bytes32, Header, Signed
from game.rules.profile import Name, Profile
from game.rules.sides import Side
from game.table.layout import Value

PROTOCOL = 1
LARGEST_IN_PLAY = 64 * 1024
"""Bytes in any message but a greeting."""
LONGEST_CHAT = 200
CHAT_KEPT = 30

Count = Annotated[int, Meta(ge=0)]
SentPictures = Annotated[dict[str, bytes], Meta(max_length=MOST_PICTURES)]


class Breach(Exception):
    """The other computer sent what cannot be accepted. Its text is fit to show to either player."""


class Versions(msgspec.Struct, frozen=True):
    """The first message from each end. Every release must go on reading and sending it."""

    rules: int = 0
    format: int = 0
    protocol: int = 0

    @property
    def rank(self) -> tuple[int, int, int]:
        """Higher for a later release."""
        return self.rules, self.format, self.protocol


OUR_VERSIONS = Versions(RULES, FORMAT, PROTOCOL)


class Message(Value, frozen=True, tag_field="message"):
    """Any later message."""


class SentWarband(Value, frozen=True):
    """A guest's warband, which names no file."""

    name: Name
    profiles: Annotated[dict[str, Profile], Meta(max_length=MAX_MINIATURES)]
    roster: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_IN_WARBAND)]

    def __post_init__(self) -> None:
        if not self.profiles.keys() >= set(self.roster):
            raise ValueError("a miniature has no profile")


class Hello(Message, frozen=True, tag="hello"):
    """The guest asks for its seat."""

    key: Bytes32
    has_game: bool = False
    name: PlayerName = ""
    bot: PlayerName | None = None
    hints: bool = False
    warband: SentWarband | None = None
    """None for the scenario's own."""
    pictures: SentPictures = msgspec.field(default_factory=dict)


class Welcome(Message, frozen=True, tag="welcome"):
    """The game, for a guest that does not have it yet."""

    header: Header
    pictures: SentPictures = msgspec.field(default_factory=dict)
    table: bytes | None = None
    """A picture of a map that does not come with the game."""


class Have(Message, frozen=True, tag="have"):
    """So many signed lines are safe on the sender's disk. It is sent on meeting, and at the end."""

    count: Count
    head: Bytes32


class NextLine(Message, frozen=True, tag="line"):
    """The next signed line."""

    line: Signed
    checksum: int | None = None
    """Of the sender's game after it, unless that has gone further."""


class Proposal(Message, frozen=True, tag="proposal"):
    """A concession or take-back that needs the receiver's signature too."""

    line: Signed


class Declined(Message, frozen=True, tag="declined"):
    """The take-back that was proposed as the line of this number is not allowed."""

    number: Count


class Remark(Value, frozen=True):
    """A line of chat."""

    id: Annotated[str, Meta(max_length=16)]
    side: Side
    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]


class Remarks(Message, frozen=True, tag="chat"):
    """From the guest, what it has to add. From the host, the latest lines in their order."""

    remarks: Annotated[tuple[Remark, ...], Meta(max_length=CHAT_KEPT)]


class Goodbye(Message, frozen=True, tag="goodbye"):
    """Why the sender is hanging up."""

    why: Annotated[str, Meta(max_length=2_000)]


_DECODER = msgspec.json.Decoder(
    Hello | Welcome | Have | NextLine | Proposal | Declined | Remarks | Goodbye
)


def pack(message: Message | Versions) -> bytes:
    """A message as it is sent."""
    return msgspec.json.encode(message)


def unpack(data: bytes) -> Message:
    """Raises Breach."""
    try:
        message: Message = _DECODER.decode(data)
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise Breach(f"{MALFORMED} ({str(error)[:200]})") from error
    if len(data) > LARGEST_IN_PLAY and not isinstance(message, Hello | Welcome):
        raise Breach(f"A message of more than {LARGEST_IN_PLAY // 1024} KB was refused.")
    return message


def require_same_versions(data: bytes, *, hosting: bool) -> None:
    """Raises Breach, saying who must update."""
    try:
        theirs = msgspec.json.decode(data, type=Versions)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise Breach(MALFORMED) from error
    if theirs == OUR_VERSIONS:
        return
    host, guest = (OUR_VERSIONS, theirs) if hosting else (theirs, OUR_VERSIONS)
    what = "The host and the guest have different releases"
    if host.rules != guest.rules:
        what = f"The host has version {host.rules} of the rules, and the guest has {guest.rules}"
    raise Breach(f"{what}. The {'host' if host.rank < guest.rank else 'guest'} must update.")


def one_line(text: str) -> str:
    """Another player's words, with nothing in them that could break or turn round a line."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())
