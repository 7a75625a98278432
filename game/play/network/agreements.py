"""Conceding and taking a move back, which either side may ask for whoever is deciding."""

from contextlib import suppress

from game.play.network.messages import Declined, Message, Proposal
from game.play.network.shared_match import SharedMatch
from game.play.take_back import TakeBack, latest_move
from game.recording.lines import Chose, Rewind, Signed, Statement
from game.recording.proof import Unproven
from game.rules.answers import Concede
from game.rules.ids import Refusal


class Agreements:
    """A proposal is signed for one point of the game, and only the speaker makes it a line.

    So two things that are said at once have one order: the speaker's. A concession that comes
    too late is proposed again, and a take-back lapses.
    """

    def __init__(self, match: SharedMatch) -> None:
        self._match = match
        self.conceding = False
        """Whether this side has given up, which takes effect as soon as it can."""
        self.asked: TakeBack | None = None
        """This side's request, until it is answered."""
        self.to_answer: TakeBack | None = None
        """The other side's request, until `reply` is called."""
        self.notices: list[str] = []
        """What this side's player should be told. Whoever shows them empties the list."""
        self._number = len(match.transcript.lines)
        self._agreed: Rewind | None = None
        self._theirs: Signed | None = None
        self._sent: Message | None = None
        self._declined = False

    def ask_to_take_back(self) -> None:
        """Ask for this side's latest move back. Raises Refusal if it must stand."""
        self.keep_up()
        self.asked = latest_move(self._match.recording, [self._match.side])
        self._agreed, self._sent, self._declined = Rewind(self.asked.plays), None, False
        self.to_answer = None

    def reply(self, request: TakeBack, consent: bool) -> None:
        """Answer the other side's request, unless it has lapsed."""
        self.keep_up()
        if request == self.to_answer:
            self._agreed = Rewind(request.plays) if consent else None
            self.asked, self.to_answer, self._declined = None, None, not consent
            self._sent = None

    def hear(self, message: Proposal | Declined) -> None:
        """Raises Unproven for a proposal that no honest program makes."""
        self.keep_up()
        match, other = self._match, self._match.side.other
        if isinstance(message, Declined):
            if message.number == self._number and self.asked is not None:
                self.asked = self._agreed = None
                self.notices.append(f"{match.header.name_of(other)} says that the move stands.")
            return
        line = message.line
        if line.number < self._number:
            return  # It crossed with a line of ours.
        match.transcript.check_offer(line, match.decision)
        if other not in line.signatures:
            raise Unproven(f"{other.label} did not sign it")
        if line.statement in (self._agreed, Chose(Concede(other))):
            self._theirs = line
            if self.asked is None:
                self._sent = None  # It asks again, so our consent has not reached it.
            return
        # Anything else is let be, such as consent to a request that a restart has forgotten.
        with suppress(Refusal):
            request = latest_move(match.recording, [other])
            if line.statement == Rewind(request.plays):
                self._theirs, self.to_answer, self._declined = line, request, False

    def keep_up(self) -> None:
        """Let whatever was proposed before the latest line lapse."""
        lines = self._match.transcript.lines
        if self._number == len(lines):
            return
        granted = any(isinstance(line.statement, Rewind) for line in lines[self._number :])
        if self.asked is not None and not granted:
            self.notices.append("The game has moved on, so the move stands.")
        self._number, self._declined = len(lines), False
        self.asked = self.to_answer = self._agreed = self._theirs = self._sent = None

    def start_again(self) -> None:
        """The line is new, and the last message may have been lost."""
        self._sent = None

    def line(self) -> Signed | None:
        """A line that has every signature that it needs, if this side is the speaker."""
        self.keep_up()
        match, theirs = self._match, self._theirs
        if match.speaker is not match.side or match.rolling:
            return None
        conceded = Chose(Concede(match.side.other))
        if theirs is not None and theirs.statement in (conceded, self._agreed):
            return match.sign(theirs.statement, theirs)
        return match.sign(Chose(Concede(match.side))) if self.conceding else None

    def message(self) -> Message | None:
        """What should be sent now."""
        self.keep_up()
        match = self._match
        if match.decision is None or match.rolling:
            return None
        wish: Statement | None = Chose(Concede(match.side)) if self.conceding else self._agreed
        due: Message | None = Declined(self._number) if self._declined else None
        if wish is not None:
            due = Proposal(match.sign(wish))
        if due == self._sent:
            return None
        self._sent = due
        return due
