"""Control Points."""

from collections import Counter

from game.rules.events.rounds import Claimed
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.sides import Side, Tally


def holders(position: Position) -> tuple[Side | None, ...]:
    """Who would own each Control Point if the turn ended now."""
    present = {side: Counter[int]() for side in Side}
    table = position.table
    for miniature in position.state.miniatures.values():
        if miniature.standing and miniature.at is not None:
            for point in table.control_points_touched(miniature.id):
                present[miniature.side][point] += position.wounds_left(miniature.id)
    return tuple(
        Tally(present[Side.RED][point], present[Side.BLUE][point]).leader or owner
        for point, owner in enumerate(position.state.owners)
    )


def claim_control_points(game: Game) -> None:
    """Give each Control Point to the side with more Wounds on it."""
    for point, holder in enumerate(holders(game.now)):
        if holder is not None and holder is not game.state.owners[point]:
            game.emit(Claimed(Rule.CONTROL_CLAIM, point, holder))
