"""Lessons on the command line: `demo`, `run`, `check` and `export`."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.play.lessons.walkthrough import walk_through
from game.ui.app import App
from tests.play.lessons.built_in import LESSONS, lesson


@pytest.fixture
def opened(monkeypatch):
    """The screen that a command would have run."""
    tops = []
    monkeypatch.setattr(App, "run", lambda app: tops.append(app.top))
    return tops


def test_every_lesson_runs_to_its_expected_result(command):
    code, _, errors = command("run", *LESSONS.values())
    assert (code, errors) == (0, "")


def test_demo_opens_the_list_or_a_lesson_or_a_showing(command, opened):
    for arguments in ([], ["Too late"], ["flee", "--watch"], ["--auto"]):
        assert command("demo", *arguments)[0] == 0
    learn, tried, watched, showing = opened
    assert learn.up_next.name == "moving"
    assert (tried.lesson.situation.title, tried.table.trying) == ("Too late to Flee", True)
    assert not watched.table.trying
    assert {path.stem for path in showing.paths} == {
        name for name in LESSONS if not lesson(name).file.puzzle
    }


def test_demo_suggests_the_lesson_that_was_meant(command):
    code, _, errors = command("demo", "ambsh")
    assert code == 2 and 'Did you mean "ambush"?' in errors


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("scout to 24,19.5", "scout to 19,18", "steps[3]: asks for a line"),
        ("scout to 24,19.5", "scout to 15,15", 'steps[3].play ("scout to 15,15"): is refused'),
        ('"first-game"', '"frist-game"', 'Did you mean "first-game"?'),
    ],
)
def test_check_finds_a_lesson_that_could_not_be_finished(command, tmp_path, old, new, said):
    path = tmp_path / "mine.toml"
    path.write_text(LESSONS["flee"].read_text("utf-8").replace(old, new), "utf-8")
    code, _, errors = command("check", path)
    assert code == 2 and said in errors


def test_a_lesson_is_exported_by_name_with_its_narration(command, tmp_path):
    assert command("export", "charge", tmp_path / "it.md")[0] == 0
    text = (tmp_path / "it.md").read_text("utf-8")
    assert "A charger runs half of that" in text
    assert "be the one who charges" in text


def test_the_manuals_example_is_a_sound_lesson(command, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
    path = tmp_path / "example.toml"
    path.write_text(manual.split("```toml")[1].split("```")[0], "utf-8")
    assert [command(each, path)[0] for each in ("check", "run")] == [0, 0]
    assert [name for name in LESSONS if f"`{name}`" not in manual] == []


def test_a_picture_of_a_lesson_has_the_marks_that_its_words_speak_of(command, tmp_path):
    moment = walk_through(lesson("flee")).stops[2].moment
    orange = []
    for option in ("--captions", "--no-captions"):
        out = tmp_path / "it.png"
        assert command("export", "flee", out, "--moment", moment, "--width", 640, option)[0] == 0
        red, green, _ = np.asarray(Image.open(out).convert("RGB"), int).transpose(2, 0, 1)
        orange.append((red - green > 30).sum())
    assert orange[0] > 1.3 * orange[1]
