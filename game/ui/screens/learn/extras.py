"""What a lesson puts in the column that a battle does not: fixed dice, and a night's choices."""

from collections.abc import Callable, Sequence

from game.rules.answers import Answer
from game.rules.decision import AnyDecision
from game.ui import kit
from game.ui.hud.column import Panel, fixed_panel
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.interlude import OfferCard, draw_offers, offers_height

DIE, MOST_DICE, ACROSS = 28, 20, 10


def dice_to_come_panel(dice: Sequence[int]) -> Panel:
    """A puzzle's dice, in the order in which they will fall."""
    dice = dice[:MOST_DICE]

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.GOLD, cut=8)
        top, rest = box.inset(16, 10).cut_top(20, 6)
        kit.heading(ui, "Dice to come", top)
        for number, face in enumerate(dice):
            row, column = divmod(number, ACROSS)
            centre = rest.x + DIE / 2 + column * (DIE + 5), rest.y + DIE / 2 + row * (DIE + 5)
            kit.die(ui, centre, face, size=DIE, sides=6 if face <= 6 else 10)

    return fixed_panel(-(-len(dice) // ACROSS) * (DIE + 5) + 44, draw)


def interlude_panel(
    night: AnyDecision, cards: Sequence[OfferCard], choose: Callable[[Answer], object]
) -> Panel:
    """The choices that follow an encounter."""

    def draw(ui: Ui, box: Box) -> None:
        if chosen := draw_offers(ui, box, night, cards):
            choose(chosen)

    return Panel(lambda ui, width: offers_height(ui, width, cards), draw)
