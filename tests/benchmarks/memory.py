"""The peak resident memory of games played in the window."""

import resource
import sys

from tests.benchmarks.figures import Figure
from tests.benchmarks.games import random_game
from tests.benchmarks.sitting import Sitting

MOST_MEGABYTES = 400
SCATTER = 1.05
"""Games differ, so the greatest of ten peaks is a little above the first."""


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def peak_after(sitting, seed):
    """Play a whole game through to its result, in long frames."""
    for turn, who in enumerate(sitting.play(random_game(seed), dt=1)):
        if turn % 4 == 0:
            sitting.hover_round(who, glide=1, dt=1)
        if turn == 20:
            sitting.pan_and_zoom()
    return peak_megabytes()


def memory():
    with Sitting() as sitting:
        first, *_, tenth = (peak_after(sitting, seed) for seed in range(1, 11))
    yield Figure("Peak memory of a game", first, "MB", most=MOST_MEGABYTES)
    yield Figure("Peak memory of ten in a row", tenth, "MB", first, most=SCATTER)


def memory_4k():
    with Sitting((3840, 2160)) as sitting:
        peak = peak_after(sitting, 1)
    yield Figure("Peak memory of a game at 3840 × 2160", peak, "MB", most=MOST_MEGABYTES)
