"""Parses XML safely, into elements that can say where they are and what is wrong with them."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat

from game.content import limits
from game.content.maps.art import Rgba
from game.content.problems import BadFile, Problem

MOST_PROBLEMS = 100
LONGEST_NAME = 80
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
NOUNS = {"objectgroup": "layer", "imagelayer": "layer", "data": "tile data", "chunk": "tile data"}


class Report:
    """The problems found in one map, and how much of each limit it has used."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self._used: Counter[str] = Counter()
        self.warnings: dict[Problem, None] = {}
        """What does not keep the map from being played, each once."""

    def add(self, *problems: Problem) -> None:
        """Notes problems, each once. Gives up when there are more than anyone would read."""
        self._problems.update(dict.fromkeys(problems))
        if len(self._problems) >= MOST_PROBLEMS:
            self.finish()

    def stop(self, problem: Problem) -> NoReturn:
        """Gives up at a problem that nothing can be read past."""
        raise BadFile(*self._problems, problem)

    def finish(self) -> None:
        """Raises `BadFile` if anything was wrong."""
        if self._problems:
            raise BadFile(*self._problems)

    def use(self, amount: float, limit: int, things: str) -> bool:
        """Counts towards a limit, and says whether it still holds."""
        self._used[things] += round(amount)
        return self._used[things] <= limit


@dataclass(slots=True, eq=False)
class Node:
    """An XML element. A bad attribute is reported and read as its default, so reading goes on."""

    tag: str
    attributes: dict[str, str]
    file: Path
    place: str
    """Its line or, in JSON, the keys that lead to it."""
    report: Report
    children: list["Node"]
    text: str = ""

    def all(self, *tags: str) -> list["Node"]:
        """The children with any of these tags."""
        return [child for child in self.children if child.tag in tags]

    def find(self, *tags: str) -> "Node | None":
        """The first child with any of these tags."""
        return next((child for child in self.children if child.tag in tags), None)

    def word(self, key: str, default: str = "") -> str:
        """A short attribute, without stray spaces."""
        return self.attributes.get(key, default)[:LONGEST_NAME].strip()

    def number(
        self,
        key: str,
        default: float = 0.0,
        low: float = -limits.MAX_COORDINATE,
        high: float = limits.MAX_COORDINATE,
    ) -> float:
        """A number from `low` to `high`, which rules out NaN and infinity."""
        if key not in self.attributes:
            return default
        try:
            if low <= (value := float(self.attributes[key])) <= high:
                return value
        except ValueError:
            pass
        self.complain(f'{key} is "{self.word(key)}". Give a number from {low:,} to {high:,}.')
        return default

    def whole(
        self, key: str, default: int = 0, low: int = 0, high: int = limits.MAX_COORDINATE
    ) -> int:
        """A whole number from `low` to `high`."""
        value = self.number(key, default, low, high)
        if value != int(value):
            self.complain(f'{key} is "{self.word(key)}". Give a whole number.')
        return int(value)

    def choice(self, key: str, options: Collection[str], default: str) -> str:
        """One of `options`."""
        if (value := self.word(key, default).lower()) in options:
            return value
        self.complain(f'{key} is "{self.word(key)}". Choose from: {", ".join(options)}.')
        return default

    def flag(self, key: str, default: bool = False) -> bool:
        """A yes or a no."""
        return self.choice(key, ("0", "1", "false", "true"), str(int(default))) in ("1", "true")

    def colour(self, key: str) -> Rgba | None:
        """A colour written as #RRGGBB or #AARRGGBB."""
        if not (digits := self.word(key).removeprefix("#")):
            return None
        if not re.fullmatch("([0-9a-fA-F]{2}){3,4}", digits):
            self.complain(f'{key} is "{self.word(key)}". Give a colour such as #4c6236.')
            return None
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha

    def problem(self, message: str) -> Problem:
        """A problem here, by its place and by what Tiled calls this element."""
        words = [f"{self.place},"] if self.place else []
        words.append(NOUNS.get(self.tag, self.tag[:LONGEST_NAME]))
        if self.tag in ("object", "tile") and self.word("id"):
            words.append(self.word("id"))
        if self.word("name"):
            words.append(f'"{self.word("name")}"')
        return Problem(self.file, " ".join(words), message)

    def complain(self, message: str) -> None:
        """Reports a problem here."""
        self.report.add(self.problem(message))

    def warn(self, message: str) -> None:
        """Notes something here that its maker should know, though the map can be played."""
        self.report.warnings[self.problem(message)] = None

    def refuse(self, message: str) -> NoReturn:
        """Reports a problem here, and reads no further."""
        self.report.stop(self.problem(message))

    def spend(self, amount: float, limit: int, things: str) -> None:
        """Counts towards one of the whole map's limits, and refuses the map once past it."""
        if not self.report.use(amount, limit, things):
            self.refuse(f"the map is past the limit of {limit:,} {things}. Use fewer.")


def parse(text: str, file: Path, report: Report) -> Node:
    """The root element. Raises `BadFile` for anything but plain XML of a sensible size."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    document = Node("", {}, file, "", report, [])
    open_nodes: list[tuple[Node, list[str]]] = [(document, [])]

    def start(tag: str, attributes: dict[str, str]) -> None:
        node = Node(tag, attributes, file, f"line {parser.CurrentLineNumber}", report, [])
        node.spend(1, limits.MAX_MAP_ELEMENTS, "elements")
        if len(open_nodes) > limits.MAX_XML_DEPTH:
            node.refuse(f"is nested past the limit of {limits.MAX_XML_DEPTH}. Use fewer groups.")
        open_nodes[-1][0].children.append(node)
        open_nodes.append((node, []))

    def end(_tag: str) -> None:
        node, pieces = open_nodes.pop()
        node.text = "".join(pieces)

    def doctype(_name: str, _system: str | None, _public: str | None, defines: bool) -> None:
        if defines:
            message = "defines XML entities, which Tiled never does. Delete the DOCTYPE."
            report.stop(Problem(file, f"line {parser.CurrentLineNumber}", message))

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda piece: open_nodes[-1][1].append(piece)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        message = f"is not valid XML ({cause}). Mend it there, or save it again from Tiled."
        report.stop(Problem(file, f"line {error.lineno}, column {error.offset + 1}", message))
    return document.children[0]
