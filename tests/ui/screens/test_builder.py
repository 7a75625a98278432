"""The warband builder, through its screens."""

from concurrent.futures import wait

import pygame
import pytest
from PIL import Image

from game.content.finder import ContentFinder, ContentKind
from game.content.pricing.prices import warband_price
from game.content.warband import MOST_IN_WARBAND, read_warband
from game.play.builder import edits
from game.play.builder.draft import kept_drafts
from game.play.builder.recruiting import recruit_lists
from game.play.builder.review import SheetReview
from game.play.checking import check
from game.play.folders import Folder
from game.rules.dice import Dice
from game.rules.sides import Side
from game.ui.kit import Box, palette
from game.ui.navigation import ToNewGame, ToSettings, ToTitle
from game.ui.screens.builder import total
from game.ui.screens.builder.screen import BuilderScreen
from game.ui.screens.faults import recover
from game.ui.screens.match import MatchScreen
from game.ui.screens.new_game import NewGameScreen
from tests.systems import room_for
from tests.ui.driver import Driver

NAME = "<b>Zoë</b> ../x"
FIRST, SECOND = (recruit.name for recruit in recruit_lists()[0].recruits[:2])


@pytest.fixture
def driver(home):
    with Driver((1280, 720)) as driver:
        driver.app.go(ToTitle())
        driver.post()
        yield driver


def click(driver, *labels):
    for label in labels:
        driver.click(label)


def retype(driver, label, text):
    driver.click(label)
    driver.press("ctrl+a")
    driver.type(text)


def test_a_warband_is_built_saved_reopened_and_played(driver, home, tmp_path):
    click(driver, "Warbands", "From nothing")
    assert not driver.find("Save and play").enabled
    retype(driver, "Warband’s name", NAME)
    click(driver, f"Recruit {FIRST}", f"Recruit {SECOND}", "Next How many", "Single one out")
    retype(driver, "Miniature’s name", NAME)
    Image.new("RGB", (64, 64), "teal").save(picture := tmp_path / "zoë.png")
    driver.drop(picture)
    click(driver, "Edit numbers, skills and sculpt", "Next Wounds", "Invent a skill")
    retype(driver, "Name", "Spite")
    click(driver, "When", "When an enemy charges it", "Add an effect", "Wound")
    click(driver, "Keep this skill", "Done")
    assert driver.texts().count(NAME) >= 3 and not driver.overflowing()
    assert driver.sees("It has 3 miniatures, and needs at least")
    driver.press("ctrl+s")

    (path,) = home.rglob("*.toml")
    assert path == Folder.WARBANDS.path / "b-Zoë-b-x.toml" and not kept_drafts()
    check(path)
    assert str(warband_price(read_warband(path))) in driver.texts()

    click(driver, "Back", "Back", "Warbands", NAME, "Save and play")
    assert NAME in driver.texts()
    driver.press("enter")
    assert isinstance(driver.screen, MatchScreen)
    ours = driver.screen.match.state.standing(Side.RED)
    assert [miniature.name for miniature in ours] == [FIRST, SECOND, NAME]
    usual, own = (miniature.profile for miniature in ours[1:])
    assert own.wounds == usual.wounds + 1 and own.skill("spite") and own.picture_fingerprint


def test_it_is_built_by_keyboard_from_the_new_game_screen_for_that_side(driver):
    driver.app.go(ToNewGame())
    driver.post()
    while driver.ui.focus != "build/blue":
        driver.press("tab")
    driver.press("enter", "enter")
    driver.tab_to("Recruits")
    driver.press("down", "enter", "down", "down", "r", "ctrl+z", "ctrl+z", "ctrl+y")
    driver.tab_to("Save and play")
    driver.press("enter")
    assert [type(screen) for screen in driver.app.screens[1:]] == [NewGameScreen]
    assert [m.name for m in driver.screen.game.state.standing(Side.BLUE)] == [FIRST]


@pytest.mark.parametrize("how", ["leaving", "quitting", "a fault"])
def test_unsaved_work_is_there_next_time(driver, how):
    click(driver, "Warbands", "From nothing", f"Recruit {FIRST}", "Edit numbers, skills and sculpt")
    retype(driver, "Name", NAME)
    if how == "a fault":
        recover(driver.app, KeyError("made up"), print)
    elif how == "quitting":
        click(driver, "Done")
        driver.app.ask_to_quit()
        assert not driver.app.screens
    else:
        click(driver, "Done", "Back")
    driver.app.go(ToTitle())
    driver.post()
    click(driver, "Warbands")
    assert driver.sees("Not saved")
    click(driver, "New warband")
    assert NAME in driver.texts()


def test_a_miniature_that_was_never_invented_is_not_there_next_time(driver):
    click(driver, "Warbands", "From nothing", f"Recruit {FIRST}", "Save", "Invent a miniature")
    driver.app.ask_to_quit()
    assert not driver.app.screens and not kept_drafts()


def test_save_and_play_goes_back_no_further_than_the_nearest_new_game(driver):
    driver.app.go(ToNewGame())
    driver.app.go(ToSettings())
    driver.app.go(ToNewGame())
    driver.post()
    before = [*driver.app.screens]
    click(driver, "Build", "From nothing", f"Recruit {FIRST}", "Save and play")
    assert driver.app.screens == before


def test_work_that_cannot_be_kept_is_not_left_unasked(driver):
    click(driver, "Warbands", "From nothing")
    with room_for(0):
        click(driver, f"Recruit {FIRST}", "Back")
        assert driver.sees("they are lost")
        click(driver, "Cancel", "Save")
        assert driver.sees("The warband is not saved")
    click(driver, "OK", "Save")
    assert len(read_warband(driver.screen.draft.path).roster) == 1


def test_a_skill_of_the_whole_warband_is_priced_and_saved(driver):
    click(driver, "Warbands", "From nothing", f"Recruit {FIRST}", "The whole warband")
    before = driver.screen.bench.review.points
    click(driver, "Invent a skill")
    retype(driver, "Name", "Spite")
    click(driver, "When", "When an enemy charges it", "Add an effect", "Wound")
    click(driver, "Keep this skill", "Save")
    warband = read_warband(driver.screen.draft.path)
    assert [skill.name for skill in warband.skills] == ["Spite"]
    assert warband_price(warband) > before and str(warband_price(warband)) in driver.texts()


def test_a_damaged_picture_is_refused_in_words(driver, tmp_path):
    click(driver, "Warbands", "From nothing", f"Recruit {FIRST}")
    (picture := tmp_path / "torn.png").write_bytes(b"not a picture")
    driver.drop(picture)
    assert driver.sees("That picture cannot be used") and driver.sees("torn.png")
    click(driver, "OK")
    assert not any(entry.picture for entry in driver.screen.draft.sheet.miniatures.values())


def test_every_built_in_warband_and_recruit_fits_the_smallest_window(driver):
    click(driver, "Warbands")
    for path in ContentFinder().list(ContentKind.WARBAND).values():
        driver.drop(path)
        assert isinstance(driver.screen, BuilderScreen) and not driver.overflowing()
        driver.tab_to("Recruits")
        for _ in recruit_lists()[driver.screen.faction].recruits:
            driver.press("down")
            assert not driver.overflowing()
        click(driver, "Back")
    assert not kept_drafts()


def test_try_it_counts_games_from_both_seats_for_the_same_warband(driver, monkeypatch):
    monkeypatch.setattr("game.ui.screens.builder.trying.GAMES", 2)
    monkeypatch.setattr("game.play.builder.trial.fresh_dice", lambda: Dice(1))
    click(driver, "Warbands", "From nothing", "Invent a miniature", "Done", "Try it")
    click(driver, "Play 2 games")
    assert driver.sees("0 of 2 games played")
    wait(driver.screen.trial.playing)
    driver.post()
    # One trooper against a whole warband.
    assert driver.sees("0 won · 2 lost") and driver.sees("at 95% confidence")
    assert not driver.overflowing()


def test_cards_are_printed_from_unsaved_work(driver):
    click(driver, "Warbands", "From nothing", f"Recruit {FIRST}")
    retype(driver, "Warband’s name", NAME)
    click(driver, "Print cards", "Letter", "Save")
    assert (Folder.EXPORTS.path / "b-Zoë-b-x.pdf").read_bytes().startswith(b"%PDF")


def test_a_full_warband_says_that_nobody_more_can_be_invented(driver):
    click(driver, "Warbands", "From nothing", f"Recruit {FIRST}")
    bench = driver.screen.bench
    bench.draft.change(edits.with_count(bench.sheet, bench.key, MOST_IN_WARBAND))
    click(driver, "Invent a miniature")
    assert isinstance(driver.screen, BuilderScreen)
    assert driver.app.toasts[-1].text == f"A warband has at most {MOST_IN_WARBAND} miniatures."


def test_typing_after_one_click_replaces_a_name_and_after_two_adds_to_it(driver):
    click(driver, "Warbands", "From nothing", "Warband’s name")
    driver.type("Fox")
    assert driver.screen.draft.sheet.name == "Fox"
    click(driver, "Warband’s name")
    driver.type("es")
    assert driver.screen.draft.sheet.name == "Foxes"


def test_unsaved_work_that_cannot_be_read_is_named_and_left_alone(driver):
    damaged = Folder.DRAFTS.path / "damaged.json"
    damaged.parent.mkdir(parents=True, exist_ok=True)
    damaged.write_text("{")
    click(driver, "Warbands")
    assert ["damaged.json is unreadable" in toast.text for toast in driver.app.toasts] == [True]
    assert damaged.read_text() == "{"


def test_a_warband_is_deleted_only_once_that_is_confirmed(driver):
    path = Folder.WARBANDS.path / "titans.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('name = "Titans"\n[miniatures.titan]\n')
    click(driver, "Warbands", "Delete Titans", "Cancel")
    assert path.exists()
    click(driver, "Delete Titans", "Delete")
    assert not path.exists() and not driver.sees("Titans")
    assert not any(label.startswith("Delete") for label in driver.labels())


def test_a_price_of_five_figures_is_shown_whole(driver):
    path = Folder.WARBANDS.path / "titans.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text('name = "Titans"\n[miniatures.titan]\ncount = 40\nwounds = 99\n')
    click(driver, "Warbands", "Titans")
    price = str(warband_price(read_warband(path)))
    assert len(price) == 5 and driver.sees(price) and price not in driver.overflowing()


@pytest.mark.parametrize(("over", "colour"), [(1, palette.GOLD), (50, palette.BAD)])
def test_the_total_is_red_only_for_too_many_points(driver, monkeypatch, over, colour):
    warband = read_warband(next(iter(ContentFinder().list(ContentKind.WARBAND).values())))
    review = SheetReview(warband, ("A picture cannot be read.",))
    monkeypatch.setattr(total, "STANDARD_POINTS", review.points - over)
    driver.show(lambda ui: total.draw_total(ui, Box(0, 0, 800, 90), review))
    meter = driver.ui.pixels(Box(140, 71, 1, 1)).topleft
    assert driver.app.window.surface.get_at(meter) == pygame.Color(colour)
