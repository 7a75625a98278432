import os
from contextlib import closing

import pytest

from game.content.problems import BadFile
from game.play import library
from game.play.folders import Folder
from game.play.library import delete, save_note, saved_games, summarise
from game.recording.lines import Note
from game.recording.locks import InUse
from game.recording.reading import read_recording
from tests.recording.games import begin, finished, play, saved


@pytest.fixture
def path(tmp_path):
    return saved(finished(), tmp_path / "game.jsonl")


def opened(path):
    return read_recording(path).recording


def test_notes_are_written_replaced_and_removed_in_the_file(path):
    recording = opened(path)
    for note in (
        Note(3, "first"),
        Note(9, "<b>Zoë</b>\n../x"),
        Note(3, "second"),
        Note(5, "x"),
        Note(5, ""),
    ):
        assert save_note(recording, path, note) == path
    assert opened(path).notes == recording.notes == {3: "second", 9: "<b>Zoë</b>\n../x"}


def test_a_note_follows_the_last_whole_line_of_a_torn_file(path):
    path.write_bytes(path.read_bytes()[:-9])
    save_note(opened(path), path, Note(1, "here"))
    assert (read_recording(path).damage, opened(path).notes) == (None, {1: "here"})


@pytest.mark.parametrize("why", ["example", "damaged", "replaced", "deleted"])
def test_a_file_that_cannot_take_a_note_is_copied_first(path, why, monkeypatch):
    recording = opened(path)
    match why:
        case "example":
            monkeypatch.setattr(library, "EXAMPLES", path.parent)
        case "damaged":
            path.write_bytes(path.read_bytes() + b"oops\n{}\n")
        case "replaced":
            saved(finished(2), path)
        case "deleted":
            path.unlink()
    before = [each.read_bytes() for each in path.parent.iterdir()]
    copy = save_note(recording, path, Note(4, "mine"))
    assert copy == Folder.RECORDINGS.path / path.name
    assert (opened(copy).plays, opened(copy).notes) == (finished().plays, {4: "mine"})
    assert [each.read_bytes() for each in path.parent.iterdir()] == before


def test_a_file_that_another_window_holds_is_neither_written_nor_deleted(tmp_path):
    with closing(play(begin(tmp_path / "live.jsonl"), 4)) as match:
        path, recording = match.path, opened(match.path)
        data = path.read_bytes()
        with pytest.raises(InUse):
            save_note(recording, path, Note(1, "not now"))
        with pytest.raises(InUse):
            delete(path)
        assert (path.read_bytes(), recording.notes) == (data, {})
        play(match, 4)
    save_note(recording, path, Note(1, "now"))
    assert (opened(path).plays, opened(path).notes) == (match.recording.plays, {1: "now"})
    delete(path)
    assert not path.exists()


def test_the_latest_game_is_listed_first_whatever_the_case_of_its_ending():
    assert saved_games() == []
    names = ["b.jsonl", "c.JSONL", "a.jsonl", ".hidden.jsonl", "notes.txt"]
    for age, name in enumerate(names):
        os.utime(saved(finished(), Folder.RECORDINGS.path / name), (100 - age, 100 - age))
    assert [path.name for path in saved_games()] == names[:3]


def test_a_summary_gives_the_end_or_the_reason(path):
    assert summarise(path).state == finished().state
    path.write_text("shopping list")
    assert isinstance(summarise(path), BadFile)
