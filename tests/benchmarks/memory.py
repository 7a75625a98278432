"""The peak resident memory of games played in the window."""

import resource
import sys

from tests.benchmarks.figures import Figure
from tests.benchmarks.games import random_game
from tests.benchmarks.timed_player import TimedPlayer

MOST_MEGABYTES = 400
SCATTER = 1.05
"""Games differ, so the greatest of ten peaks is a little above the first."""


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def peak_after(player, seed):
    """Play a whole game through to its result, in long frames."""
    for turn, who in enumerate(player.play(random_game(seed), dt=1)):
        if turn % 4 == 0:
            player.hover_round(who, glide=1, dt=1)
        if turn == 20:
            player.pan_and_zoom()
    return peak_megabytes()


def memory():
    with TimedPlayer() as player:
        first, *_, tenth = (peak_after(player, seed) for seed in range(1, 11))
    yield Figure("Peak memory of a game", first, "MB", most=MOST_MEGABYTES)
    yield Figure("Peak memory of ten in a row", tenth, "MB", first, most=SCATTER)


def memory_4k():
    with TimedPlayer((3840, 2160)) as player:
        peak = peak_after(player, 1)
    yield Figure("Peak memory of a game at 3840 × 2160", peak, "MB", most=MOST_MEGABYTES)


def memory_8k():
    with TimedPlayer((7680, 4320)) as player:
        peak = peak_after(player, 1)
    yield Figure("Peak memory of a game at 7680 × 4320", peak, "MB", most=MOST_MEGABYTES)
