import subprocess
import sys
from contextlib import ExitStack, closing
from random import Random

import pytest
from msgspec.structs import replace

from game.content.problems import BadFile
from game.play.folders import Folder
from game.play.match import Match
from game.recording.lines import Seat, encode
from game.recording.locks import FileLock, InUse, in_use
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from game.recording.timeline import Timeline
from game.rules.answers import Deploy, Flee
from game.rules.core import charge
from game.rules.core.spot import ChooseSpot
from game.rules.dice import Dice, Throw
from game.rules.events.rounds import Rolled
from game.table import rectangle
from tests.recording.games import (
    VARIANTS,
    any_answer,
    asked,
    begin,
    eventful,
    finished,
    play,
    saved,
    stored,
)
from tests.systems import posix_only, room_for

SEATS = (Seat("Ann"), Seat("Bo"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def in_file(path):
    read = read_recording(path)
    assert read.damage is None
    assert first_difference(read.recording) is None
    return read.recording


def faced_after_each_line(variant, seed=2):
    """A game's bytes, and for each number of whole lines the real choice that comes next."""
    match, faced = begin(None, seed, variant), []
    while True:
        faced += [asked(match.decision)] * (len(match.recording.lines) + 1 - len(faced))
        if match.decision is None:
            return stored(match.recording), faced
        match.answer(match.decision.side, any_answer(match, seed))


def resume_cut(path, data, size, faced):
    path.write_bytes(data[:size])
    whole = data[: size + 1].count(b"\n")  # A line is whole without its line break.
    if not whole:
        with pytest.raises(BadFile, match="no whole header"):
            Match.resume(path)
        assert path.read_bytes() == data[:size]
        return
    with closing(Match.resume(path)) as match:
        assert (match.path, match.notices) == (path, [])
        assert asked(match.decision) == faced[whole - 1]
    assert path.read_bytes().count(b"\n") == len(match.recording.lines) + 1
    assert data.startswith(path.read_bytes())


def test_a_file_cut_at_any_line_resumes_at_the_last_whole_answer(path):
    data, faced = faced_after_each_line("campaign-encounter")
    for size in (n + 1 for n, byte in enumerate(data) if byte == ord("\n")):
        resume_cut(path, data, size, faced)


def test_a_file_cut_at_any_byte_resumes_or_says_that_it_has_no_header(path):
    data, faced = faced_after_each_line("core")
    header = data.index(b"\n")
    for size in [0, 1, header - 1, header, *Random(1).sample(range(len(data)), 300)]:
        resume_cut(path, data, size, faced)


def test_a_killed_process_resumes_in_mid_flight_with_the_same_dice_to_come(path):
    game = eventful()
    flight = next(n for n, each in enumerate(game.plays) if isinstance(each.answer, Flee))
    saved(game.up_to(flight, game.header), path)
    script = f"""
import sys
from pathlib import Path
from game.play.match import Match
from game.rules.answers import Flee
match = Match.resume(Path(sys.argv[1]))
match.answer(match.decision.side, Flee({game.plays[flight].answer.who!r}))
print(flush=True)
input()
"""
    command = [sys.executable, "-c", script, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdout.readline()
        assert in_use(path)
        child.kill()
    with closing(Match.resume(path)) as match:
        assert match.path == path
        assert isinstance(match.decision, ChooseSpot)
        for later in game.plays[flight + 1 :]:
            if later.chooser:
                match.answer(match.decision.side, later.answer)
    assert in_file(path).plays == game.plays
    assert list(path.parent.iterdir()) == [path]


def test_when_the_disk_fills_play_goes_on_and_can_be_saved_elsewhere(path):
    match, elsewhere = play(begin(path), 5), path.with_name("elsewhere.jsonl")
    safe = list(match.recording.lines)
    with room_for(path.stat().st_size + 20):
        play(match, 5)
        assert match.unsaved
        assert len(match.notices) == 1
        assert "cannot be saved" in match.notices[0]
        assert not match.save_as(elsewhere)
    assert not elsewhere.exists()
    assert path.read_bytes().endswith(b"\n") and in_file(path).lines == safe
    assert match.save_as(elsewhere)
    play(match, 5).close()
    assert not match.unsaved
    assert in_file(elsewhere).lines == match.recording.lines


def test_an_unwritable_folder_does_not_stop_play(path):
    path.write_text("a file where the folder should be")
    match = play(begin(path / "game.jsonl"))
    assert match.unsaved
    assert str(path) in match.notices[0]
    assert match.state.outcome is not None


@posix_only
def test_the_player_is_told_when_the_file_is_deleted_in_play(path):
    match = begin(path)
    path.unlink()
    assert play(match, 1).unsaved
    assert "moved or deleted" in match.notices[0]


def test_a_second_window_plays_on_in_a_file_of_its_own(path):
    with closing(play(begin(path), 6)) as first, closing(Match.resume(path)) as second:
        assert second.path.parent == Folder.RECORDINGS.path
        assert "open in another window" in second.notices[0]
        for match, seed in ((first, 1), (second, 2)):
            assert play(match, 9, seed).recording.lines == in_file(match.path).lines
    assert not in_use(path)


def test_no_copy_shows_the_dice_that_the_original_or_another_copy_will_roll(path):
    with ExitStack() as windows:
        first = windows.enter_context(closing(play(begin(path), 6)))
        copies = [windows.enter_context(closing(Match.resume(path))) for _ in range(2)]
        assert len({match.controller.dice for match in (first, *copies)}) == 3
        for copy in copies:
            assert asked(copy.decision) == asked(first.decision)
            assert in_file(copy.path).dice == copy.controller.dice
            assert "fresh dice" in copy.notices[-1]


def test_a_copy_of_a_game_with_typed_dice_keeps_them(path):
    with closing(play(begin(path, typed=True), 1)), closing(Match.resume(path)) as copy:
        assert copy.recording.dice == Dice(None)


def test_two_new_games_with_one_name_get_two_files(path):
    with closing(begin(path)) as first, closing(begin(path)) as second:
        assert sorted(path.parent.iterdir()) == sorted({first.path, second.path})
        assert first.path != second.path


def test_a_hold_keeps_others_out_and_leaves_nothing_behind(path):
    held = FileLock(path)
    assert in_use(path)
    with pytest.raises(InUse):
        FileLock(path)
    held.release()
    assert not in_use(path)
    assert list(path.parent.iterdir()) == []


def test_undo_is_offered_alike_before_and_after_resuming(path):
    match, random, undone = begin(path), Random(4), 0
    for _ in range(40):
        before = asked(match.decision)
        events = match.answer(match.decision.side, any_answer(match, random.randrange(100)))
        could = match.can_undo
        assert not (could and any(isinstance(event, Rolled) for event in events))
        match.close()
        match = Match.resume(path)
        assert match.can_undo == could
        if could and random.random() < 0.4:
            match.undo()
            undone += 1
            assert asked(match.decision) == before
    match.close()
    assert undone > 3
    assert in_file(path).lines == match.recording.lines


def test_undo_stops_at_the_other_sides_choice():
    match = begin()
    while not isinstance(any_answer(match), Deploy):
        play(match, 1)
    play(match, 1)
    second_to_deploy = asked(match.decision)
    play(match, 1).undo()
    assert asked(match.decision) == second_to_deploy
    assert not match.can_undo


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_branch_starts_at_any_decision_with_fresh_dice(variant):
    source = eventful(variant)
    timeline, before = Timeline(source), list(source.lines)
    assert any(c.side is not timeline.state_at(c.moment).turn for c in timeline.choices)
    for choice in timeline.choices:
        with closing(Match.branch(source, choice.plays, SEATS)) as branch:
            assert asked(branch.decision) == asked(timeline.decision(choice.plays))
            assert branch.recording.dice not in (source.dice, source.header.dice)
            if choice in timeline.choices[::25]:
                assert play(branch, 5).recording.lines == in_file(branch.path).lines
    assert source.lines == before
    assert len(list(Folder.RECORDINGS.path.iterdir())) == len(timeline.choices)


def test_typed_dice_resume_at_the_throw_and_can_give_way_to_a_seed(path):
    play(begin(path, typed=True), 1).close()
    with closing(Match.resume(path)) as match:
        assert isinstance(match.decision, Throw)
        match.use_dice(Dice(7))
        assert not isinstance(match.decision, Throw)
        assert play(match, 5).recording.lines == in_file(path).lines


def test_after_the_rules_change_the_last_step_starts_again_in_a_new_file(path, monkeypatch):
    game = eventful()
    flight = next(n for n, each in enumerate(game.plays) if isinstance(each.answer, Flee))
    timeline = Timeline(game)
    turn = timeline.turns[timeline.turn_at(game.moments[flight])]
    data = saved(game.up_to(flight, game.header), path).read_bytes()
    declared = charge.ChargeDeclared
    monkeypatch.setattr(charge, "ChargeDeclared", lambda *a: replace(declared(*a), rule="new"))
    assert timeline.decision(flight) is None
    with closing(Match.resume(path)) as match:
        assert "rules have changed" in match.notices[0]
        assert list(match.recording.events())[: turn.start] == timeline.events[: turn.start]
        assert match.state.miniatures == timeline.state_at(turn.start).miniatures
        again = play(match, 3).path
    assert path.read_bytes() == data
    with closing(Match.resume(again)) as resumed:
        assert (resumed.notices, asked(resumed.decision)) == ([], asked(match.decision))


def test_a_damaged_file_is_left_alone_and_play_goes_on_in_a_new_one(path):
    lines = stored(finished()).splitlines(keepends=True)
    path.write_bytes(data := b"".join([*lines[:20], b"oops\n", *lines[21:]]))
    with closing(Match.resume(path)) as match:
        assert "line 21" in match.notices[0]
        assert match.path != path and match.recording.dice != match.header.dice
    assert path.read_bytes() == data


def test_a_copy_with_a_mark_and_other_line_ends_is_played_on_in_place(path):
    recording = play(begin(), 7).recording
    path.write_bytes(b"\xef\xbb\xbf" + stored(recording).replace(b"\n", b"\r\n"))
    with closing(play(Match.resume(path), 5)) as match:
        assert path.read_bytes().endswith(encode(match.recording.lines[-1]))
        assert in_file(path).lines == match.recording.lines


def test_a_game_whose_warbands_cannot_deploy_is_refused_not_stuck(path):
    header = begin().header
    zones = (rectangle(0, 0, 1, 1), header.start.layout.zones[1])
    start = replace(header.start, layout=replace(header.start.layout, zones=zones))
    path.write_bytes(encode(replace(header, start=start)))
    with pytest.raises(BadFile, match="does not fit"):
        Match.resume(path)
