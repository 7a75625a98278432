"""Files are written whole or not at all, on a full disk and under a scanner."""

import ast
import shutil
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

import game
from game.content.finder import ContentKind
from game.content.problems import BadFile
from game.content.starters import STARTERS, write_starter
from game.content.whole_files import write_atomically, write_new
from game.play.campaign import Campaign
from game.play.folders import Folder
from game.play.settings import SettingsFile
from game.recording.locks import FileLock, InUse
from tests.play.campaigns import begin, finish, write_road
from tests.systems import WindowsFiles, room_for

WRITERS = {"write_text", "write_bytes", "copyfile", "copy2", "copytree", "NamedTemporaryFile"}


@pytest.fixture
def windows(monkeypatch):
    return WindowsFiles(monkeypatch)


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in found}


def writes_a_file(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    modes = [each.value for each in call.args if isinstance(each, ast.Constant)]
    return name in WRITERS or (name == "open" and any(set(str(m)) & set("wax+") for m in modes))


def test_nothing_else_in_the_game_writes_a_file():
    root = Path(game.__file__).parent
    writing = {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and writes_a_file(node)
    }
    assert writing == {
        "content/whole_files.py",
        "recording/locks.py",  # It opens a recording, to have whole lines appended.
        "cli/streams.py",  # The null device.
        "ui/export/encoders.py",  # It is handed a file from `replacing`.
    }


def test_a_new_file_takes_a_free_name_or_leaves_nothing(tmp_path):
    wanted = tmp_path / "game.jsonl"
    assert write_new(wanted, b"first") == wanted
    with room_for(3), pytest.raises(OSError, match="too large"):
        write_new(wanted, b"second")
    write_new(wanted, b"third")
    assert files_in(tmp_path) == {Path("game.jsonl"): b"first", Path("game-2.jsonl"): b"third"}


@pytest.mark.parametrize("room", [0, 100])
@pytest.mark.parametrize("kind", STARTERS)
def test_a_starter_on_a_full_disk_leaves_no_cut_file_for_a_retry_to_keep(tmp_path, kind, room):
    write_starter(kind, tmp_path / "roomy" / "mine")
    whole = files_in(tmp_path / "roomy")
    with room_for(room), pytest.raises(BadFile, match="cannot be written: File too large"):
        write_starter(kind, tmp_path / "full" / "mine")
    assert files_in(tmp_path / "full").items() < whole.items()
    write_starter(kind, tmp_path / "full" / "mine")
    assert files_in(tmp_path / "full") == whole


@pytest.mark.parametrize("kind", [ContentKind.WARBAND, ContentKind.SCENARIO])
def test_a_starter_from_a_clone_with_crlf_is_valid_on_windows(tmp_path, monkeypatch, kind):
    ours = kind.built_in
    for path in shutil.copytree(ours.with_name("starters"), tmp_path / "starters").glob("*.toml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    monkeypatch.setattr(ContentKind, "built_in", property(lambda kind: tmp_path / ours.name))
    monkeypatch.setattr(
        Path, "write_text", lambda path, text, **_: path.write_bytes(as_windows_text(text))
    )
    written = write_starter(kind, tmp_path / "mine").read_bytes()
    assert b"\r\n" in written and tomllib.loads(written.decode())


def as_windows_text(text):
    return text.replace("\n", "\r\n").encode()


def test_a_save_waits_for_a_scanner(tmp_path, windows):
    windows.scans = 3
    write_atomically(tmp_path / "note.txt", "new")
    assert files_in(tmp_path) == {Path("note.txt"): b"new"}


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, windows):
    write_atomically(path := tmp_path / "note.txt", "old")
    with path.open("rb"), pytest.raises(PermissionError):
        write_atomically(path, "new")
    assert files_in(tmp_path) == {Path("note.txt"): b"old"}


def test_unreadable_settings_are_set_aside_under_a_scanner(windows):
    file = SettingsFile()
    file.path.write_text("{")
    windows.scans = 3
    assert file.set_aside_if_unreadable().read_text() == "{"


@pytest.mark.parametrize("scans", [0, 3])
def test_a_hold_leaves_no_lock_file_on_windows(tmp_path, windows, scans):
    held = FileLock(tmp_path / "campaign.json")
    with pytest.raises(InUse):
        FileLock(tmp_path / "campaign.json")
    windows.scans = scans
    held.release()
    assert files_in(tmp_path) == {}


def test_a_campaign_is_played_through_on_windows_and_leaves_only_its_own_files(tmp_path, windows):
    with closing(begin(write_road(tmp_path))) as campaign:
        campaign.enter()
    windows.scans = 3
    again = Campaign.resume(campaign.path)
    assert finish(again).over and not again.unsaved
    assert list(Folder.CAMPAIGNS.path.iterdir()) == [campaign.path]
    assert len(list(Folder.RECORDINGS.path.iterdir())) == 3
