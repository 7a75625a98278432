from pathlib import Path

import pytest
from PIL import Image

from game.content.finder import ContentFinder, ContentKind

SITUATIONS = Path(__file__).parents[1] / "situations"
MAP = """<map version="1.10" orientation="orthogonal" width="36" height="36" tilewidth="10"
  tileheight="10"><objectgroup id="1" name="Things">{}</objectgroup></map>"""
OBJECT = '<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}"/>'
ZONES = ("deployment", 0, 0, 3, 36), ("deployment", 33, 0, 3, 36)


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
        ([*ZONES, ("impassable", 5, 0, 1, 36)], "deployment zone 1: is cut off"),
        ([*ZONES, ("impassable", 5, 0, 1, 17), ("impassable", 5, 17.8, 1, 19)], "1: is cut off"),
        ([("impassable", 0, 0, 36, 35)], "has no connected open ground"),
        ([("deployment", 0, 0, 3, 36), ("deployment", 33, 0, 2, 2)], "zone 2: is too small"),
        ([("impassable", 10, 10, 6, 6), ("control_point", 12, 12, 2, 2)], "Control Point"),
    ],
)
def test_a_map_that_would_spoil_a_game_is_told_why(command, tmp_path, things, said):
    code, _, err = command("check", map_with(tmp_path, *things))
    assert code == 2
    assert said in err


def test_a_gap_that_a_trooper_fits_through_is_no_problem(command, tmp_path):
    gate = map_with(tmp_path, *ZONES, ("impassable", 5, 0, 1, 17), ("impassable", 5, 18, 1, 18))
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


def test_check_says_what_it_placed_and_what_will_play_badly(command, tmp_path):
    door = map_with(tmp_path, ("impassable", 6, 0, 1, 18), ("impassable", 6, 19, 1, 17))
    code, out, _ = command("check", door)
    verdict, terrain, zones, points, warning = out.splitlines()
    assert code == 0
    assert verdict.endswith("It can be played, with 1 warning.")
    assert terrain == '  Taken as impassable, by the class "impassable": 2 shapes.'
    assert "no deployment zones, so it gets two on open ground" in zones
    assert "no Control Points" in points
    assert warning.startswith("  Warning: Bases of 1.2 inches or more")


def test_an_overlay_tints_terrain_zones_and_objectives_and_nothing_else(command, tmp_path):
    path = map_with(tmp_path, ("impassable", 8, 4, 4, 4))
    assert command("check", path, "--picture", tmp_path / "art.png")[0] == 0
    assert command("check", path, "--picture", tmp_path / "over.png", "--overlay")[0] == 0
    with Image.open(tmp_path / "art.png") as art, Image.open(tmp_path / "over.png") as over:
        art, over, inch = art.convert("RGB"), over.convert("RGB"), art.width // 36
    spots = {"wall": (10, 6), "zone": (1, 6), "point": (18, 18), "grass": (26, 6)}
    pixels = {name: (x * inch, y * inch) for name, (x, y) in spots.items()}
    tinted = {name for name, at in pixels.items() if art.getpixel(at) != over.getpixel(at)}
    assert tinted == {"wall", "zone", "point"}
    assert "Add --picture" in command("check", path, "--overlay")[2]


@pytest.mark.parametrize("visible", [0, 1])
def test_a_picture_never_replaces_one_of_the_maps_own_images(command, tmp_path, visible):
    own, path = tmp_path / "village.png", tmp_path / "village.tmx"
    Image.new("RGB", (8, 8), "green").save(own)
    layer = f'<imagelayer visible="{visible}"><image source="village.png"/></imagelayer>'
    path.write_text(MAP.format("").replace("<objectgroup", f"{layer}<objectgroup"))
    before = own.read_bytes()
    code, _, err = command("check", path, "--picture", own, "--overlay")
    assert (code, "is one of the map's own images" in err) == (2, True)
    assert own.read_bytes() == before
    for _ in ("a new picture", "over that one"):
        assert command("check", path, "--picture", tmp_path / "out.png")[0] == 0


@pytest.mark.parametrize(
    "words",
    ["new warband {}", "new map out --from {}.png", "export {}.jsonl a.md", "export {}.toml a.pdf"],
)
def test_a_path_that_cannot_be_looked_at_is_named(command, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    code, _, err = command(*words.format("x" * 300).split())
    assert (code, "x" * 300 in err) == (2, True)


def test_a_name_that_no_file_can_have_is_refused_at_its_key(command, tmp_path):
    path = tmp_path / "raid.toml"
    command("new", "scenario", path)
    path.write_text(path.read_text().replace('"village"', r'"a\u0000.tmx"'))
    code, _, err = command("check", path)
    assert (code, "raid.toml: map: there is no map called" in err) == (2, True)


def test_a_random_map_is_told_that_it_takes_no_width(command, tmp_path):
    code, _, err = command("new", "map", tmp_path / "a", "--from", "random", "--inches", 20)
    assert (code, "Leave out --inches" in err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("options", [[], ["--from", "random-7"]])
def test_a_new_map_is_not_left_on_another_games_tileset(command, tmp_path, options):
    (tmp_path / "tilesets").mkdir()
    Image.new("RGB", (320, 320)).save(tmp_path / "tilesets" / "theirs.png")
    (tmp_path / "tilesets" / "props.tsx").write_text(
        '<tileset tilewidth="16" tileheight="16"><image source="theirs.png"/></tileset>'
    )
    code, _, err = command("new", "map", tmp_path / "mine.tmx", *options)
    assert (code, "Choose another folder" in err) == (2, True)
    assert not (tmp_path / "mine.tmx").exists()
