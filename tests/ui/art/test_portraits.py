"""Portraits: one for each sculpt, whole, tinted and told apart."""

from importlib.resources import files
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.content.ignored.warbands import sculpts
from game.ui.art.portraits import ASPECT, sculpt_bust
from game.ui.kit.cache import forget_screen_pictures


def pixels(sculpt, side="red", height=60):
    bust = sculpt_bust(sculpt, side, height)
    rgba = np.frombuffer(pygame.image.tobytes(bust, "RGBA"), np.uint8)
    return rgba.reshape(bust.height, bust.width, 4).astype(int)


def share_that_differs(first, second):
    return (np.abs(first - second).max(axis=2) > 40).mean()


def test_portraits_and_sculpts_correspond():
    drawn = {file.name.removesuffix(".svg") for file in (files("assets") / "portraits").iterdir()}
    assert drawn == set(sculpts())


@pytest.mark.parametrize("sculpt", sculpts())
def test_a_bust_stands_on_the_bottom_edge_and_is_cut_by_no_other(sculpt):
    solid = pixels(sculpt, height=180)[..., 3] > 200
    assert solid[-1].mean() > 0.5
    assert not solid[0].any()
    assert not solid[:, [0, -1]].any()


@pytest.mark.parametrize("sculpt", sculpts())
def test_the_side_shows_on_a_small_portrait(sculpt):
    assert share_that_differs(pixels(sculpt, "red"), pixels(sculpt, "blue")) > 0.04


def test_no_two_portraits_look_alike_when_small():
    for first, second in combinations(sculpts(), 2):
        assert share_that_differs(pixels(first), pixels(second)) > 0.3, (first, second)


@pytest.mark.parametrize("height", [1, 37, 166, 400])
def test_a_portrait_has_the_height_asked_for(height):
    assert sculpt_bust("scout", "blue", height).size == (round(height * ASPECT), height)


@pytest.mark.parametrize("name", ["dragon", "", "../miniatures/scout", "scout.svg", "a\0b"])
def test_an_unknown_name_is_drawn_as_the_swordsman(name):
    assert sculpt_bust(name, "red", 60) is sculpt_bust("swordsman", "red", 60)


def test_portraits_are_kept_until_the_screen_changes():
    first = sculpt_bust("scout", "red", 1)
    assert sculpt_bust("scout", "red", 1) is first
    forget_screen_pictures()
    assert sculpt_bust("scout", "red", 1) is not first
