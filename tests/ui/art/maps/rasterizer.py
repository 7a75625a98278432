"""Compares our picture of a map with Tiled's own.

python -m tests.ui.art.maps.rasterizer MAP...
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import PIL.Image
import pygame

from game.content.maps import read_art
from game.ui.art.maps.tiled import paint_map

VISIBLE = 16
"""A pixel differs visibly when some channel is out by more than this, of 255."""


def difference(path):
    """The share of pixels that differ visibly."""
    picture = paint_map(read_art(path))
    ours = PIL.Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    with tempfile.TemporaryDirectory() as folder:
        theirs = _rasterized(path.absolute(), Path(folder))
    ours, theirs = (np.array(each.convert("RGBa"), np.int16) for each in (ours, theirs))
    return (np.abs(ours - theirs).max(axis=2) > VISIBLE).mean()


def _rasterized(path, folder):
    """Tiled's picture, without the editor's outlines of shapes."""
    copy, picture = folder / "map.tmx", folder / "map.png"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    environment |= {f"XDG_{name}_HOME": str(folder) for name in ("CONFIG", "DATA", "CACHE")}

    def run(*command):
        subprocess.run(command, env=environment, check=True, capture_output=True)

    # tmxrasterizer 1.8 ignores templates.
    run("tiled", "--detach-templates", "--export-map", "tmx", path, copy)
    tree = ElementTree.parse(copy)
    for thing in tree.iter("object"):
        if thing.get("gid") is None and thing.find("text") is None:
            thing.set("visible", "0")
    tree.write(copy)
    run("tmxrasterizer", copy, picture)
    with PIL.Image.open(picture) as image:
        return image.convert("RGBA")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        print(f"{difference(Path(name)):7.3%}  {name}")
