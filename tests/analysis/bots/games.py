"""Whole games between bots."""

from msgspec.structs import replace

from game.analysis.simulation import play_out
from game.content.muster import muster
from game.content.scenario import read_scenario
from game.content.shelf import Kind, Shelf
from game.recording.lines import new_header
from game.recording.recording import Recording
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.sides import Side


def opening(name="first-game", **changes):
    shelf = Shelf()
    return muster(
        replace(read_scenario(shelf.find(Kind.SCENARIO, name), shelf), **changes), shelf
    ).state


def played(start, seed, red, blue):
    """The recording of a game."""
    recording = Recording(new_header(start, Dice(seed)))
    for play in play_out(Controller(start, Dice(seed)), {Side.RED: red, Side.BLUE: blue}):
        recording.add(play)
    return recording
