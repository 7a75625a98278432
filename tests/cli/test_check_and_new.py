from pathlib import Path

import pytest
from PIL import Image

from game.content.finder import ContentFinder, ContentKind

SITUATIONS = Path(__file__).parents[1] / "situations"
MAP = """<map version="1.10" orientation="orthogonal" width="36" height="36" tilewidth="10"
  tileheight="10"><objectgroup id="1" name="Things">{}</objectgroup></map>"""
OBJECT = '<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}"/>'


def map_with(folder, *things):
    objects = (
        OBJECT.format(id, kind, *(10 * inches for inches in box))
        for id, (kind, *box) in enumerate(things, 1)
    )
    (folder / "own.tmx").write_text(MAP.format("".join(objects)))
    return folder / "own.tmx"


def test_everything_that_ships_is_sound(command):
    ours = [path for kind in ContentKind for path in ContentFinder().list(kind).values()]
    code, out, err = command("check", *ours, SITUATIONS / "core" / "flee-escapes.toml")
    assert (code, err) == (0, "")
    assert out.count("No problems.") == len(ours) + 1


@pytest.mark.parametrize("kind", ["map", "warband", "scenario"])
def test_a_starter_checks_and_plays(command, tmp_path, kind):
    assert command("new", kind, tmp_path / "a folder" / "Zoë & co")[0] == 0
    (written,) = tmp_path.glob("a folder/Zoë & co.*")
    assert command("check", written)[0] == 0
    option = {"map": "--map", "warband": "--red-warband", "scenario": "--scenario"}[kind]
    assert command("simulate", "--games", 1, option, written)[0] == 0


def test_a_starter_map_has_every_tileset_and_the_classes(command, tmp_path):
    command("new", "map", tmp_path / "mine.tmx")
    text = (tmp_path / "mine.tmx").read_text()
    assert text.count("<tileset") == len(list(ContentKind.MAP.built_in.glob("tilesets/*.tsx")))
    assert "control_point" in (tmp_path / "stand-or-flee.tiled-project").read_text()


def test_new_never_overwrites(command, tmp_path):
    (tmp_path / "mine.toml").write_text("mine")
    code, _, err = command("new", "warband", tmp_path / "mine.toml")
    assert (code, (tmp_path / "mine.toml").read_text()) == (2, "mine")
    assert "is already there" in err


def test_every_problem_in_a_file_is_listed(command, tmp_path):
    (tmp_path / "band.toml").write_text(
        'name = "Band"\n[miniatures.a]\nmvoe = 9\nwounds = 0\n[miniatures.b]\naggressive = "4"\n'
    )
    code, _, err = command("check", tmp_path / "band.toml")
    assert code == 2
    assert [line.split(": ", 1)[1] for line in err.splitlines()] == [
        'miniatures.a.mvoe: is not a key here. Did you mean "move"?',
        "miniatures.a.wounds: must be at least 1.",
        'miniatures.b.aggressive: must be a pool, written like "4/5+".',
    ]


@pytest.mark.parametrize(
    ("things", "said"),
    [
        ([("impassable", 5, 0, 1, 36)], "deployment zone 1: is cut off"),
        ([("impassable", 5, 0, 1, 17), ("impassable", 5, 17.8, 1, 18.2)], "zone 1: is cut off"),
        ([("deployment", 0, 0, 3, 36), ("deployment", 33, 0, 2, 2)], "zone 2: is too small"),
        ([("impassable", 10, 10, 6, 6), ("control_point", 12, 12, 2, 2)], "Control Point"),
    ],
)
def test_a_map_that_would_spoil_a_game_is_told_why(command, tmp_path, things, said):
    code, _, err = command("check", map_with(tmp_path, *things))
    assert code == 2
    assert said in err


def test_a_gap_that_a_trooper_fits_through_is_no_problem(command, tmp_path):
    gate = map_with(tmp_path, ("impassable", 5, 0, 1, 17), ("impassable", 5, 18.1, 1, 17.9))
    assert command("check", gate)[0] == 0


def test_a_map_that_cannot_be_played_yet_still_has_its_picture(command, tmp_path):
    Image.new("RGB", (8, 8), "#336699").save(tmp_path / "tile.png")
    (tmp_path / "tiny.tmx").write_text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">'
        '<image source="tile.png" width="8" height="8"/></tileset>'
        '<layer name="l" width="2" height="1"><data encoding="csv">1,1</data></layer></map>'
    )
    assert command("check", tmp_path / "tiny.tmx", "--picture", tmp_path / "out.png")[0] == 2
    picture = Image.open(tmp_path / "out.png").convert("RGB")
    assert (picture.size, picture.getpixel((12, 4))) == ((16, 8), (0x33, 0x66, 0x99))
