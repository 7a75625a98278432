"""Every command knows the files that players bring as maps, and loads them or names the step."""

import shlex
import shutil
from pathlib import Path

import pytest

BROUGHT = Path(__file__).parents[1] / "content" / "maps" / "brought"
AS_A_MAP = [["check"], ["sandbox"], ["play", "--map"], ["simulate", "--map"]]
AS_ANOTHER = [["play"], ["run"], ["verify"], ["replay"], ["demo"], ["simulate", "--red-warband"]]


@pytest.mark.parametrize("name", ["battle-map.jpg", "room.dd2vtt"])
@pytest.mark.parametrize("words", AS_A_MAP + AS_ANOTHER, ids=" ".join)
def test_a_file_to_import_is_told_how(command, words, name):
    code, out, err = command(*words, BROUGHT / name)
    assert code == 2
    assert f"stand-or-flee new map {Path(name).stem}.tmx --from" in out + err


@pytest.mark.parametrize("words", AS_ANOTHER, ids=" ".join)
def test_a_map_in_place_of_another_file_is_told_how(command, words):
    code, out, err = command(*words, BROUGHT / "tiled-export.json")
    assert code == 2
    assert "is a map. Play on it with `stand-or-flee play --map" in out + err


@pytest.mark.parametrize("name", ["tiled-export.json", "print-size.tmx"])
def test_a_map_checks(command, name):
    code, out, _ = command("check", BROUGHT / name)
    assert (code, "36 by 36 inches" in out) == (0, True)


@pytest.mark.parametrize(("name", "size"), [("battle-map.jpg", 36), ("room.dd2vtt", 10)])
def test_the_step_that_is_named_works(command, tmp_path, monkeypatch, name, size):
    monkeypatch.chdir(tmp_path)
    source = Path(shutil.copy(BROUGHT / name, f"my {name}"))
    step = shlex.split(command("check", source)[2].split("`")[1])[1:]
    assert command(*step)[0] == 0
    code, out, _ = command("check", source.with_suffix(".tmx"))
    assert (code, f"{size} by {size} inches" in out) == (0, True)
    code, _, err = command(*step)
    assert (code, "is already there" in err, len(list(tmp_path.iterdir()))) == (2, True, 3)


@pytest.mark.parametrize(
    "words", [["map", "--inches", 20], ["warband", "--from", BROUGHT / "battle-map.jpg"]]
)
def test_options_that_would_do_nothing_are_refused(command, tmp_path, words):
    code, _, err = command("new", *words, tmp_path / "mine")
    assert (code, "--from FILE" in err, list(tmp_path.iterdir())) == (2, True, [])
