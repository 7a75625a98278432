import pytest

from game.analysis.luck import side_luck
from game.content.finder import ContentFinder
from game.play.headers import header_of, usual_path
from game.play.match import Match
from game.play.settings import Settings
from game.play.setup import Setup
from game.recording.lines import Seat
from game.rules.dice import Dice
from game.rules.sides import Side
from game.ui.navigation import ToMatch
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.title import TitleScreen
from tests.play.campaigns import fight

SEATS = Seat("<b>Zoë</b> ../x"), Seat("Random bot", bot="random")


def finished(driver, setup, avoid=False):
    header = header_of(setup.load_scenario(ContentFinder()), Dice(4), SEATS)
    fight(match := Match.begin(header, usual_path(header)), avoid)
    driver.open(TitleScreen(driver.app))
    driver.app.go(ToMatch(match))
    driver.settle()
    assert isinstance(driver.screen, ResultScreen)
    return match


@pytest.mark.parametrize("scenario", ["first-game", "skirmish"])
def test_it_shows_the_verdict_the_deeds_and_the_dice(driver, scenario):
    driver.app.change_settings(Settings(interface_scale=1.25))
    match = finished(driver, Setup(scenario=scenario))
    winner = match.state.outcome.winner
    assert driver.sees(f"{match.header.name_of(winner)} wins" if winner else "A draw")
    assert all(driver.sees(m.name) for m in match.state.miniatures.values())
    for side in Side:
        luck = side_luck(match.recording.events(), side)
        assert driver.sees(luck.sentence) and driver.sees(f"{luck.expected:.1f} expected")
    assert driver.sees("Control") and driver.sees("Points") and not driver.sees("Flags")
    assert driver.sees("Round 1") and not driver.overflowing()
    driver.press("escape")
    assert isinstance(driver.screen, TitleScreen) and "Continue" not in driver.labels()


def test_an_avoided_game_has_a_result_too(driver):
    finished(driver, Setup(scenario="chance-meeting"), avoid=True)
    assert driver.sees("No battle today") and driver.sees("No dice were rolled in combat.")


@pytest.mark.parametrize(("label", "red"), [("Rematch", SEATS[0]), ("Swap sides", SEATS[1])])
def test_a_rematch_has_the_same_start_and_new_dice(driver, label, red):
    old = finished(driver, Setup()).header
    driver.click(label)
    new = driver.screen.match.header
    assert (new.start, new.red.warband) == (old.start, old.red.warband) and new.dice != old.dice
    assert (new.red.name, new.red.bot) == (red.name, red.bot)
    assert len(driver.app.screens) == 2
    assert driver.sees(f"{SEATS[0].name} now plays Blue") == (label == "Swap sides")


def test_the_replay_opens_from_the_result_and_from_the_dropped_file(driver, home):
    finished(driver, Setup())
    driver.click("Watch the replay")
    assert "Play from here" in driver.labels()
    driver.app.pop_to(driver.app.screens[0])
    driver.drop(next(home.glob("recordings/*.jsonl")))
    assert "Play from here" in driver.labels()


def test_a_game_that_could_not_be_saved_can_still_be_watched(driver):
    fight(match := Match.begin(header_of(Setup().load_scenario(ContentFinder()), Dice(4)), None))
    driver.open(ResultScreen(driver.app, match.recording, None))
    driver.click("Watch the replay")
    assert "Play from here" in driver.labels()
