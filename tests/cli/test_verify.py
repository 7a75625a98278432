import json

import pytest
from typer.testing import CliRunner

from game.cli import app
from game.recording.lines import Undo
from game.rules.answers import Deploy
from game.rules.dice import Dice
from tests.recording.games import any_answer, begin, eventful, finished, play, saved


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


def remarks(recording, path):
    result = verify(saved(recording, path))
    assert result.exit_code == 0
    return [line.removeprefix(f"{path}: ") for line in result.output.splitlines()[1:]]


def test_an_undo_past_a_roll_and_new_dice_are_named_with_their_lines(path):
    match = play(begin(), 30)
    match.rewind(1)
    undo = match.recording.lines.index(Undo(1)) + 2
    new_dice = len(match.recording.lines) + 2
    match.use_dice(Dice(99))
    assert remarks(play(match, 5).recording, path) == [
        f"line {undo}: the game had an undo past a roll.",
        f"line {new_dice}: the game had new dice.",
    ]


def test_an_undo_of_the_other_sides_choice_is_named(path):
    match = begin()
    while not isinstance(any_answer(match), Deploy):
        play(match, 1)
    first_deployment = len(match.recording.plays)
    play(match, 2).rewind(first_deployment)
    (remark,) = remarks(match.recording, path)
    assert remark.endswith("an undo past the other side's choice.")


def test_typed_dice_are_named_and_a_fair_undo_is_not(path):
    assert remarks(finished(), path) == []
    (remark,) = remarks(eventful(), path)  # It has a fair undo too.
    assert remark.endswith("new dice.")
    (remark,) = remarks(finished(typed=True), path)
    assert "typed in" in remark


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
