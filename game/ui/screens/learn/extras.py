"""What a lesson puts on the table that a battle does not: fixed dice, and a night's choices."""

from collections.abc import Sequence

from game.ui import kit
from game.ui.hud.table_view import Dock
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.interlude import OfferCard, offers_height

DIE, MOST_DICE = 30, 14
CARD_WIDTH, MOST_ACROSS, TALLEST_DOCK = 440, 2, 260


def draw_dice_to_come(ui: Ui, table: Box, dice: Sequence[int]) -> None:
    """A puzzle's dice, in the order in which they will fall."""
    dice, across = dice[:MOST_DICE], MOST_DICE // 2
    rows = -(-len(dice) // across)
    box = Box(table.x + 12, table.y + 12, across * (DIE + 5) + 23, rows * (DIE + 5) + 44)
    kit.panel(ui, box, palette.GOLD, cut=8)
    top, rest = box.inset(14, 10).cut_top(20, 6)
    kit.heading(ui, "Dice to come", top)
    for number, face in enumerate(dice):
        row, column = divmod(number, across)
        centre = rest.x + DIE / 2 + column * (DIE + 5), rest.y + DIE / 2 + row * (DIE + 5)
        kit.die(ui, centre, face, size=DIE, sides=6 if face <= 6 else 10)


def interlude_dock(ui: Ui, cards: Sequence[OfferCard]) -> Dock:
    """The room for the choices that follow an encounter."""
    width = min(len(cards), MOST_ACROSS) * CARD_WIDTH
    return Dock(width, min(offers_height(ui, width, cards), TALLEST_DOCK))
