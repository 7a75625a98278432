"""What Windows, macOS and other keyboard layouts do differently, imitated."""

import os
import sys

import pygame
import pytest

from game.rules.state import State
from game.table import EMPTY_TABLE
from game.ui import kit
from game.ui.kit import Box
from game.ui.kit.input import InputReader
from game.ui.screens.match_menus import HelpScreen
from game.ui.screens.title import TitleScreen
from game.ui.window import SDL_HINTS
from tests.ui.driver import Driver


class MacWindow:
    """A window whose surface has alpha, and two pixels to each unit of the mouse."""

    def __init__(self, size):
        self.size, self.surface = size, None

    def get_surface(self):
        pixels = 2 * self.size[0], 2 * self.size[1]
        if self.surface is None or self.surface.size != pixels:
            self.surface = pygame.Surface(pixels, pygame.SRCALPHA)
        return self.surface

    def flip(self):
        self.shown = self.surface.copy()


def pressed(key, scancode, mod=0, unicode=""):
    pygame.display.init()
    event = pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, mod=mod, unicode=unicode)
    return next(InputReader().read([event]))


def test_a_trackpad_scrolls_its_whole_distance():
    # Of 40 steps of an eighth, pygame passes on only those that complete a whole notch.
    events = [pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=1 / 8) for _ in range(40 // 8)]
    assert sum(given.wheel for given in InputReader().read(events)) == 5


@pytest.mark.parametrize(
    "hint",
    [
        "SDL_WINDOWS_DPI_SCALING",
        "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK",
        "SDL_VIDEO_ALLOW_SCREENSAVER",
        "SDL_IME_SHOW_UI",
    ],
)
def test_sdl_has_its_hint_before_the_display_starts(monkeypatch, hint):
    seen, start = [], pygame.display.init
    monkeypatch.delenv(hint, raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.append(os.getenv(hint)), start()))
    with Driver():
        assert seen[0] == "1"


def test_the_screensaver_may_start(monkeypatch):
    for hint in SDL_HINTS:
        monkeypatch.delenv(hint, raising=False)
    pygame.display.quit()
    with Driver():
        assert pygame.display.get_allow_screensaver()


def test_a_window_with_alpha_is_drawn_as_an_opaque_one(driver, monkeypatch):
    driver.open(TitleScreen(driver.app))
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.window, "native", mac := MacWindow((480, 270)))
        for size in (480, 270), (560, 360):
            driver.resize(*size)
            assert driver.ui.opaque
            usual = pygame.Surface((2 * size[0], 2 * size[1]), 0, 32)
            driver.app.render(usual)
            assert pygame.image.tobytes(mac.shown, "RGBA") == pygame.image.tobytes(usual, "RGBA")


def test_a_click_lands_on_its_button_on_a_scaled_display(driver, monkeypatch):
    clicks = []
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.window, "native", MacWindow((800, 450)))
        driver.show(lambda ui: clicks.append(kit.button(ui, Box(600, 400, 100, 40), "Go", id="go")))
        driver.post(*(pygame.Event(kind, pos=(325, 210), button=1) for kind in driver.CLICK))
    assert any(clicks)


@pytest.mark.parametrize(("platform", "key"), [("darwin", "Cmd"), ("win32", "Ctrl")])
def test_the_help_names_the_keys_of_the_platform(driver, monkeypatch, platform, key):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        driver.open(HelpScreen(driver.app, State(EMPTY_TABLE, {}, ())))
    assert driver.sees(f"{key}+Z") and driver.sees(f"{key} and arrows")
    assert not driver.overflowing()


def test_cmd_does_what_ctrl_does():
    assert pressed("z", pygame.KSCAN_Z, pygame.KMOD_LGUI).key == "ctrl+z"


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "name"),
    [
        ("\N{CYRILLIC SMALL LETTER IE}", pygame.KSCAN_T, 0, "t"),
        ("я", pygame.KSCAN_Z, pygame.KMOD_LCTRL, "ctrl+z"),
        ("ъ", pygame.KSCAN_RIGHTBRACKET, 0, "]"),
        ("ζ", pygame.KSCAN_Z, pygame.KMOD_LCTRL, "ctrl+z"),
        ("ě", pygame.KSCAN_2, 0, "2"),
        ("z", pygame.KSCAN_Y, pygame.KMOD_LCTRL, "ctrl+z"),
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_by_its_place(key, scancode, mod, name):
    assert pressed(key, scancode, mod).key == name


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "symbol"),
    [
        ("/", pygame.KSCAN_SLASH, pygame.KMOD_LSHIFT, "?"),
        ("/", pygame.KSCAN_SLASH, 0, "/"),
        ("ß", pygame.KSCAN_MINUS, pygame.KMOD_RSHIFT, "?"),
        (".", pygame.KSCAN_SLASH, pygame.KMOD_LSHIFT, "?"),
        (",", pygame.KSCAN_M, pygame.KMOD_LSHIFT, "?"),
        (",", pygame.KSCAN_COMMA, pygame.KMOD_LSHIFT, ","),
        ("'", pygame.KSCAN_APOSTROPHE, pygame.KMOD_LSHIFT, "'"),
        ("8", pygame.KSCAN_8, pygame.KMOD_RALT, "["),
    ],
)
def test_a_sign_that_needs_a_modifier_is_known_with_text_input_off(key, scancode, mod, symbol):
    assert pressed(key, scancode, mod, unicode=key).symbol == symbol


@pytest.mark.parametrize(
    ("mod", "typed"), [(pygame.KMOD_LCTRL, ""), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "ф")]
)
def test_a_shortcut_types_no_letter_but_alt_gr_does(driver, mod, typed):
    key = pygame.Event(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, mod=mod, unicode="ф")
    inputs = InputReader().read([key, pygame.Event(pygame.TEXTINPUT, text="ф")])
    assert "".join(given.typed for given in inputs) == typed


def test_text_input_is_on_only_while_an_entry_has_the_focus(monkeypatch):
    switched, places = [], []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    with Driver() as driver:
        driver.show(lambda ui: kit.text_entry(ui, Box(10, 20, 300, 40), "Name", "", id="name"))
        assert switched == ["off"]
        driver.click("Name")
        driver.press("a", "b")
        assert (switched, places) == (["off", "on"], [[10, 20, 300, 40]])
        driver.show(lambda ui: None)
        assert switched == ["off", "on", "off"]
        driver.app.pop()
        driver.click((900, 500))
        assert switched[-1] == "off"
