"""Turns a recording into a picture, an animation, a video or a report. Needs no display."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import BinaryIO

from game.content.whole_files import replacing
from game.play.lessons.walkthrough import Walkthrough
from game.play.report import report
from game.recording.timeline import Span, Timeline


class Medium(StrEnum):
    """What can be made, by the ending of its file."""

    GIF = ".gif"
    PNG = ".png"
    REPORT = ".md"
    MP4 = ".mp4"

    @property
    def lacks(self) -> str:
        """Why this cannot be made here, or nothing if it can."""
        if self is Medium.MP4 and find_spec("av") is None:
            return (
                "MP4 needs the video extra. In the game’s source folder, start it with "
                '`uv run --extra video stand-or-flee`, or run `pip install ".[video]"`.'
            )
        return ""


USUAL_WIDTH = {Medium.GIF: 960, Medium.PNG: 1600, Medium.MP4: 1280}


class CannotExport(Exception):
    """Its text is fit to show to a player."""


@contextmanager
def writing(out: Path, source: Path | None) -> Iterator[BinaryIO]:
    """A file that becomes `out` once it is whole, but never `source`. Raises CannotExport."""
    try:
        if out.exists() and not out.is_file():
            raise CannotExport(f"{out}: is not an ordinary file. Give another name.")
        if source is not None and source.exists() and out.exists() and out.samefile(source):
            raise CannotExport(f"{out}: is the file being exported. Give another name.")
        with replacing(out) as file:
            yield file
    except OSError as error:
        raise CannotExport(f"{out}: cannot be written: {error.strerror}.") from error


@dataclass(frozen=True)
class Export:
    """What to make. A picture shows the span's end."""

    timeline: Timeline
    span: Span
    out: Path
    captions: Mapping[int, str] = field(default_factory=dict)
    """Words to show at some moments, such as the recording's notes."""
    source: Path | None = None
    """The file that it is made from, which is never written over."""
    width: int | None = None
    speed: float = 1.0
    lesson: Walkthrough | None = None
    """The lesson whose narration the captions are, so that its measurements are drawn too."""

    @property
    def medium(self) -> Medium:
        """Raises CannotExport."""
        if self.out.suffix.lower() not in tuple(Medium):
            raise CannotExport(f"{self.out}: the name must end in one of {', '.join(Medium)}.")
        return Medium(self.out.suffix.lower())

    def run(self) -> Generator[float, None, None]:
        """Make the file bit by bit, giving the share that is done. Raises CannotExport.

        Nothing is at `out` until it is whole, so closing the iterator early leaves no trace.
        """
        if self.medium.lacks:
            raise CannotExport(self.medium.lacks)
        with writing(self.out, self.source) as file:
            yield from self._write(file)
        yield 1.0

    def _write(self, file: BinaryIO) -> Iterator[float]:
        if self.medium is Medium.REPORT:
            file.write(report(self.timeline, self.span, self.captions).encode())
            return
        from game.ui.export import encoders
        from game.ui.export.film import Film
        from game.ui.export.slides import slides_of

        width = self.width or USUAL_WIDTH[self.medium]
        # A camera that moves changes every pixel, which only a video can afford.
        roving = self.medium is Medium.MP4
        slides = None if self.lesson is None else slides_of(self.lesson)
        film = Film(self.timeline, self.captions, width, roving=roving, slides=slides)
        if self.medium is Medium.PNG:
            film.still(self.span.stop).save(file, "PNG")
            return
        encoder = encoders.Gif(file) if self.medium is Medium.GIF else encoders.Mp4(file, film.size)
        with closing(encoder):
            for shot in film.shots(self.span, encoder.rate, self.speed):
                encoder.add(shot.picture, shot.frames)
                yield shot.done
