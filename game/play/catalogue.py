"""The content that a menu offers. A broken file is listed too, with its problems."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.content.finder import ContentFinder, ContentKind
from game.content.problems import BadFile

T = TypeVar("T")


class Catalogue(Generic[T]):
    """The files of one kind, by name or path. Each is read when it is first asked for."""

    def __init__(self, finder: ContentFinder, kind: ContentKind, read: Callable[[Path], T]) -> None:
        self._finder, self._kind, self._read = finder, kind, read
        self._contents: dict[str, T | BadFile] = {}
        self.names = list(finder.list(kind))

    def include(self, name: str) -> str:
        """Offer a file from outside the content folders as well."""
        if name not in self.names:
            self.names.append(name)
        return name

    def content(self, name: str) -> T | BadFile:
        """What a file holds, or what is wrong with it."""
        if name not in self._contents:
            try:
                self._contents[name] = self._read(self._finder.find(self._kind, name))
            except BadFile as bad:
                self._contents[name] = bad
        return self._contents[name]

    def get(self, name: str) -> T | None:
        """What a file holds, or None if it is broken."""
        content = self.content(name)
        return None if isinstance(content, BadFile) else content

    def forget(self) -> None:
        """Read the files afresh."""
        self._contents.clear()
