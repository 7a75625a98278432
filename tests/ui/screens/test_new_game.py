import shutil

import pytest

from game.content.finder import ContentFinder, ContentKind
from game.content.maps import read_map
from game.content.whole_files import write_atomically
from game.play.folders import Folder
from game.play.settings import Settings
from game.play.setup import Setup, remember
from game.recording.reading import read_recording
from game.rules.dice import Dice
from game.rules.sides import Side
from game.rules.state import Module
from game.ui.screens.title import TitleScreen
from tests.play.campaigns import BAND

NAME = "<b>Zoë</b> ../x"


@pytest.fixture
def title(driver):
    driver.open(TitleScreen(driver.app))


def start(driver):
    """Start the game, go back to the title, and give the header that was saved."""
    before = set(Folder.RECORDINGS.path.glob("*.jsonl"))
    driver.click("Start the game")
    assert [type(each).__name__ for each in driver.app.screens] == ["TitleScreen", "MatchScreen"]
    driver.app.pop()
    driver.post()
    (path,) = set(Folder.RECORDINGS.path.glob("*.jsonl")) - before
    return read_recording(path).recording.header


def test_one_click_starts_the_first_game_and_continue_returns_to_it(driver, title):
    assert "Continue" not in driver.labels()
    driver.click("New game")
    header = start(driver)
    assert (header.title, len(header.start.miniatures)) == ("First game", 6)
    assert driver.sees("First game")
    driver.click("Continue")
    assert driver.screen.match.header == header


def test_every_choice_reaches_the_game_and_is_remembered(driver, title):
    driver.click("New game")
    for label in "Skirmish", "Previous Map", "Next Blue’s warband", "Random", "Fight or Flight":
        driver.click(label)
    driver.click("Typed dice")
    driver.click("Red’s name")
    driver.type(NAME)
    header = start(driver)
    assert (header.title, header.map.name, header.dice) == ("Skirmish", "ruin", Dice(None))
    assert (header.red.name, header.blue.bot) == (NAME, "random")
    assert header.blue.warband != "Lantern Wardens"
    assert header.start.modules == (Module.FIGHT_OR_FLIGHT,)
    driver.click("New game")
    again = start(driver)
    assert (again.start, again.red, again.blue) == (header.start, header.red, header.blue)


def test_a_mission_is_remembered_until_another_scenario_is_chosen(driver, title):
    driver.click("New game")
    driver.click("Ground to hold")
    driver.click("Next Mission")
    assert start(driver).start.mission == "domination"
    driver.click("New game")
    assert start(driver).start.mission == "domination"
    driver.click("New game")
    driver.click("Skirmish")
    driver.click("Ground to hold")
    assert start(driver).start.mission == "hold"


def test_a_remembered_mission_that_is_unknown_gives_way_to_the_scenarios(driver, title, home):
    write_atomically(home / "new-game.json", '{"scenario": "tug-of-war", "mission": "gone"}')
    driver.click("New game")
    assert start(driver).start.mission == "domination"


def test_a_module_that_the_scenario_needs_stays_on_only_for_it(driver, title):
    driver.click("New game")
    driver.click("Chance meeting")
    assert not driver.find("Withdrawal").enabled
    driver.click("First game")
    assert start(driver).start.modules == ()


def test_broken_files_show_their_problems_and_stop_nothing(driver, title, home):
    write_atomically(home / "scenarios" / "typo.toml", 'titel = "Mine"')
    write_atomically(Folder.WARBANDS.path / "torn.toml", "name = ")
    write_atomically(Folder.MAPS.path / "torn.tmx", "<map")
    write_atomically(home / "new-game.json", "{")
    driver.click("New game")
    driver.wheel("Scenario rows", -20)
    driver.click("typo")
    assert driver.sees('Did you mean "title"?') and not driver.find("Start the game").enabled
    driver.wheel("Scenario rows", 20)
    driver.click("Skirmish")
    for kind, file in ("Blue’s warband", "torn.toml"), ("Map", "torn.tmx"):
        driver.click(f"Next {kind}")
        assert driver.sees(file) and not driver.find("Start the game").enabled
        driver.click(f"Previous {kind}")
    assert start(driver).title == "Skirmish"


def test_a_dropped_warband_with_no_roles_plays_and_may_later_vanish(driver, title, tmp_path):
    write_atomically(path := tmp_path / "Carters.TOML", BAND.replace("count = 2", "count = 30"))
    driver.drop(path)
    header = start(driver)
    assert (header.red.warband, len(header.start.standing(Side.RED))) == ("Carters", 3)
    path.unlink()
    driver.click("New game")
    assert driver.sees("cannot be set up again")
    assert start(driver).red.warband == "Ashen Reavers"


def test_a_dropped_scenario_and_map_are_chosen(driver, title, tmp_path):
    driver.drop(shutil.copy(ContentFinder().find(ContentKind.SCENARIO, "open-ground"), tmp_path))
    driver.drop(ContentFinder().find(ContentKind.MAP, "ruin"))
    header = start(driver)
    assert (header.title, header.map.name) == ("Open ground", "ruin")


@pytest.mark.parametrize("name", ["photo.png", "torn.toml", "other.json"])
def test_a_file_that_is_not_ours_is_named(driver, title, tmp_path, name):
    (tmp_path / name).write_text("{")
    driver.drop(tmp_path / name)
    assert driver.sees("cannot be opened") and driver.sees(name)


def test_it_fits_at_the_largest_scale(driver, title):
    driver.app.change_settings(Settings(interface_scale=1.25, red_name=NAME))
    driver.resize(1280, 720)
    driver.click("New game")
    assert not driver.overflowing()
    driver.wheel("Scenario rows", -20)
    driver.click("The drowned road")
    assert not driver.overflowing()


def test_a_random_map_stays_until_another_is_asked_for_and_is_new_each_game(driver, title):
    def table():
        return driver.screen.game.state.layout.terrain

    remember(Setup(map="random"))
    driver.click("New game")
    first = table()
    driver.click("Withdrawal")
    assert table() == first and not driver.overflowing()
    driver.click("Another")
    second = table()
    assert start(driver).start.layout.terrain == second != first
    driver.click("New game")
    third = table()
    driver.click("Save")
    (saved,) = Folder.MAPS.path.glob("table-*.tmx")
    assert read_map(saved).layout.terrain == third == table() != second


def test_it_offers_the_battle_maps_and_gives_any_other_control_points(driver, title):
    driver.click("New game")
    maps = ContentFinder().list(ContentKind.MAP)
    assert driver.screen.maps == ["field", "green", "marsh", "ruin", "village", "random"]
    driver.drop(maps["meadow"])
    assert len(driver.screen.game.state.layout.control_points) == 3
    assert not driver.sees("nobody scores")
