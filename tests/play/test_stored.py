"""Whatever an earlier release stored still opens, and means the same."""

import shutil

import pytest

from game.play.campaign import Campaign
from game.play.folders import Folder
from game.play.headers import content_finder
from game.play.lessons.progress import ProgressFile
from game.play.sandbox import read_draft
from game.play.settings import SettingsFile
from game.play.setup import last_setup
from game.play.unfinished import latest_unfinished
from game.recording.reading import read_recording
from game.rules.state import Module, Phase
from tests.golden.make_stored import SETTINGS, SETUP, STORED
from tests.play import campaigns
from tests.ui.own_files import NAME


@pytest.fixture(autouse=True, params=sorted(STORED.iterdir()), ids=lambda path: path.name)
def release(request, home):
    shutil.copytree(request.param, home, dirs_exist_ok=True)


def test_settings_progress_and_the_last_choices():
    assert SettingsFile().load() == (SETTINGS, None)
    progress, problem = ProgressFile().load()
    assert (progress.tried, progress.watched, problem) == (("one",), ("two",), None)
    assert last_setup() == SETUP


def test_a_campaign_goes_on_in_mid_encounter_and_plays_to_its_end():
    campaign = Campaign.resume(latest_unfinished().path)
    assert (campaign.saved.title, campaign.saved.index, campaign.notices) == ("Short road", 1, [])
    assert read_recording(campaign.recording_of(0)).recording.state.phase is Phase.OVER
    assert campaign.match.last_choice is not None
    assert len(campaigns.finish(campaign).outcomes) == 3
    assert latest_unfinished() is None  # Not even the file in which the encounter began.


def test_a_sandbox_save():
    draft, notices = read_draft(Folder.SITUATIONS.path / "shot.toml", content_finder())
    state = draft.state
    assert (draft.title, notices, set(state.modules)) == (NAME, [], set(Module))
    assert (state["a"].at, state["a"].profile.range, state["b"].profile.vitality) == (
        (5, 10),
        12,
        4,
    )
    assert (len(state.layout.terrain), state.layout.control_points) == (1, ((10, 4),))
    assert [play.answer.verb for play in draft.plays if play.chooser][-2:] == ["shoot", "dodge"]
