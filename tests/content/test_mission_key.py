"""The key `mission` in scenarios and campaigns, a map's landmarks, and what `check` says."""

import pytest

from game.content.campaign import load_encounters, read_campaign
from game.content.finder import ContentFinder
from game.content.maps import read_map
from game.content.problems import BadFile
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.play.checking import check, examine
from tests.rules.missions.heist import installed

FINDER = ContentFinder()
SCENARIO = """title = "T"\nmap = "meadow"\nmission = "{}"
red.warband = "reavers"\nblue.warband = "wardens"\n"""
CAMPAIGN = """title = "T"\nred = "reavers"\nblue = "wardens"
encounters = [{{ title = "A", map = "meadow" }},
{{ title = "B", map = "meadow", mission = "{}" }}]"""
MAP = """<map orientation="orthogonal" width="36" height="36" tilewidth="64" tileheight="64">
<objectgroup name="Mission"><object type="Mission Landmark" name="{}" x="640" y="320"><point/>
</object></objectgroup></map>"""


@pytest.fixture
def written(tmp_path):
    def write(text, name="file.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    with installed():
        yield write


def test_a_scenario_names_its_mission(written):
    state = load_scenario(read_scenario(written(SCENARIO.format("Heist")), FINDER), FINDER).state
    assert state.mission == "heist" and state.tokens and state.reserves(state.turn)


def test_each_encounter_names_its_mission(written):
    campaign = read_campaign(written(CAMPAIGN.format("heist")), FINDER)
    loaded = load_encounters(campaign, FINDER, {})
    assert [each.state.mission for each in loaded] == ["hold", "heist"]


@pytest.mark.parametrize("text", [SCENARIO, CAMPAIGN])
def test_an_unknown_mission_is_named(written, text):
    with pytest.raises(BadFile, match=r'no mission "hiest".*heist'):
        check(written(text.format("hiest")))


def test_check_says_what_the_map_lacks_for_the_mission(written):
    assert "Heist: With no gem marked" in check(written(SCENARIO.format("heist")))
    assert examine(written(MAP.format("gem"), "map.tmx")).warnings == ()
    [warning] = examine(written(MAP.format("jewel"), "map.tmx")).warnings
    assert warning.startswith("Heist: With no gem marked")


def test_a_map_marks_a_place_by_name(written):
    assert read_map(written(MAP.format(" Gem"), "map.tmx")).layout.marked("gem") == ((10, 5),)
    with pytest.raises(BadFile, match="has no name"):
        read_map(written(MAP.format(""), "nameless.tmx"))
