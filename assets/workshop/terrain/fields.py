"""Arrays of colour and noise, indexed [y, x]."""

import numpy as np
from PIL import Image, ImageColor
from scipy import fft

Colour = str | np.ndarray


def rgb(colour: Colour) -> np.ndarray:
    """A colour as floats from 0 to 255."""
    return np.array(ImageColor.getrgb(colour), np.float32) if isinstance(colour, str) else colour


def mix(under: Colour, over: Colour, amount: np.ndarray | float) -> np.ndarray:
    """Blend two colours, or two pictures."""
    return rgb(under) + (rgb(over) - rgb(under)) * np.asarray(amount, np.float32)[..., None]


def ramp(start: float, end: float, value: np.ndarray) -> np.ndarray:
    """Ease from 0 at `start` to 1 at `end`."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def noise(rng: np.random.Generator, shape: tuple[int, int], size: float, octaves=1) -> np.ndarray:
    """Noise of unit spread that tiles, with blotches about `size` pixels across."""
    frequency = np.hypot(fft.fftfreq(shape[0])[:, None], fft.rfftfreq(shape[1])).astype(np.float32)
    spectrum = sum(
        0.29**octave * np.exp(-((frequency * size * 1.6 / 2**octave) ** 2))
        for octave in range(octaves)
    )
    spectrum[0, 0] = 0
    field = fft.irfft2(fft.rfft2(rng.standard_normal(shape, np.float32)) * spectrum, shape)
    return field / field.std()


def relief(height: np.ndarray) -> np.ndarray:
    """How much each pixel faces the light at the top left; it wraps at the edges."""
    return (np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))) / 2


def picture(colour: np.ndarray, alpha: np.ndarray | None = None) -> Image.Image:
    """Give colours the table's muted grade and make an image of them."""
    grey = (colour @ np.array([0.3, 0.59, 0.11], np.float32))[..., None]
    graded = (grey + (colour - grey) * 0.77) * np.array([1.04, 1.02, 0.96], np.float32)
    if alpha is not None:
        graded = np.dstack([graded * (alpha > 0.002)[..., None], alpha * 255])
    return Image.fromarray(np.clip(graded + 0.5, 0, 255).astype(np.uint8))
