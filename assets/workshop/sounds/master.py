"""Turns a recipe into finished samples at its proper loudness."""

import numpy as np
from numpy.typing import NDArray

from assets.workshop.sounds.cues import RECIPES
from assets.workshop.sounds.instruments import RATE, Wave, faded

CEILING = 0.6  # Leaves room for cues that overlap.
INAUDIBLE = 0.004  # Of the peak.


def without_bass(wave: Wave, corner: float) -> Wave:
    """The wave with what lies below `corner` Hz rolled off."""
    size = len(wave) + RATE
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    spectrum = np.fft.rfft(wave, size) * (hertz / (hertz - 1j * corner)) ** 2
    return np.fft.irfft(spectrum, size)[: len(wave)]


def loudness(wave: Wave) -> float:
    """The power of the loudest tenth of a second, in dB, discounting bass as the ear does."""
    window = RATE // 10
    power = np.convolve(without_bass(wave, 120) ** 2, np.ones(window) / window)
    return float(10 * np.log10(power.max()))


def mastered(name: str) -> NDArray[np.int16]:
    """The named cue as 16-bit samples. Its name seeds its noise, so it is the same each time."""
    recipe, level = RECIPES[name]
    wave = without_bass(recipe(np.random.default_rng(list(name.encode()))), 35)
    audible = np.flatnonzero(np.abs(wave) > INAUDIBLE * np.abs(wave).max())
    wave = faded(wave[: audible[-1]])
    wave *= 10 ** ((level - loudness(wave)) / 20)
    return np.round(32767 * CEILING * np.tanh(wave / CEILING)).astype(np.int16)
