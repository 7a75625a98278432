"""The rulebook in the game."""

import pygame
import pytest

from game.content.rulebook import rulebook
from game.ui.navigation import ToRulebook
from game.ui.screens.learn.lesson import LessonScreen
from game.ui.screens.title import TitleScreen


@pytest.fixture
def follow(driver):
    driver.open(TitleScreen(driver.app))

    def follow(rule):
        driver.app.go(ToRulebook(rule))
        driver.post()

    return follow


def top_of(driver, text):
    return next(written.box.y for written in driver.ui.written if written.text == text)


def test_each_section_opens_with_the_rule_in_view_and_nothing_cut_short(driver, follow):
    follow("table.measure")
    for section in rulebook().sections:
        for rule in {*section.rules[:1], *section.rules[-1:]}:
            driver.screen.followed(rule.id)
            driver.post()
            page = driver.find("Page").box
            assert page.y <= top_of(driver, rule.title) <= page.bottom - 30, rule.id
            assert not [written.text for written in driver.ui.written if written.cut_short]


def test_the_list_of_where_we_differ_leads_to_its_rules(driver, follow):
    follow("table.measure")
    driver.click("Where we differ")
    driver.click("round.gather")
    assert driver.screen.marked == "round.gather"


def test_back_retraces_links_and_then_returns_to_where_the_player_was(driver, follow):
    follow("flee.escaped")
    driver.click("charge.failed")
    assert driver.screen.section.title == "Charge"
    driver.press("escape")
    assert driver.screen.marked == "flee.escaped"
    driver.press("escape")
    assert isinstance(driver.screen, TitleScreen)


def test_searching_finds_rules_and_marks_our_rulings(driver, follow):
    driver.click("Rulebook")
    driver.type("CORNERED")
    assert driver.sees("flee.cornered") and driver.sees("Our ruling")
    assert not driver.sees("table.measure")


def test_a_search_that_finds_nothing_says_so(driver, follow):
    driver.click("Rulebook")
    driver.type("zebra")
    assert driver.sees("No rules found")


def test_show_me_opens_the_step_that_covers_the_rule_and_comes_back(driver, follow):
    follow("flee.second-target")
    book = driver.screen
    driver.click(next(r for r in driver.ui.regions if "flee.second-target" in r.id).box.centre)
    assert isinstance(driver.screen, LessonScreen)
    assert driver.sees("The Crossbow could only Dodge")
    driver.press("escape")
    assert driver.screen is book


def test_a_diagram_is_a_picture_of_the_table(driver, follow):
    follow("flee.distance")
    driver.settle()
    y = top_of(driver, "The Scout may run 7″. The second leg still reaches the hatched part.")
    band = pygame.Rect(driver.find("Page").box.cx - 300, y - 300, 600, 250)
    red, green, blue, _ = pygame.transform.average_color(driver.app.window.surface, band)
    assert max(blue, 70) < green < 160 and red < 160  # Grass: neither the page, nor a blank.


def test_a_rule_that_has_gone_is_told(driver, follow):
    follow("flee.long-ago")
    assert isinstance(driver.screen, TitleScreen)
    assert driver.sees("has no “flee.long-ago”")
