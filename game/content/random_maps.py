"""The names of random maps. Each is found as if it were a file among the game's own."""

import re
import secrets
from importlib.resources import files
from pathlib import Path

from game.rules.names import plain

RANDOM = "random"
"""The name that gives another table each time."""
FRESH_SEEDS = 1_000_000
"""Few enough that a table's number is easy to pass on."""
_NAME = re.compile(rf"{RANDOM}-([0-9]{{1,16}})")


def random_map_name(seed: int | None = None) -> str:
    """The name of the map for a seed, or of a new one."""
    return f"{RANDOM}-{secrets.randbelow(FRESH_SEEDS) if seed is None else seed}"


def seed_in(name: str) -> int | None:
    """The seed in a name such as `random-12`."""
    found = _NAME.fullmatch(plain(name))
    return None if found is None else int(found[1])


def random_map_path(name: str) -> Path | None:
    """Where the map with a name would lie, if that is a random one's."""
    seed = seed_in(random_map_name() if plain(name) == RANDOM else name)
    return None if seed is None else path_for_seed(seed)


def path_for_seed(seed: int) -> Path:
    """Where the random map for a seed would lie."""
    return Path(str(files("maps"))) / f"{random_map_name(seed)}.tmx"


def seed_of(path: Path) -> int | None:
    """The seed of the random map that a path stands for, if it does."""
    return seed_in(path.stem) if path == random_map_path(path.stem) else None
