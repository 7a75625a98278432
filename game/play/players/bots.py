"""A bot in a seat, thinking in this process or in the other."""

from collections.abc import Callable
from concurrent.futures import Future

from game.analysis.bots import BOTS, Bot
from game.play.bot_process import PATIENCE, BotProcess, BotProcessStopped
from game.play.match import Match
from game.play.players.player import Player
from game.recording.difficulties import bot_title
from game.rules.answers import Answer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.sides import Side

STAND_IN = "greedy"
"""The bot that is quick enough to play in the window, if the bot process fails."""


class BotPlayer(Player):
    """A bot that thinks on the spot."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def answer(self, game: Controller) -> Answer:
        assert game.decision is not None
        forced = game.decision.forced
        return self._bot.choose(game) if forced is None else forced


class BackgroundBot(Player):
    """A bot that thinks in the other process, so that the window stays smooth."""

    def __init__(
        self, side: Side, name: str, seed: int, process: BotProcess, warn: Callable[[str], None]
    ) -> None:
        self._side, self._name, self._seed = side, name, seed
        self._process, self._warn = process, warn
        self._asked: tuple[AnyDecision, Future[Answer]] | None = None
        self._stand_in: Player | None = None
        self._closed = False

    def follow(self, match: Match) -> None:
        """Start on a Decision while the last one is still being shown."""
        decision = match.decision
        ours = decision is not None and decision.side is self._side
        if ours and not isinstance(decision, Throw) and not (self._closed or self._stand_in):
            self._thought(match.controller)

    def answer(self, game: Controller) -> Answer | None:
        if self._closed:
            return None
        if self._stand_in is not None:
            return self._stand_in.answer(game)
        try:
            return self._thought(game).result(PATIENCE)
        except TimeoutError:
            return None
        except BotProcessStopped:
            self._stand_in = BotPlayer(BOTS[STAND_IN](self._seed))
            self._warn(
                f"The bot's process will not run, so the {bot_title(STAND_IN)} plays on here."
            )
            return None

    def close(self) -> None:
        self._closed = True
        self._process.close()

    def _thought(self, game: Controller) -> Future[Answer]:
        """The answer to come. The process is asked once for each Decision."""
        assert game.decision is not None
        if self._asked is None or self._asked[0] is not game.decision:
            if self._asked is not None:
                self._asked[1].cancel()
            self._asked = game.decision, self._process.choose(self._name, self._seed, game)
        return self._asked[1]
