"""Reads a Tiled map, for play or only for its picture."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from game.content.maps.art import MapSprites
from game.content.maps.files import Files
from game.content.maps.normalise import PlainMap
from game.content.maps.properties import read_properties
from game.content.maps.scene import MapScene
from game.content.maps.terrain import build_layout
from game.table.layout import Layout


@dataclass(frozen=True)
class GameMap:
    """A map that can be played."""

    name: str
    description: str
    path: Path
    layout: Layout
    art: MapSprites | None
    """None if the map draws nothing: its table is then drawn from `layout`."""
    fingerprint: str
    """Changes with the map, its tilesets, templates and images, and with nothing else."""


def read_map(path: Path) -> GameMap:
    """Reads a .tmx file. Raises `BadFile` with every problem found."""
    files = Files(path)
    scene = _scene(files, for_play=True)
    settings = scene.settings
    layout, art = build_layout(scene), scene.art()
    files.map.report.finish()
    if art is not None:
        colour = settings.background if scene.has_tile_layers else None
        art = replace(art, backdrop=colour or layout)
    name = settings.title or path.stem
    return GameMap(name, settings.description, path, layout, art, files.fingerprint())


def read_art(path: Path) -> MapSprites | None:
    """A map's picture as Tiled exports it, even if it cannot be played yet. Raises `BadFile`."""
    files = Files(path)
    art = _scene(files, for_play=False).art()
    files.map.report.finish()
    return art


def _scene(files: Files, *, for_play: bool) -> MapScene:
    return MapScene(PlainMap(files, read_properties(files.map, for_play=for_play)))
