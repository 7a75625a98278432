"""The chat, which the host puts in order. It is never saved."""

import secrets

from game.play.network.messages import CHAT_KEPT, LONGEST_CHAT, Remark, Remarks, one_line
from game.play.network.tickets import GUEST, HOST
from game.rules.sides import Side


class Chat:
    """Any of its messages can be sent again, so a dropped line loses none and repeats none."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self.remarks: list[Remark] = []
        """The latest, in the order in which both sides see them."""
        self.unsent: list[Remark] = []
        """The guest's own, until the host has given them their places."""
        self._due = False

    def say(self, text: str) -> None:
        """Add this side's words."""
        if not (text := one_line(text)[:LONGEST_CHAT]):
            return
        remark = Remark(secrets.token_hex(8), self._side, text)
        if self._side is HOST:
            self.remarks = [*self.remarks, remark][-CHAT_KEPT:]
        else:
            self.unsent = [*self.unsent, remark][-CHAT_KEPT:]
        self._due = True

    def hear(self, message: Remarks) -> None:
        """Take in what the other computer has sent."""
        heard = [Remark(each.id, each.side, one_line(each.text)) for each in message.remarks]
        if self._side is HOST:
            known = {each.id for each in self.remarks}
            new = [each for each in heard if each.side is GUEST and each.id not in known]
            self.remarks, self._due = [*self.remarks, *new][-CHAT_KEPT:], True
        else:
            self.remarks, placed = heard, {each.id for each in heard}
            self.unsent = [each for each in self.unsent if each.id not in placed]

    def start_again(self) -> None:
        """The line is new, and the last message may have been lost."""
        self._due = self._side is HOST or bool(self.unsent)

    def message(self) -> Remarks | None:
        """What should be sent now."""
        due, self._due = self._due, False
        return Remarks(tuple(self.remarks if self._side is HOST else self.unsent)) if due else None
