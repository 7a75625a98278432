"""A map's name and fingerprint, and what becomes of damaged maps."""

import random
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
import shapely

from game.content.maps import read_map
from game.content.problems import BadFile
from game.ui.art.maps.tiled import paint_map
from tests.content.maps.small_maps import properties, quarters, write_map, write_showcase

BUILT_IN = Path(str(files("maps")))
ODD_VALUES = (
    *("", " ", "0", "1", "-1", "3", "10", "0.5", "1e-320", "999999", "-999999", "1e99", "9" * 40),
    *("nan", "inf", "4294967295", "536870912", "Zoë", ".", "map.tmx", "props.tsx", "sheet.png"),
    *("impassable", "difficult", "deployment", "control_point", "0,0", "0,0 1,1", "0,0 1,1 2,2"),
)


def test_the_name_and_description_are_kept_as_typed(tmp_path):
    story = '<property name="Description">Two lines\nof it.</property></properties>'
    body = properties(title="&lt;b>Zoë&lt;/b> ../x").replace("</properties>", story)
    game_map = read_map(write_map(tmp_path, body))
    assert (game_map.name, game_map.description) == ("<b>Zoë</b> ../x", "Two lines\nof it.")


def test_the_manuals_first_map_can_be_played(tmp_path):
    page = (Path(__file__).parents[3] / "docs/maps.md").read_text(encoding="utf-8")
    (tmp_path / "first.tmx").write_text(re.search("```xml(.*?)```", page, re.DOTALL)[1])
    game_map = read_map(tmp_path / "first.tmx")
    assert (game_map.name, game_map.layout.control_points) == ("The Old Wall", ((18, 18),))


def test_a_map_saved_on_windows_in_another_folder_is_the_same_map(tmp_path):
    (tmp_path / "a").mkdir()
    original = read_map(write_showcase(tmp_path / "a"))
    copy = shutil.copytree(tmp_path / "a", tmp_path / "Zoë's maps")
    for path in copy.glob("*.t*x"):
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    moved = read_map(copy / "map.tmx")
    assert (moved.layout, moved.fingerprint) == (original.layout, original.fingerprint)


@pytest.mark.parametrize("name", ["map.tmx", "props.tsx", "pond.tx", "prop.png"])
def test_the_fingerprint_follows_every_file(tmp_path, name):
    before = read_map(write_showcase(tmp_path)).fingerprint
    if name == "prop.png":
        quarters(20, 40).rotate(180).save(tmp_path / name)
    else:
        (tmp_path / name).write_text((tmp_path / name).read_text().replace('"20"', '"21"'))
    assert read_map(tmp_path / "map.tmx").fingerprint != before


def test_pytmx_is_imported_late_and_silently(tmp_path, monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    code = (
        "import sys, pathlib, game.content.maps as maps; print('pygame' in sys.modules);"
        "maps.read_map(pathlib.Path(sys.argv[1])); print('pytmx' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code, write_map(tmp_path)], text=True)
    assert output.split() == ["False", "True"]


def mutated(text, chance):
    """The text with a value changed, a word swapped for another, or a part dropped or doubled."""
    pattern = chance.choice([r'(?<==")[^"]*'] * 5 + [r' \w+="[^"]*"', r"<[^<>]*/>", r"\w+", "."])
    found = list(re.finditer(pattern, text))
    if not found:
        return text
    part = chance.choice(found)
    options = ["", part[0] * 2, chance.choice(found)[0]]
    if "=" in pattern[:5]:
        options += chance.sample(ODD_VALUES, 6)
    return text[: part.start()] + chance.choice(options) + text[part.end() :]


def survives_mutation(path, victims, rounds, seed, *, paint):
    """How many mutants were read. Each of the rest was refused with `BadFile`."""
    chance, read = random.Random(seed), 0
    for _ in range(rounds):
        victim = chance.choice(victims)
        text = original = victim.read_text(encoding="utf-8")
        for _ in range(chance.randint(1, 3)):
            text = mutated(text, chance)
        victim.write_text(text, encoding="utf-8")
        try:
            game_map = read_map(path)
        except BadFile as error:
            assert all(problem.message for problem in error.problems)
        else:
            read += 1
            layout = game_map.layout
            outlines = [*layout.zones, *(piece.polygon for piece in layout.terrain)]
            assert all(shapely.Polygon(outline).is_valid for outline in outlines)
            if paint and game_map.art is not None:
                assert paint_map(game_map.art).size == game_map.art.size
        victim.write_text(original, encoding="utf-8")
    return read


def test_a_mutated_map_is_read_and_painted_or_refused(tmp_path):
    path = write_showcase(tmp_path)
    victims = [path, path, tmp_path / "props.tsx", tmp_path / "pond.tx"]
    assert 20 < survives_mutation(path, victims, 200, seed=1, paint=True) < 180


@pytest.mark.parametrize("name", sorted(path.name for path in BUILT_IN.glob("*.tmx")))
def test_a_mutated_built_in_map_is_read_or_refused(tmp_path, name):
    path = shutil.copytree(BUILT_IN, tmp_path / "maps") / name
    assert survives_mutation(path, [path], 8, seed=name, paint=False) > 0
