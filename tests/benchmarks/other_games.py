"""Lays out generated tile maps such as other games have, and measures how fair they come out.

python -m tests.benchmarks.other_games [MAPS_OF_EACH_STYLE] [FIRST_SEED]
"""

import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import fmean

from game.content.problems import BadFile
from game.table.walking import walks_to
from tests.content.maps.other_games import cave, dungeon, narrow_dungeon, town, write_other_game
from tests.content.maps.test_awkward_maps import everybody_reaches_the_objectives, game_on


def main(maps=25, first_seed=1000):
    outcomes, head_starts, seconds = Counter(), [], []
    with tempfile.TemporaryDirectory() as folder:
        for style in (dungeon, narrow_dungeon, cave, town):
            for seed in range(first_seed, first_seed + maps):
                path = write_other_game(
                    Path(folder), style, random.Random(seed).randint(24, 80), seed
                )
                began = time.process_time()
                try:
                    state = game_on(path)
                except BadFile as bad:
                    outcomes["refused"] += 1
                    print(path.name, bad.problems[0].message)
                    continue
                seconds.append(time.process_time() - began)
                connected = everybody_reaches_the_objectives(state)
                outcomes["everybody reaches every objective" if connected else "stranded"] += 1
                points = state.layout.control_points
                outcomes[f"{len(points)} Control Points"] += 1
                walks = [walks_to(state.layout, at) for at in points]
                head_starts.append(abs(fmean(first - second for first, second in walks)))
    print(dict(outcomes))
    print(f"Head start: mean {fmean(head_starts):.2f} inches, most {max(head_starts):.2f}")
    print(f"Setting a game up: mean {fmean(seconds):.2f} CPU seconds, most {max(seconds):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
