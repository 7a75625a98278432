"""A surface that holds colour and height, and the light that turns it into a sprite."""

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from .fields import Colour, mix, noise, picture, ramp, relief, rgb

TILE = 64
SCALE = 2 * TILE
SHADOW_REACH = 0.4  # Inches of shadow, along each axis, for an inch of height.

Box = tuple[int, int, int, int]


class Canvas:
    """Painted at twice the final size. `box` is its left, top, right and bottom in map pixels."""

    def __init__(self, box: Box, seed: int) -> None:
        left, top, right, bottom = box
        size = (2 * (right - left), 2 * (bottom - top))
        self.origin = (-2 * left, -2 * top)
        self.rng = np.random.default_rng(seed)
        self.paint = Image.new("RGBA", size)
        self.height = Image.new("F", size)
        self.draw_paint = ImageDraw.Draw(self.paint)
        self.draw_height = ImageDraw.Draw(self.height)
        self.y, self.x = np.indices(size[::-1], np.float32) / SCALE
        self.x += left / TILE
        self.y += top / TILE

    def pixels(self, points) -> list[tuple[float, float]]:
        """Where points given in inches fall."""
        return [(self.origin[0] + x * SCALE, self.origin[1] + y * SCALE) for x, y in points]

    def noise(self, inches: float, octaves: int = 1) -> np.ndarray:
        """Fresh noise over the whole canvas."""
        return noise(self.rng, self.x.shape, inches * SCALE, octaves)

    def depth(self, shape: shapely.Polygon) -> np.ndarray:
        """How many inches inside a shape each pixel lies; negative outside."""
        mask = Image.new("1", self.paint.size)
        ImageDraw.Draw(mask).polygon(self.pixels(shape.exterior.coords), 1)
        inside = np.asarray(mask)
        distance = ndimage.distance_transform_edt
        return (distance(inside) - distance(~inside)).astype(np.float32) / SCALE

    def wash(self, colour: Colour, alpha: np.ndarray, height: np.ndarray | None = None) -> None:
        """Lay a colour, or a picture, over what is there."""
        colours = np.broadcast_to(rgb(colour), (*alpha.shape, 3))
        layer = np.clip(np.dstack([colours, alpha * 255]), 0, 255).astype(np.uint8)
        self.paint.alpha_composite(Image.fromarray(layer))
        if height is not None:
            blended = np.asarray(self.height) * (1 - alpha) + height * alpha
            self.height.paste(Image.fromarray(blended.astype(np.float32)))

    def sprite(self, moss: float = 0.0, grain: float = 1.0) -> Image.Image:
        """Weather it, light it from the top left, and shrink it to its final size."""
        paint, z = np.asarray(self.paint, np.float32), np.asarray(self.height)
        colour, alpha = paint[..., :3], paint[..., 3] / 255
        raised = ramp(0.02, 0.06, z)
        mottle = self.noise(0.14, 4)
        colour = colour * (1 + raised * mottle * 0.05 * grain)[..., None]
        if moss:
            damp = ramp(0.6, 2.0, mottle * 0.5 + self.noise(0.9, 3) * 0.85)
            colour = mix(colour, "#5F7336", damp * raised * moss)
        facing = np.tanh(relief(ndimage.gaussian_filter(z, 1.2)) * SCALE * 0.7)
        hollow = _hollow(z, 0.12, 0.7, 0.42) + _hollow(z, 0.03, 0.35, 0.25)
        shadow = _shadow(z)
        colour = colour * ((1 + facing * 0.3) * (1 - hollow * 0.8))[..., None]
        colour = mix(colour, colour * np.array([0.46, 0.52, 0.66], np.float32), shadow)
        beneath = (1 - (1 - shadow * 0.56) * (1 - hollow * 0.8)) * (1 - alpha)
        colour = mix(colour, "#080E18", beneath / np.maximum(alpha + beneath, 1e-4))
        return picture(colour, alpha + beneath).reduce(2)


def _hollow(z: np.ndarray, radius: float, depth: float, most: float) -> np.ndarray:
    return np.clip((ndimage.gaussian_filter(z, radius * SCALE) - z) / depth, 0, most)


def _shadow(z: np.ndarray) -> np.ndarray:
    """Sweep down the picture, carrying the height below which the sun is hidden."""
    ceiling = z.copy()
    for row in range(1, len(z)):
        carried = ceiling[row - 1, :-1] - 1 / (SCALE * SHADOW_REACH)
        np.maximum(ceiling[row, 1:], carried, out=ceiling[row, 1:])
    hidden = ramp(0.01, 0.13, ceiling - z)
    return 0.6 * ndimage.gaussian_filter(hidden, 2.5) + 0.4 * ndimage.gaussian_filter(hidden, 8)
