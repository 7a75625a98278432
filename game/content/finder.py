"""Finds maps, warbands, scenarios, campaigns and lessons: the game's own, and the player's."""

from dataclasses import dataclass
from enum import Enum
from importlib.resources import files
from os.path import realpath
from pathlib import Path

from game.content.map_files import MAP_SUFFIXES, MapFile, map_file
from game.content.pictures import Picture, PictureStore
from game.content.problems import BadFile, Problem
from game.content.random_maps import RANDOM, random_map_path, seed_of
from game.content.reader import read_toml, suggestion
from game.rules.names import plain

PICTURES = "picture-cache"
"""The folder, within the player's own, of the `PictureStore`."""


class ContentKind(Enum):
    """A kind of content: its folder's name, and its files' ending."""

    MAP = "maps", ".tmx"
    WARBAND = "warbands", ".toml"
    SCENARIO = "scenarios", ".toml"
    CAMPAIGN = "campaigns", ".toml"
    LESSON = "lessons", ".toml"

    def __init__(self, folder: str, suffix: str) -> None:
        self.folder = folder
        self.suffix = suffix

    def lists(self, path: Path) -> bool:
        """Whether a file in this kind's folder is one to list. A map may be in JSON too."""
        if self is ContentKind.MAP:
            return path.suffix.lower() in MAP_SUFFIXES and map_file(path) is MapFile.MAP
        return path.suffix.lower() == self.suffix

    @property
    def built_in(self) -> Path:
        """The folder of the game's own."""
        root = Path(str(files("maps" if self is ContentKind.MAP else "assets")))
        return root if self is ContentKind.MAP else root / self.folder


def kind_of(path: Path) -> ContentKind:
    """What a file is meant to be, by its ending and its keys. Raises BadFile.

    A situation is a lesson with no narration, so it counts as one.
    """
    if map_file(path) is MapFile.MAP:
        return ContentKind.MAP
    keys = {plain(key): value for key, value in read_toml(path).items()}
    if "encounters" in keys:
        return ContentKind.CAMPAIGN
    if "miniatures" not in keys and keys.keys() & {"red", "blue"}:
        return ContentKind.SCENARIO
    miniatures = keys.get("miniatures")
    entries = miniatures.values() if isinstance(miniatures, dict) else ()
    given = {plain(key) for entry in entries if isinstance(entry, dict) for key in entry}
    placed = given & {"side", "at"} or keys.keys() & {"script", "dice", "expect"}
    return ContentKind.LESSON if placed else ContentKind.WARBAND


@dataclass(frozen=True)
class ContentFinder:
    """The game's own content, and whatever is in the player's data folder."""

    home: Path | None = None

    def list(self, kind: ContentKind) -> dict[str, Path]:
        """Every file of a kind, by name. A player's file that has a built-in name gets `my-`."""
        found: dict[str, Path] = {}
        for folder in [kind.built_in, *([self.home / kind.folder] if self.home else [])]:
            # A map keeps its name when it is exported as JSON beside itself.
            for path in sorted(
                folder.glob("*"), key=lambda p: (p.suffix.lower() != kind.suffix, p)
            ):
                if kind.lists(path) and not path.name.startswith("."):
                    name = plain(path.stem)
                    while name in found:
                        name = f"my-{name}"
                    found[name] = path
        return found

    def find(
        self, kind: ContentKind, name: str, cited: Path | None = None, place: str = ""
    ) -> Path:
        """The file with a name, or at a path relative to the file that cites it. Raises BadFile."""
        name = name.strip()
        known = self.list(kind)
        if plain(name) in known:
            return known[plain(name)]
        if kind is ContentKind.MAP and (random := random_map_path(name)) is not None:
            return random
        if Path(name).suffix and "\0" not in name:
            return (Path() if cited is None else cited.parent) / name.replace("\\", "/")
        message = f'there is no {kind.name.lower()} called "{name}". {suggestion(name, known)}'
        raise BadFile(Problem(cited or Path(name), place, message))

    def is_random(self, map: str | None) -> bool:
        """Whether a name asks for a new table, and not for a map of the player's so called."""
        return plain(map or "") == RANDOM and RANDOM not in self.list(ContentKind.MAP)

    def picture(self, fingerprint: str) -> Picture | None:
        """A miniature's picture, if a warband with it has been used here."""
        return PictureStore(self.home / PICTURES).find(fingerprint) if self.home else None

    def keep_picture(self, picture: Picture) -> None:
        """Let `picture` find this one from now on."""
        if self.home:
            PictureStore(self.home / PICTURES).keep(picture)

    def locate(self, kind: ContentKind, name: str, cited: Path, place: str) -> str:
        """A name that finds the same file without the one that cites it. Raises BadFile."""
        return self.name_of(kind, self.find(kind, name, cited, place))

    def name_of(self, kind: ContentKind, path: Path) -> str:
        """What `find` takes to give this file again: its name here, or else its full path."""
        if seed_of(path) is not None:
            return path.stem
        # `Path.resolve` would raise for a link that leads to itself.
        names = {realpath(each): name for name, each in self.list(kind).items()}
        return names.get(realpath(path), realpath(path))
