from contextlib import closing

import pytest
from msgspec.structs import replace

from game.play.folders import Folder
from game.play.library import examples
from game.play.match import Match
from game.recording.lines import MapArt
from game.recording.reading import read_recording
from game.recording.timeline import SeekUnit
from game.rules.answers import Flee
from game.rules.core import charge
from game.ui.screens.match import MatchScreen
from game.ui.screens.replay.screen import ReplayScreen
from game.ui.screens.title import TitleScreen
from tests.recording.games import eventful, saved
from tests.ui.driver import Driver


@pytest.fixture
def game():
    return eventful()


@pytest.fixture
def path(game, tmp_path):
    return saved(game, tmp_path / "game.jsonl")


@pytest.fixture
def driver():
    with Driver((800, 450)) as driver:
        driver.open(TitleScreen(driver.app))
        yield driver


def watch(driver, path):
    driver.drop(path)
    assert isinstance(driver.screen, ReplayScreen)
    return driver.screen


def rest(driver, seconds=4):
    for _ in range(seconds * 2):
        driver.step(0.5)


def go_to_the_flight(driver):
    viewer = driver.screen
    choice = next(c for c in viewer.timeline.choices if isinstance(c.answer, Flee))
    viewer.playback.seek(choice.moment)
    rest(driver)
    return choice


def test_it_plays_to_the_end_pauses_and_starts_again(driver, path):
    viewer = watch(driver, path)
    driver.press("space")
    rest(driver, 2)
    driver.click("Pause")
    rest(driver)
    paused = viewer.playback.moment
    rest(driver, 1)
    assert 0 < paused == viewer.playback.moment
    driver.press("]", "]", "]", "space")
    for _ in range(200):
        viewer.playback.update(1, 1)
    rest(driver, 1)
    assert viewer.view.animator.state == viewer.recording.state
    assert driver.sees("THE END")
    driver.press("space")
    assert viewer.playback.moment < paused


def test_keys_and_buttons_step_by_action_turn_and_round(driver, path):
    viewer = watch(driver, path)
    timeline, playback = viewer.timeline, viewer.playback
    driver.press("pagedown")
    assert playback.moment == timeline.rounds[2].start
    driver.click("Next turn")
    turn = timeline.turns[timeline.turn_at(playback.moment)].start
    assert playback.moment == turn
    driver.press("right")
    rest(driver)
    assert playback.moment == timeline.after(turn, SeekUnit.ACTION)
    driver.press("left")
    assert playback.moment == turn
    driver.press("end", "up")
    assert playback.moment == timeline.turns[len(timeline.turns)].start
    assert viewer.view.animator.state == timeline.state_at(playback.moment)


def test_the_timeline_its_marks_the_log_and_the_charts_all_seek(driver, path):
    viewer = watch(driver, path)
    track, playback = driver.find("Timeline").box, viewer.playback
    driver.drag((track.x + 20, track.cy), track.centre)
    assert playback.moment == pytest.approx(viewer.timeline.end / 2, abs=1)
    mark = viewer.timeline.marks[-1]
    driver.press("home")
    driver.click(viewer.analysis.said(mark.moment))
    assert playback.moment == mark.moment
    driver.press("home")
    driver.click(next(label for label in driver.labels() if label.startswith("Round 1 begins")))
    assert viewer.analysis.said(playback.moment).endswith("goes first.")
    assert driver.sees("round.")  # It has opened, to show rule ids.
    driver.press("2")
    driver.click("Chart of Score")
    assert playback.moment == pytest.approx(viewer.timeline.end / 2, abs=2)


def test_the_odds_that_were_faced_show_and_the_aids_work(driver, path):
    viewer = watch(driver, path)
    choice = go_to_the_flight(driver)
    assert driver.sees(f"{choice.side.label} chooses".upper())
    assert driver.sees("The flight gets away")
    assert [option.name for option in viewer.sidebar.choice_odds.options][:2] == ["Flee", "Hold"]
    plain = set(driver.texts())
    for key in "tvm":
        driver.press(key)
        assert set(driver.texts()) - plain
    driver.press("escape")
    assert driver.screen is viewer
    driver.press("escape")
    assert isinstance(driver.screen, TitleScreen)


def test_play_from_a_reaction_starts_a_new_recording(driver, path):
    before = path.read_bytes()
    watch(driver, path)
    choice = go_to_the_flight(driver)
    driver.press("p")
    driver.click("Play on")
    assert isinstance(driver.screen, MatchScreen)
    match = driver.screen.match_view.match
    assert isinstance(match.decision, charge.FleeOrHold)
    assert (match.decision.side, match.path.parent) == (choice.side, Folder.RECORDINGS.path)
    assert path.read_bytes() == before


def test_a_bot_that_plays_on_from_an_example_is_named_as_one(driver):
    watch(driver, min(examples()))
    driver.press("pagedown", "p")
    driver.click("Play on")
    header = driver.screen.match_view.match.header
    assert {header.red.name, header.blue.name} == {"", "Normal bot"}


def write_note(driver, text):
    driver.press("n")
    driver.type(text)
    driver.press("enter")


def test_a_note_on_an_example_goes_into_a_copy_and_shows_as_typed(driver):
    example = examples()[0]
    before, viewer = example.read_bytes(), watch(driver, example)
    driver.press("down")
    write_note(driver, "<b>Zoë</b> ../x")
    assert driver.texts().count("<b>Zoë</b> ../x") == 2  # On the table and in the log.
    assert read_recording(viewer.path).recording.notes[viewer.playback.moment] == "<b>Zoë</b> ../x"
    assert (viewer.path.parent, example.read_bytes()) == (Folder.RECORDINGS.path, before)


def test_a_note_that_is_refused_is_not_lost(driver, path):
    watch(driver, path)
    with closing(Match.resume(path)):
        write_note(driver, "Keep me")
        assert driver.sees("open in another window")
    driver.click("Back to the note")
    driver.press("enter")
    assert read_recording(path).recording.notes[0] == "Keep me"


def test_it_plays_after_the_map_has_gone_and_the_rules_have_changed(
    driver, game, path, monkeypatch
):
    header = replace(game.header, map=MapArt("no-such-map", "Gone", "0"))
    saved(game.up_to(len(game.plays), header), path)
    declared = charge.ChargeDeclared
    monkeypatch.setattr(charge, "ChargeDeclared", lambda *a: replace(declared(*a), rule="new"))
    viewer = watch(driver, path)
    choice = go_to_the_flight(driver)
    assert driver.sees("no odds")
    driver.press("right")
    rest(driver)
    assert viewer.view.animator.state[choice.answer.who].fleeing


def test_damage_is_named_and_the_rest_can_be_watched(driver, path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*lines[:20], b"oops\n", *lines[20:]]))
    driver.drop(path)
    assert driver.sees("line 21 is damaged")
    driver.press("enter", "end")
    assert driver.sees("Unfinished")


def test_the_viewer_exports_the_turn_in_view(driver, path):
    viewer = watch(driver, path)
    driver.press("down", "down", "e")
    for label in ("Report", "Turns", "Save as…", "Save"):
        driver.click(label)
    driver.step()
    (report,) = Folder.EXPORTS.path.iterdir()
    headings = [line for line in report.read_text("utf-8").splitlines() if line.startswith("###")]
    assert [heading[:11] for heading in headings] == ["### Turn 2:"]
    assert driver.screen is viewer


@pytest.mark.parametrize("scale", [1, 1.25])
def test_nothing_is_cut_short(driver, scale):
    driver.resize(1280, 720)
    driver.app.settings = replace(driver.app.settings, interface_scale=scale)
    watch(driver, examples()[0])
    assert driver.overflowing() == []
    go_to_the_flight(driver)
    for key in ("2", "3", "p", "escape", "e"):
        driver.press(key)
        assert driver.overflowing() == []


def test_the_tape_outlasts_the_miniature_that_the_keys_had_put_it_on(driver, path):
    viewer = watch(driver, path)
    driver.press("end")
    rest(driver, 1)
    driver.press("m", "tab", "home")
    rest(driver, 1)
    assert viewer.playback.moment == 0 and driver.sees("Tape measure")
