"""Reads Tiled maps. See docs/maps.md.

`normalise` rewrites a map as XML that pytmx reads correctly, `scene` places what pytmx read, and
`terrain` turns the scene into a `Layout`.
"""

from game.content.maps.art import MapSprites
from game.content.maps.reading import GameMap, read_art, read_map

__all__ = ["GameMap", "MapSprites", "read_art", "read_map"]
