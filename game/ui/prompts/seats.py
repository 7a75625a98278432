"""Who answers for each side: a person at the table, or a bot."""

from game.analysis.bots import BOTS, Bot
from game.play.match import Match
from game.recording.lines import Header
from game.rules.answers import Answer
from game.rules.dice import Throw
from game.rules.sides import Side


class Seats:
    """The bots in a match. A seat whose bot this version lacks is a person's."""

    def __init__(self, header: Header) -> None:
        self.bots: dict[Side, Bot] = {
            side: BOTS[name](seed)
            for seed, side in enumerate(Side)
            if (name := header.seat(side).bot) is not None and name in BOTS
        }

    def bot_decides(self, match: Match) -> bool:
        """Whether the open Decision is a bot's. Real dice are always a person's to roll."""
        decision = match.decision
        return (
            decision is not None and decision.side in self.bots and not isinstance(decision, Throw)
        )

    def answer(self, match: Match) -> Answer | None:
        """The deciding bot's answer, or None while it thinks. It is asked again every frame."""
        assert match.decision is not None
        return self.bots[match.decision.side].choose(match.controller)

    def close(self) -> None:
        """Stop any thinking."""
        self.bots.clear()
