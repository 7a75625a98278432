"""Struck, plucked, blown and rushing things, each as an array of samples."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 22_050
Wave = NDArray[np.float64]

# A material is its modes of vibration: (multiple of the pitch, strength).
Material = Sequence[tuple[float, float]]
WOOD: Material = ((1, 1), (1.58, 0.6), (2.31, 0.5), (3.4, 0.3), (4.9, 0.2), (6.7, 0.1))
BAR: Material = ((1, 1), (3.93, 0.35), (9.2, 0.1))
SKIN: Material = ((1, 1), (1.59, 0.7), (2.14, 0.55), (2.65, 0.45), (3.16, 0.35), (4.15, 0.25))
STEEL: Material = ((1, 0.6), (1.47, 0.7), (2.09, 1), (2.76, 0.8), (3.9, 0.7), (5.4, 0.6), (7, 0.4))
BELL: Material = ((0.5, 0.5), (1, 1), (1.19, 0.6), (2, 1), (3, 0.7), (4.1, 0.5), (6.8, 0.3))


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def unit(wave: Wave) -> Wave:
    """The wave, scaled to peak at 1."""
    return wave / np.abs(wave).max()


def faded(wave: Wave, rise: float = 0.001, fall: float = 0.02) -> Wave:
    """The wave, eased from and to silence so that neither end clicks."""
    t = np.arange(len(wave)) / RATE
    return wave * np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """The sum of parts, each (start in seconds, gain, wave)."""
    out = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        first = round(start * RATE)
        out[first : first + len(wave)] += gain * wave
    return out


def noise(rng: Generator, seconds: float, centre: float, octaves: float = 1.0) -> Wave:
    """Steady noise in a band about `centre` Hz."""
    white = rng.standard_normal(round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.exp(-((np.log2(hertz / centre) / octaves) ** 2))
    return unit(np.fft.irfft(np.fft.rfft(white) * band, len(white)))


def burst(rng: Generator, seconds: float, centre: float, octaves: float = 1.0) -> Wave:
    """Noise that dies away: a scuff, a crack or a thud, by its band."""
    return faded(noise(rng, seconds, centre, octaves) * np.exp(-5 * clock(seconds) / seconds))


def whoosh(rng: Generator, seconds: float, start: float, end: float) -> Wave:
    """Rushing air whose band glides from `start` to `end` Hz."""
    progress = clock(seconds) / seconds
    air = sum(
        noise(rng, seconds, start * (end / start) ** at, 0.5) * np.exp(-30 * (progress - at) ** 2)
        for at in np.linspace(0, 1, 7)
    )
    return unit(air * np.sin(np.pi * progress) ** 2)


def strike(rng: Generator, material: Material, pitch: float, seconds: float) -> Wave:
    """A struck body: the noise of contact, then its modes, the high ones dying first."""
    t = clock(seconds)
    ring = np.zeros_like(t)
    for multiple, strength in material:
        # No real body is symmetrical, so each mode is a pair that beats.
        for detune, share in ((1, 1), (rng.uniform(1.002, 1.006), 0.5)):
            hertz = pitch * multiple * detune
            if hertz < 0.45 * RATE:
                decay = np.exp(-5.5 * np.sqrt(multiple) * t / seconds)
                ring += share * strength * decay * np.sin(2 * np.pi * hertz * t + rng.uniform(0, 6))
    contact = burst(rng, 0.025, min(pitch * 4, 5000), 1.3)
    return faded(unit(mix((0, 1, unit(ring)), (0, 0.6, contact))))


def pluck(rng: Generator, pitch: float, seconds: float) -> Wave:
    """A gut string plucked near one end, sharp at first as it is stretched."""
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.02 * np.exp(-t / 0.02))) / RATE
    string = sum(
        np.sin(n * 0.6) / n * np.sin(n * phase + rng.uniform(0, 6)) / np.exp((4 + n) * t / seconds)
        for n in range(1, min(24, int(0.44 * RATE / pitch)))
    )
    return faded(unit(string), rise=0.002)


def horn(rng: Generator, pitch: float, seconds: float) -> Wave:
    """A horn that scoops up to its note and grows brighter as it grows louder."""
    t = clock(seconds)
    breath = faded(1 - 0.3 * t / seconds, rise=0.045, fall=seconds * 0.4)
    waver = 0.005 * noise(rng, seconds, 9) - 0.05 * np.exp(-t / 0.025)
    phase = 2 * np.pi * np.cumsum(pitch * (1 + waver)) / RATE
    tone = sum(
        breath ** (1 + 0.3 * n) * np.sin(n * phase + n * n) / (1 + (n * pitch / 900) ** 2.4)
        for n in range(1, min(20, int(0.44 * RATE / pitch)))
    )
    return unit(tone) + 0.05 * breath * noise(rng, seconds, 1400)


def room(rng: Generator, wave: Wave, seconds: float, wet: float = 0.25) -> Wave:
    """The wave with its echoes, which last `seconds`."""
    echoes = burst(rng, seconds, 900, 3)
    return mix((0, 1, wave), (0.012, wet, np.convolve(wave, echoes / np.linalg.norm(echoes))))
