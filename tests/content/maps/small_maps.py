"""Small maps of our own, written on the spot. A tile is 10 pixels, so 10 pixels are an inch."""

import base64
import gzip
import struct
import tracemalloc
import zlib

import PIL.Image
import pytest
import shapely

from game.content.maps import read_map
from game.content.problems import BadFile

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
RED, GREEN, BLUE, YELLOW = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 0, 255)
WALL = '<object id="1" type="impassable" x="40" y="40" width="20" height="10"/>'


def quarters(width=10, height=10):
    """Red and green above blue and yellow, so that every flip looks different."""
    image = PIL.Image.new("RGBA", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize((width, height), PIL.Image.Resampling.NEAREST)


def write_map(folder, body="", name="map.tmx", **attributes):
    """A 12 × 12 map beside sheet.png (quarters, red, blue) and prop.png (quarters, 20 × 40)."""
    sheet = PIL.Image.new("RGBA", (30, 10), RED)
    sheet.paste(quarters())
    sheet.paste(BLUE, (20, 0, 30, 10))
    sheet.save(folder / "sheet.png")
    quarters(20, 40).save(folder / "prop.png")
    usual = {"orientation": "orthogonal", "width": 12, "height": 12}
    attributes = usual | {"tilewidth": 10, "tileheight": 10} | attributes
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n<map {_words(attributes)}>\n{body}\n</map>\n'
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def sheet(inside="", **attributes):
    """Tiles 1 to 3."""
    attributes = {"firstgid": 1, "name": "sheet", "tilewidth": 10, "tileheight": 10} | attributes
    return f'<tileset {_words(attributes)}><image source="sheet.png"/>{inside}</tileset>\n'


def props(inside="", tile="", extra="", **attributes):
    """Tile 10, from a collection of images."""
    attributes = {"firstgid": 10, "name": "props", "tilewidth": 20, "tileheight": 40} | attributes
    picture = f'<tile id="0" {tile}><image source="prop.png"/>{inside}</tile>'
    return f"<tileset {_words(attributes)}>{extra}{picture}</tileset>\n"


def objects(inside, **attributes):
    return f"<objectgroup {_words(attributes)}>{inside}</objectgroup>\n"


def properties(**values):
    lines = (f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{''.join(lines)}</properties>\n"


def tiles(cells, storage="csv", **attributes):
    """A tile layer, from gids by (column, row)."""
    gids = [cells.get((column, row), 0) for row in range(12) for column in range(12)]
    packed = struct.pack("<144I", *gids)
    if storage == "csv":
        data = f'<data encoding="csv">\n{",".join(map(str, gids))}\n</data>'
    elif storage == "xml":
        data = (
            "<data>" + "".join(f'<tile gid="{g}"/>' if g else "<tile/>" for g in gids) + "</data>"
        )
    else:
        pack = {"": bytes, "zlib": zlib.compress, "gzip": lambda b: gzip.compress(b, mtime=0)}
        data = packed_data(pack[storage](packed), storage)
    return f'<layer width="12" height="12" {_words(attributes)}>{data}</layer>\n'


def packed_data(packed, compression):
    text = base64.b64encode(packed).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def chunks(*corners, gid=2):
    """A tile layer of an infinite map. Each 4 × 4 chunk is full but for its first column."""
    cells = ",".join([f"0,{gid},{gid},{gid}"] * 4)
    parts = (f'<chunk x="{x}" y="{y}" width="4" height="4">{cells}</chunk>' for x, y in corners)
    return f'<layer width="12" height="12"><data encoding="csv">{"".join(parts)}</data></layer>\n'


def write_showcase(folder):
    """A playable map that uses nearly everything Tiled 1.8 can draw."""
    flips = {(n, 0): 1 | (n << 29) for n in range(8)}
    big = {(n % 4 * 3, 5 + n // 4 * 5): 10 | (n << 29) for n in range(8)}
    shape = '<objectgroup><object id="1" x="2" y="4" width="10" height="20"/></objectgroup>'
    (folder / "props.tsx").write_text(
        props(shape, 'type="obstacle"', '<tileoffset x="2" y="-3"/>', objectalignment="center")
    )
    (folder / "pond.tx").write_text(
        '<template><object type="difficult" width="20" height="30"><ellipse/></object></template>'
    )
    body = (
        properties(title="Showcase", pixels_per_inch=10)
        + sheet('<tile id="2"><animation><frame tileid="0" duration="9"/></animation></tile>')
        + '<tileset firstgid="10" source="props.tsx"/>\n'
        + tiles({(x, y): 2 + (x + y) % 2 for x in range(12) for y in range(12)} | flips, "zlib")
        + '<imagelayer opacity="0.5"><image source="prop.png"/></imagelayer>\n'
        + f'<group opacity="0.8" tintcolor="#80ffc0">{tiles(big, opacity=0.7)}</group>\n'
        + objects(
            f'<object id="2" gid="{10 | ACROSS}" x="60" y="70" width="30" height="50" '
            'rotation="25"/>\n<object id="3" gid="1" x="50" y="65" width="40" height="30"/>\n'
            '<object id="4" gid="1" x="90" y="90" width="20" height="20" rotation="-90"/>'
        )
        + objects(
            f'{WALL}\n<object id="5" template="pond.tx" x="70" y="10"/>\n'
            '<object id="6" type="control point" x="60" y="100"><point/></object>\n'
            '<object id="7" x="10" y="10"><polygon points="0,0 20,0 5,5 0,20"/></object>\n'
            '<object id="8" x="90" y="90"><polyline points="0,0 20,0 20,20 0,0"/></object>',
            name="Obstacles",
        )
    )
    return write_map(folder, body)


def terrain(path):
    """Each piece's kind and bounds."""
    pieces = read_map(path).layout.terrain
    return sorted((piece.kind, shapely.Polygon(piece.polygon).bounds) for piece in pieces)


def refusal(path):
    with pytest.raises(BadFile) as caught:
        read_map(path)
    return str(caught.value)


def refusal_and_peak_memory(path):
    refusal(path)  # Imports would count as memory.
    tracemalloc.start()
    message = refusal(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return message, peak


def _words(attributes):
    return " ".join(f'{key.rstrip("_")}="{value}"' for key, value in attributes.items())
