"""Campaign files. See docs/campaign.md."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.content.muster import Muster, muster
from game.content.reader import Reader
from game.content.scenario import Force, Rounds, Scenario
from game.content.shelf import Kind, Shelf
from game.rules.memories import Hardship
from game.rules.profile import Name
from game.rules.sides import Side
from game.rules.state import STANDARD_ROUNDS, Module
from game.table.layout import Value

MOST_ENCOUNTERS = 12
Story = Annotated[str, Meta(max_length=200)]


class Stage(Value, frozen=True):
    """One encounter, as it is written."""

    title: Name
    map: str
    story: Story = ""
    rounds: Rounds = STANDARD_ROUNDS
    hardship: Hardship = Hardship()


class Itinerary(Value, frozen=True):
    """A campaign to be played. Its maps and warbands are names on the shelf, or full paths."""

    title: Name
    red: str
    blue: str
    encounters: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=MOST_ENCOUNTERS)]
    description: Story = ""

    def __post_init__(self) -> None:
        if self.encounters[-1].hardship != Hardship():
            raise ValueError("no fatigue follows the last encounter, so take out its hardship")

    def warband(self, side: Side) -> str:
        """The warband that a side has unless its player chooses another."""
        return self.red if side is Side.RED else self.blue


def read_campaign(path: Path, shelf: Shelf) -> Itinerary:
    """Raises BadFile."""
    file = Reader(path).whole(Itinerary)
    stages = tuple(
        replace(stage, map=shelf.locate(Kind.MAP, stage.map, path, f"encounters[{number}].map"))
        for number, stage in enumerate(file.encounters, 1)
    )
    red, blue = (shelf.locate(Kind.WARBAND, file.warband(side), path, side) for side in Side)
    return replace(file, red=red, blue=blue, encounters=stages)


def muster_campaign(
    itinerary: Itinerary, shelf: Shelf, warbands: Mapping[Side, str | None]
) -> list[Muster]:
    """Every encounter, set up for warbands at full strength. Raises BadFile."""
    red, blue = (Force(warbands.get(side) or itinerary.warband(side)) for side in Side)
    last = len(itinerary.encounters)
    scenarios = (
        Scenario(
            title=stage.title,
            map=stage.map,
            red=red,
            blue=blue,
            description=stage.story,
            rounds=stage.rounds,
            modules=tuple(Module),
            avoidable=True,
            hardship=None if number == last else stage.hardship,
        )
        for number, stage in enumerate(itinerary.encounters, 1)
    )
    return [muster(scenario, shelf) for scenario in scenarios]
