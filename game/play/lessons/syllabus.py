"""The lessons in the content folders, in teaching order."""

from dataclasses import dataclass, field
from os.path import realpath
from pathlib import Path

from game.content.finder import ContentFinder, ContentKind
from game.content.lesson import LessonFile
from game.content.problems import BadFile
from game.content.reader import Reader


@dataclass(frozen=True)
class Listing:
    """A lesson's keys, which are quick to read, without its map and miniatures."""

    name: str
    path: Path
    file: LessonFile

    @property
    def title(self) -> str:
        """What it is called."""
        return self.file.title or self.path.stem


@dataclass
class Syllabus:
    """Every lesson, by chapter. A chapter comes where its first lesson does."""

    chapters: dict[str, list[Listing]] = field(default_factory=dict)

    @classmethod
    def of(cls, finder: ContentFinder) -> "Syllabus":
        """A broken file is listed too, so that opening it can say what is wrong."""
        listings = [
            Listing(n, path, _keys(path)) for n, path in finder.list(ContentKind.LESSON).items()
        ]
        syllabus = cls()
        for listing in sorted(listings, key=lambda each: each.file.order):
            syllabus.chapters.setdefault(listing.file.chapter, []).append(listing)
        return syllabus

    @property
    def listings(self) -> list[Listing]:
        """Every lesson, in order."""
        return [listing for chapter in self.chapters.values() for listing in chapter]

    def find(self, path: Path) -> Listing | None:
        """The lesson in a file, if that is in a content folder."""
        return next((each for each in self.listings if realpath(each.path) == realpath(path)), None)

    def after(self, listing: Listing) -> Listing | None:
        """The next lesson, if there is one."""
        return next(iter(self.listings[self.listings.index(listing) + 1 :]), None)

    def showing(self, rule: str) -> tuple[Listing, int] | None:
        """The lesson and step that best show a rule. Never a puzzle, which it would spoil."""
        found = [
            (step.rules.index(rule), listing, index)
            for listing in self.listings
            if not listing.file.puzzle
            for index, step in enumerate(listing.file.steps)
            if rule in step.rules
        ]
        return min(found, key=lambda each: each[0])[1:] if found else None

    def diagrams(self, rule: str) -> list[tuple[Listing, int]]:
        """The lessons and steps that the rulebook draws beside a rule."""
        return [
            (listing, index)
            for listing in self.listings
            for index, step in enumerate(listing.file.steps)
            if step.diagram and step.rules[:1] == (rule,)
        ]


def _keys(path: Path) -> LessonFile:
    try:
        return Reader(path).whole(LessonFile)
    except BadFile:
        return LessonFile({}, summary="This file has a problem. Open it to see what.")
