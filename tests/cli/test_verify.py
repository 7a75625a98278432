import json

import pytest
from typer.testing import CliRunner

from game.cli import app
from tests.recording.games import finished, saved


@pytest.fixture
def path(tmp_path):
    return saved(finished(), tmp_path / "game.jsonl")


def verify(*paths):
    return CliRunner().invoke(app, ["verify", *map(str, paths)])


def test_a_true_recording_passes_even_with_a_torn_last_line(path):
    assert verify(path).exit_code == 0
    path.write_bytes(path.read_bytes()[:-10])
    assert verify(path).exit_code == 0


def test_any_one_die_altered_fails_at_its_line(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    with_dice = [n for n, line in enumerate(lines) if n and '"faces":[' in line]
    assert len(with_dice) > 5
    for index in with_dice[::3]:
        line = json.loads(lines[index])
        faces = next(event["faces"] for event in line["events"] if event.get("faces"))
        faces[0] = faces[0] % 6 + 1
        altered = [*lines[:index], json.dumps(line), *lines[index + 1 :]]
        path.write_text("\n".join(altered), encoding="utf-8")
        result = verify(path)
        assert result.exit_code == 1
        assert f"line {index + 1}: the file has" in result.output


def test_a_missing_answer_fails(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:6] + lines[7:]))
    assert "line 7: the rules refuse" in verify(path).output


def test_damage_and_unreadable_files_exit_2_and_the_rest_are_still_checked(path):
    damaged = path.with_name("damaged.jsonl")
    damaged.write_bytes(path.read_bytes() + b"oops\n{}\n")
    for bad in (damaged, path.with_name("missing.jsonl"), path.parent):
        result = verify(bad, path)
        assert result.exit_code == 2
        assert f"{bad}: " in result.output
        assert f"{path}: the rules agree" in result.output
