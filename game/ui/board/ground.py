"""The picture of the bare table: a map's art if it is to be had, else its geometry."""

from collections.abc import Callable
from functools import lru_cache

import pygame
import shapely
from PIL import Image

from game.content.finder import ContentKind
from game.content.maps import GameMap, read_map
from game.content.problems import BadFile
from game.content.scenario_loading import LoadedScenario
from game.play.headers import art_of, content_finder
from game.play.network.pictures import table_path, table_picture
from game.recording.lines import MapArt
from game.table import Layout, Piece, Terrain
from game.table.open_ground import pieces_of
from game.table.terrain_space import corners_of
from game.ui.art.maps.plain import paint_layout, paint_pieces
from game.ui.art.maps.tiled import paint_map
from game.ui.board import paths
from game.ui.board.pen import smooth_line

PLAIN_PIXELS_PER_INCH = 48
LONGEST_PLAIN_SIDE = 2304
EDGES = {
    Terrain.IMPASSABLE: ("#D8D2C0", 1.0, 0.0),
    Terrain.OBSTACLE: ("#F0D596", 0.26, 0.14),
    Terrain.DIFFICULT: ("#CFEFE0", 0.07, 0.17),
}
"""Each kind's edge: its colour, and the inches of each dash and gap."""
TRACED_WEIGHT = 2.2
"""How much bolder they are on a picture, where only the edges tell terrain from scenery."""


def ground_picture(layout: Layout, art: MapArt | None) -> pygame.Surface:
    """The table with the edge of each piece of terrain. It is shared: do not draw on it."""
    return _picture(Layout(layout.width, layout.height, layout.terrain), art)


def picture_for_guest(game: LoadedScenario) -> bytes | None:
    """The bare table of a map that another computer will lack. None if it has no art."""
    art = art_of(game.map)
    if art is None or game.map.path.resolve().parent == ContentKind.MAP.built_in.resolve():
        return None
    if (picture := _from_art(game.state.layout, art)) is None:
        return None
    return table_picture(Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")))


@lru_cache(maxsize=2)
def _picture(layout: Layout, art: MapArt | None) -> pygame.Surface:
    picture = None if art is None else _from_art(layout, art) or _from_host(layout, art)
    if picture is None:
        longest = max(layout.width, layout.height)
        density = min(PLAIN_PIXELS_PER_INCH, LONGEST_PLAIN_SIDE / longest)
        picture = _opaque(paint_layout(layout, density))
    weight = TRACED_WEIGHT if art is not None and _is_traced(art) else 1.0
    for piece in _edged(layout):
        _edge(picture, piece, picture.width / layout.width, weight)
    return picture


def _is_traced(art: MapArt) -> bool:
    try:
        return _map(art)[0].picture is not None
    except (BadFile, LookupError):
        return False


def _edged(layout: Layout) -> list[Piece]:
    """The outlines to draw. Walls that touch are one mass, however it was cut into pieces."""
    walls = shapely.get_parts(shapely.union_all(pieces_of(layout, Terrain.IMPASSABLE)))
    rings = [Piece(Terrain.IMPASSABLE, corners_of(ring)[:-1]) for ring in shapely.get_rings(walls)]
    return [*(piece for piece in layout.terrain if piece.kind is not Terrain.IMPASSABLE), *rings]


def _from_art(layout: Layout, art: MapArt) -> pygame.Surface | None:
    """None if the art is gone or changed, or would show terrain that is not in play."""
    try:
        found, paint = _map(art)
        if not found.suits(layout):
            return None
        own = set(found.layout.terrain)
        # What is traced on a picture is there in the picture already.
        extra = [] if found.picture else [piece for piece in layout.terrain if piece not in own]
        # The bare art is worth its memory only where terrain is being added to it.
        picture = _kept(paint).copy() if set(layout.terrain) != own else paint()
    except (BadFile, LookupError):
        return None
    paint_pieces(picture, extra, picture.width / layout.width)
    return picture


def _from_host(layout: Layout, art: MapArt) -> pygame.Surface | None:
    """The picture that came with a game between two computers, if one did."""
    try:
        return _opaque(pygame.image.load(table_path(art, layout)))
    except (OSError, pygame.error):
        return None


@lru_cache(maxsize=1)
def _map(art: MapArt) -> tuple[GameMap, Callable[[], pygame.Surface]]:
    found = read_map(content_finder().find(ContentKind.MAP, art.name))
    if (sprites := found.art) is None or found.fingerprint != art.fingerprint:
        raise LookupError(art.name)
    return found, lambda: _opaque(paint_map(sprites))


def _opaque(painted: pygame.Surface) -> pygame.Surface:
    """A copy in the window's own pixel format, which is the one that the viewport cuts up."""
    picture = pygame.Surface(painted.size, 0, 32)
    picture.blit(painted)
    return picture


@lru_cache(maxsize=1)
def _kept(paint: Callable[[], pygame.Surface]) -> pygame.Surface:
    return paint()


def _edge(picture: pygame.Surface, piece: Piece, pixels_per_inch: float, weight: float) -> None:
    colour, on, off = EDGES[piece.kind]
    outline = (*piece.polygon, piece.polygon[0])
    pieces = [
        ((x0 * pixels_per_inch, y0 * pixels_per_inch), (x1 * pixels_per_inch, y1 * pixels_per_inch))
        for (x0, y0), (x1, y1) in paths.dashes(outline, on, off)
    ]
    for paint, width in (("#1A1C18", 0.065), (colour, 0.03)):
        for start, end in pieces:
            smooth_line(picture, pygame.Color(paint), start, end, weight * width * pixels_per_inch)
