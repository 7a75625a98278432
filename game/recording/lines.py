"""The lines of a recording, and their JSON."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Union

import msgspec
from msgspec import Meta

from game.recording.difficulties import bot_title
from game.rules.answers import ANSWERS, Answer, Concede
from game.rules.dice import Dice
from game.rules.events import EVENTS, Event
from game.rules.sides import Side
from game.rules.state import State
from game.table.layout import Value

MAGIC = "stand-or-flee recording"
FORMAT = 2
RULES = 2
"""Raised whenever the same answers and dice would give other events."""
LONGEST_NOTE = 2_000
LONGEST_CLOCK = 600 * 60

if TYPE_CHECKING:
    AnyAnswer = Answer
    AnyEvent = Event
else:
    AnyAnswer = Union[(*ANSWERS.values(), Concede)]
    AnyEvent = Union[EVENTS]  # noqa: UP007


class Seat(Value, frozen=True):
    """Who plays a side."""

    name: str = ""
    warband: str = ""
    bot: str | None = None
    """The name of the bot, or None for a person."""

    @property
    def title(self) -> str:
        """What the player is called, if anything. A bot goes by its difficulty."""
        return self.name if self.bot is None or not self.name else bot_title(self.bot)


class MapArt(Value, frozen=True):
    """Where the table's picture may be found. Without it, the geometry is drawn."""

    name: str
    title: str
    fingerprint: str


Bytes32 = Annotated[bytes, Meta(min_length=32, max_length=32)]
Signature = Annotated[bytes, Meta(min_length=64, max_length=64)]


class Pact(Value, frozen=True):
    """What two computers agreed before a game between them. See docs/network.md."""

    red: Bytes32
    """The public key that checks Red's signatures."""
    blue: Bytes32
    hints: bool = False
    """Whether both allowed hints."""

    def key_of(self, side: Side) -> bytes:
        """A side's public key."""
        return self.red if side is Side.RED else self.blue


class Header(Value, frozen=True, kw_only=True):
    """The first line: everything from which the game starts."""

    file: str
    format: int
    rules: int
    created: Annotated[datetime, Meta(tz=True)]
    title: str = ""
    red: Seat = Seat()
    blue: Seat = Seat()
    map: MapArt | None = None
    dice: Dice
    start: State
    clock: Annotated[int, Meta(ge=1, le=LONGEST_CLOCK)] | None = None
    """The seconds that each person has for the whole game, if it is timed."""
    pact: Pact | None = None
    """None for a game on one computer."""

    def seat(self, side: Side) -> Seat:
        """Who plays a side."""
        return self.red if side is Side.RED else self.blue

    def clock_of(self, side: Side) -> int | None:
        """The seconds that a side has for the game. A bot is never timed."""
        return self.clock if self.seat(side).bot is None else None

    def name_of(self, side: Side) -> str:
        """The name of a side's player, or else of the side."""
        return self.seat(side).title or side.label


def new_header(
    start: State,
    dice: Dice,
    title: str = "",
    seats: tuple[Seat, Seat] = (Seat(), Seat()),
    map: MapArt | None = None,
    clock: int | None = None,
) -> Header:
    """The header of a game that begins now."""
    now = datetime.now().astimezone().replace(microsecond=0)
    red, blue = seats
    return Header(
        file=MAGIC,
        format=FORMAT,
        rules=RULES,
        created=now,
        title=title,
        red=red,
        blue=blue,
        map=map,
        dice=dice,
        start=start,
        clock=clock,
    )


class Play(Value, frozen=True, tag_field="line", tag="play"):
    """One answer, and the events up to the next Decision. Its dice are in its `rolled` events."""

    answer: AnyAnswer | None
    """None for what happens before the first Decision."""
    events: tuple[AnyEvent, ...] = ()
    chooser: Side | None = None
    """The side that chose the answer. None if there was no choice."""


class Undo(Value, frozen=True, tag_field="line", tag="undo"):
    """Only so many of the plays so far stand."""

    keep: Annotated[int, Meta(ge=1)]
    agreed: bool = False
    """Whether the other side consented: the one that did not choose the first play undone."""


class TimeUsed(Value, frozen=True, tag_field="line", tag="time-used"):
    """How much of its clock a side has used in all. An undo gives none of it back."""

    side: Side
    seconds: Annotated[float, Meta(ge=0, le=LONGEST_CLOCK)]


class NewDice(Value, frozen=True, tag_field="line", tag="new-dice"):
    """The dice from here on come from somewhere else."""

    dice: Dice


class Note(Value, frozen=True, tag_field="line", tag="note"):
    """A player's note on the moment after so many events. It replaces any earlier one there."""

    moment: Annotated[int, Meta(ge=0)]
    text: Annotated[str, Meta(max_length=LONGEST_NOTE)]


class Chose(Value, frozen=True, tag_field="says", tag="answer"):
    """A side answers the open Decision, or concedes."""

    answer: AnyAnswer


class Commit(Value, frozen=True, tag_field="says", tag="commit"):
    """The first step of a roll: the roller binds itself to a share that it does not yet show."""

    digest: Bytes32


class Contribute(Value, frozen=True, tag_field="says", tag="contribute"):
    """The second: the other side gives its own share."""

    share: Bytes32


class Reveal(Value, frozen=True, tag_field="says", tag="reveal"):
    """The last: the roller shows its share, and the two shares make the dice."""

    share: Bytes32


class Rewind(Value, frozen=True, tag_field="says", tag="take-back"):
    """Both sides agree that only so many plays stand."""

    keep: Annotated[int, Meta(ge=1)]


Statement = Chose | Commit | Contribute | Reveal | Rewind


class Signed(Value, frozen=True, tag_field="line", tag="signed"):
    """A statement in a game between two computers. The play or undo that it makes follows it."""

    number: Annotated[int, Meta(ge=0)]
    """How many came before it."""
    statement: Statement
    signatures: dict[Side, Signature]


RecordingLine = Play | Undo | TimeUsed | NewDice | Note | Signed


def encode(line: Header | RecordingLine) -> bytes:
    """A line as it is stored."""
    return msgspec.json.encode(line) + b"\n"
