"""How `greedy`'s cost for a decision grows with the size of the warbands."""

from game.cli.choices import chosen_game
from game.play.headers import header_of
from game.play.simulation import SeriesGame, play_series_game
from game.recording.lines import Seat
from game.rules.dice import Dice
from game.rules.sides import Side
from tests.benchmarks.figures import Figure, cpu_ms
from tests.benchmarks.long_moves import INPUTS


def decision_ms(warband, games):
    """The mean time of a decision, in whole games of `skirmish` with one warband on both sides."""
    game = chosen_game("skirmish", None, None, dict.fromkeys(Side, str(INPUTS / warband)))
    header, results = header_of(game, Dice(1), (Seat(bot="greedy"),) * 2), []
    series = [SeriesGame(header, 0, number) for number in range(10, 10 + games)]
    spent = cpu_ms(lambda: results.extend(map(play_series_game, series)))
    return spent / sum(result.decisions for result in results)


def crowd():
    decision_ms("band7.toml", 1)  # Fills the caches, as the larger game soon does.
    few, many = decision_ms("band7.toml", 5), decision_ms("band70.toml", 1)
    yield Figure("A `greedy` decision at 70 a side", many, "ms", few, most=4)
