"""Games to show, and a screen that only shows them."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.content.situation import read_situation
from game.play.headers import header_of
from game.play.players.seating import seat_bots
from game.play.runner import run
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.sides import Side
from game.ui.app import Screen
from game.ui.hud.table_view import TableView

SITUATIONS = Path(__file__).parents[2] / "situations"


@cache
def random_game(scenario="skirmish", modules=(), seed=1):
    """The header and the events of a whole game."""
    finder = ContentFinder()
    read = read_scenario(finder.find(ContentKind.SCENARIO, scenario), finder)
    header = header_of(load_scenario(replace(read, modules=modules), finder), Dice(seed))
    bots = {side: BOTS["random"](seed) for side in Side}
    plays = seat_bots(bots).play_out(Controller(header.start, header.dice))
    return header, tuple(event for play in plays for event in play.events)


@cache
def situation(name):
    """The header and the events of one of the test situations."""
    recording = run(read_situation(SITUATIONS / f"{name}.toml", ContentFinder())).recording
    return recording.header, tuple(recording.events())


class TableOnlyScreen(Screen):
    """Draws a view with whatever `marks` and `options` a test sets."""

    def __init__(self, app, header, events=()):
        super().__init__(app)
        self.view = TableView(header)
        self.view.animator.jump(header.start, events)
        self.marks, self.options = [], {}
        self.clicks = []

    @property
    def animating(self):
        return self.view.animating

    def update(self, dt):
        self.view.update(dt)

    def draw(self, ui):
        pointer = self.view.listen(ui)
        self.places = self.view.draw(ui, self.marks, **self.options)
        if pointer.clicked:
            self.clicks.append(pointer)
        self.view.steer(ui)
