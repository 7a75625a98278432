"""Learn, and lessons on their screen."""

import pytest

from game.play.lessons.progress import ProgressFile
from game.play.runner import result_of
from game.ui.screens.learn.contents import LearnScreen
from game.ui.screens.learn.demo import DemoScreen
from game.ui.screens.match import MatchScreen
from game.ui.screens.title import TitleScreen
from tests.ui.driver import Driver
from tests.ui.screens.learn.lesson_driver import LESSONS, LessonDriver


@pytest.fixture
def driver(home):
    """The smallest window, which is the quickest to draw."""
    with Driver((1280, 720)) as driver:
        driver.app.push(TitleScreen(driver.app))
        yield driver


def progress():
    return ProgressFile().load()[0]


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_completed_with_the_mouse(driver, name):
    learner = LessonDriver(driver, name)
    while not learner.table.attempt.finished:
        assert driver.sees(learner.table.step.say)
        assert driver.overflowing() == []
        learner.take_step()
    assert learner.table.lesson.file.expect.differences(result_of(learner.state)) == []
    assert driver.sees("Lesson complete") or driver.sees("Solved")
    assert progress().tried == (name,)


def test_a_puzzle_shows_no_odds_for_dice_that_are_fixed(driver):
    learner = LessonDriver(driver, "the-bodyguard")
    driver.hover(learner.table.match_view.view.camera.to_screen(learner.state["warlord"].centre))
    learner.wait()
    assert driver.sees("Shoot Warlord") and driver.sees("there are no odds")
    assert not any("%" in text for text in driver.texts()) and driver.overflowing() == []


def test_learn_offers_what_is_next_and_the_fifth_lesson_leads_into_a_game(driver):
    for name in ("moving", "two-modes", "control-points"):
        ProgressFile().add(name, tried=True)
    driver.post()
    driver.click("Learn")
    assert driver.sees(f"3 of {len(LESSONS)} done") and driver.overflowing() == []
    driver.press("enter")
    LessonDriver(driver).finish()
    driver.click("Next lesson")
    LessonDriver(driver).finish()
    driver.click("Play a game")
    driver.press("enter")
    assert [type(each) for each in driver.app.screens] == [TitleScreen, LearnScreen, MatchScreen]
    header = driver.screen.match.header
    assert (header.title, header.seat("blue").bot) == ("First game", "easy")


def test_a_wrong_answer_gets_its_reason_and_rule_and_another_go(driver):
    learner = LessonDriver(driver, "flee", index=1)
    learner.choose("Dodge")
    assert driver.sees("If the Scout holds")
    learner.choose("Flee")
    learner.click((14, 16))
    assert driver.sees("cannot end closer") and "flee.away" in driver.labels()
    learner.click((23, 20))
    assert driver.sees("Escaped!")


def test_cover_can_be_reached_by_pointing_at_the_wall(driver):
    learner = LessonDriver(driver, "under-fire", index=2)
    learner.click((15.9, 12.3))
    assert driver.sees("The wall turned a die")


def test_a_lesson_is_watched_forward_and_back_by_keys(driver):
    learner = LessonDriver(driver, "charge", trying=False)
    shown = []
    for key in ("right", "space", "left", "left", "left", "enter", "pagedown", "right"):
        driver.press(key)
        learner.wait()
        shown.append(
            (learner.table.index, learner.table.match_view.view.animator.state["raider"].at[0])
        )
    assert shown == [(1, 17), (2, 21), (1, 17), (0, 11), (0, 11), (1, 17), (2, 21), (3, 21)]
    assert (progress().watched, progress().tried) == (("charge",), ())


def test_a_missed_puzzle_is_tried_again_and_a_shown_answer_is_not_solved(driver):
    learner = LessonDriver(driver, "out-of-reach")
    learner.click((15, 18))
    assert driver.sees("Not this time")
    learner.choose("Try again")
    assert learner.state["raider"].at == (8, 18)
    learner.choose("Hint")
    assert driver.sees("it need not arrive")
    learner.choose("Show me")
    assert learner.state.owners == ("red",)
    assert progress().tried == ()


def test_a_broken_lesson_of_the_players_says_what_is_wrong(driver, home):
    (home / "lessons").mkdir()
    (home / "lessons" / "mine.toml").write_text("titel = 'x'\n[miniatures]")
    driver.post()
    driver.click("Learn")
    driver.wheel("Chapters", -20)
    driver.click("mine")
    driver.click("Try it")
    assert driver.sees('Did you mean "title"?')


def test_a_lesson_dropped_on_the_window_opens(driver):
    driver.drop(LESSONS["caught"])
    assert driver.sees("Fleeing is a bet")


def test_a_showing_goes_round_with_no_input(driver):
    screen = driver.open(DemoScreen(driver.app, [LESSONS["strain"], LESSONS["too-late"]]))
    seen = []
    while len(seen) < 6:
        assert screen.animating
        if (at := (screen.number, screen.table.index)) not in seen[-1:]:
            seen.append(at)
            driver.step(0)
        screen.update(0.5)
    assert seen == [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (0, 0)]
    assert progress().watched == ()


def test_a_right_answer_that_is_taken_back_as_it_plays_is_asked_for_again(driver):
    learner = LessonDriver(driver, "flee", index=1)
    driver.click("Flee")
    assert driver.sees("Well done")
    learner.choose("Back")
    assert learner.table.index == 1 and learner.table.asking
    assert driver.sees(learner.table.step.ask) and not driver.sees("Well done")
