import pygame

from game.ui import kit
from game.ui.screens.match import MatchScreen
from tests.ui.prompts.match_driver import scenario_match


def test_closing_a_match_empties_the_picture_caches(driver, tmp_path):
    picture = kit.cached_pictures(megabytes=1)(lambda: pygame.Surface((8, 8)))
    driver.show(lambda ui: None)
    first = picture()
    driver.app.push(MatchScreen(driver.app, scenario_match(tmp_path)))
    assert picture() is first
    driver.app.pop()
    assert picture() is not first
