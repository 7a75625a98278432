"""Opens the files that make up one map, each once, and fingerprints them."""

import hashlib
import os
from difflib import get_close_matches
from pathlib import Path

from game.content import limits
from game.content.map_files import MapFile, refuse_map_file
from game.content.maps.art import Image
from game.content.maps.document import Node, Report, parse
from game.content.maps.images import check_whole, opened, reduction_of
from game.content.maps.json_document import parse_json
from game.content.maps.random_table.painting import random_map
from game.content.maps.writing import map_text
from game.content.problems import BadFile
from game.content.random_maps import seed_of

LONGEST_PATH = 4096
JSON_SUFFIXES = ".json", ".tmj", ".tsj", ".tj"


class Files:
    """The map's own file, and the tilesets, templates and images that it names."""

    def __init__(self, path: Path) -> None:
        if (seed := seed_of(path)) is None:
            refuse_map_file(path, but=MapFile.MAP)
            text = limits.read_text(path)
        else:
            text = map_text(random_map(seed, path.with_name("tilesets")), path.parent)
        self._report = Report()
        self._digest, self._images_digest = hashlib.sha256(), hashlib.sha256()
        self._documents: dict[tuple[Path, str], Node | None] = {}
        self._image_sizes: dict[Path, tuple[int, int] | None] = {}
        self.map = self._parse(text, path, "map")

    def fingerprint(self) -> str:
        """A digest of every file opened so far, wherever they lie and however their lines end."""
        return self._digest.hexdigest()[:16]

    def images_fingerprint(self) -> str:
        """The same, of the images alone."""
        return self._images_digest.hexdigest()[:16]

    def images(self) -> list[Path]:
        """Every image that has been named so far."""
        return list(self._image_sizes)

    def document(self, user: Node, key: str, tag: str) -> Node | None:
        """The tileset or template that an attribute names, or None once that is reported."""
        path = _named_path(user, key)
        if (path, tag) not in self._documents:
            self._documents[path, tag] = None
            user.spend(1, limits.MAX_MAP_FILES, "files")
            try:
                text = limits.read_text(path)
            except BadFile as error:
                _unreadable(user, tag, path, error)
            else:
                user.spend(len(text), limits.MAX_MAP_TEXT_BYTES, "bytes of text")
                self._documents[path, tag] = self._parse(text, path, tag)
        return self._documents[path, tag]

    def image(self, node: Node) -> Image | None:
        """What an <image> names, at its true size, or None once that is reported."""
        if not node.word("source"):
            node.complain("names no file. In Tiled, choose an image file for it.")
            return None
        path = _named_path(node, "source")
        if path not in self._image_sizes:
            node.spend(1, limits.MAX_MAP_FILES, "files")
            self._image_sizes[path] = self._measure(node, path)
        size = self._image_sizes[path]
        return None if size is None else Image(path, *size, node.colour("trans"))

    def _parse(self, text: str, path: Path, tag: str) -> Node:
        self._digest.update(text.replace("\r\n", "\n").encode())
        first = text.lstrip()[:1]
        is_json = first == "{" or (first != "<" and path.suffix.lower() in JSON_SUFFIXES)
        root = (parse_json if is_json else parse)(text, path, self._report)
        if root.tag != tag:
            root.refuse(f"this file is not a Tiled {tag}. Choose one that is.")
        return root

    def _measure(self, node: Node, path: Path) -> tuple[int, int] | None:
        try:
            with limits.reading(path, limits.MAX_MAP_IMAGE_BYTES) as file:
                while block := file.read(limits.MEGABYTE):
                    self._digest.update(block)
                    self._images_digest.update(block)
                length = file.tell()
        except BadFile as error:
            _unreadable(node, "image", path, error)
            return None
        node.spend(length, limits.MAX_MAP_IMAGE_BYTES, "bytes of images")
        try:
            with opened(path, path) as image:
                check_whole(image)
        except BadFile as error:
            node.complain(f'"{path.name}" {error.problems[0].message}')
            return None
        pixels = image.width * image.height
        node.spend(pixels, limits.MAX_MAP_DECODED_PIXELS, "pixels of images to decode")
        kept = pixels / reduction_of(*image.size) ** 2
        node.spend(kept, limits.MAX_MAP_IMAGE_PIXELS, "pixels of images")
        return image.size


def _named_path(node: Node, key: str) -> Path:
    name = node.attributes[key][:LONGEST_PATH].strip().replace("\\", "/")
    return Path(os.path.normpath(node.file.absolute().parent / name))


def _unreadable(user: Node, what: str, path: Path, error: BadFile) -> None:
    """Reports a file at the place that names it, with the name that was probably meant."""
    try:
        neighbours = {entry.name.lower(): entry.name for entry in path.parent.iterdir()}
    except OSError:
        neighbours = {}
    message = f'the {what} "{path}" {error.problems[0].message}'
    close = get_close_matches(path.name.lower(), neighbours, 1, 0.85)
    if close and path.name not in neighbours.values():
        message += f' Did you mean "{neighbours[close[0]]}"?'
    user.complain(message)
