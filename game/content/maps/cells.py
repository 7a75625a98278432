"""Unpacks a tile layer, however it is stored, without ever unpacking more than it should hold."""

import base64
import sys
import zlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.content import limits
from game.content.maps.document import Node

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Gids = NDArray[np.uint32]

LARGEST_GID = 2**32 - 1
FLIP_BITS = 0xE000_0000
TILE_BITS = 0x0FFF_FFFF
"""The bit between these two is for hexagonal maps, and Tiled can leave it set on others."""
ANY_HEADER = zlib.MAX_WBITS | 32
"""Tells zlib to accept gzip as well."""


@dataclass(frozen=True)
class Cells:
    """The smallest rectangle that holds a layer's tiles, and the cell at its top left."""

    column: int
    row: int
    gids: Gids


def read_cells(layer: Node) -> Cells | None:
    """A layer's tiles, with the chunks of an infinite map joined. None if it has none."""
    if (data := layer.find("data")) is None:
        return None
    if data.word("compression") not in ("", "zlib", "gzip", "zstd"):
        layer.complain(
            f"is compressed with {data.word('compression')}. In Tiled, under Map > Map Properties, "
            'set Tile Layer Format to "CSV" or "Base64 (zlib compressed)".'
        )
        return None
    parts = [_chunk(chunk, chunk, data) for chunk in data.all("chunk")]
    if not parts and (data.text.strip() or data.children):
        parts = [_chunk(layer, data, data)]
    return _joined(layer, [part for part in parts if part is not None])


def _chunk(frame: Node, content: Node, data: Node) -> Cells | None:
    width, height = frame.whole("width"), frame.whole("height")
    _check_size(frame, width, height)
    frame.spend(width * height, limits.MAX_MAP_CELLS, "cells in tile layers")
    try:
        gids = _decoded(content, data, width * height).reshape(height, width)
    except (ValueError, OverflowError, zlib.error, zstd.ZstdError):
        content.complain(
            f"is damaged: it should hold exactly {width} × {height} tiles. "
            "Restore it from a copy, or delete the layer."
        )
        return None
    gids = np.where(gids & TILE_BITS, gids & np.uint32(FLIP_BITS | TILE_BITS), 0)
    rows, columns = np.nonzero(gids)
    if not rows.size:
        return None
    top, left = int(rows.min()), int(columns.min())
    return Cells(
        frame.whole("x", low=-limits.MAX_COORDINATE) + left,
        frame.whole("y", low=-limits.MAX_COORDINATE) + top,
        gids[top : rows.max() + 1, left : columns.max() + 1],
    )


def _decoded(content: Node, data: Node, count: int) -> Gids:
    encoding = data.choice("encoding", ("csv", "base64", "xml"), "xml")
    if encoding == "base64":
        packed = base64.b64decode(content.text)
        if compression := data.word("compression"):
            packed = _unpacked(packed, compression, 4 * count)
        return np.frombuffer(packed, "<u4")
    if encoding == "csv":
        numbers = content.text.split(",", count)
    else:
        numbers = [tile.word("gid", "0") for tile in content.all("tile")]
    return np.array([int(number) for number in numbers], np.uint32)


def _unpacked(packed: bytes, compression: str, size: int) -> bytes:
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(ANY_HEADER)
    # One byte too many is enough to know that the layer is wrong.
    unpacked = stream.decompress(packed, size + 1)
    if not stream.eof:
        raise ValueError("the stream is cut short, or goes on too long")
    return unpacked


def _joined(layer: Node, parts: list[Cells]) -> Cells | None:
    if not parts:
        return None
    left, top = min(part.column for part in parts), min(part.row for part in parts)
    width = max(part.column + part.gids.shape[1] for part in parts) - left
    height = max(part.row + part.gids.shape[0] for part in parts) - top
    _check_size(layer, width, height)
    gaps = width * height - sum(part.gids.size for part in parts)
    layer.spend(max(gaps, 0), limits.MAX_MAP_CELLS, "cells in tile layers")
    gids = np.zeros((height, width), np.uint32)
    for part in parts:
        rows, columns = part.gids.shape
        gids[part.row - top :, part.column - left :][:rows, :columns] = part.gids
    layer.spend(int(np.count_nonzero(gids)), limits.MAX_MAP_SPRITES, "placed tiles")
    return Cells(left, top, gids)


def _check_size(node: Node, width: int, height: int) -> None:
    if width * height > limits.MAX_LAYER_CELLS:
        node.refuse(
            f"spans {width:,} × {height:,} tiles, past the limit of {limits.MAX_LAYER_CELLS:,} "
            "in a layer. Use Map > Resize Map, or erase stray tiles."
        )
