"""The pictures that cross with a greeting: of miniatures, and of a table that is the host's own.

They are only looks. One that is unsound is left out, and the sculpt or the geometry stands in.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import msgspec
from PIL import Image

from game.content.finder import PICTURES
from game.content.limits import MEGABYTE
from game.content.pictures import Picture, is_fingerprint
from game.content.whole_files import write_atomically
from game.play.folders import data_folder
from game.play.headers import content_finder
from game.recording.lines import Header, MapArt
from game.rules.profile import Profile
from game.table import Layout

MOST_PICTURES = 40
MINIATURE_PIXELS, TABLE_PIXELS = 512, 3072
"""On the longer side."""
MINIATURE_BYTES, TABLE_BYTES = 2 * MEGABYTE, 3 * MEGABYTE
"""All the miniatures' together, and the table's."""


def pictures_for(profiles: Iterable[Profile]) -> dict[str, bytes]:
    """The pictures that this computer has for some profiles, as many as there is room for."""
    sent: dict[str, bytes] = {}
    for fingerprint in dict.fromkeys(profile.picture_fingerprint for profile in profiles):
        if len(sent) < MOST_PICTURES and (found := content_finder().picture(fingerprint)):
            image = Image.open(BytesIO(found.png))
            image.thumbnail((MINIATURE_PIXELS, MINIATURE_PIXELS))
            data = _encoded(image, "WEBP")
            if len(data) + sum(map(len, sent.values())) <= MINIATURE_BYTES:
                sent[fingerprint] = data
    return sent


def keep_pictures(received: Mapping[str, bytes], header: Header) -> None:
    """Keep those that the game shows. None ever replaces a picture that is here already."""
    finder = content_finder()
    shown = {m.profile.picture_fingerprint for m in header.start.miniatures.values()}
    for fingerprint in filter(is_fingerprint, shown & received.keys()):
        image = _decoded(received[fingerprint], "WEBP", MINIATURE_PIXELS, "RGBA")
        if image is not None and finder.picture(fingerprint) is None:
            finder.keep_picture(Picture(fingerprint, _encoded(image, "PNG")))


def table_picture(image: Image.Image) -> bytes:
    """A table's picture, small enough to send."""
    image, side = image.convert("RGB"), TABLE_PIXELS
    while True:
        image.thumbnail((side, side))
        if len(data := _encoded(image, "JPEG")) <= TABLE_BYTES:
            return data
        side = side * 3 // 4


def keep_table(data: bytes, header: Header) -> None:
    """Keep the picture of a game's table, drawn afresh from its pixels."""
    if header.map is None or (path := table_path(header.map, header.start.layout)).exists():
        return
    if (image := _decoded(data, "JPEG", TABLE_PIXELS, "RGB")) is not None:
        with suppress(OSError):
            write_atomically(path, table_picture(image))


def table_to_send(header: Header) -> bytes | None:
    """What `keep_table` has kept for a game."""
    if header.map is not None:
        with suppress(OSError):
            return table_path(header.map, header.start.layout).read_bytes()
    return None


def table_path(art: MapArt, layout: Layout) -> Path:
    """Where a table's picture is kept. It is for that terrain only, so it never shows any other."""
    table = art.fingerprint, layout.width, layout.height, layout.terrain
    return data_folder() / PICTURES / f"table-{sha256(msgspec.json.encode(table)).hexdigest()}.jpg"


def _encoded(image: Image.Image, format: str) -> bytes:
    image.save(file := BytesIO(), format, quality=88)
    return file.getvalue()


def _decoded(data: bytes, format: str, longest: int, mode: str) -> Image.Image | None:
    with suppress(OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        image = Image.open(BytesIO(data), formats=[format])
        if max(image.size) <= longest:
            return Image.frombytes(mode, image.size, image.convert(mode).tobytes())
    return None
