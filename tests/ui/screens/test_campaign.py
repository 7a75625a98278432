import shutil
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.play.campaign import Campaign
from game.play.folders import Folder
from game.play.saved_campaign import read_saved
from game.play.settings import Settings
from game.play.unfinished import saved_campaigns
from game.recording.lines import Seat
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from game.rules.answers import Faces
from game.rules.campaign.interlude import ChooseRest, ChooseSwap
from game.rules.dice import Throw
from game.rules.memories import FF, Basic, Memory, Source
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Ending, Status
from game.ui import kit
from game.ui.prompts.interlude import cards_for, draw_offers
from game.ui.screens.campaign.camp import CampScreen
from game.ui.screens.campaign.fates import RESTING, SITS_OUT, present_fates
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.title import TitleScreen
from tests.golden.shown import STORED_GAMES
from tests.play.campaigns import begin, fight, some_answer, write_road
from tests.rules.scripted import blue, red, situation

NAME = "<b>Zoë</b> ../x"
SEATS = Seat(NAME), Seat()


@pytest.fixture
def road(driver, tmp_path):
    driver.open(TitleScreen(driver.app))
    return write_road(tmp_path)


def camp(driver, campaign):
    driver.open(CampScreen(driver.app, campaign))
    return campaign


def play_encounter(driver, campaign, avoid=False):
    """Go to the table, and come back from it once the encounter has its outcome."""
    driver.click("Begin the encounter")
    fight(campaign.match, avoid)
    driver.settle()
    if not avoid:
        driver.click("On with the campaign")


def regroup_without_swaps(driver):
    driver.click("Rest and regroup")
    for side in Side:
        driver.click(f"No more swaps for {side.label}")
        driver.settle()


def test_a_new_campaign_takes_the_chosen_warbands_and_players(driver, road):
    driver.click("Campaign")
    driver.click("Next Red’s warband")
    driver.click("Random")
    driver.click("Red’s name")
    driver.type(NAME)
    assert driver.sees("Rain on the marsh") and not driver.overflowing()
    driver.click("Begin the campaign")
    saved = driver.screen.campaign.saved
    assert (saved.red.name, saved.red.warband, saved.blue.bot) == (
        NAME,
        "Lantern Wardens",
        "random",
    )
    assert driver.sees(saved.encounter.story) and not driver.overflowing()


def test_the_interlude_shows_fatigue_then_takes_rest_and_swaps(driver, road):
    driver.app.change_settings(Settings(interface_scale=1.25))
    campaign = camp(driver, begin(road, seats=SEATS))
    assert driver.ui.box.w < 1600
    play_encounter(driver, campaign)
    assert driver.sees("4 fatigue + 1 weather + 1 Sack − 4 Physique gives 2 F/F")
    assert driver.sees("Hardship 5 + load 1 − Physique 4: 2 F/F")
    driver.click("Rest and regroup")
    who = campaign.match.decision.who
    assert driver.sees(f"{NAME} decides") and not driver.find("Undo").enabled
    held = len(campaign.state[who].ff)
    driver.click("Regain Wary (fatigue, aimline 1)")
    driver.click("Undo")
    assert len(campaign.state[who].ff) == held
    driver.click("Regain Wary (fatigue, aimline 1)")
    driver.click("Swap Wary for Keen")
    assert not driver.overflowing()
    while campaign.match.decision is not None:
        driver.press("1")
    driver.click("March on")
    carried = campaign.saved.start[who]
    assert (len(carried.ff), carried.profile.skills[0].name) == (held - 1, "Keen")
    assert driver.sees("A <b>ford</b>.")


@pytest.fixture
def stored_camp(driver, home):
    """A camp saved by the first release, which had made a Javelineer carry a fallen Raider."""
    shutil.copytree(STORED_GAMES / "0.1.0", home, dirs_exist_ok=True)
    driver.open(TitleScreen(driver.app))
    campaign = camp(driver, Campaign.resume(next(Folder.CAMPAIGNS.path.glob("*In-camp.json"))))
    driver.click("OK")
    return campaign


def marked(campaign, fate):
    return {who for who, its in present_fates(campaign).items() if its is fate}


def test_the_owner_sees_the_odds_and_then_picks_a_bearer(driver, stored_camp):
    assert driver.sees("Who carries Raider 1?") and not driver.overflowing()
    # One death roll, and two, on three D10 that each need a 10.
    assert driver.sees("+2 F/F · dies 73%") and driver.sees("+3 F/F · dies 93%")
    assert not driver.sees("SITS OUT")
    driver.click("Warlord carries it")
    assert driver.sees("Warlord carries Raider 1.") and "Rest and regroup" in driver.labels()


@pytest.mark.parametrize("choice", ["Leave Raider 1", "Javelineer carries it"])
def test_sits_out_is_shown_only_for_those_who_will(driver, stored_camp, choice):
    driver.click(choice)
    driver.click("Rest and regroup")
    shown = [marked(stored_camp, SITS_OUT)]
    assert marked(stored_camp, RESTING) and driver.sees("SITS OUT")
    while stored_camp.match.decision is not None:
        driver.press("1")
        shown.append(marked(stored_camp, SITS_OUT))
    driver.click("March on")
    start = stored_camp.saved.start.miniatures
    benched = {who for who, m in start.items() if m.status is Status.INCAPACITATED}
    assert shown == [benched] * len(shown)
    assert ("red-raider-1" in benched) is choice.startswith("Leave")


def test_a_hasty_enter_risks_no_bearer(driver, stored_camp):
    driver.press("enter")
    assert driver.sees("Raider 1 is left to straggle home")


def test_a_pip_in_camp_is_filled_for_what_is_left_as_at_the_table(driver, road, monkeypatch):
    campaign, drawn = begin(road), set()
    hurt = {id: replace(m, ff=(FF(9),)) for id, m in campaign.saved.miniatures.items()}
    campaign.saved = replace(campaign.saved, miniatures=hurt)
    monkeypatch.setattr(kit, "wound_pips", lambda _, at, left, total, **k: drawn.add((left, total)))
    camp(driver, campaign)
    assert drawn == {(3, 4)}


def test_continue_returns_to_the_same_decision_in_the_interlude(driver, road):
    campaign = camp(driver, begin(road))
    play_encounter(driver, campaign)
    driver.press("enter", "1")
    question = campaign.match.decision.question
    driver.click("Back")
    driver.click("Continue")
    assert driver.sees(question)


def test_after_an_avoided_encounter_each_side_declines_its_swaps_at_once(driver, road):
    campaign = camp(driver, begin(road))
    play_encounter(driver, campaign, avoid=True)
    assert driver.sees("With no battle: fatigue 0")
    driver.click("Rest and regroup")
    for side in Side:
        assert isinstance(campaign.match.decision, ChooseSwap)
        driver.click(f"No more swaps for {side.label}")
        driver.settle()
    driver.click("March on")
    assert campaign.saved.index == 1


def test_forfeits_lead_to_the_winner_with_no_table(driver, road):
    campaign = begin(road, seats=SEATS)
    left = {
        id: replace(m, status=Status.DEAD) if m.side is Side.BLUE else m
        for id, m in campaign.saved.miniatures.items()
    }
    encounters = campaign.saved.encounters
    no_recruits = tuple(replace(e, table=replace(e.table, ledger=None)) for e in encounters)
    campaign.saved = replace(campaign.saved, miniatures=left, encounters=no_recruits)
    camp(driver, campaign)
    assert driver.sees("Blue can field nobody") and driver.sees("FALLEN")
    for _ in range(20):
        if not campaign.saved.over:
            driver.press("enter")
            assert isinstance(driver.screen, CampScreen)
    assert driver.sees(f"{NAME} wins the campaign") and driver.sees("Blue forfeited")
    assert not driver.overflowing()


def test_typed_dice_are_asked_for_in_the_interlude(driver, road):
    campaign = begin(road, typed_dice=True)
    match, face = campaign.enter(), 0
    while match.state.outcome is None:
        if isinstance(throw := match.decision, Throw):
            match.answer(
                match.decision.side, Faces(throw.side, ((face := face + 1) % 2 + 1,) * throw.count)
            )
        else:
            match.answer(match.decision.side, some_answer(match))
    camp(driver, campaign)
    before = len(match.recording.plays)
    while isinstance(match.decision, Throw):
        driver.click("2")
    assert isinstance(match.decision, ChooseRest) and "Rest and regroup" in driver.labels()
    assert Faces(Side.BLUE, (2,)) in [play.answer for play in match.recording.plays[before:]]


def test_two_bots_play_a_campaign_through_the_screens(driver, road):
    campaign = camp(driver, begin(road, seats=(Seat(bot="random"), Seat(bot="random"))))
    results = set()
    for _ in range(2000):
        if isinstance(driver.screen, ResultScreen):
            results.add(driver.screen.header.title)
        elif campaign.saved.over:
            break
        driver.step(1) if driver.screen.animating else driver.press("enter")
    unfought = Ending.AVOIDED, Ending.FORFEIT
    fought = {e.title for e in campaign.saved.encounters if e.outcome.ending not in unfought}
    assert results == fought != set() and driver.sees("Leave the table")
    for index in range(3):
        assert first_difference(read_recording(campaign.recording_of(index)).recording) is None


def test_campaigns_are_listed_opened_and_deleted(driver, road):
    begin(road, seats=SEATS).close()
    (Folder.CAMPAIGNS.path / "torn.json").write_text("{")
    driver.click("Campaign")
    driver.click("torn.json")
    assert driver.sees("is damaged") and driver.sees(f"{NAME} against Blue")
    driver.click("Delete")
    driver.click("Delete")
    assert len(saved_campaigns()) == 1
    driver.click("Continue")
    assert isinstance(driver.screen, CampScreen)


def test_a_campaign_that_another_window_has_opened_meanwhile_is_not_deleted(driver, road):
    begin(road).close()
    (path,) = saved_campaigns()
    driver.click("Campaign")
    with closing(Campaign.resume(path)):
        driver.click("Delete")
        driver.click("Delete")
        assert path.exists() and driver.sees("open in another window")


def test_the_chosen_campaign_stays_chosen_when_a_question_is_cancelled(driver, road):
    for _ in range(2):
        begin(road).close()
    kept, chosen = saved_campaigns()
    for label in ("Campaign", chosen.name, "Delete", "Cancel", "Delete", "Delete"):
        driver.click(label)
    assert saved_campaigns() == [kept]


def test_a_dropped_campaign_can_be_begun_and_is_not_left_unsaved_by_accident(driver, road):
    Folder.CAMPAIGNS.path.touch()
    driver.drop(road)
    driver.click("Begin the campaign")
    assert driver.sees("cannot be saved")
    driver.click("OK")
    assert "Save elsewhere" in driver.labels()
    driver.press("escape")
    assert driver.sees("will be lost")


def test_a_veteran_learns_and_a_recruit_joins_whatever_becomes_of_the_files(driver, road):
    campaign = begin(road)
    (road.parent / "carters.toml").unlink()
    veteran, dead = "red-carter-1", "red-carter-2"
    state = campaign.saved.warbands.changing(veteran, experience=3)
    state = state.changing(dead, status=Status.DEAD)
    campaign.saved = replace(campaign.saved, miniatures=state.miniatures)
    play_encounter(driver, camp(driver, campaign), avoid=True)
    regroup_without_swaps(driver)
    assert driver.sees("Aggressive 5/4+, up from 4/4+") and not driver.overflowing()
    driver.click("Learn Prowess")
    assert driver.sees("for 1 empty place") and not driver.overflowing()
    driver.click("Recruit Carter")
    driver.click("March on")
    assert driver.sees("Learnt Prowess.") and driver.sees("Took the place of Red Carter 2.")
    path, purse = campaign.path, campaign.state.ledger.purse
    driver.click("Back")
    start = read_saved(path).start
    assert [m.name for m in start.standing(Side.RED)] == ["Red Carter 1", "Carter 3"]
    assert start[veteran].profile.aggressive.dice == 5
    assert start.ledger.purse == purse and purse.red > purse.blue > 0  # Red left, so is behind.


def test_a_double_click_on_march_on_stops_at_the_briefing(driver, road):
    campaign = camp(driver, begin(road))
    play_encounter(driver, campaign, avoid=True)
    regroup_without_swaps(driver)
    driver.double_click("March on")
    assert campaign.saved.index == 1 and campaign.match is None
    driver.click("Begin the encounter")
    assert campaign.match is not None


def test_a_double_click_on_a_card_answers_one_question(driver, road):
    campaign = camp(driver, begin(road))
    play_encounter(driver, campaign)
    driver.click("Rest and regroup")
    plays = campaign.match.recording.plays
    while campaign.match.decision is not None:
        spot, before = driver.find(driver.screen._cards[0].label).box.centre, len(plays)
        driver.double_click(spot)
        assert sum(play.chooser is not None for play in plays[before:]) == 1


def test_a_second_block_is_offered_as_what_both_take_off(driver, road):
    campaign, veteran = begin(road), "red-carter-1"
    profile = campaign.saved.warbands[veteran].profile
    profile = replace(profile, memories=(*profile.memories, Memory(Basic.BLOCK, 10)))
    state = campaign.saved.warbands.changing(veteran, experience=5, profile=profile)
    campaign.saved = replace(campaign.saved, miniatures=state.miniatures)
    play_encounter(driver, camp(driver, campaign), avoid=True)
    regroup_without_swaps(driver)
    assert driver.sees("Takes 2 off each attack’s damage, up from 1.") and not driver.overflowing()


def test_each_rest_says_what_it_does_to_the_chance_of_instinct(driver):
    state = situation(a=red(5), b=blue(10)).state
    state = state.changing("a", ff=(FF(10), FF(8), FF(8, Source.FATIGUE)))
    decision = ChooseRest(position_of(state), "a", ("a",))
    cards = cards_for(decision)
    driver.show(lambda ui: draw_offers(ui, kit.Box(0, 0, 420, 600), decision, cards))
    assert not driver.overflowing()
    assert cards[0].label == "Shed 1 F/F (injury, aimline 10)"
    assert all("Leaves 2 F/F" in card.more for card in cards)
    assert "falls from 40% to 30%" in cards[0].more and "stays at 40%" in cards[1].more
