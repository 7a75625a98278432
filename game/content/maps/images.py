"""Opens and decodes a map's images, up to print size, with at most one whole copy in memory."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from typing import BinaryIO

import numpy as np
import PIL.Image
from PIL.JpegImagePlugin import JpegImageFile

from game.content import limits
from game.content.maps.art import IMAGE_FORMATS, Rgba
from game.content.problems import BadFile, Problem

END_OF_JPEG = b"\xff\xd9"
STRIP_PIXELS = 2**21
"""An image is converted a strip at a time, each of about this size."""


@contextmanager
def opened(source: Path | BinaryIO, path: Path) -> Iterator[PIL.Image.Image]:
    """An image, not yet decoded. Raises `BadFile` for `path`, also if decoding then fails."""
    limit, remedy = limits.MAX_MAP_PICTURE_PIXELS, "Scale it down."
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # Pillow's, on odd EXIF and on size.
            PIL.Image.open(source, formats=IMAGE_FORMATS) as image,
        ):
            if image.format == "WEBP":
                limit, remedy = (
                    limits.MAX_WEBP_PIXELS,
                    "Save it as a PNG or JPEG, or scale it down.",
                )
            if image.width * image.height > limit:
                raise PIL.Image.DecompressionBombError
            yield image
    except PIL.Image.DecompressionBombError as error:
        message = f"is past the limit of {limit:,} pixels. {remedy}"
        raise BadFile(Problem(path, "", message)) from error
    except (OSError, SyntaxError, ValueError, IndexError, EOFError, struct.error) as error:
        message = "is damaged, or is not an image. Save it again as a PNG or JPEG."
        raise BadFile(Problem(path, "", message)) from error


def check_whole(image: PIL.Image.Image) -> None:
    """Finds most damage far sooner than decoding would. Afterwards, open the image again."""
    if isinstance(image, JpegImageFile) and image.fp is not None:
        # Pillow verifies no JPEG. It has read up to the pixels, where only their end has this mark.
        seen = b""
        while END_OF_JPEG not in seen:
            if not (block := image.fp.read(limits.MEGABYTE)):
                raise EOFError
            seen = seen[-1:] + block
    image.verify()


def reduction_of(width: int, height: int) -> int:
    """What to divide a picture's sides by, so that it can be drawn: 1 unless it is very large."""
    reduction = 1
    if width * height > limits.MAX_IMAGE_PIXELS:
        reduction = int((width * height / limits.REDUCED_PIXELS) ** 0.5)
        while ceil(width / reduction) * ceil(height / reduction) > limits.REDUCED_PIXELS:
            reduction += ceil(reduction / 16)
    return reduction


def decoded(
    image: PIL.Image.Image, size: tuple[int, int], see_through: Rgba | None = None
) -> PIL.Image.Image:
    """An opened image at another size: in RGBA if it may be transparent, or else in RGB."""
    mode = "RGBA" if image.has_transparency_data or see_through else "RGB"
    if see_through is None:
        _draft(image, size)
    image.load()  # The decoder's own memory is freed before any more is taken.
    width, height = image.size
    step = max(min(width // size[0], height // size[1]), 1)
    rows = step * ceil(STRIP_PIXELS / width / step)
    reduced = PIL.Image.new(mode, (ceil(width / step), ceil(height / step)))
    for top in range(0, height, rows):
        strip = _converted(image.crop((0, top, width, min(top + rows, height))), mode, see_through)
        reduced.paste(strip.reduce(step), (0, top // step))
    image.close()
    return reduced if reduced.size == size else reduced.resize(size, PIL.Image.Resampling.BICUBIC)


def _draft(image: PIL.Image.Image, size: tuple[int, int]) -> None:
    """A JPEG can be decoded straight to a half, a quarter or an eighth of its size."""
    if image.info.get("progressive") and image.width * image.height > 2 * limits.MAX_IMAGE_PIXELS:
        # Its decoder takes 6 bytes for each pixel at full size, and leaves little for the picture.
        size = ceil(size[0] * 3 / 4), ceil(size[1] * 3 / 4)
    image.draft(None, size)


def _converted(strip: PIL.Image.Image, mode: str, see_through: Rgba | None) -> PIL.Image.Image:
    if strip.mode == "I;16":
        strip = _eight_bit(strip)
    strip = strip.convert(mode)
    if see_through is None:
        return strip
    pixels = np.array(strip)
    pixels[(pixels[..., :3] == see_through[:3]).all(axis=2), 3] = 0
    return PIL.Image.fromarray(pixels)


def _eight_bit(grey: PIL.Image.Image) -> PIL.Image.Image:
    """Pillow's `convert` would clip 16-bit grey to white."""
    levels = np.asarray(grey)
    alpha = np.where(levels == grey.info.get("transparency", -1), 0, 255)
    return PIL.Image.fromarray(np.dstack([levels >> 8, alpha]).astype(np.uint8))
