"""Random play: against python-chess, and against itself on a table of ten times the size."""

from random import Random

import chess

from game.play.simulation import SeriesGame, play_series_game
from tests.benchmarks.figures import Figure, cpu_ms
from tests.benchmarks.games import tenfold, usual_header

ROUNDS, GAMES = 10, 10
"""The three take turns, so that a change in the machine's load falls on all alike."""


def chess_moves(seed):
    """Play one random game of chess, and count its moves."""
    board, random = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(random.choice(list(board.legal_moves)))
    return board.ply()


def decisions(header):
    """Plays one game as `simulate` does, and counts the decisions that were not forced."""
    return lambda seed: play_series_game(SeriesGame(header, 0, seed)).decisions


class Pace:
    """The moves and the time of one kind of game, so far."""

    def __init__(self, play):
        self._play, self._moves, self._ms = play, [], 0.0

    def play(self, games):
        for _ in range(games):
            self._ms += cpu_ms(lambda: self._moves.append(self._play(len(self._moves))))

    @property
    def microseconds(self):
        return 1000 * self._ms / sum(self._moves)


def engine():
    header = usual_header()
    rival, usual, large = map(Pace, (chess_moves, decisions(header), decisions(tenfold(header))))
    for _ in range(ROUNDS):
        rival.play(GAMES)
        usual.play(GAMES)
        large.play(1)
    ours, theirs = 1e6 / usual.microseconds, 1e6 / rival.microseconds
    yield Figure("Random decisions a second", ours, "", theirs, least=0.25)
    yield Figure("A decision at ten times the size", large.microseconds, "µs", 1e6 / ours, most=3)
