import pytest
from msgspec.structs import replace

from game.play.match import Match
from game.play.report import report
from game.play.setup import last_setup
from game.recording.lines import Seat
from game.recording.timeline import Span, Timeline
from game.rules.answers import Dodge, Flee
from game.rules.sides import Side
from game.rules.state import Ending, Outcome
from game.ui.navigation import ToNewGame, ToReplay, ToResult
from game.ui.screens.campaign.camp import CampScreen
from game.ui.screens.replay.full_log import FullLog
from tests.play.campaigns import begin, write_road
from tests.recording.games import eventful
from tests.ui.prompts.match_driver import MatchDriver, scenario_match


def timed(driver, folder, seconds=60, **options):
    header = replace(scenario_match(folder, **options).header, clock=seconds)
    return MatchDriver(driver, Match.begin(header, None))


def think(driver, seconds):
    driver.step(0)
    for _ in range(seconds):
        driver.step(1)


def test_in_hot_seat_a_move_is_taken_back_only_if_the_other_player_allows_it(driver, tmp_path):
    player = MatchDriver(driver, scenario_match(tmp_path))
    player.choose("Go first")
    for reply, stands in (("It stands", True), ("Allow it", False)):
        player.press("ctrl+z")
        assert player.sees("Take it back?")
        player.choose(reply)
        assert (player.match.last_choice is not None) == stands


def test_either_side_concedes_from_the_menu_once_it_has_confirmed(driver, tmp_path):
    player = MatchDriver(driver, scenario_match(tmp_path))
    waiting = player.match.decision.side.other
    for reply in ("Play on", f"{waiting.label} concedes"):
        assert player.match.state.outcome is None
        for label in ("Menu", "Concede", reply):
            player.choose(label)
    assert player.match.state.outcome == Outcome(waiting.other, Ending.CONCEDED)


def test_against_a_bot_only_the_person_concedes_or_has_a_clock(driver, tmp_path):
    player = timed(driver, tmp_path, seats=(Seat(bot="random"), Seat()))
    assert list(player.match_view.view.clocks) == [Side.BLUE]
    for label in ("Menu", "Concede", "Concede"):
        player.choose(label)
    assert player.match.state.outcome == Outcome(Side.RED, Ending.CONCEDED)


def test_a_clock_runs_at_a_prompt_and_not_in_a_menu_or_an_animation(driver, tmp_path):
    player = timed(driver, tmp_path)
    match, side = player.match, player.match.decision.side
    think(driver, 3)
    assert driver.sees("0:57") and match.clocks.left(side.other) == 60
    player.choose("Menu")
    think(driver, 5)
    player.choose("Resume")
    assert 56.5 < match.clocks.left(side) <= 57
    player.choose("Go first")
    player.match_view.give(match.decision.offers[0])
    before = [match.clocks.left(each) for each in Side]
    driver.step(0.05)
    driver.step(0.05)
    assert player.match_view.view.animator.busy
    assert [match.clocks.left(each) for each in Side] == before


def test_the_result_replay_and_report_show_the_clock_and_what_was_taken_back(driver, tmp_path):
    player = timed(driver, tmp_path, seconds=3)
    side, recording = player.match.decision.side, player.match.recording
    for label in ("Go first", "Undo", "Allow it"):
        player.choose(label)
    think(driver, 4)
    ending, summary = f"{side.label} has run out of time", "0:00 left of 0:03"
    taken = f"{side.label} takes back “Go first”, with {side.other.label}’s consent."
    timeline = Timeline(recording)
    written = report(timeline, Span(0, timeline.end), {})
    assert all(words in written for words in (ending, summary, taken))
    driver.app.go(ToResult(recording, None))
    driver.step()
    assert driver.sees(ending) and driver.sees(f"{summary} · 1 move taken back")
    driver.app.go(ToReplay(recording))
    driver.step()
    assert driver.sees("0:03") and not driver.sees("0:00")
    driver.press("end")
    driver.step()
    assert driver.sees("0:00") and taken in [row.text for row in FullLog(timeline).rows]


def test_a_clock_chosen_for_a_new_game_is_used_and_remembered(driver):
    driver.app.go(ToNewGame())
    driver.step()
    for label in ("Next Clock", "Next Clock", "Start the game"):
        driver.click(label)
    assert driver.screen.match.header.clock == 600 and last_setup().clock_minutes == 10


@pytest.mark.parametrize("unsaid", [Flee, Dodge])
def test_a_game_conceded_in_the_middle_of_a_fight_has_its_result_and_replay(driver, unsaid):
    source = eventful()
    plays = next(
        n for n, p in enumerate(source.plays) if isinstance(p.answer, unsaid) and p.chooser
    )
    player = MatchDriver(driver, Match(source.up_to(plays, source.header)))
    for label in ("Menu", "Concede", "Red concedes"):
        player.choose(label)
    for request in (ToResult(player.match.recording, None), ToReplay(player.match.recording)):
        driver.app.go(request)
        driver.step()
        driver.press("end")
        assert driver.sees("Blue wins") and driver.sees("Red concedes.")


def test_conceding_an_encounter_leads_on_to_the_camp(driver, tmp_path):
    campaign = begin(write_road(tmp_path))
    driver.open(CampScreen(driver.app, campaign))
    for label in ("Begin the encounter", "Menu", "Concede", "Blue concedes"):
        driver.click(label)
    driver.settle()
    driver.click("On with the campaign")
    assert driver.sees("Blue conceded") and campaign.score[Side.RED] == 3
