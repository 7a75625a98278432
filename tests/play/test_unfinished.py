import os
import subprocess
import sys

import pytest

from game.content.finder import ContentFinder
from game.play.folders import Folder
from game.play.headers import header_of
from game.play.match import Match
from game.play.setup import Setup
from game.play.unfinished import campaign_of, latest_unfinished
from game.recording.lines import Seat
from game.rules.dice import Dice
from tests.play.campaigns import begin, fight, write_road


@pytest.fixture(scope="module")
def loaded():
    return Setup().load_scenario(ContentFinder())


def saved_game(loaded, name, played, finished=False):
    header = header_of(loaded, Dice(played), (Seat('"event":"game-ended"'), Seat()))
    match = Match.begin(header, path := Folder.RECORDINGS.path / f"{name}.jsonl")
    if finished:
        fight(match)
    match.close()
    os.utime(path, (played, played))
    return path


def test_it_is_the_latest_that_is_unfinished_readable_and_free(loaded):
    assert latest_unfinished() is None
    saved_game(loaded, "old", 1)
    wanted = saved_game(loaded, "wanted", 2)
    saved_game(loaded, "finished", 3, finished=True)
    held = Match.resume(saved_game(loaded, "held", 4))
    (wanted.parent / "empty.jsonl").touch()
    (wanted.parent / "other.jsonl").write_text('{"title": "Shopping"}\n')
    (wanted.parent / "folder.jsonl").mkdir()
    assert latest_unfinished()[1:] == (wanted, "First game")
    held.close()
    assert latest_unfinished().path.name == "held.jsonl"


def test_a_suffix_in_capitals_is_offered_as_the_library_lists_it(loaded):
    path = saved_game(loaded, "copied", 2)
    path = path.rename(path.with_suffix(".JSONL"))
    saved_game(loaded, "older", 1)
    assert latest_unfinished().path == path


def test_a_game_whose_last_line_is_torn_is_unfinished(loaded):
    path = saved_game(loaded, "torn", 1, finished=True)
    path.write_bytes(path.read_bytes()[:-5])
    assert latest_unfinished().path == path


def test_a_game_whose_end_was_taken_back_is_unfinished(loaded):
    path = saved_game(loaded, "undone", 1, finished=True)
    match = Match.resume(path)
    match.rewind(match.last_choice)
    match.close()
    assert latest_unfinished().path == path


def test_a_damaged_game_that_was_finished_in_a_new_file_is_not_offered_again(loaded):
    path = saved_game(loaded, "damaged", 1)
    path.write_bytes(path.read_bytes() + b"{}\n{}\n")
    os.utime(path, (1, 1))
    fight(match := Match.resume(path))
    match.close()
    assert latest_unfinished() is None


def test_an_encounter_is_continued_as_its_campaign(loaded, tmp_path):
    game, campaign = saved_game(loaded, "game", 1), begin(write_road(tmp_path))
    encounter = campaign.enter().path
    campaign.close()
    assert latest_unfinished().path == campaign_of(encounter) == campaign.path
    assert campaign_of(game) is None


def test_the_title_offers_it_without_loading_the_rules(loaded):
    saved_game(loaded, "game", 1)
    code = (
        "import sys; from game.ui.app import App; from game.ui.screens.title import TitleScreen;"
        "print(TitleScreen(App()).entries[0].label, 'game.rules' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["Continue", "False"]
