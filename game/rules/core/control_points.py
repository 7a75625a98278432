"""Control Points."""

from game.rules.events.rounds import Claimed
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.position import Position
from game.rules.sides import Side, Tally


def holders(position: Position) -> tuple[Side | None, ...]:
    """Who would own each Control Point if the turn ended now."""
    owners = position.state.owners
    return tuple(tally(position, point).leader or owner for point, owner in enumerate(owners))


def tally(position: Position, point: int) -> Tally:
    """The Wounds that each side has on a Control Point."""
    wounds = {Side.RED: 0, Side.BLUE: 0}
    for base in position.table.on_control_point(point):
        wounds[position[base.id].side] += position.wounds_left(base.id)
    return Tally(*wounds.values())


def claim_control_points(game: Game) -> None:
    """Give each Control Point to the side with more Wounds on it."""
    for point, holder in enumerate(holders(game.now)):
        if holder is not None and holder is not game.state.owners[point]:
            game.emit(Claimed(Rule.CONTROL_CLAIM, point, holder))
