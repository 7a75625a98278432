"""The chance of winning from a position."""

import math

from game.analysis.bots.outlook import outlook_of
from game.rules.position import Position
from game.rules.sides import Side


def win_chance(position: Position, side: Side = Side.RED) -> float:
    outlook = outlook_of(position)
    return 1 / (1 + math.exp(-outlook.value(side) / (1 + outlook.rounds_after)))
