"""Ground that repeats as a whole sheet: the grasses, and the weathering laid over everything."""

import numpy as np
from PIL import Image, ImageDraw

from .canvas import SCALE, TILE
from .fields import mix, noise, picture, ramp, relief

GRASS_TILES = 20
WEATHER_TILES = 13

# Dark, light, dry and lush.
GRASSES = {
    "meadow": ("#4C6236", "#76843F", "#9A9555", "#3B5533"),
    "fen": ("#3F5636", "#657843", "#86884E", "#304A38"),
    "heath": ("#5C6839", "#85874A", "#A69660", "#485A36"),
}


def _blades(rng: np.random.Generator, lean: np.ndarray, lush: np.ndarray) -> np.ndarray:
    """Light and dark strokes about 1, drawn twice where they cross an edge."""
    side = GRASS_TILES * SCALE
    sheet = Image.new("L", (side, side), 128)
    draw = ImageDraw.Draw(sheet)

    def stroke(x, y, angle, length, shade):
        dx, dy = length * np.cos(angle), length * np.sin(angle)
        for u in {x, (x + 32) % side - 32, (x - 32) % side + 32}:
            for v in {y, (y + 32) % side - 32, (y - 32) % side + 32}:
                draw.line((u, v, u + dx, v + dy), int(shade), 2)

    for x, y in rng.integers(0, side, (130_000, 2)).tolist():
        angle = -1.1 + lean[y // 2, x // 2] * 0.5 + rng.uniform(-0.6, 0.6)
        stroke(x, y, angle, rng.uniform(7, 17), rng.uniform(92, 170))
    for x, y in rng.integers(0, side, (7000, 2)).tolist():
        if lush[y // 2, x // 2] > 0.7:
            blades = rng.uniform((0, 9), (6.3, 23), (11, 2))
            for offset, shade in ((3, 84), (0, 152)):
                for angle, length in blades:
                    stroke(x + offset, y + offset, angle, length, shade + rng.uniform(-14, 22))
    return np.asarray(sheet.reduce(2), np.float32) / 128


def grass(name: str) -> Image.Image:
    """A sheet of grass whose opposite edges meet."""
    dark, light, dry, lush = GRASSES[name]
    rng = np.random.default_rng(list(name.encode()))
    shape = (GRASS_TILES * TILE,) * 2
    broad, middle, fine = (noise(rng, shape, size * TILE, 4) for size in (4.5, 1.6, 0.4))
    colour = mix(dark, light, ramp(-2.1, 1.9, broad))
    colour = mix(colour, dry, ramp(0.3, 2.3, middle + broad * 0.4 + fine * 0.4) * 0.45)
    colour = mix(colour, lush, ramp(0.4, 2, fine * 0.4 - middle) * 0.36)
    colour = mix(colour, "#7A6642", ramp(1.6, 2.7, noise(rng, shape, TILE, 5)) * 0.55)
    bumps = np.tanh(relief(noise(rng, shape, 22, 2) * 0.9 + noise(rng, shape, 120, 2) * 5))
    strokes = _blades(rng, middle, fine * 0.6 - middle * 0.6)
    return picture(colour * (strokes * (1 + bumps * 0.2 + fine * 0.025))[..., None])


def weathering() -> Image.Image:
    """Faint light and shade, at a scale that hides the repeat of the tiles beneath."""
    field = noise(np.random.default_rng(5), (WEATHER_TILES * TILE,) * 2, 2.2 * TILE, 4)
    colour = mix("#18200F", "#D8C890", field > 0)
    return picture(colour, np.minimum(np.abs(field), 2.4) * np.where(field > 0, 0.035, 0.075))
