"""The benchmarks and the workshop are too slow to run here, but what they import must exist."""

import ast
import pkgutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def names_taken_from_the_game(folder):
    """Read from the source, since these programs need libraries that the tests do not."""
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and f"{node.module}.".startswith("game."):
                yield from (f"{node.module}.{each.name}" for each in node.names)


@pytest.mark.parametrize("folder", ["tests/benchmarks", "assets/workshop"])
def test_all_that_a_program_imports_from_the_game_exists(folder):
    names = set(names_taken_from_the_game(folder))
    assert names
    for name in sorted(names):
        pkgutil.resolve_name(name)
