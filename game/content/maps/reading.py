"""Reads a Tiled map, for play or only for its picture."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from game.content.maps.art import ImageRegion, MapSprites
from game.content.maps.files import Files
from game.content.maps.normalise import PlainMap
from game.content.maps.properties import read_properties
from game.content.maps.scene import MapScene
from game.content.maps.terrain import MapSurvey, survey_map
from game.content.maps.writing import made_by_game
from game.content.problems import Problem
from game.content.random_maps import seed_of
from game.table.fair_zones import with_zones
from game.table.layout import Layout, Piece


@dataclass(frozen=True)
class GameMap:
    """A map that can be played."""

    name: str
    description: str
    path: Path
    layout: Layout
    """It has zones, drawn or not. If it has no Control Points, a scenario adds them."""
    art: MapSprites | None
    """None if the map draws nothing: its table is then drawn from `layout`."""
    fingerprint: str
    """Changes with anything that may change its art: its files, its tilesets and its images."""
    survey: MapSurvey = field(compare=False)
    warnings: tuple[Problem, ...] = ()
    """What was left out, or may not mean what its maker thought."""

    @property
    def zones_drawn(self) -> bool:
        """Whether its zones are its maker's."""
        return bool(self.survey.layout.zones)

    @property
    def picture(self) -> Path | None:
        """Its art, if that is one picture of the whole table. Any terrain can be traced on it."""
        if self.art is None or len(self.art.sprites) != 1:
            return None
        (sprite,) = self.art.sprites
        fills = (sprite.place.width, sprite.place.height) == self.art.size
        return (
            sprite.source.image.path if fills and isinstance(sprite.source, ImageRegion) else None
        )

    @property
    def painted_terrain(self) -> tuple[Piece, ...]:
        """The terrain that its art shows, and so cannot do without."""
        return () if self.picture else self.layout.terrain

    def suits(self, layout: Layout) -> bool:
        """Whether its art suits a table. A game stored by 0.1.0 has none of the inferred walls."""
        return layout.builds_on(
            replace(self.layout, terrain=() if self.picture else self.survey.classed)
        )


def read_map(path: Path) -> GameMap:
    """Reads a .tmx file. Raises `BadFile` with every problem found."""
    files = Files(path)
    scene = _scene(files, for_play=True)
    settings = scene.settings
    survey, art = survey_map(scene), scene.art()
    files.map.report.finish()
    layout = _zoned(survey)
    if art is not None:
        colour = settings.background if scene.has_tile_layers else None
        art = replace(art, backdrop=colour or layout)
    name = settings.title or path.stem
    fingerprint, warnings = files.fingerprint(), tuple(files.map.report.warnings)
    found = GameMap(name, settings.description, path, layout, art, fingerprint, survey, warnings)
    if seed_of(path) is not None:  # Its looks may change, and `suits` makes sure of the rest.
        return dataclasses.replace(found, fingerprint=path.stem)
    if found.picture and made_by_game(path):  # Earlier games keep their art when more is traced.
        return dataclasses.replace(found, fingerprint=files.images_fingerprint())
    return found


def read_art(path: Path) -> MapSprites | None:
    """A map's picture as Tiled exports it, even if it cannot be played yet. Raises `BadFile`."""
    files = Files(path)
    art = _scene(files, for_play=False).art()
    files.map.report.finish()
    return art


def images_of(path: Path) -> list[Path]:
    """The image files that a map is made of, whether or not they show. Raises `BadFile`."""
    files = Files(path)
    PlainMap(files, read_properties(files.map, for_play=False))
    files.map.report.finish()
    return files.images()


def _zoned(survey: MapSurvey) -> Layout:
    drawn = survey.layout
    if drawn.zones:
        return drawn
    # Whoever gave a map Control Points, and our classes for all its terrain, expects our zones.
    ours = bool(drawn.control_points) and drawn.terrain == survey.classed
    return with_zones(drawn, made_for_standard=ours)


def _scene(files: Files, *, for_play: bool) -> MapScene:
    return MapScene(PlainMap(files, read_properties(files.map, for_play=for_play)))
