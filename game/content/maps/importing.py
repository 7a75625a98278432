"""Makes a Tiled map from a picture or a Universal VTT file. See docs/maps.md."""

from contextlib import ExitStack
from dataclasses import replace
from io import BytesIO
from math import ceil, floor, sqrt
from pathlib import Path
from typing import BinaryIO

import PIL.Image

from game.content import limits
from game.content.map_files import IMPORTABLE, MapFile, map_file, refuse_map_file
from game.content.maps.images import check_whole, decoded, opened
from game.content.maps.reading import GameMap, read_map
from game.content.maps.universal_vtt import read_vtt
from game.content.maps.vtt_walls import vtt_layout
from game.content.maps.writing import (
    NewMap,
    PictureLayer,
    map_text,
    require_ours_to_write,
    write_map,
)
from game.content.pictures import orientation_of, upright
from game.content.problems import BadFile, Problem
from game.content.whole_files import failing_to_write, write_new
from game.table.layout import STANDARD_SIZE, Layout

FEWEST_PIXELS_PER_INCH = 48
"""The edges of terrain are drawn on the picture, and would be blurred with less."""
MOST_PIXELS_PER_INCH = 128
QUARTERS = 4
"""A table's sides are rounded to a quarter of an inch, so that Tiled has a grid to show."""
ON_ITS_SIDE = (5, 6, 7, 8)
"""The orientations, in a camera's notes, that swap width and height."""
JPEG_QUALITY = 92


def import_map(source: Path, wanted: Path, inches: float | None = None) -> GameMap:
    """Writes a map, `inches` wide, and its picture beside it. A name that is taken is numbered.

    Raises `BadFile`, and then leaves nothing behind.
    """
    if (kind := map_file(source)) not in IMPORTABLE:
        refuse_map_file(source)
    if kind is MapFile.UNIVERSAL_VTT:
        layout, picture = _from_vtt(source, inches)
    else:
        layout, picture = _from_picture(source, STANDARD_SIZE if inches is None else inches)
    with failing_to_write(wanted), ExitStack() as undo:
        new = _with_picture(wanted, layout, picture, undo)
        new = replace(new, description=f"Made from {source.name}.")
        path = write_new(wanted, map_text(new, wanted.parent).encode())
        undo.callback(path.unlink)
        made = read_map(path)
        undo.pop_all()
    return made


def write_picture_map(path: Path, layout: Layout, art: PIL.Image.Image | None) -> None:
    """Writes a table over a picture of it, which goes beside it. Raises `BadFile`."""
    require_ours_to_write(path)
    if art is not None:
        scale = _pixels_per_inch(layout, art.width)
        art = art.resize((round(layout.width * scale), round(layout.height * scale)))
    with failing_to_write(path), ExitStack() as undo:
        write_map(path, _with_picture(path, layout, art, undo))
        undo.pop_all()


def size_and_terrain(made: GameMap) -> str:
    """What came of an import, in a few words."""
    terrain = "its walls as impassable terrain" if made.layout.terrain else "no terrain yet"
    return f"a table of {made.layout.width:g} by {made.layout.height:g} inches, with {terrain}"


def _from_picture(source: Path, inches: float) -> tuple[Layout, PIL.Image.Image]:
    with limits.reading(source, limits.MAX_MAP_IMAGE_BYTES) as file:
        with opened(file, source) as image:
            size = _upright_size(image)
        layout = Layout(*_table_size(size, inches, source))
        return layout, _picture_for(layout, file, source)


def _from_vtt(source: Path, inches: float | None) -> tuple[Layout, PIL.Image.Image | None]:
    vtt = read_vtt(source)
    size = _table_size(vtt.size, vtt.size[0] if inches is None else inches, source)
    layout = vtt_layout(vtt, *size, source)
    if not vtt.picture:
        return layout, None
    try:
        return layout, _picture_for(layout, BytesIO(vtt.picture), source)
    except BadFile as error:
        raise BadFile(Problem(source, "image", error.problems[0].message)) from error


def _table_size(shape: tuple[float, float], inches: float, source: Path) -> tuple[float, float]:
    low, high = limits.MIN_TABLE_INCHES, limits.MAX_TABLE_INCHES
    width, height = inches, inches * shape[1] / shape[0]
    if not (low <= width <= high and low <= height <= high):
        remedy = "Give another width, with `stand-or-flee new map` and --inches."
        if max(shape) / min(shape) > high / low:
            remedy = "Crop it to a squarer shape."
        message = (
            f"would make a table of {width:.4g} × {height:.4g} inches, and the limit is from "
            f"{low} to {high} a side. {remedy}"
        )
        raise BadFile(Problem(source, "", message))
    return round(width * QUARTERS) / QUARTERS, round(height * QUARTERS) / QUARTERS


def _picture_for(layout: Layout, file: BinaryIO, source: Path) -> PIL.Image.Image:
    """Upright, and with a whole number of pixels to an inch."""
    with opened(file, source) as image:
        check_whole(image)
    with opened(file, source) as image:
        orientation = orientation_of(image)
        scale = _pixels_per_inch(layout, _upright_size(image)[0])
        width, height = round(layout.width * scale), round(layout.height * scale)
        size = (height, width) if orientation in ON_ITS_SIDE else (width, height)
        return upright(decoded(image, size), orientation)


def _pixels_per_inch(layout: Layout, pixels_across: int) -> int:
    """The picture's own if that is worth keeping, or else a half, a third or so of it."""
    most = min(sqrt(limits.REDUCED_PIXELS / (layout.width * layout.height)), MOST_PIXELS_PER_INCH)
    own = pixels_across / layout.width
    chosen = min(max(own / ceil(own / most), FEWEST_PIXELS_PER_INCH), most)
    step = QUARTERS if layout.width % 1 or layout.height % 1 else 1
    return step * floor(chosen / step)


def _upright_size(image: PIL.Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if orientation_of(image) in ON_ITS_SIDE else image.size


def _with_picture(
    path: Path, layout: Layout, picture: PIL.Image.Image | None, undo: ExitStack
) -> NewMap:
    """The map that is to lie at a path, once its picture has been written beside that."""
    title = " ".join(path.stem.replace("-", " ").replace("_", " ").split())
    new = NewMap(title[:1].upper() + title[1:], layout)
    if picture is None:
        return new
    suffix, data = _encoded(picture)
    beside = write_new(path.with_name(f"{path.stem}-picture{suffix}"), data)
    undo.callback(beside.unlink)
    scale = round(picture.width / layout.width)
    return replace(new, layers=[PictureLayer("Picture", beside)], pixels_per_inch=scale)


def _encoded(picture: PIL.Image.Image) -> tuple[str, bytes]:
    """A file's ending and its bytes. Every Tiled opens these two kinds, and not all open WebP."""
    file = BytesIO()
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255):
        picture.save(file, "PNG", compress_level=3)
        return ".png", file.getvalue()
    picture.convert("RGB").save(file, "JPEG", quality=JPEG_QUALITY, subsampling=0)
    return ".jpg", file.getvalue()
