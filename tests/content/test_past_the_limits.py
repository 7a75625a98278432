"""Files just past each limit that is not a map's."""

import json

import pytest

from game.content.finder import ContentFinder, ContentKind
from game.content.limits import MAX_LETTERS, MAX_LINE_BYTES, MAX_RECORDING_LINES
from game.content.problems import BadFile
from game.play.setup import Setup
from game.recording.reading import read_recording
from tests.ui.own_files import scenario_text, warband_text, write, write_sound

PAIR = 'miniatures.a = {side = "red", at = [5, 5]}\nminiatures.b = {side = "blue", at = [15, 5]}\n'
CROWD = "".join(f'miniatures.m{n} = {{side = "red", at = [1, 1]}}\n' for n in range(201))
PAST = {
    "count: must be at most 100": warband_text(count=101),
    "dice: must be at most 30": warband_text(keys='aggressive = "31/4+"'),
    "base: must be at most 8": warband_text(keys="base = 8.01"),
    "base: must be at least 0.25": warband_text(keys="base = 0.24"),
    "move: must be at most 100": warband_text(keys="move = 100.1"),
    "range: must be an ordinary finite number": warband_text(keys="range = nan"),
    "wounds: must be at most 99": warband_text(keys="wounds = 100"),
    "more than the limit of 12 skills": warband_text(skills=13),
    "move: must be at most 10.": warband_text().replace("move = 1 }", "move = 11 }"),
    "name: is longer than the limit of 60": warband_text(name="x" * 61),
    "text: is longer than the limit of 2,000": warband_text(about="x" * (MAX_LETTERS + 1)),
    "has 201 entries": 'name = "x"\n' + "".join(f"[miniatures.m{n}]\n" for n in range(201)),
    "rounds: must be at most 20": scenario_text(rounds=21),
    "script: has 5001 entries": f"{PAIR}script = {json.dumps(['a done'] * 5001)}",
    "from 1 to 200 miniatures": CROWD,
    "nested too deeply": "a." * 100 + "b = 1",
}


@pytest.mark.parametrize("message", PAST)
def test_the_refusal_names_the_limit(command, tmp_path, message):
    code, *said = command("check", write(tmp_path / "past.toml", PAST[message]))
    assert code == 2 and message in "".join(said)


@pytest.mark.parametrize(
    ("unit", "times", "message"),
    [(b"\n", MAX_RECORDING_LINES + 1, "50,000 lines"), (b"[", MAX_LINE_BYTES + 1, "16 MB")],
)
def test_a_recording_past_its_limits(tmp_path, unit, times, message):
    (tmp_path / "past.jsonl").write_bytes(unit * times)
    with pytest.raises(BadFile, match=message):
        read_recording(tmp_path / "past.jsonl")


def test_too_many_for_an_avoidable_encounter_is_not_blamed_on_the_maps_zones(home):
    files = write_sound(home)
    write(
        files[ContentKind.WARBAND], 'name = "Ogres"\nminiatures.ogre = { base = 2.5, count = 20 }'
    )
    write(files[ContentKind.SCENARIO], "avoidable = true" + scenario_text())
    with pytest.raises(BadFile, match="Field fewer"):
        Setup(scenario="own").load_scenario(ContentFinder(home))
