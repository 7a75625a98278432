"""The table's queries, on random tables of the usual size and of ten times that."""

import random
from statistics import mean

from game.table import routing
from game.table.regions import reach
from game.table.terrain_space import TerrainSpace
from tests.benchmarks.figures import Figure, cpu_ms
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

ANSWERS = (
    TerrainSpace.near,
    TerrainSpace.swept,
    routing._search_for_contact,
    routing._search_for_spot,
)
"""The caches that would answer a repeated question with no work."""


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
    query(*question)  # Works out the layout's corners and tangents, as play soon does.
    for remembered in ANSWERS:
        remembered.cache_clear()
    return 1000 * cpu_ms(query, *question)


def geometry():
    usual, large = (list(questions(scale, 2000)) for scale in (1, 10))
    for name, query in QUERIES.items():
        count = 100 if name == "reach" else None
        before, after = (mean(microseconds(query, q) for q in qs[:count]) for qs in (usual, large))
        yield Figure(f"`{name}` at ten times the size", after, "µs", before)
