"""The speaker, with and without a device, and the sounds it plays."""

import wave
from importlib.resources import files

import numpy as np
import pygame
import pytest

from assets.workshop.sounds.cues import RECIPES
from assets.workshop.sounds.master import loudness, mastered
from game.ui.sound import Cue, Speaker

SOUNDS = files("assets") / "sounds"


@pytest.fixture(autouse=True)
def closed_dummy_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def started(monkeypatch):
    """The sounds that were started. They loop, so no test races the end of one."""
    sounds = []

    class Looping(pygame.mixer.Sound):
        def play(self):
            sounds.append(self)
            return super().play(loops=-1)

    monkeypatch.setattr(pygame.mixer, "Sound", Looping)
    return sounds


def samples(cue):
    with (SOUNDS / f"{cue.value}.wav").open("rb") as raw, wave.open(raw) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_plays_at_the_speakers_volume(cue, started):
    Speaker(0.5).play(cue)
    assert [sound.get_volume() for sound in started] == [0.5]
    assert pygame.mixer.get_busy()


def test_the_device_stays_closed_until_there_is_something_to_hear():
    speaker = Speaker(1)
    speaker.volume = 0
    speaker.play(Cue.DICE)
    assert not pygame.mixer.get_init()
    speaker.volume = 1
    speaker.play(Cue.DICE)
    assert pygame.mixer.get_init()


def test_without_a_device_it_is_silent_and_asks_only_once(monkeypatch, started):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker(1)
    speaker.play(Cue.HIT)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.volume = 0.5
    speaker.play(Cue.HIT)
    assert not started
    assert not pygame.mixer.get_init()


def test_it_is_silent_once_the_device_is_closed(started):
    speaker = Speaker(1)
    speaker.play(Cue.HIT)
    pygame.mixer.quit()
    speaker.volume = 0.5
    speaker.play(Cue.HIT)
    assert len(started) == 1


def test_a_new_volume_reaches_what_is_already_playing(started):
    speaker = Speaker(1)
    speaker.play(Cue.VICTORY)
    speaker.volume = 0.25
    assert started[0].get_volume() == 0.25


@pytest.mark.parametrize(("given", "kept"), [(-1, 0), (0.3, 0.3), (7, 1), (float("nan"), 0)])
def test_volume_stays_between_nought_and_one(given, kept):
    assert Speaker(given).volume == kept


def test_a_repeated_cue_leaves_room_for_others(started):
    speaker = Speaker(1)
    for _ in range(20):
        speaker.play(Cue.STEP)
    speaker.play(Cue.VICTORY)
    assert len(started) == 3


def test_cues_recipes_and_files_correspond():
    stored = {file.name.removesuffix(".wav") for file in SOUNDS.iterdir()}
    assert {cue.value for cue in Cue} == set(RECIPES) == stored


@pytest.mark.parametrize("cue", Cue)
def test_a_file_is_what_its_recipe_makes(cue):
    np.testing.assert_allclose(samples(cue), mastered(cue.value) / 32767, atol=1e-4)


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_level_and_neither_clicks_nor_clips(cue):
    sound = samples(cue)
    assert loudness(sound) == pytest.approx(RECIPES[cue.value][1], abs=1)
    assert sound[0] == sound[-1] == 0
    assert np.abs(sound).max() < 0.6
    assert abs(sound.mean()) < 0.001
