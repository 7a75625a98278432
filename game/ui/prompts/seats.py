"""Who answers for each side: a person at the table, or a bot."""

from concurrent.futures import Future
from typing import NamedTuple

from game.analysis.bots import BOTS, Bot
from game.play.bot_process import BotProcess, BotProcessStopped
from game.play.match import Match
from game.recording.lines import Header
from game.rules.answers import Answer
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.sides import Side

INSTANT = "random"
"""The bot that does not think, and so needs no process."""
STAND_IN = "greedy"
"""The bot that is quick enough to play in the window, if the bot process fails."""
PATIENCE = 0.004
"""The seconds of a frame that are spent waiting for an answer."""


class BackgroundBot(NamedTuple):
    """A bot that thinks in the other process."""

    name: str
    seed: int


class Seats:
    """The bots in a match. A seat whose bot this version lacks is a person's."""

    def __init__(self, header: Header) -> None:
        self.bot_process = BotProcess()
        self.bots: dict[Side, Bot | BackgroundBot] = {
            side: BOTS[name](seed) if name == INSTANT else BackgroundBot(name, seed)
            for seed, side in enumerate(Side)
            if (name := header.seat(side).bot) is not None and name in BOTS
        }
        self._asked: tuple[AnyDecision, Future[Answer]] | None = None

    def bot_decides(self, match: Match) -> bool:
        """Whether the open Decision is a bot's. Real dice are always a person's to roll."""
        decision = match.decision
        return (
            decision is not None and decision.side in self.bots and not isinstance(decision, Throw)
        )

    def think(self, match: Match) -> None:
        """Let a bot start on the open Decision while the last one is still being shown."""
        if match.decision is not None and self.bot_decides(match):
            bot = self.bots[match.decision.side]
            if isinstance(bot, BackgroundBot):
                self._thought(match, match.decision, bot)

    def answer(self, match: Match) -> Answer | None:
        """The deciding bot's answer, or None while it thinks. It is asked again every frame."""
        decision = match.decision
        assert decision is not None
        bot = self.bots[decision.side]
        if not isinstance(bot, BackgroundBot):
            return bot.choose(match.controller)
        thought = self._thought(match, decision, bot)
        try:
            return thought.result(PATIENCE)
        except TimeoutError:
            return None
        except BotProcessStopped:
            self.bots[decision.side] = BOTS[STAND_IN](bot.seed)
            match.notices.append(
                f"The bot's process will not run, so the {STAND_IN} bot plays on in the window."
            )
            return None

    def close(self) -> None:
        """Stop any thinking."""
        self.bots.clear()
        self.bot_process.close()

    def _thought(self, match: Match, decision: AnyDecision, bot: BackgroundBot) -> Future[Answer]:
        if self._asked is None or self._asked[0] is not decision:
            if self._asked is not None:
                self._asked[1].cancel()
            self._asked = decision, self.bot_process.choose(*bot, match.controller)
        return self._asked[1]
