"""How a bad file is reported: every problem, with its place and a remedy."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Problem:
    """One thing wrong in a file."""

    file: Path
    place: str
    """A line, key or object, in the words of whoever wrote the file. Empty for the whole file."""
    message: str
    """What is wrong, and what to do about it."""

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.file), self.place, self.message) if part)


class BadFile(Exception):
    """A file that cannot be used. Its text is fit to show to a player."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
