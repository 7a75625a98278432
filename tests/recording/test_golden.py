import os
import subprocess
import sys

import pytest

from game.play.library import examples
from game.play.narration import narrate
from game.recording.lines import NewDice, Note, Play, Undo
from game.recording.reading import read_recording
from game.rules.state import Phase
from tests.golden.make import CURRENT, GOLDEN, SCHEMA
from tests.recording.games import VARIANTS
from tests.recording.schema import schema

REMEDY = "See 'Changing the format or the rules' in docs/recordings.md."


def test_the_format_is_as_it_was_pinned_defaults_included():
    assert schema() == SCHEMA.read_text(encoding="utf-8"), REMEDY


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("*/*.jsonl")), ids=lambda path: path.stem)
def test_a_recording_of_any_release_plays_to_its_end(path):
    read = read_recording(path)
    recording = read.recording
    assert read.damage is None
    assert recording.state.phase is Phase.OVER
    assert set(map(type, recording.lines)) == {Play, Undo, NewDice, Note}
    assert len(list(narrate(recording.header.start, recording.events()))) > 50


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_golden_games_and_examples_verify_under_any_hash_seed(hash_seed):
    files = [CURRENT / f"{variant}.jsonl" for variant in VARIANTS]
    files += examples() if hash_seed == "0" else []
    done = subprocess.run(
        [sys.executable, "-m", "game", "verify", *files],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, f"{done.stderr}{REMEDY}"
    assert done.stdout.count("the rules agree") == len(files)


def test_verify_says_when_older_rules_are_why_a_game_differs():
    files = sorted(GOLDEN.glob("format-1-rules-1/*.jsonl"))
    command = [sys.executable, "-m", "game", "verify", *files]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    excused = done.stderr.count("it differs because it was played under older rules (version 1;")
    assert excused + done.stdout.count("the rules agree") == len(files)
