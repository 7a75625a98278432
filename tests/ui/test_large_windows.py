"""What keeps a large window's memory within bounds."""

import pygame

from game.ui import kit, window
from game.ui.kit import Box, cache


def test_a_window_past_the_limit_is_drawn_small_and_clicked_where_it_is_seen(driver, monkeypatch):
    monkeypatch.setattr(window, "MOST_PIXELS", 800 * 450)
    monkeypatch.setattr(window, "ENLARGED_FROM", 800 * 450)
    driver.resize(1600, 900)
    clicks = []
    place = Box(1200, 700, 200, 60)
    driver.show(lambda ui: clicks.append(kit.button(ui, place, "Far corner", id="far")))
    drawn, shown = driver.app.window.surface, driver.app.window.native.get_surface()
    assert drawn.size == (800, 450)
    assert shown.get_at((1220, 720)) == drawn.get_at((610, 360)) != drawn.get_at((0, 0))
    driver.post(*(pygame.Event(kind, pos=(1300, 730), button=1, clicks=1) for kind in driver.CLICK))
    assert any(clicks)


def test_the_caches_together_let_go_of_whatever_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(cache, "_caches", [])
    monkeypatch.setattr(cache, "MEGABYTES_IN_ALL", 4.5)
    painted = []

    def megabyte(name):
        painted.append(name)
        return pygame.Surface((512, 512))

    one, other = cache.PictureCache(megabyte, 10), cache.PictureCache(megabyte, 10)
    for draw, name in (
        (one, "a"),
        (one, "b"),
        (other, "c"),
        (other, "d"),
        (one, "a"),
        (other, "e"),
    ):
        draw(name)
    painted.clear()
    for draw, name in ((one, "a"), (other, "c"), (one, "b")):
        draw(name)
    assert painted == ["b"]
