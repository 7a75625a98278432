"""Games and campaigns stored by each release look as they did, and play on to an end."""

import json
import shutil

import pytest

from game.play.campaign import Campaign
from game.play.match import Match
from game.play.narration import narrate
from game.play.unfinished import latest_unfinished
from game.recording.reading import read_recording
from game.rules.state import Phase
from tests.golden import shown
from tests.play import campaigns
from tests.recording.games import play

RECORDINGS = sorted(shown.STORED_GAMES.glob("*/recordings/*.jsonl"))
CAMPAIGNS = sorted(shown.STORED_GAMES.glob("*/campaigns/*.json"))
SHADES = 3
"""How far a colour may differ, as each processor scales a picture in its own way."""


def as_released(path):
    return json.loads((path.parents[1] / "shown.json").read_text(encoding="utf-8"))[path.name]


def installed(path, home):
    """The file, once its release's whole folder is the player's data folder."""
    shutil.copytree(path.parents[1], home, dirs_exist_ok=True)
    return home / path.parent.name / path.name


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


FINISHED = [path for path in RECORDINGS if as_released(path)["result"]]
UNFINISHED = [path for path in RECORDINGS if path not in FINISHED]


@each(RECORDINGS)
def test_a_game_shows_the_same_course_and_result(path):
    read = read_recording(path)
    recording, released = read.recording, as_released(path)
    assert read.damage is None
    assert shown.course(recording) == released["course"]
    assert shown.result(recording.state) == released["result"]
    assert len(list(narrate(recording.header.start, recording.events()))) > 5


@each(FINISHED)
def test_a_game_shows_the_same_map_art(path):
    now = bytes.fromhex(shown.art(read_recording(path).recording))
    then = bytes.fromhex(as_released(path)["art"])
    assert max(abs(a - b) for a, b in zip(now, then, strict=True)) <= SHADES


@each(UNFINISHED)
def test_an_unfinished_game_plays_on_to_an_end_and_is_saved(path, home):
    stored = read_recording(path).recording.state
    match = Match.resume(installed(path, home))
    assert (match.state.round, match.state.score) == (stored.round, stored.score)
    saved = play(match).path
    match.close()
    assert read_recording(saved).recording.state.phase is Phase.OVER


def test_a_game_that_was_finished_in_a_newer_format_is_not_offered_again(home):
    stored = home / "recordings" / UNFINISHED[0].name
    stored.parent.mkdir(parents=True)
    shutil.copy2(UNFINISHED[0], stored)
    assert latest_unfinished().path == stored
    play(Match.resume(stored)).close()
    assert latest_unfinished() is None


@each(CAMPAIGNS)
def test_a_campaign_plays_on_to_its_end(path, home):
    campaign = Campaign.resume(installed(path, home))
    assert (campaign.saved.index, campaign.match.state.round > 1) == (1, True)
    saved = campaigns.finish(campaign)
    assert len(saved.outcomes) == 3
    if path.parents[1].name == "0.1.0":  # It had no experience or recruits.
        assert not any(m.history or m.successor for m in saved.miniatures.values())
