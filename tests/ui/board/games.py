"""Games to show, and a screen that only shows them."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.analysis.simulation import play_out
from game.content.muster import muster
from game.content.scenario import read_scenario
from game.content.shelf import Kind, Shelf
from game.content.situation import read_situation
from game.play.headers import header_of
from game.play.runner import run
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.sides import Side
from game.ui.hud.table_view import TableView
from game.ui.screens import Screen

SITUATIONS = Path(__file__).parents[2] / "situations"


@cache
def random_game(scenario="skirmish", modules=(), seed=1):
    """The header and the events of a whole game."""
    shelf = Shelf()
    read = read_scenario(shelf.find(Kind.SCENARIO, scenario), shelf)
    header = header_of(muster(replace(read, modules=modules), shelf), Dice(seed))
    bots = {side: BOTS["random"](seed) for side in Side}
    plays = play_out(Controller(header.start, header.dice), bots)
    return header, tuple(event for play in plays for event in play.events)


@cache
def situation(name):
    """The header and the events of one of the test situations."""
    recording = run(read_situation(SITUATIONS / f"{name}.toml", Shelf())).recording
    return recording.header, tuple(recording.events())


class Showing(Screen):
    """Draws a view with whatever `marks` and `options` a test sets."""

    def __init__(self, app, header, events=()):
        super().__init__(app)
        self.view = TableView(header)
        self.view.stage.jump(header.start, events)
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
        self.clicks += [pointer] * pointer.clicked
        self.view.steer(ui)
