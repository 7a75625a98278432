"""A player's own picture of a miniature. See docs/warbands.md.

Only a warband file names a picture by its path. A game knows it by its fingerprint, and finds
it in the `PictureStore`, so a recording can never lead to any other file.
"""

import hashlib
import re
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import ClassVar

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from game.content.limits import MAX_IMAGE_BYTES, MAX_PICTURE_PIXELS, read_bytes
from game.content.problems import BadFile, Problem
from game.content.whole_files import FileStamp, file_stamp, write_atomically

FORMATS = ("PNG", "JPEG", "WEBP")
LONGEST_SIDE = 768
"""In pixels: enough for the closest zoom, and for print."""
_FINGERPRINT = re.compile(r"[0-9a-f]{32}")
_FACE = 0.5, 0.25
"""Where to crop around. In a tall picture, the face is usually near the top."""


@dataclass(frozen=True)
class Picture:
    """A picture that is ready to use: small, upright, and free of the camera's notes."""

    fingerprint: str
    png: bytes = field(repr=False)

    def cropped(self, size: tuple[int, int]) -> Image.Image:
        """It fills so many pixels, in RGBA, and what does not fit is cut off."""
        image = Image.open(BytesIO(self.png), formats=["PNG"]).convert("RGBA")
        return ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=_FACE)


def is_fingerprint(text: str) -> bool:
    """Whether some text has a fingerprint's form, and so is safe in a file's name."""
    return _FINGERPRINT.fullmatch(text) is not None


def read_picture(path: Path) -> Picture:
    """Raises BadFile if it is missing, past a limit or damaged."""
    return _prepared(path, file_stamp(path))


@lru_cache(maxsize=64)
def _prepared(path: Path, _stamp: FileStamp) -> Picture:
    """Cached, as the menus read a warband often and a photo is slow to decode."""
    data = read_bytes(path, MAX_IMAGE_BYTES)
    try:
        image = _decoded(data)
    except Image.DecompressionBombError as error:
        why = f"has more than the limit of {MAX_PICTURE_PIXELS:,} pixels. Make it smaller."
        raise BadFile(Problem(path, "", why)) from error
    except UnidentifiedImageError as error:
        why = "is not a PNG, JPEG or WebP picture. Save it as one of those."
        raise BadFile(Problem(path, "", why)) from error
    except (OSError, SyntaxError, ValueError) as error:
        why = "is damaged or cut short. Save or copy the picture again."
        raise BadFile(Problem(path, "", why)) from error
    image.save(png := BytesIO(), "PNG", compress_level=3)
    return Picture(hashlib.sha256(data).hexdigest()[:32], png.getvalue())


def _decoded(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # Pillow's, on odd EXIF and on size.
        image: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PICTURE_PIXELS:
            raise Image.DecompressionBombError
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        if image.mode == "I;16":
            image = image.point(lambda level: level / 257)  # `convert` would clip it to white.
        image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        return upright(image, orientation_of(image))


def orientation_of(image: Image.Image) -> int | None:
    """Which way up the camera's notes say that it was held. The image need not be decoded."""
    orientation: int | None = None
    with suppress(SyntaxError, struct.error):
        # A PNG's own `getexif` would decode it all.
        orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    return orientation


def upright(image: Image.Image, orientation: int | None) -> Image.Image:
    """Turned as the camera's notes say, and without them. Pillow cannot write odd ones back."""
    bare = Image.frombytes(image.mode, image.size, image.tobytes())
    bare.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(bare, in_place=True)
    return bare


@dataclass(frozen=True)
class PictureStore:
    """A copy of each picture that has been used here, under its fingerprint."""

    folder: Path
    changes: ClassVar[int] = 0
    """How many pictures this process has stored, for those who remember what they found."""

    def keep(self, picture: Picture) -> None:
        """Store a copy. A full disk is no reason to stop a game: the sculpt will stand in."""
        with suppress(OSError):
            if self._stored(picture.fingerprint) != picture.png:
                write_atomically(self._path(picture.fingerprint), picture.png)
                PictureStore.changes += 1

    def find(self, fingerprint: str) -> Picture | None:
        """None if no sound picture here has that fingerprint, which may be any text at all."""
        if not is_fingerprint(fingerprint):
            return None
        try:
            return Picture(fingerprint, read_picture(self._path(fingerprint)).png)
        except BadFile:
            return None

    def _stored(self, fingerprint: str) -> bytes:
        path = self._path(fingerprint)
        return path.read_bytes() if path.is_file() else b""

    def _path(self, fingerprint: str) -> Path:
        return self.folder / f"{fingerprint}.png"
