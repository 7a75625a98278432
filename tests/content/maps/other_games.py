"""Tile maps such as other games have, by seed: walls in a Collision layer, and nothing of ours."""

import random

import numpy as np
import PIL.Image


def dungeon(size, rng, corridor=2):
    """Rooms, each joined to the one before."""
    walls, last = np.ones((size, size), bool), None
    rooms = [
        (rng.randrange(1, size - 12), rng.randrange(1, size - 12)) for _ in range(size**2 // 220)
    ]
    for x, y in sorted(rooms, key=lambda room: (room[1] // 20, room[0])):
        walls[y : y + rng.randint(6, 11), x : x + rng.randint(6, 11)] = False
        if last is not None:
            (left, right), (top, bottom) = sorted((last[0], x + 2)), sorted((last[1], y + 2))
            walls[last[1] : last[1] + corridor, left : right + corridor] = False
            walls[top : bottom + corridor, x + 2 : x + 2 + corridor] = False
        last = x + 2, y + 2
    return walls


def narrow_dungeon(size, rng):
    return dungeon(size, rng, corridor=1)


def cave(size, rng):
    walls = np.array([[rng.random() < 0.44 for _ in range(size)] for _ in range(size)])
    for _ in range(4):
        padded = np.pad(walls, 1, constant_values=True).astype(int)
        walls = sum(padded[y : y + size, x : x + size] for x in range(3) for y in range(3)) >= 5
    return walls


def town(size, rng):
    """Houses and trees, inside a thick hedge."""
    walls = np.pad(np.zeros((size - 6, size - 6), bool), 3, constant_values=True)
    for largest, area_each in ((7, 150), (1, 70)):
        for _ in range(size**2 // area_each):
            x, y = rng.randrange(size), rng.randrange(size)
            walls[y : y + rng.randint(1, largest), x : x + rng.randint(1, largest)] = True
    return walls


def write_other_game(folder, style, size, seed):
    walls = style(size, random.Random(seed))
    PIL.Image.new("RGB", (8, 8), "#44404a").save(folder / "rock.png")
    path = folder / f"{style.__name__}-{size}-{seed}.tmx"
    path.write_text(
        f'<map orientation="orthogonal" width="{size}" height="{size}" tilewidth="8" '
        'tileheight="8" backgroundcolor="#9a9478"><tileset firstgid="1" name="rock" tilewidth="8" '
        'tileheight="8"><image source="rock.png"/></tileset>'
        f'<layer name="Collision" width="{size}" height="{size}"><data encoding="csv">'
        f"{','.join(map(str, walls.astype(int).ravel()))}</data></layer></map>"
    )
    return path
