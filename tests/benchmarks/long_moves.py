"""How the cost grows with Move, on two maps that are crowded with terrain."""

from pathlib import Path
from statistics import mean

from game.cli.choices import chosen_game
from game.content.maps.reading import read_map
from game.play.headers import header_of
from game.play.simulation import SeriesGame, play_series_game
from game.recording.lines import Seat
from game.rules.dice import Dice
from game.table import Base, Table
from game.table.regions import reach
from tests.benchmarks.figures import Figure, cpu_ms

INPUTS = Path(__file__).with_name("inputs")
MAZE_GAMES = 3


def reach_ms(layout, move):
    """The first reach of the middle rider of five, from the west edge."""
    bases = [
        Base(f"{side}-{number}", (x, 12 + 3 * number), 0.5, side)
        for side, x in (("red", 1.5), ("blue", 34.5))
        for number in range(5)
    ]
    table = Table(layout, bases)
    table.blocked(bases[0])  # Indexes the terrain, as opening a table does.
    return cpu_ms(reach, table, table.mover("red-2", move))


def game_ms(scenario):
    """The mean time of a game with `greedy` on both sides."""
    game = chosen_game(str(INPUTS / scenario), None, None, {})
    greedy = Seat(bot="greedy")
    header = header_of(game, Dice(1), (greedy, greedy))
    return mean(cpu_ms(play_series_game, SeriesGame(header, 0, n)) for n in range(MAZE_GAMES))


def forest():
    layout = read_map(INPUTS / "forest.tmx").layout
    short, long = (reach_ms(layout, move) for move in (10, 24))
    yield Figure("The reach in a forest at Move 24", long, "ms", short, most=6)


def maze():
    short, long = (game_ms(f"maze-move{move}.toml") for move in (10, 30))
    yield Figure("A `greedy` game in a maze at Move 30", long, "ms", short, most=5)
