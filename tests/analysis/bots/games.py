"""Whole games between bots."""

from msgspec.structs import replace

from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.play.players.seating import seat_bots
from game.recording.lines import new_header
from game.recording.recording import Recording
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.sides import Side


def opening(name="first-game", **changes):
    finder = ContentFinder()
    return load_scenario(
        replace(read_scenario(finder.find(ContentKind.SCENARIO, name), finder), **changes), finder
    ).state


def played(start, seed, red, blue):
    """The recording of a game."""
    recording = Recording(new_header(start, Dice(seed)))
    for play in seat_bots({Side.RED: red, Side.BLUE: blue}).play_out(Controller(start, Dice(seed))):
        recording.add(play)
    return recording
