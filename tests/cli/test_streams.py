"""Output that is closed, full or redirected gives no traceback and no misleading exit code."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from tests.recording.games import finished, saved
from tests.systems import posix_only, room_for

LESSON = "tests/situations/core/flee-escapes.toml"


@pytest.fixture
def folder(tmp_path, monkeypatch, request):
    lines = saved(finished(), tmp_path / "true.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "false.jsonl").write_bytes(b"".join(lines[:6] + lines[7:]))
    (tmp_path / "flee.toml").write_bytes((request.config.rootpath / LESSON).read_bytes())
    monkeypatch.chdir(tmp_path)
    return tmp_path


class Failing(io.FileIO):
    """A stream on which every write fails, until it is pointed at the null device."""

    def __init__(self, path, number):
        super().__init__(path, "w")
        self.error = OSError(number, os.strerror(number))

    def write(self, data):
        if os.path.samestat(os.fstat(self.fileno()), self.name.stat()):
            raise self.error
        return super().write(data)


def exit_code(monkeypatch, line, **streams):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as exit:
        patch.setattr(sys, "argv", ["stand-or-flee", *line.split()])
        for name, stream in streams.items():
            patch.setattr(sys, name, stream)
        main()
    return exit.value.code or 0


def failing(number):
    return io.TextIOWrapper(io.BufferedWriter(Failing(Path("stream"), number)), "utf-8")


PRINTING = [
    "--help",
    "verify true.jsonl",
    "check true.jsonl",
    "run flee.toml",
    "run --json flee.toml",
    "new warband mine",
    "export true.jsonl report.md",
    "simulate --scenario first-game --games 1 --json",
]


@pytest.mark.parametrize("line", PRINTING)
@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_closed_pipe_is_no_failure(folder, monkeypatch, capsys, line, number):
    with failing(number) as stream:
        assert exit_code(monkeypatch, line, stdout=stream) == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("line", PRINTING)
def test_output_lost_to_a_full_disk_is_a_failure(folder, monkeypatch, capsys, line):
    with failing(errno.ENOSPC) as stream:
        assert exit_code(monkeypatch, line, stdout=stream) == 2
    assert capsys.readouterr().err == "The output cannot be written: No space left on device.\n"


@pytest.mark.parametrize(("file", "code"), [("true", 0), ("false", 1), ("missing", 2)])
def test_the_verdict_stands_with_nowhere_to_say_it(folder, monkeypatch, file, code):
    line = f"verify true.jsonl {file}.jsonl"
    assert exit_code(monkeypatch, line, stdout=None, stderr=None) == code
    with failing(errno.EPIPE) as out, failing(errno.ENOSPC) as err:
        assert exit_code(monkeypatch, line, stdout=out, stderr=err) == code


def test_redirected_output_is_utf_8_where_the_system_would_choose_cp1252(folder, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    assert exit_code(monkeypatch, "run flee.toml", stdout=stream) == 0
    assert "″" in stream.buffer.getvalue().decode()


@posix_only
def test_python_has_nothing_to_add_as_it_exits(tmp_path):
    line = [sys.executable, "-m", "game", "--help"]
    reading, writing = os.pipe()
    os.close(reading)
    closed = subprocess.run(line, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    with (tmp_path / "out").open("w") as out, room_for(10):
        full = subprocess.run(line, stdout=out, stderr=subprocess.PIPE, check=False)
    assert (closed.returncode, closed.stderr) == (0, b"")
    assert (full.returncode, full.stderr) == (2, b"The output cannot be written: File too large.\n")


def test_simulate_names_the_folder_that_is_full(command, tmp_path):
    options = "--scenario", "first-game", "--games", 1, "--record", tmp_path
    with room_for(1000):
        code, _, err = command("simulate", *options)
    assert (code, err) == (2, f"{tmp_path}: a recording cannot be saved there: File too large.\n")
    assert list(tmp_path.iterdir()) == []
