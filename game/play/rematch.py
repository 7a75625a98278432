"""Another game like the last."""

from msgspec.structs import replace

from game.play.match import fresh_dice
from game.recording.lines import Header, new_header
from game.rules.dice import Dice


def rematch(header: Header, *, swapped: bool = False) -> Header:
    """The same start with new dice. Swapped, each player takes over the other's warband."""
    red, blue = header.red, header.blue
    if swapped:
        red, blue = replace(blue, warband=red.warband), replace(red, warband=blue.warband)
    dice = Dice(None) if header.dice.seed is None else fresh_dice()
    start = replace(header.start, hardship=None)  # No campaign follows it.
    return new_header(start, dice, header.title, (red, blue), header.map)
