"""One computer's part in a game between two: it keeps its match in step with the other's."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game.content.problems import BadFile, Problem
from game.content.whole_files import write_atomically
from game.play.headers import usual_path
from game.play.network.agreements import Agreements
from game.play.network.chat import Chat
from game.play.network.link import MALFORMED, Link
from game.play.network.messages import (
    OUR_VERSIONS,
    Breach,
    Declined,
    Goodbye,
    Have,
    Message,
    NextLine,
    Proposal,
    Remarks,
    one_line,
    pack,
    require_same_versions,
    unpack,
)
from game.play.network.shared_match import SharedMatch
from game.play.network.switchboard import LineEvent, LinkDown, LinkUp, NoLink, Received, Switchboard
from game.play.network.tickets import HOST, Ticket
from game.recording.lines import RULES, Header, Rewind, Signed, encode
from game.recording.proof import Unproven
from game.recording.reading import read_header
from game.recording.rerun import Diverged, trusting_the_file
from game.rules.answers import Answer
from game.rules.events import Event
from game.rules.ids import Refusal


class CannotPlay(Exception):
    """A game between two computers cannot begin or go on. Its text is fit to show to a player."""


class Rewound(NamedTuple):
    """A move was taken back."""

    undone: Answer | None


Happening = list[Event] | Rewound


class Session(ABC):
    """Call `poll` often. Nothing in it waits for the other computer."""

    match: SharedMatch
    """Only once it has `begun`, as with `agreements`."""
    agreements: Agreements
    switchboard: Switchboard

    def __init__(self, ticket: Ticket, bot: str | None) -> None:
        """Raises CannotPlay or BadFile."""
        self.ticket, self.side, self.bot = ticket, ticket.side, bot
        self.chat = Chat(self.side)
        self.begun = False
        self.trouble = ""
        """Why the line is down, if that is known."""
        self.turned_away = ""
        """Why the latest caller who is not the other player was refused."""
        self.stopped = False
        """Whether it has given up, for the reason in `trouble`."""
        self._link: Link | None = None
        """The other player's."""
        self._new: set[Link] = set()
        """Those whose versions are still to come."""
        self._greeted: set[Link] = set()
        """Those whose versions are ours. A link in neither set is no longer heard."""
        self._they_have: int | None = None
        """How many lines the other computer has said that it has, on this link."""
        self._sent = 0
        self._told: int | None = None
        """How many we have said that we have."""
        self._caught_up = self._closed = False
        self._happened: list[Happening] = []
        with _saving():
            self._lock = ticket.hold()
        try:
            if (path := ticket.recording_path) is not None:
                self._open(path)
            with _saving():
                self.switchboard = self._connect()
                ticket.save()
        except BaseException:
            self.close()
            raise

    @property
    def connected(self) -> bool:
        """Whether the other player is on the line."""
        return self._link is not None and self._they_have is not None

    @property
    def may_choose(self) -> bool:
        """Whether the open Decision is this side's, and it may answer now."""
        if not self._may_speak or self.match.speaker is not self.side or self.match.rolling:
            return False
        return not self.agreements.conceding

    @property
    def over(self) -> bool:
        """Whether the game has ended, on this computer at least."""
        return self.begun and self.match.decision is None

    @property
    def settled(self) -> bool:
        """Whether the game is over, and both computers have all of it."""
        return self.over and (self.ticket.closed or self._they_have == self._told == self._count)

    def poll(self) -> list[Happening]:
        """Hear the other computer, and say what is due. Gives what has happened on the table."""
        if self._closed:
            return []
        for event in self.switchboard.events():
            if not self.stopped:
                self._handle(event)
        if self._may_speak:
            self._speak()
        if self.begun:
            self._send_what_is_due()
        happened, self._happened = self._happened, []
        return happened

    def close(self, *, for_good: bool = False) -> None:
        """Hang up. The game stays saved, and unless it is settled the same command goes on."""
        if self._closed:
            return
        self._closed = True
        if hasattr(self, "switchboard"):
            self.switchboard.close()
        if self.begun:
            self.match.close()
        if for_good or self.settled:
            self.ticket.closed = True
            with suppress(OSError):  # The game would only be offered once more.
                self.ticket.save()
        self._lock.release()

    @abstractmethod
    def _connect(self) -> Switchboard:
        """Begin to listen or dial. Raises CannotPlay."""

    @abstractmethod
    def _greet(self, link: Link, message: Message | None) -> None:
        """Hear a link that is not yet seated: first None, once the versions agree."""

    @abstractmethod
    def _no_link(self, event: NoLink) -> None:
        """A connection came to nothing."""

    @abstractmethod
    def _fall_out(self, why: str, *, seated: bool) -> None:
        """One end has refused the other."""

    @property
    def _count(self) -> int:
        return len(self.match.transcript.lines)

    @property
    def _may_speak(self) -> bool:
        """A recording that was just opened may be an old copy, so it first hears the other's."""
        return self.begun and self._caught_up and not self.stopped

    def _begin(self, header: Header) -> None:
        """Save a new game. The ticket names the file first, so no game is ever without one."""
        usual = usual_path(header)
        path = usual.with_stem(f"{usual.stem}-{self.ticket.id}")
        self.ticket.point_to(path)
        with _saving():
            self.ticket.save()
            write_atomically(path, encode(header))
            self.ticket.begun = True
            self.ticket.save()
        self._open(path)

    def _open(self, path: Path) -> None:
        if read_header(path).rules != RULES:
            why = "was begun under other rules. Watch it, and use Play from here."
            raise BadFile(Problem(path, "", why))
        self.match = SharedMatch.resume(path)
        self.begun = self.ticket.begun = True
        self.match.on_saved_as = self._saved_as
        if self.match.path not in (None, path):
            self._saved_as(self.match.path)
        self.match.take_seat(self.side, self.ticket.key)
        self.agreements = Agreements(self.match)

    def _saved_as(self, path: Path) -> None:
        self.ticket.point_to(path)
        with suppress(OSError):  # The other computer would fill in the file that it still names.
            self.ticket.save()

    def _seat(self, link: Link) -> None:
        """Take a link as the other player's, in place of any that has not yet timed out."""
        if self._link is not None:
            self._hang_up(self._link)
        self._link, link.seated = link, True
        self._they_have = self._told = None
        self.agreements.start_again()
        self.chat.start_again()

    def _hang_up(self, link: Link, why: str | None = None) -> None:
        if why is not None:
            link.send(pack(Goodbye(why[:2_000])))
        link.close()
        link.seated = False
        self._new.discard(link)
        self._greeted.discard(link)
        if link is self._link:
            self._link = None

    def _handle(self, event: LineEvent) -> None:
        match event:
            case LinkUp(link):
                self._new.add(link)
                link.send(pack(OUR_VERSIONS))
            case Received(link, data) if link in self._new or link in self._greeted:
                seated = link is self._link
                try:
                    self._receive(link, data)
                except (Breach, CannotPlay) as refused:
                    self._hang_up(link, str(refused))
                    self._fall_out(str(refused), seated=seated)
            case LinkDown(link, why) if link is self._link:
                self._hang_up(link)
                self.trouble = why
            case LinkDown(link, why) if link in self._new or link in self._greeted:
                self._hang_up(link)
                self._no_link(NoLink(why))
            case NoLink():
                self._no_link(event)

    def _receive(self, link: Link, data: bytes) -> None:
        if link in self._new:
            require_same_versions(data, hosting=self.side is HOST)
            self._new.remove(link)
            self._greeted.add(link)
            self._greet(link, None)
            return
        message = unpack(data)
        if isinstance(message, Goodbye):
            seated = link is self._link
            self._hang_up(link)
            who = "guest" if self.side is HOST else "host"
            self._fall_out(f"The {who}’s game says: {one_line(message.why)}", seated=seated)
        elif link is self._link:
            self._hear(message)
        else:
            self._greet(link, message)

    def _hear(self, message: Message) -> None:
        match message:
            case Have():
                self._compare(message)
            case NextLine() if self.connected:
                self._take_line(message)
            case Proposal() | Declined() if self.connected:
                with self._judging("proposal"):
                    self.agreements.hear(message)
            case Remarks():
                self.chat.hear(message)
            case _:
                raise Breach(MALFORMED)

    def _compare(self, have: Have) -> None:
        if have.count <= self._count and have.head != self.match.transcript.heads[have.count]:
            raise Breach("The two recordings disagree, so the game cannot go on.")
        self._sent = max(self._sent, have.count) if self.connected else have.count
        self._they_have, self.trouble = have.count, ""
        self._caught_up = have.count <= self._count

    def _take_line(self, message: NextLine) -> None:
        with self._judging("move"):
            self._add(message.line)
        self._sent = self._count
        self._caught_up |= self._count == self._they_have
        if message.checksum not in (None, self.match.checksum):
            raise Breach("The two computers’ rules gave different results. Both should update.")

    @contextmanager
    def _judging(self, what: str) -> Iterator[None]:
        refused = f"{self.side.other.label}’s {what} was refused"
        try:
            with trusting_the_file():
                try:
                    yield
                except Refusal as refusal:
                    raise Breach(f"{refused} as illegal. {refusal} ({refusal.rule})") from refusal
        except (Unproven, Diverged) as error:
            raise Breach(f"{refused}: {error}.") from error

    def _add(self, line: Signed) -> None:
        if isinstance(line.statement, Rewind):
            undone = self.match.recording.plays[line.statement.keep :]
            self.match.add(line)
            self._happened.append(Rewound(undone[0].answer))
        elif events := self.match.add(line):
            self._happened.append(events)

    def _speak(self) -> None:
        match = self.match
        while match.rolling and match.speaker is self.side:
            if events := match.take_part_in_roll():
                self._happened.append(events)
        if (line := self.agreements.line()) is not None:
            self._add(line)
            self.agreements.keep_up()

    def _send_what_is_due(self) -> None:
        if (link := self._link) is None or not self.match.secure():
            return
        if self._told is None:
            self._say_what_we_have(link)
        if not self.connected:
            return
        lines = self.match.transcript.lines
        for line in lines[self._sent :]:
            link.send(pack(NextLine(line, self.match.checksum if line is lines[-1] else None)))
        self._sent = max(self._sent, self._count)
        if self.over and self._told != self._count:
            self._say_what_we_have(link)
        wish = self.agreements.message() if self._caught_up else None
        for message in filter(None, (wish, self.chat.message())):
            link.send(pack(message))

    def _say_what_we_have(self, link: Link) -> None:
        self._told = self._count
        link.send(pack(Have(self._count, self.match.transcript.heads[-1])))


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotPlay(f"The game cannot be kept on this computer: {error.strerror}.") from error
