"""Reading the keyboard."""

import pygame

from game.ui.kit.input import InputReader


def test_a_held_key_repeats_but_a_tap_before_a_slow_frame_does_not(driver):
    down, up = (
        pygame.Event(kind, key=pygame.K_TAB, mod=0, unicode="")
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    )
    reader = InputReader()
    frames = [[down], [down], [down, down, down, up], [down, up, down, up]]
    presses = [sum(given.key == "tab" for given in reader.read(frame)) for frame in frames]
    assert presses == [1, 1, 0, 2]
