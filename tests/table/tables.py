"""Tables for the tests: small ones by name, and seeded random ones."""

import random
from math import cos, sin, tau

from game.table import Base, Layout, Piece, Table, Terrain, rectangle, rounded


def wall(*box):
    return Piece(Terrain.IMPASSABLE, rectangle(*box))


def fence(*box):
    return Piece(Terrain.OBSTACLE, rectangle(*box))


def marsh(*box):
    return Piece(Terrain.DIFFICULT, rectangle(*box))


def table_of(*terrain, fallen=(), control_points=(), **places):
    """Inch-wide bases on a standard table. Those named `foe...` are Blue and the rest Red."""
    bases = [
        Base(name, at, 0.5, "blue" if name.startswith("foe") else "red", name not in fallen)
        for name, at in places.items()
    ]
    return Table(Layout(36, 36, terrain, control_points), bases)


def random_outline(rng, kind, x, y):
    """A turned box, an L or a rough round; obstacles are thin."""
    long, wide = rng.uniform(1.5, 5), rng.uniform(1, 3)
    thick = 0.25 if kind is Terrain.OBSTACLE else rng.uniform(0.25, 0.9)
    shape = rng.random()
    if shape < 0.3:
        points = [(0, 0), (long, 0), (long, thick), (thick, thick), (thick, wide), (0, wide)]
    elif kind is Terrain.OBSTACLE:
        points = rectangle(0, 0, long, thick)
    elif shape < 0.7:
        points = rectangle(0, 0, long, wide)
    else:
        radii = [wide * rng.uniform(0.55, 0.8) for _ in range(rng.randint(5, 10))]
        turns = [tau * index / len(radii) for index in range(len(radii))]
        points = [(r * cos(turn), r * sin(turn)) for r, turn in zip(radii, turns, strict=True)]
    turn = rng.choice([0, tau / 4, rng.uniform(0, tau)])
    c, s = cos(turn), sin(turn)
    return tuple(rounded((x + px * c - py * s, y + px * s + py * c)) for px, py in points)


def random_table(seed, size=36.0, pieces=24, bases=14, kinds=tuple(Terrain)):
    """Terrain dropped anywhere, overlapping or not, and bases b0, b1... of alternate sides."""
    rng = random.Random(seed)
    terrain = tuple(
        Piece(kind, random_outline(rng, kind, *random_spot(rng, size)))
        for kind in rng.choices(kinds, k=pieces)
    )
    table = Table(Layout(size, size, terrain))
    while (count := len(table.bases)) < bases:
        radius = rng.choice([0.5, 0.5, 0.63, 0.8])
        side = ("red", "blue")[count % 2]
        base = Base(f"b{count}", random_spot(rng, size), radius, side, count % 7 != 6)
        if table.blocked(base) is None:
            table = table.placed(base)
    return table


def tiled_table(seed):
    """A small table whose pieces lie on a grid, so that they share corners and edges."""
    rng = random.Random(seed)
    terrain = []
    for kind in rng.choices([wall, fence, marsh], k=10):
        x, y = rng.randrange(2, 9, 2), rng.randrange(2, 9, 2)
        terrain.append(kind(x, y, *rng.choice([(x + 2, y + 1), (x + 1, y + 2), (x + 2, y + 2)])))
    table = Table(Layout(12, 12, tuple(terrain)))
    while table.blocked(base := Base("b0", random_spot(rng, 12), 0.4, "red")):
        pass
    return table.placed(base)


def random_spot(rng, size):
    return rounded((rng.uniform(0, size), rng.uniform(0, size)))


def spot_near(rng, point, reach):
    turn, distance = rng.uniform(0, tau), reach * rng.random() ** 0.5
    return rounded((point[0] + distance * cos(turn), point[1] + distance * sin(turn)))
