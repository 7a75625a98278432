"""Quick games between bots, to see how a warband does against another."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import FULL_SIZE, read_scenario
from game.content.scenario_loading import set_up_scenario
from game.content.warband import Warband, read_warband
from game.play.bot_process import BotProcess, BotProcessStopped
from game.play.folders import safe_name
from game.play.headers import fresh_dice, header_of
from game.play.series import Rate, summarise
from game.play.simulation import GameResult, SeriesGame, play_series_game
from game.recording.lines import Seat
from game.rules.sides import Side

BOT = "greedy"


class Trial:
    """The standard game, with the seats swapped each time, played in another process.

    `done` is called from another thread whenever a game ends. Raises BadFile.
    """

    def __init__(
        self,
        warband: Warband,
        opponent: str,
        finder: ContentFinder,
        done: Callable[[], None] = lambda: None,
    ) -> None:
        self._seatings = _seatings(warband, opponent, finder)
        self._process = BotProcess(done)
        self.playing: list[Future[GameResult]] = []
        self.results: list[GameResult] = []
        """Red stands for the warband that is on trial, whichever seat it had."""
        self.failed = False

    @property
    def games(self) -> int:
        """How many have been played, or are to come."""
        return len(self.results) + len(self.playing)

    @property
    def running(self) -> bool:
        return bool(self.playing)

    @property
    def win_rate(self) -> Rate | None:
        """So far. A draw counts as half a win."""
        return summarise(self.results).win_rates[Side.RED] if self.results else None

    def play(self, games: int) -> None:
        """Set so many more games going."""
        self.failed = False
        for number in range(self.games, self.games + games):
            game = replace(self._seatings[number % 2], number=number)
            self.playing.append(self._process.ask(partial(play_series_game, game)))

    def collect(self) -> None:
        """Take in the games that have ended."""
        try:
            while self.playing and self.playing[0].done():
                self.results.append(self.playing.pop(0).result())
        except BotProcessStopped:
            self.failed = True
            self.stop()

    def stop(self) -> None:
        """Play no more, for now."""
        while self.playing:
            self.playing.pop().cancel()

    def close(self) -> None:
        """End the process."""
        self.playing.clear()
        self._process.close()


def _seatings(warband: Warband, opponent: str, finder: ContentFinder) -> list[SeriesGame]:
    scenario = read_scenario(finder.find(ContentKind.SCENARIO, FULL_SIZE), finder)
    path = finder.find(ContentKind.WARBAND, opponent)
    other = read_warband(path)
    dice, seats = fresh_dice(), (Seat(bot=BOT), Seat(bot=BOT))
    seatings = []
    for side in Side:
        warbands = {side: warband, side.other: other}
        paths = {side: Path(safe_name(warband.name)), side.other: path}
        header = header_of(set_up_scenario(scenario, finder, warbands, paths), dice, seats)
        seatings.append(SeriesGame(header, dice.seed or 0, 0, swapped=side is Side.BLUE))
    return seatings
