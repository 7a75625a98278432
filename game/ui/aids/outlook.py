"""A spot's outlook, in words and on the table, and the cover that a flight can reach."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely

from game.analysis.outlook import EnemyCharge, OwnShot, Prospect, prospects, spots_in_cover
from game.rules.destinations import Destinations
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import percent, with_bonuses
from game.table import Point
from game.ui.board.marks import Area, Arrow, Callout, Label, Mark
from game.ui.kit import TextRun, palette

MOST_NAMED = 4
COVER_BAND = 0.4
"""How near to a spot in cover the cursor means that spot, in inches."""


@dataclass
class Outlook:
    """Whom a miniature could shoot from a spot, and who could then charge or shoot it."""

    position: Position
    who: Id
    spot: Point
    shoots: bool
    """Whether it may still shoot when it gets there."""
    chances: bool
    found: Sequence[Prospect] | None = None

    def work_out(self) -> Iterator[object]:
        """Find it, an enemy at a time, so that the window can answer the mouse in between."""
        found = []
        for prospect in prospects(self.position, self.who, self.spot, shoots=self.shoots):
            found.append(prospect)
            yield prospect
        self.found = [prospect for prospect in found if prospect is not None]

    def words(self) -> list[TextRun]:
        """A new line for each kind of prospect. There are none until it is worked out."""
        if self.found is None:
            return []
        shots = [each for each in self.found if isinstance(each, OwnShot)]
        threats = [each for each in self.found if not isinstance(each, OwnShot)]
        ready = [each for each in threats if self._ready(each.enemy)]
        charges = [each for each in ready if isinstance(each, EnemyCharge)]
        charges.sort(key=lambda charge: -charge.reaches)
        runs = [
            *self._line("Could shoot", shots, palette.GOOD),
            *self._line("Could be charged by", charges, palette.DANGER),
            *self._line("Could be shot by", [t for t in ready if t not in charges], palette.DANGER),
        ]
        if self.shoots and not shots and self.position[self.who].profile.ranged:
            runs.insert(0, TextRun("\nIt has no shot from here.", colour=palette.MUTED))
        if not ready:
            safe = "\nNo ready enemy is placed to charge or shoot it."
            runs.append(TextRun(safe, colour=palette.SAFE))
        if later := [self.position.name(each.enemy) for each in threats if each not in ready]:
            words = f"\nSpent, but in reach next round: {_listed(later)}."
            runs.append(TextRun(words, colour=palette.MUTED))
        return runs

    def marks(self) -> list[Mark]:
        """A line to each target and from each ready threat, with what it would take."""
        drawn: list[Mark] = []
        said: dict[Id, list[str]] = {}
        colours, radius = {}, self.position[self.who].radius
        for prospect in self.found or ():
            enemy = self.position[prospect.enemy]
            path, trim = (enemy.centre, self.spot), (enemy.radius + 0.1, radius + 0.1)
            if isinstance(prospect, OwnShot):
                colours[enemy.id], words = palette.GOOD, "Target"
                drawn.append(Arrow(path[::-1], palette.GOOD, "dashed", trim=trim[::-1], width=3))
            elif self._ready(enemy.id):
                colours[enemy.id], words = palette.DANGER, "Could shoot"
                if isinstance(prospect, EnemyCharge):
                    words = f"Charges on {_roll_needed(prospect)}"
                elif prospect.after_moving:
                    words = "Could move and shoot"
                drawn.append(Arrow(path, palette.DANGER, "dashed", trim=trim, width=3))
            else:
                continue
            said.setdefault(enemy.id, []).append(words)
        for who, some in said.items():
            enemy = self.position[who]
            drawn.append(
                Callout(enemy.centre, " · ".join(some), colours[who], None, enemy.radius + 0.3)
            )
        return drawn

    def _ready(self, enemy: Id) -> bool:
        """Whether it has a turn to come. The one whose attack is being fled is using its own."""
        position = self.position
        fled_from = position[self.who].fleeing and enemy == position.state.active
        return position[enemy].aggressive and not fled_from

    def _line(self, lead: str, some: Sequence[Prospect], colour: str) -> list[TextRun]:
        if not some:
            return []
        told = [f"{self.position.name(each.enemy)} ({self._takes(each)})" for each in some]
        return [TextRun(f"\n{lead} ", bold=True, colour=colour), TextRun(f"{_listed(told)}.")]

    def _takes(self, prospect: Prospect) -> str:
        """The roll that it takes, and its odds."""
        if isinstance(prospect, EnemyCharge):
            unsure = self.chances and prospect.reaches < 1
            return f"on {_roll_needed(prospect)}" + (
                f", {percent(prospect.reaches)}" if unsure else ""
            )
        if not isinstance(prospect, OwnShot):
            if prospect.after_moving:
                return "after a Move"
            bonuses = with_bonuses(len(prospect.roll.sixes))
            return f"rolls {prospect.roll.pool}{bonuses}" + (
                ", against cover" if prospect.covered else ""
            )
        if self.chances and (risk := prospect.odds.risks.get(prospect.enemy)) is not None:
            return f"hurts {percent(1 - risk.unharmed)}"
        return (
            "in range" if (shot := prospect.odds.exchange) is None else f"rolls {shot.attack.pool}"
        )


def _roll_needed(charge: EnemyCharge) -> str:
    return "any roll" if charge.reaches == 1 else f"{charge.least_roll}+"


def _listed(some: Sequence[str]) -> str:
    more = len(some) - MOST_NAMED
    return ", ".join(some[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


class Cover:
    """Where a flight under fire would end in cover."""

    def __init__(self, destinations: Destinations, shooter: Id) -> None:
        self.spots: list[Point] = []
        self.marks: list[Mark] = []
        self.search = self._search(destinations, shooter)
        """The work of finding it, in short steps. There are no marks until it ends."""

    def _search(self, destinations: Destinations, shooter: Id) -> Iterator[object]:
        for spot in spots_in_cover(destinations, shooter):
            self.spots.append(spot)
            yield spot
        if self.spots:
            band = shapely.MultiPoint(self.spots).buffer(COVER_BAND)
            x, y = self.spots[0]
            label = Label((x, y - 3 * COVER_BAND), "COVER", palette.SAFE, filled=True)
            self.marks = [Area(band, "safe"), label]

    def snapped(self, point: Point) -> Point | None:
        """The spot in cover that the cursor means, if it is on the marked band."""
        near = min(self.spots, key=lambda spot: math.dist(spot, point), default=None)
        return near if near is not None and math.dist(near, point) <= COVER_BAND else None
