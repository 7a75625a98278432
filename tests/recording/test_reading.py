import json

import pytest

from game.content.limits import MAX_RECORDING_LINES
from game.content.problems import BadFile
from game.recording import reading
from game.recording.lines import FORMAT, Note, Undo, encode
from game.recording.reading import read_header, read_recording
from tests.recording.games import VARIANTS, finished, stored


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "game.jsonl"
        path.write_bytes(data)
        try:
            return read_recording(path)
        finally:
            assert path.read_bytes() == data
            assert list(tmp_path.iterdir()) == [path]

    return read


@pytest.fixture
def lines():
    return stored(finished()).splitlines(keepends=True)


def test_the_header_is_read_alone_whatever_follows_it(tmp_path, lines):
    path = tmp_path / "game.jsonl"
    path.write_bytes(lines[0] + b"#!?\n" + lines[1])
    assert read_header(path) == finished().header
    path.write_bytes(b"")
    with pytest.raises(BadFile, match="no whole header"):
        read_header(path)


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda data: data,
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"  \n\n"),
        lambda data: data.rstrip(),
        lambda data: data + b"\0" * 100,
    ],
)
def test_a_copy_as_an_editor_or_a_power_cut_leaves_it_is_the_same_game(read, saved_as):
    copy = read(saved_as(stored(finished())))
    assert copy.damage is None
    assert (copy.recording.header, copy.recording.lines) == (finished().header, finished().lines)


@pytest.mark.parametrize(
    "damage",
    [
        b"#!?\n",
        b"\xff\xfe\n",
        b"[" * 100_000 + b"\n",
        b'{"line":"play","answer":null,"colour":1}\n',
        b'{"line":"play","answer":null,"events":[{"event":"danced","rule":""}]}\n',
        b'{"line":"play","answer":null,"events":[{"event":"held","rule":"","who":"nobody"}]}\n',
        encode(Undo(500)),
        encode(Note(10_000, "too soon")),
    ],
    ids=range(8),
)
def test_damage_is_named_and_the_game_plays_up_to_it(read, lines, damage):
    damaged = read(b"".join([*lines[:9], damage, *lines[10:]]))
    assert damaged.damage.place == "line 10"
    assert damaged.recording.lines == finished().lines[:8]
    assert damaged.appendable is None


def test_a_zone_cannot_be_deployed_in_twice(read, lines):
    deployment = next(line for line in lines if b'"event":"deployed"' in line)
    copy = read(b"".join([*lines[:20], deployment, *lines[20:]]))
    assert "deployed in twice" in str(copy.damage)
    assert copy.recording.lines == finished().lines[:19]


def test_a_last_line_that_is_whole_but_wrong_is_damage_not_a_tear(read, lines):
    assert read(b"".join(lines[:5]) + b'{"line":"dance"}\n').damage.place == "line 6"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no whole header"),
        (b'\xef\xbb\xbf{"file":"stand-or', "no whole header"),
        (b"title = 'A warband'\n", "not a recording"),
        (b"\x89PNG\r\n", "not a recording"),
        (b'{"file":"something else"}\n', "not a recording"),
        (b"[1, 2]\n", "not a recording"),
        ('{"file":"stand-or-flee recording"}'.encode("utf-16"), "UTF-8"),
        (b'{"file":"stand-or-flee recording","format":99,"new":1}\n', "format 99, newer"),
        (b'{"file":"stand-or-flee recording","format":0}\n', "header is damaged"),
        (b'{"file":"stand-or-flee recording","format":1}\n', "header is damaged"),
        (b"\n" * (MAX_RECORDING_LINES + 1), "limit of 50,000 lines"),
    ],
    ids=range(11),
)
def test_what_holds_no_game_is_refused_with_the_cause(read, data, message):
    with pytest.raises(BadFile, match=message):
        read(data)


def test_an_older_format_is_upgraded_line_by_line_and_never_appended_to(read, lines, monkeypatch):
    def upgrade(line):
        return {"answer" if key == "reply" else key: value for key, value in line.items()}

    monkeypatch.setitem(reading.UPGRADES, FORMAT - 1, upgrade)
    header = json.dumps(json.loads(lines[0]) | {"format": FORMAT - 1}).encode() + b"\n"
    old = read(header + b"".join(lines[1:]).replace(b'"answer":', b'"reply":'))
    assert old.recording.lines == finished().lines
    assert old.appendable is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_nothing_that_the_rules_do_is_taken_for_damage(read, variant):
    for seed in range(10, 20):
        game = finished(seed, variant)
        assert read(stored(game)).recording.lines == game.lines


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ({"event": "skill-ended", "who": "WHO", "place": 7}, "no such skill"),
        ({"event": "skill-ended", "who": "WHO", "place": -1}, "no such skill"),
        ({"event": "rolled", "side": "red", "faces": [], "result": 0, "kept": [9]}, "no such face"),
        (
            {"event": "rolled", "side": "red", "faces": [], "result": 0, "rerolled": [0]},
            "no such face",
        ),
    ],
)
def test_a_skill_or_a_re_roll_that_cannot_be_shown_is_damage(read, lines, event, message):
    line = json.dumps({"line": "play", "answer": None, "events": [event | {"rule": ""}]})
    line = line.replace("WHO", next(iter(finished().header.start.miniatures)))
    assert message in str(read(b"".join([*lines[:9], line.encode() + b"\n"])).damage)


def test_a_token_cannot_both_lie_on_the_table_and_be_carried(read, lines):
    header = json.loads(lines[0])
    header["start"]["tokens"] = [{"id": "relic", "at": [1, 1], "bearer": "nobody"}]
    with pytest.raises(BadFile, match="a token is in two places"):
        read(json.dumps(header).encode() + b"\n")
