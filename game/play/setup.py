"""What is chosen for a new game, and the file that remembers it."""

from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.content.finder import ContentFinder, ContentKind
from game.content.random_maps import RANDOM, seed_in
from game.content.scenario import FIRST_GAME, read_scenario
from game.content.scenario_loading import LoadedScenario, load_scenario, with_warband
from game.play.folders import data_folder
from game.play.headers import fresh_dice
from game.play.json_file import JsonFile
from game.play.settings import Settings
from game.recording.difficulties import bot_title
from game.recording.lines import LONGEST_CLOCK, Seat
from game.rules.dice import Dice
from game.rules.missions import missions
from game.rules.sides import Side
from game.rules.state import Module

FORMAT = 1


class SideSetup(msgspec.Struct, frozen=True):
    """The choices for one side."""

    warband: str | None = None
    """None for the scenario's own."""
    bot: str | None = None
    """None for a person."""


class Setup(msgspec.Struct, frozen=True):
    """A scenario, and what the players have changed in it. Content goes by name or by path."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    scenario: str = FIRST_GAME
    map: str | None = None
    """None for the scenario's own."""
    red: SideSetup = SideSetup()
    blue: SideSetup = SideSetup()
    modules: tuple[Module, ...] = ()
    """Besides the scenario's own."""
    typed_dice: bool = False
    clock_minutes: Annotated[int, Meta(ge=1, le=LONGEST_CLOCK // 60)] | None = None
    """What each person has for the whole game. None for no clock."""
    mission: str | None = None
    """None for the scenario's own."""

    @property
    def clock(self) -> int | None:
        """The same in seconds."""
        return None if self.clock_minutes is None else 60 * self.clock_minutes

    @property
    def content(self) -> tuple[object, ...]:
        """The choices on which the loaded scenario depends."""
        warbands = self.red.warband, self.blue.warband
        return self.scenario, self.map, self.mission, warbands, self.modules

    def side_setup(self, side: Side) -> SideSetup:
        """The choices for a side."""
        return self.red if side is Side.RED else self.blue

    def changing(self, side: Side, **changes: str | None) -> "Setup":
        """The same choices, with some changed for one side."""
        return replace(self, **{side.value: replace(self.side_setup(side), **changes)})

    def with_scenario(self, scenario: str) -> "Setup":
        """Another scenario, with its own map, mission and warbands."""
        red, blue = (SideSetup(bot=self.side_setup(side).bot) for side in Side)
        return replace(self, scenario=scenario, map=None, mission=None, red=red, blue=blue)

    def load_scenario(self, finder: ContentFinder) -> LoadedScenario:
        """Read the files and set the game up. Raises BadFile."""
        scenario = read_scenario(finder.find(ContentKind.SCENARIO, self.scenario), finder)
        for side in Side:
            if (chosen := self.side_setup(side).warband) is not None:
                scenario = with_warband(scenario, side, chosen, finder)
        map, modules = self.map or scenario.map, scenario.modules + self.modules
        mission = self.mission or scenario.mission
        return load_scenario(replace(scenario, map=map, mission=mission, modules=modules), finder)

    def seats(self, settings: Settings) -> tuple[Seat, Seat]:
        """Who plays Red and Blue."""
        red, blue = (
            Seat(bot_title(bot), bot=bot)
            if (bot := self.side_setup(side).bot)
            else Seat(settings.typed_name(side).strip())
            for side in Side
        )
        return red, blue

    def dice(self) -> Dice:
        """Dice for a new game."""
        return fresh_dice(typed=self.typed_dice)


def _file() -> JsonFile[Setup]:
    return JsonFile(data_folder() / "new-game.json", Setup)


def last_setup() -> Setup:
    """The choices of the last new game, or else those for a new player."""
    setup, _ = _file().read()
    for side in Side:
        if setup.side_setup(side).bot not in BOTS:
            setup = setup.changing(side, bot=None)
    return setup if setup.mission in missions() else replace(setup, mission=None)


def remember(setup: Setup) -> None:
    """Keep the choices for next time. If the disk refuses, the game's own recording says so."""
    if seed_in(setup.map or "") is not None:  # The next game gets a new table.
        setup = replace(setup, map=RANDOM)
    with suppress(OSError):
        _file().write(setup)
