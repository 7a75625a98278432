"""Times the table's queries: `python -m tests.table.benchmark`."""

import random
import time
from statistics import mean, median

from game.table.regions import reach
from tests.table.tables import random_table, spot_near

QUERIES = {
    "placed": lambda table, base, spot, foe: table.placed(base),
    "touching": lambda table, base, spot, foe: table.touching(base.id),
    "sees": lambda table, base, spot, foe: table.sees(base.id, foe),
    "route": lambda table, base, spot, foe: table.route(table.mover(base.id, 8), spot),
    "route_to_contact": lambda table, base, spot, foe: table.route_to_contact(
        table.mover(base.id, 14), foe
    ),
    "reach": lambda table, base, spot, foe: reach(table, table.mover(base.id, 8)),
}


def questions(scale, count):
    """Bases on random tables of `scale` times the area, each with a spot and an enemy nearby."""
    rng = random.Random(1)
    tables = [random_table(seed, 36 * scale**0.5, 24 * scale, 14 * scale) for seed in range(10)]
    while count:
        table = rng.choice(tables)
        base = rng.choice(list(table.bases.values()))
        near = [table.bases[name] for name in table.near(base.at, 14)]
        foes = [other.id for other in near if other.standing and other.side != base.side]
        if foes and base.standing:
            count -= 1
            yield table, base, spot_near(rng, base.at, 8), rng.choice(foes)


def microseconds(query, question):
    query(*question)  # Fills the layout's caches, as play soon does.
    start = time.thread_time()
    query(*question)
    return (time.thread_time() - start) * 1e6


if __name__ == "__main__":
    for scale in (1, 10):
        asked = list(questions(scale, 2000))
        for name, query in QUERIES.items():
            times = [microseconds(query, q) for q in asked[: 100 if name == "reach" else None]]
            print(f"×{scale:<3}{name:<17} median {median(times):.0f} µs, mean {mean(times):.0f} µs")
