"""Frames of the match screen and the replay viewer at 1920 × 1080, from cold caches."""

from random import Random
from statistics import median

import numpy as np
import pygame

from game.ui.screens.replay.screen import ReplayScreen
from tests.benchmarks.figures import Figure, cpu_ms
from tests.benchmarks.games import random_game
from tests.benchmarks.timed_player import TimedPlayer

SEEKS = 200


def blits_ms(window):
    """The baseline: one full-screen blit, and one full-screen alpha blit."""
    solid, veil = window.copy(), pygame.Surface(window.size, pygame.SRCALPHA)
    veil.fill((40, 80, 120, 128))
    return median(cpu_ms(window.blits, [(solid, (0, 0)), (veil, (0, 0))]) for _ in range(200))


def match():
    recording = random_game()
    with TimedPlayer() as player:
        for turn, who in enumerate(player.play(recording, dt=1 / 15)):
            if turn % 4 < 2:
                player.hover_round(who)
            if turn % 7 == 0:
                player.pan_and_zoom()
        times, blits = player.times, blits_ms(player.app.window.surface)
    kinds = "hovering", "panning", "zooming"
    frames = [ms for doing in kinds for ms in times[doing]]
    yield Figure("Frame in hand, 99th percentile", np.percentile(frames, 99), "ms", blits, most=3)
    yield Figure("  median", median(frames), "ms", blits)
    yield Figure("  worst", max(frames), "ms", blits)
    for doing in kinds:
        yield Figure(f"  {doing}, 99th percentile", np.percentile(times[doing], 99), "ms", blits)
    yield Figure("Selecting until reach is drawn, worst", max(times["selecting"]), "ms", blits, 15)
    yield Figure("  median", median(times["selecting"]), "ms", blits)
    yield Figure("  with no pause first, worst", max(times["hurrying"]), "ms", blits)
    yield Figure("  with no pause first, median", median(times["hurrying"]), "ms", blits)
    yield Figure("Animation, 99th percentile", np.percentile(times["watching"], 99), "ms", blits, 5)
    yield Figure("Opening a table", times["opening"][0], "ms", blits)
    yield Figure("  the idle tasks that follow", times["preparing"][0], "ms", blits)
    yield Figure("  the longest idle task of the game", max(times["idle task"]), "ms", blits)


def replay():
    recording, random = random_game(), Random(1)
    with TimedPlayer() as player:
        opening = cpu_ms(lambda: player.open(ReplayScreen(player.app, recording, None)))
        player.settle()
        player.think()
        line, moments = player.find("Timeline").box, set()
        for _ in range(SEEKS):
            spot = line.x + random.random() * line.w, line.cy
            down, up = player.button(spot)
            player.hover(spot)
            player.frame("seeking", down)
            moments.add(player.screen.playback.moment)
            player.post(up)
        assert len(moments) > SEEKS / 2
        seeks, blits = player.times["seeking"], blits_ms(player.app.window.surface)
    yield Figure("Seeking a replay until drawn, worst", max(seeks), "ms", blits, most=8)
    yield Figure("  median", median(seeks), "ms", blits)
    yield Figure("Opening a replay", opening, "ms", blits)
