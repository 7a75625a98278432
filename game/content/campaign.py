"""Campaign files. See docs/campaign.md."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.mission_key import mission_id
from game.content.reader import Reader
from game.content.recruits import recruit_list
from game.content.scenario import Force, Rounds, Scenario
from game.content.scenario_loading import LoadedScenario, load_scenario
from game.rules.careers import Ledger, Stakes
from game.rules.memories import Hardship
from game.rules.profile import Name
from game.rules.sides import Side
from game.rules.state import STANDARD_MISSION, Module
from game.table.layout import Value

MOST_ENCOUNTERS = 12
StoryText = Annotated[str, Meta(max_length=200)]


class EncounterDefinition(Value, frozen=True):
    """One encounter, as it is written."""

    title: Name
    map: str
    story: StoryText = ""
    rounds: Rounds | None = None
    hardship: Hardship = Hardship()
    mission: str = STANDARD_MISSION
    stakes: Stakes = 1
    avoidable: bool = True


class CampaignDefinition(Value, frozen=True):
    """A campaign to be played. Its maps and warbands are content names, or full paths."""

    title: Name
    red: str
    blue: str
    encounters: Annotated[
        tuple[EncounterDefinition, ...], Meta(min_length=1, max_length=MOST_ENCOUNTERS)
    ]
    description: StoryText = ""

    def __post_init__(self) -> None:
        if self.encounters[-1].hardship != Hardship():
            raise ValueError("no fatigue follows the last encounter, so take out its hardship")

    def warband(self, side: Side) -> str:
        """The warband that a side has unless its player chooses another."""
        return self.red if side is Side.RED else self.blue


def read_campaign(path: Path, finder: ContentFinder) -> CampaignDefinition:
    """Raises BadFile."""
    reader = Reader(path)
    file = reader.whole(CampaignDefinition)
    encounters = tuple(
        replace(
            encounter,
            map=finder.locate(ContentKind.MAP, encounter.map, path, f"encounters[{number}].map"),
            mission=mission_id(encounter.mission, reader, f"encounters[{number}].mission"),
        )
        for number, encounter in enumerate(file.encounters, 1)
    )
    red, blue = (
        finder.locate(ContentKind.WARBAND, file.warband(side), path, side) for side in Side
    )
    return replace(file, red=red, blue=blue, encounters=encounters)


def load_encounters(
    definition: CampaignDefinition, finder: ContentFinder, warbands: Mapping[Side, str | None]
) -> list[LoadedScenario]:
    """Every encounter, set up for warbands at full strength. Raises BadFile."""
    red, blue = (Force(warbands.get(side) or definition.warband(side)) for side in Side)
    last = len(definition.encounters)
    scenarios = (
        Scenario(
            title=encounter.title,
            map=encounter.map,
            red=red,
            blue=blue,
            description=encounter.story,
            rounds=encounter.rounds,
            mission=encounter.mission,
            modules=tuple(Module),
            avoidable=encounter.avoidable,
            hardship=None if number == last else encounter.hardship,
        )
        for number, encounter in enumerate(definition.encounters, 1)
    )
    return [
        _with_ledger(load_scenario(scenario, finder), number, encounter.stakes)
        for number, (scenario, encounter) in enumerate(
            zip(scenarios, definition.encounters, strict=True), 1
        )
    ]


def _with_ledger(loaded: LoadedScenario, number: int, stakes: int) -> LoadedScenario:
    """An encounter holds the recruit lists itself, so that its recording needs no other file."""
    ledger = Ledger(number, stakes)
    if loaded.state.hardship is not None:
        red, blue = (recruit_list(loaded.warbands[side]) for side in Side)
        ledger = replace(ledger, red_recruits=red, blue_recruits=blue)
    return dataclasses.replace(loaded, state=replace(loaded.state, ledger=ledger))
