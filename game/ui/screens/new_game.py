"""The new-game screen."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.pricing.matchup import Matchup
from game.content.problems import BadFile
from game.content.random_maps import RANDOM, random_map_name, seed_of
from game.content.scenario import FIRST_GAME, FULL_SIZE, Scenario, read_scenario
from game.content.scenario_loading import LoadedScenario, modules_in_play
from game.content.starters import write_random_map
from game.play.catalogue import Catalogue
from game.play.folders import Folder, unused_path
from game.play.headers import art_of, content_finder, header_of
from game.play.setup import Setup, last_setup, remember
from game.recording.lines import MapArt
from game.rules.missions import mission_of, missions
from game.rules.sides import Side
from game.rules.state import Module
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToBuilder, ToNewMatch
from game.ui.screens.dialogs import telling_of_bad_files
from game.ui.screens.menus.maps import draw_backdrop, draw_map, draw_map_key
from game.ui.screens.menus.matchup import MATCHUP_HEIGHT, draw_matchup
from game.ui.screens.menus.problems import draw_problems
from game.ui.screens.menus.sides import SidePanels, draw_start, draw_switch, draw_typed_dice

GAP = 16
MISSION_HEIGHT = 130
BACKDROPS = "lane", "meadow"
"""The game's own maps that are only for lessons."""
CLOCK_MINUTES = 0, 5, 10, 15, 20, 30, 45, 60, 90
MODULES = {
    Module.WITHDRAWAL: "Leave a melee on guard, or turn and run.",
    Module.FIGHT_OR_FLIGHT: "Harm takes skills away, and instinct takes over.",
}


class NewGameScreen(Screen):
    """It opens on the last choices, so that one click starts a game."""

    smallest = (1440, 810)
    heading, start_label = "New game", "Start the game"
    side_panels = SidePanels
    setup: Setup
    game: LoadedScenario | BadFile
    art: MapArt | None
    _matchup: Matchup | None

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.finder = content_finder()
        self.scenarios = Catalogue(
            self.finder, ContentKind.SCENARIO, partial(read_scenario, finder=self.finder)
        )
        self.scenarios.names.sort(key=lambda name: (name != FIRST_GAME, name != FULL_SIZE))
        self.maps = [name for name in self.finder.list(ContentKind.MAP) if name not in BACKDROPS]
        self.maps += [] if RANDOM in self.maps else [RANDOM]
        self._built_in_maps = set(ContentFinder().list(ContentKind.MAP))
        self.sides = self.side_panels(self.finder, app.settings)
        self._building = False
        self._choose(last_setup())
        if isinstance(self.game, BadFile):
            app.toast(
                f"The last game cannot be set up again. {self.game.problems[0]}", warning=True
            )
            self._choose(self.setup.with_scenario(FIRST_GAME))

    def take(self, kind: ContentKind, path: Path) -> None:
        """Choose a map, warband or scenario by its file. A warband goes to Red."""
        name = self.finder.name_of(kind, path)
        if kind is ContentKind.SCENARIO:
            self._choose(self.setup.with_scenario(name))
        elif kind is ContentKind.MAP:
            self._choose(replace(self.setup, map=name))
        else:
            self._choose(self.setup.changing(Side.RED, warband=name))

    def field_whole(self, path: Path, side: Side) -> None:
        """Give a side a warband, and leave a scenario that would field only part of it."""
        setup, scenario = self.setup, self.scenarios.get(self.setup.scenario)
        if scenario is None or scenario.force(side).field:
            setup = replace(setup, scenario=FULL_SIZE, map=None, mission=None)
        self._choose(setup.changing(side, warband=self.finder.name_of(ContentKind.WARBAND, path)))
        self.ui.focus = "start"

    def shown(self) -> None:
        if self._building:  # Warbands may have been made, changed or deleted.
            self._building = False
            self.sides.warbands.names = list(self.finder.list(ContentKind.WARBAND))
            self._choose(self.setup)

    def draw(self, ui: Ui) -> None:
        body, back = kit.page(ui, self.heading, "Drop your own map, warband or scenario here")
        game = self.game if isinstance(self.game, LoadedScenario) else None
        if game is not None:
            draw_backdrop(ui, body.inset(-32, -24), self.art, game.state.layout)
        body = body.centred(min(body.w, 1700), min(body.h, 860))
        footer, body = body.cut_bottom(104, GAP)
        left, body = body.cut_left(body.w * 0.19, GAP)
        verdict, body = body.cut_bottom(MATCHUP_HEIGHT, GAP / 2)
        if self._matchup is not None:
            draw_matchup(ui, verdict, self._matchup)
        red, middle, blue = body.columns(3, GAP)
        scenario, setup = self.scenarios.get(self.setup.scenario), self.setup
        row = self._draw_scenarios(ui, left, scenario)
        for side, box in zip(Side, (red, blue), strict=True):
            usual = None if scenario is None else scenario.force(side).warband
            setup = self.sides.draw(ui, box, side, setup, usual, game.state if game else None)
            self._draw_build(ui, box, side)
        setup = self._draw_map(ui, middle, setup, scenario)
        start, options = footer.cut_right(blue.w, GAP)
        setup = self.draw_options(ui, options, setup, scenario)
        if row != setup.scenario:
            # A map of the player's own, or a random one, was chosen for itself.
            kept = None if setup.map in self._built_in_maps else setup.map
            setup = replace(setup.with_scenario(row), map=kept)
        if setup.content == self.setup.content:
            self.setup = setup
        else:
            self._choose(setup)
        pressed = draw_start(ui, start, self.start_label, "sword", playable=game is not None)
        if pressed and isinstance(self.game, LoadedScenario):
            self.start(self.game)
        elif back:
            self.back()

    def _choose(self, setup: Setup) -> None:
        self.setup = setup
        self.scenarios.forget()
        self.sides.warbands.forget()
        self.scenarios.include(setup.scenario)
        try:
            self.game = setup.load_scenario(self.finder)
        except BadFile as bad:
            self.game = bad
            self.art = self._matchup = None
            return
        self.art, self._matchup = art_of(self.game.map), Matchup.of(self.game)
        if seed_of(self.game.map.path) is not None:  # The table stays while other choices change.
            self.setup = replace(setup, map=self.game.map.path.stem)

    def draw_options(self, ui: Ui, box: Box, setup: Setup, scenario: Scenario | None) -> Setup:
        """The modules, the dice and the clock."""
        kit.panel(ui, box)
        modules, rest = box.inset(22, 16).columns(2, 20)
        dice, clock = rest.columns(2, 20)
        setup = draw_modules(ui, modules, setup, scenario)
        return _draw_clock(ui, clock, draw_typed_dice(ui, dice, setup))

    def start(self, game: LoadedScenario) -> None:
        """Go on to the game that has been chosen."""
        self.app.change_settings(self.sides.named(self.app.settings))
        remember(self.setup)
        seats = self.setup.seats(self.app.settings)
        header = header_of(game, self.setup.dice(), seats, self.setup.clock)
        self.app.go(ToNewMatch(header), replace=True)

    def _draw_build(self, ui: Ui, panel: Box, side: Side) -> None:
        box, tip = Box(panel.x + 72, panel.y + 26, 88, 28), f"Build a warband for {side.label}."
        style = kit.LABEL.sized(14)
        if kit.button(ui, box, "Build", id=f"build/{side}", icon="edit", tip=tip, style=style):
            self._building = True
            self.app.go(ToBuilder(side))

    def _draw_scenarios(self, ui: Ui, box: Box, chosen: Scenario | None) -> str:
        kit.panel(ui, box)
        top, rest = box.inset(18).cut_top(20, 8)
        kit.heading(ui, "Scenario", top)
        sheet, rest = rest.cut_bottom(196, 12)
        names = self.scenarios.names
        found = [self.scenarios.get(name) for name in names]
        titles = [s.title if s else Path(name).name for s, name in zip(found, names, strict=True)]

        def draw_row(index: int, row: Box) -> None:
            room = row.inset(12, 0)
            if found[index] is None:
                mark, room = room.cut_right(22, 4)
                ui.icon("warning", mark.centre, 20, palette.WARNING)
            ui.text(titles[index], room, kit.LABEL)

        at = names.index(self.setup.scenario)
        row, _ = kit.list_box(
            ui, rest, "Scenario", titles, at, id="scenario", row_height=44, draw_row=draw_row
        )
        if chosen is not None:
            _draw_scenario(ui, sheet, replace(chosen, mission=self.setup.mission or chosen.mission))
        return names[at if row is None else row]

    def _draw_map(self, ui: Ui, box: Box, setup: Setup, scenario: Scenario | None) -> Setup:
        kit.panel(ui, box)
        top, rest = box.inset(18).cut_top(20, 8)
        if scenario is not None:
            name = setup.map or scenario.map
            seed = seed_of(self.game.map.path) if isinstance(self.game, LoadedScenario) else None
            name = name if seed is None else RANDOM
            if name not in self.maps:
                self.maps.append(name)
            heading = f"Map {self.maps.index(name) + 1} of {len(self.maps)}"
            if isinstance(self.game, LoadedScenario):
                heading += f" · {self.game.map.layout.width:g}″ × {self.game.map.layout.height:g}″"
            kit.heading(ui, heading, top)
            choice, rest = rest.cut_top(40, 14)
            caption = (
                self.game.map.name if isinstance(self.game, LoadedScenario) else Path(name).name
            )
            caption = caption if seed is None else "Random map"
            captions = dict.fromkeys(self.maps, "") | {name: caption}
            chosen = kit.stepper(ui, choice, "Map", captions, name, id="map", wrap=True)
            setup = setup if chosen == name else replace(setup, map=chosen)
            below, rest = rest.cut_bottom(MISSION_HEIGHT, 10)
            setup = _draw_mission(ui, below, setup, scenario)
        if isinstance(self.game, BadFile):
            draw_problems(ui, rest, self.game)
            return setup
        layout = self.game.state.layout
        picture, rest = rest.cut_top(min(rest.w, rest.h - 104), 8)
        draw_map(ui, picture, self.art, layout)
        key, rest = rest.cut_top(24, 6)
        draw_map_key(ui, key, layout)
        if (seed := seed_of(self.game.map.path)) is not None:
            return self._draw_random(ui, rest, setup, seed)
        lacks = mission_of(self.game.state).lacks(layout)
        words = " ".join(lacks) or self.game.map.description
        kit.paragraph(ui, words, rest, kit.BODY.sized(15), "centre", max_lines=3)
        return setup

    def _draw_random(self, ui: Ui, box: Box, setup: Setup, seed: int) -> Setup:
        number, rest = box.cut_top(22, 6)
        ui.text(f"Table {seed}, the same from both sides", number, kit.BODY.sized(15), "centre")
        another, keep = rest.cut_top(36)[0].columns(2, 8)
        if kit.button(ui, another, "Another", id="another_table", icon="dice"):
            return replace(setup, map=random_map_name())
        tip = "Keep this table among your maps, to play again or to edit in Tiled."
        if kit.button(ui, keep, "Save", id="save_table", icon="save", tip=tip):
            with telling_of_bad_files(self.app):
                path = write_random_map(seed, unused_path(Folder.MAPS.path / f"table-{seed}.tmx"))
                self.app.toast(f"Saved as {path}")
                return replace(setup, map=self.finder.name_of(ContentKind.MAP, path))
        return setup


def _draw_mission(ui: Ui, box: Box, setup: Setup, scenario: Scenario) -> Setup:
    titles = {id: mission.title for id, mission in missions().items()}
    shown = setup.mission or scenario.mission
    top, rest = box.cut_top(20, 6)
    kit.heading(ui, f"Mission {list(titles).index(shown) + 1} of {len(titles)}", top)
    choice, about = rest.cut_top(40, 6)
    chosen = kit.stepper(ui, choice, "Mission", titles, shown, id="mission", wrap=True)
    kit.paragraph(ui, missions()[shown].summary, about, kit.BODY.sized(15), "centre", max_lines=3)
    return setup if chosen == shown else replace(setup, mission=chosen)


def _draw_scenario(ui: Ui, box: Box, scenario: Scenario) -> None:
    kit.parchment(ui, box)
    title, rest = box.inset(18, 14).cut_top(26, 4)
    ui.text(scenario.title, title, kit.STAT.sized(18).tinted(palette.PARCHMENT_TEXT))
    facts, about = rest.cut_bottom(20)
    style = kit.BODY.sized(15).tinted(palette.PARCHMENT_TEXT)
    kit.paragraph(ui, scenario.description, about, style, max_lines=5)
    rounds = f"Rounds: {scenario.last_round}{' · Avoidable' if scenario.avoidable else ''}"
    kit.heading(ui, rounds, facts, palette.PARCHMENT_MUTED)


def draw_modules(ui: Ui, box: Box, setup: Setup, scenario: Scenario | None) -> Setup:
    """A switch for each module."""
    switches = box.columns(len(MODULES), 20)
    fixed = () if scenario is None else modules_in_play(scenario.modules, scenario.avoidable)
    chosen = []
    for (module, about), cell in zip(MODULES.items(), switches, strict=True):
        on = module in setup.modules
        if module in fixed:
            draw_switch(
                ui,
                cell,
                module.label,
                about,
                True,
                "This scenario needs it.",
                id=f"module/{module}",
            )
        else:
            on = draw_switch(ui, cell, module.label, about, on, id=f"module/{module}")
        if on:
            chosen.append(module)
    return replace(setup, modules=tuple(chosen))


def _draw_clock(ui: Ui, box: Box, setup: Setup) -> Setup:
    choice, line = box.cut_top(30, 2)
    about = "Time to decide, for the whole game. Run out, and you lose."
    kit.paragraph(ui, about, line.cut_left(4)[1], kit.SMALL, max_lines=2)
    offered = sorted({*CLOCK_MINUTES, setup.clock_minutes or 0})
    captions = {n: f"{n} min each" if n else "No clock" for n in offered}
    minutes = kit.stepper(ui, choice, "Clock", captions, setup.clock_minutes or 0, id="clock")
    return replace(setup, clock_minutes=minutes or None)
