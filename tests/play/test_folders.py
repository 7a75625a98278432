import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.whole_files import write_atomically
from game.play import folders
from game.play.folders import Folder, data_folder, safe_name, unused_path


def test_the_variable_moves_every_folder(home):
    assert data_folder() == home
    assert Folder.RECORDINGS.path == home / "recordings"


def test_a_blank_variable_means_the_usual_place(monkeypatch):
    monkeypatch.setenv(folders.HOME_VARIABLE, " ")
    assert data_folder().is_absolute()
    assert data_folder().name == "stand-or-flee"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Zoe\u0308 v. José", "Zoë-v-José"),
        ("../../up", "up"),
        ("a\0b:c*", "a-b-c"),
        (" ... ", "untitled"),
        ("Con", "Con_"),
    ],
)
def test_safe_names(text, name):
    assert safe_name(text) == name


@given(st.text(max_size=400))
def test_any_text_gives_one_short_plain_name(text):
    name = safe_name(text)
    assert re.fullmatch(r"\w[\w-]*", name)
    assert len(name.encode()) <= 200


def test_an_unused_path_counts_past_those_taken(tmp_path):
    wanted = tmp_path / "game.jsonl"
    for name in ("game.jsonl", "game-2.jsonl", "game-3.jsonl"):
        assert unused_path(wanted).name == name
        unused_path(wanted).touch()


def test_writing_makes_the_folder_and_leaves_only_the_file(tmp_path):
    path = tmp_path / "new" / "note.txt"
    write_atomically(path, "first")
    write_atomically(path, "Zoë")
    assert path.read_bytes() == "Zoë".encode()
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "note.txt"
    path.write_text("old")

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
