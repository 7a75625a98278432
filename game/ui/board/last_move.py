"""The marks that a finished move leaves: where it began, its path, and whom it attacked."""

from collections.abc import Iterator

from game.play.narration.exchanges import LoggedExchange
from game.rules.events.combat import Attacked, Displaced, SkillCast
from game.rules.events.movement import ChargeFailed, Moved
from game.rules.state import Id, State
from game.table import Point
from game.ui.board import paths
from game.ui.board.footnote import Footnote
from game.ui.board.marks import Arrow, Circle, Mark, Origin
from game.ui.kit import palette


def last_move_marks(move: LoggedExchange, now: State) -> Iterator[Mark]:
    """The actor's own path is solid. That of anyone who fled or was pushed is dashed."""
    actor = move.actor
    if actor is None or actor.at is None:
        return
    routes: dict[Id, list[Point]] = {}
    targets: dict[Id, tuple[Point, Point]] = {}
    for _, event, before, _ in move.told:
        if isinstance(event, Moved | Displaced):
            routes.setdefault(event.who, [event.path[0]]).extend(event.path[1:])
        elif isinstance(event, Attacked | SkillCast | ChargeFailed) and event.who == actor.id:
            start, end = before[actor.id].at, before[event.target].at
            if start and end and event.target != actor.id:
                targets[event.target] = start, end
    for id, route in routes.items():
        who, own = now[id], id == actor.id
        if paths.length(route) > who.radius:
            light, trim = palette.team(who.side).light, (who.radius, who.radius + 0.1)
            yield Origin(route[0], who.radius, who.side)
            yield Arrow(
                route, light, "solid" if own else "dashed", trim=trim, width=4.5 if own else 3
            )
    colour = palette.team(actor.side).light
    for id, (start, end) in targets.items():
        radius = now[id].radius + 0.3
        yield Arrow((start, end), colour, "dotted", trim=(actor.radius + 0.2, radius), width=4)
        yield Circle(end, radius, colour, "dashed")
    title = f"{actor.side.label}’s last move"
    yield Footnote(actor.at, title, move.headline, colour, actor.radius + 0.2)
