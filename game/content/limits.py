"""How much a file may ask of the game, and the one way its text is read. See docs/limits.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.content.problems import BadFile, Problem
from game.rules.bounds import MOST_TOKENS

MEGABYTE = 1024 * 1024

MAX_FILE_BYTES = 4 * MEGABYTE
"""A map, tileset or template."""
MAX_TOML_BYTES = 1 * MEGABYTE
"""Less, as TOML is slow to parse and any other limit is found only after that."""
MAX_RECORDING_BYTES = 64 * MEGABYTE
MAX_RECORDING_LINES = 50_000
MAX_LINE_BYTES = 16 * MEGABYTE
"""In one line of a recording."""
MAX_LETTERS = 2_000
"""In any one text of a TOML file."""
MAX_IMAGE_BYTES = 64 * MEGABYTE
"""A miniature's picture."""
MAX_VTT_BYTES = 256 * MEGABYTE
MAX_VTT_WALL_BYTES = 16 * MEGABYTE
"""What a Universal VTT file holds of walls, objects and doors."""
MAX_VTT_POINTS = 200_000
"""In its walls and objects, before they are smoothed."""
MAX_VTT_CORNERS = 12_000
"""After that."""
MAX_PICTURE_PIXELS = 8192 * 8192
"""In a miniature's picture: enough for a photo of 64 megapixels."""

MIN_TABLE_INCHES = 6
MAX_TABLE_INCHES = 320
FURTHEST_INCHES = 2 * MAX_TABLE_INCHES
"""Of any point from the table's corner, as terrain may hang over the edge."""
MAX_MINIATURES = 200
"""On one table, both sides together."""
MAX_TERRAIN_PIECES = 4_000
MAX_POLYGON_POINTS = 1_000
MAX_CONTROL_POINTS = 50
MAX_LANDMARKS = 50
MAX_TOKENS = MOST_TOKENS

MAX_LAYER_CELLS = 512 * 512
"""In one tile layer, once it is decompressed."""
MAX_IMAGE_PIXELS = 8192 * 4096
"""In one image, and in a map's finished picture, at full size. A larger one is scaled down."""
REDUCED_PIXELS = 4096 * 4096
"""The most that it has then."""
MAX_MAP_PICTURE_PIXELS = 160_000_000
"""In one image of a map: enough for 48 × 36 inches at 300 pixels an inch."""
MAX_WEBP_PIXELS = 7200 * 7200
"""Less, as Pillow holds four copies of a WebP while it decodes."""
MAX_REDUCTION = 16
"""How many times a map's finished picture may be scaled down."""
MAX_COORDINATE = 1_000_000
"""Any position or size in a map, in pixels."""
MAX_XML_DEPTH = 50

# Totals for one map, with its tilesets, templates and images.
MAX_MAP_FILES = 1_000
MAX_MAP_TEXT_BYTES = 16 * MEGABYTE
MAX_MAP_IMAGE_BYTES = 400 * MEGABYTE
MAX_MAP_IMAGE_PIXELS = 2 * MAX_IMAGE_PIXELS
"""Once the very large ones are scaled down."""
MAX_MAP_DECODED_PIXELS = 2 * MAX_MAP_PICTURE_PIXELS
"""Before that."""
MAX_MAP_ELEMENTS = 150_000
MAX_MAP_LAYERS = 500
MAX_MAP_CELLS = 1_500_000
MAX_MAP_TILES = 100_000
"""In its tilesets."""
MAX_MAP_SPRITES = 200_000
"""Tiles and images placed on it."""
MAX_MAP_OBJECTS = 10_000
MAX_MAP_LETTERS = 20_000
MAX_MAP_POINTS = 100_000
MAX_MAP_TERRAIN_POINTS = 64_000
"""Corners of its terrain, before shapes are joined. A run of square tiles counts as one."""
MAX_MAP_HOLES = 250
"""Gaps that a piece of terrain encloses."""
MAX_MAP_TANGLES = 50_000
"""Pairs of edges that crowd each other far more than a drawn outline's do."""
MAX_MAP_PAINTED_PIXELS = 8 * MAX_IMAGE_PIXELS


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The contents of a file of at most `limit` bytes. Raises `BadFile`, naming the cause."""
    with reading(path, limit) as file:
        return file.read()


@contextmanager
def reading(path: Path, limit: int) -> Iterator[BinaryIO]:
    """An open file of at most `limit` bytes. Raises `BadFile`, naming the cause."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            cause = "is not an ordinary file" if path.exists() else "does not exist"
            raise BadFile(Problem(path, "", f"{cause}. Check the file's name and folder."))
        if path.stat().st_size > limit:
            message = f"is larger than the limit of {limit // MEGABYTE} MB. Make it smaller."
            raise BadFile(Problem(path, "", message))
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise BadFile(Problem(path, "", f"cannot be read: {error.strerror}.")) from error


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The text of a UTF-8 file, with or without a byte order mark. Raises `BadFile`."""
    try:
        return read_bytes(path, limit).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = "is not UTF-8 text. Save the file again with the encoding UTF-8."
        raise BadFile(Problem(path, f"line {line}", message)) from error
