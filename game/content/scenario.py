"""Scenario files. See docs/warbands.md."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, field, structs

from game.content.finder import ContentFinder, ContentKind
from game.content.mission_key import mission_id
from game.content.pricing.list_limits import ListLimits
from game.content.reader import Reader
from game.content.warband import MOST_IN_WARBAND
from game.rules.memories import Hardship
from game.rules.missions import missions
from game.rules.names import plain
from game.rules.profile import Name
from game.rules.sides import Side
from game.rules.state import STANDARD_MISSION, Module
from game.table.layout import Value

FIRST_GAME = "first-game"
FULL_SIZE = "skirmish"
MOST_ROUNDS = 20
Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


class Force(Value, frozen=True):
    """What one side brings."""

    warband: str
    field: Annotated[tuple[str, ...], Meta(max_length=MOST_IN_WARBAND)] = ()
    """A role or a profile's key for each miniature. Empty for the whole warband."""


class Scenario(Value, frozen=True):
    """A game to be set up. Its map and warbands are content names, or full paths."""

    title: Name
    map: str
    red: Force
    blue: Force
    description: str = ""
    rounds: Rounds | None = None
    """None for as many as the mission usually has."""
    modules: tuple[Module, ...] = ()
    avoidable: bool = False
    hardship: Hardship | None = None
    mission: str = STANDARD_MISSION
    limits: ListLimits = field(default_factory=ListLimits)
    """On what each side fields."""

    @property
    def last_round(self) -> int:
        """How many rounds it lasts."""
        return self.rounds or missions()[self.mission].rounds

    def force(self, side: Side) -> Force:
        """One side's force."""
        return self.red if side is Side.RED else self.blue


def read_scenario(path: Path, finder: ContentFinder) -> Scenario:
    """A scenario, with the files that it cites found. Raises BadFile."""
    reader = Reader(path)
    file = reader.whole(Scenario)
    mission = mission_id(file.mission, reader)
    red, blue = (
        Force(
            finder.locate(ContentKind.WARBAND, file.force(side).warband, path, f"{side}.warband"),
            tuple(map(plain, file.force(side).field)),
        )
        for side in Side
    )
    map_name = finder.locate(ContentKind.MAP, file.map, path, "map")
    return structs.replace(file, map=map_name, red=red, blue=blue, mission=mission)
