"""Makes a picture or a Universal VTT file into one of the player's maps."""

from pathlib import Path

from game.content.maps import GameMap
from game.content.maps.importing import import_map
from game.play.folders import Folder, safe_name, unused_path


def import_to_own_maps(source: Path) -> GameMap:
    """The new map, in the data folder and under the file's name. Raises BadFile."""
    return import_map(source, unused_path(Folder.MAPS.path / f"{safe_name(source.stem)}.tmx"))
