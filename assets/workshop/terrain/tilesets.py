"""Writes the tilesets: their images and their .tsx files."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image
from scipy.cluster import vq

from . import ground, surfaces
from .canvas import TILE
from .layouts import LAYOUTS, WAGON, WELL, barrier
from .props import BOARDS, DAISES, DECOR, RUTS, Prop

COLUMNS = 16
SURFACES = (*surfaces.SOILS, *surfaces.PAVINGS)
SHEETS = (*ground.GRASSES, *SURFACES, "weathering")

_STOCK = [
    *(Prop(s, barrier(4), angle) for s in ("wall", "fence", "hedge") for angle in (0, 45, 90, 135)),
    *(Prop(style, WAGON, angle) for style in ("cart", "crates") for angle in (0, 90)),
    Prop("well", WELL),
]
_PLACED = [prop for layout in LAYOUTS.values() for prop, _, _ in layout.pieces]
COLLECTIONS = {
    "props": [*DAISES, *sorted({*_STOCK, *_PLACED}, key=lambda prop: (prop.kind, prop.name))],
    "decoration": [*RUTS, *BOARDS, *(prop for props in DECOR.values() for prop in props)],
}


def add(parent: Element, tag: str, **attributes) -> Element:
    """Append an element."""
    return ElementTree.SubElement(parent, tag, {k: str(v) for k, v in attributes.items()})


def document(tag: str, **attributes) -> Element:
    """The root of a file in the format of Tiled 1.8, which later versions also read."""
    return add(Element("file"), tag, version="1.8", tiledversion="1.8.2", **attributes)


def save(root: Element, path: Path) -> None:
    """Write XML, indented as Tiled does."""
    ElementTree.indent(root, " ")
    path.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def save_png(image: Image.Image, path: Path) -> None:
    """Write an image in 255 colours and clear, which takes a third of the space."""
    pixels = np.asarray(image, np.float32).reshape(-1, 4)
    seen = pixels[:, 3] > 1
    weighted = np.column_stack([pixels[seen, :3] * pixels[seen, 3:] / 255, pixels[seen, 3]])
    rng = np.random.default_rng(0)
    sample = np.unique(rng.choice(weighted, 20_000), axis=0)
    start = rng.choice(sample, min(255, len(sample)), replace=False)
    centres, _ = vq.kmeans(sample, start, thresh=0.01)
    indices = np.zeros(len(pixels), np.uint8)
    indices[seen] = vq.vq(weighted, centres)[0] + 1
    centres[:, :3] *= 255 / centres[:, 3:]
    indexed = Image.fromarray(indices.reshape(image.height, image.width))
    indexed.putpalette(bytes(4) + centres.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    indexed.save(path, optimize=True)


def write_sheet(name: str, folder: Path) -> None:
    """Paint one ground tileset."""
    source, side = f"{name}.png", TILE
    if name in ground.GRASSES:
        image, source = ground.grass(name), f"{name}.jpg"
        image.save(folder / source, quality=88)
    else:
        image = ground.weathering() if name == "weathering" else _sheet(surfaces.tiles(name))
        save_png(image, folder / source)
    if name in surfaces.PAVINGS:
        side += 2 * surfaces.OVERHANG
    columns = image.width // side
    count = columns * image.height // side
    root = document(
        "tileset", name=name, tilewidth=side, tileheight=side, tilecount=count, columns=columns
    )
    if name in surfaces.PAVINGS:
        add(root, "tileoffset", x=-surfaces.OVERHANG, y=surfaces.OVERHANG)
    add(root, "image", source=source, width=image.width, height=image.height)
    if name in SURFACES:
        _wang_set(root, name)
    save(root, folder / f"{name}.tsx")


def _sheet(tiles: list[Image.Image]) -> Image.Image:
    side = tiles[0].width
    sheet = Image.new("RGBA", (COLUMNS * side, len(tiles) // COLUMNS * side))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % COLUMNS * side, index // COLUMNS * side))
    return sheet


def _wang_set(root: Element, name: str) -> None:
    full = surfaces.TILES.index((2, 2, 2, 2))
    wang = add(add(root, "wangsets"), "wangset", name=name, type="corner", tile=full)
    for label, colour, level in ((f"thin {name}", "#ffd166", 1), (name, "#e8551f", 2)):
        tile = surfaces.TILES.index((level,) * 4)
        add(wang, "wangcolor", name=label, color=colour, tile=tile, probability=1)
    for index, (nw, ne, sw, se) in enumerate(surfaces.TILES):
        add(wang, "wangtile", tileid=index, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")


def tile_ids(name: str, folder: Path) -> dict[str, int]:
    """The id of each prop in a collection as it was last written."""
    path = folder / f"{name}.tsx"
    tiles = ElementTree.parse(path).findall("tile") if path.exists() else []
    return {Path(tile.find("image").get("source")).stem: int(tile.get("id")) for tile in tiles}


def write_collection(name: str, folder: Path) -> None:
    """Write an image collection. A prop keeps its id, because maps refer to it by that."""
    props, ids = COLLECTIONS[name], tile_ids(name, folder)
    for prop in props:
        ids.setdefault(prop.name, max(ids.values(), default=-1) + 1)
    width, height = (max(prop.size[axis] for prop in props) for axis in (0, 1))
    root = document(
        "tileset", name=name, tilewidth=width, tileheight=height, tilecount=len(props), columns=0
    )
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for prop in sorted(props, key=lambda prop: ids[prop.name]):
        tile = add(root, "tile", id=ids[prop.name], **({"type": prop.kind} if prop.kind else {}))
        width, height = prop.size
        add(tile, "image", width=width, height=height, source=f"{name}/{prop.name}.png")
        if prop.kind not in ("", "control_point"):
            group = add(tile, "objectgroup", draworder="index", id=2)
            outline = add(group, "object", id=1, x=-prop.box[0], y=-prop.box[1])
            add(outline, "polygon", points=" ".join(f"{x},{y}" for x, y in prop.corners))
    save(root, folder / f"{name}.tsx")
