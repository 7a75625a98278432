"""The Relic: carry it, keep it near its shrine, and run from whoever comes to take it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import dist

import shapely

from game.rules.events import Event
from game.rules.events.combat import Wounded
from game.rules.events.fight_or_flight import Damaged
from game.rules.events.missions import TokenPlaced, TokenTaken
from game.rules.events.movement import Moved
from game.rules.events.rounds import Activated, Scored
from game.rules.game import Game
from game.rules.goals import KeepToken, MissionGoal
from game.rules.ids import declare_rule
from game.rules.kinds import MoveKind
from game.rules.mission import AreaMarker, Award, Mission, MissionMarker
from game.rules.position import Position
from game.rules.state import Id, Miniature, State, Token
from game.table import TOUCH, Layout, Outline, Point
from game.table.areas import disc
from game.table.fair_objectives import fair_middle
from game.table.open_ground import connected_ground, open_spot_near

SCORE = declare_rule("mission.relic")
TAKE = declare_rule("mission.relic-take")
FLEE = declare_rule("mission.relic-flee")

RELIC = "relic"
"""The token's id, and the name of the landmark for its shrine."""
RING_RADIUS = 7.0
"""One usual flight from the shrine stays in the ring, and a second may not."""
PICK_UP_WITHIN = 1.0


class RelicMission(Mission):
    """One token, which scores for its bearer's side, and more with every round."""

    id = "relic"
    title = "The Relic"
    summary = "End a round with the relic carried in the ring, and score that round's number."
    rule = SCORE

    def tokens(self, layout: Layout) -> tuple[Token, ...]:
        return (Token(RELIC, shrine(layout)),)

    def lacks(self, layout: Layout) -> Iterator[str]:
        marks = layout.marked(RELIC)
        if len(marks) > 1:
            yield f'Only the first landmark named "{RELIC}" is used.'
        if marks and not _can_be_reached(layout, marks[0]):
            yield f'Nobody can reach the landmark "{RELIC}", so the nearest open ground is used.'

    def lets_flee(self, state: State, who: Id) -> bool:
        bearer = _bearer(state)
        return bearer is not None and bearer.id == who

    def after_event(self, game: Game, event: Event, before: State) -> None:
        if isinstance(event, Moved) and event.kind is MoveKind.AVOID:
            return  # Either the encounter ends, or the run is undone.
        if isinstance(event, Moved | Activated):
            if _picks_up(game.state, game[event.who]):
                game.emit(TokenTaken(TAKE, RELIC, event.who))
        elif isinstance(event, Wounded | Damaged) and _seizes(game.now, event):
            game.emit(TokenTaken(TAKE, RELIC, event.by))

    def awards(self, state: State) -> Iterator[Award]:
        bearer = _bearer(state)
        if bearer is not None and _in_ring(state.layout, bearer):
            yield Award(bearer.side, _points(state.round), bearer.centre, bearer.id)

    async def on_round_end(self, game: Game) -> None:
        await super().on_round_end(game)
        state, home = game.state, shrine(game.state.layout)
        if not any(self.awards(state)) and state.token(RELIC) != Token(RELIC, home):
            game.emit(TokenPlaced(SCORE, RELIC, home))

    def goals(self, state: State) -> Iterable[MissionGoal]:
        now, later = state.round, range(state.round + 1, state.last_round + 1)
        worth = _points(now), sum(map(_points, later))
        return [KeepToken(RELIC, shrine(state.layout), RING_RADIUS, PICK_UP_WITHIN, *worth)]

    def markers(self, position: Position) -> Iterator[MissionMarker]:
        state = position.state
        award = next(self.awards(state), None)
        (x, y), points = shrine(state.layout), _points(state.round)
        side = None if award is None else award.side
        label = f"Carried in the ring: +{points}" if side is None else f"{side.label} +{points}"
        yield AreaMarker(_ring(state.layout), label, side, (x, max(0, y - RING_RADIUS)))

    def move_note(self, position: Position, who: Id, to: Point) -> str | None:
        state, there = position.state, position.supposing(who, at=to)[who]
        if _picks_up(state, there):
            return "picks up the relic"
        if self.lets_flee(state, who) and not _in_ring(state.layout, there):
            return "outside the ring, the relic will not score"
        return None

    def move_reason(self, position: Position, who: Id, to: Point, last_resort: bool) -> str | None:
        state, there = position.state, position.supposing(who, at=to)[who]
        if _picks_up(state, there):
            return "that picks up the relic"
        if self.lets_flee(state, who):
            return "that keeps the relic in the ring" if _in_ring(state.layout, there) else None
        home = shrine(state.layout)
        closes = dist(to, home) < dist(position[who].centre, home)
        return "that closes on the shrine" if last_resort and closes else None

    def score_sentence(self, scored: Scored, before: State) -> str:
        side = scored.side.label
        return f"{side} has the relic, and scores {scored.points} for a total of {scored.score}."


@lru_cache(maxsize=16)
def shrine(layout: Layout) -> Point:
    """Where the relic starts: on the map's mark, or else midway between the deployment zones."""
    if marks := layout.marked(RELIC):
        return marks[0] if _can_be_reached(layout, marks[0]) else open_spot_near(layout, marks[0])
    return fair_middle(layout)


def _points(round: int) -> int:
    """Later rounds are worth more, so that the side which is behind has something to chase."""
    return round


def _can_be_reached(layout: Layout, spot: Point) -> bool:
    return connected_ground(layout).distance(shapely.Point(spot)) <= PICK_UP_WITHIN


@lru_cache(maxsize=16)
def _ring(layout: Layout) -> Outline:
    table = shapely.box(0, 0, layout.width, layout.height)
    corners = shapely.get_coordinates(disc(shrine(layout), RING_RADIUS).intersection(table))
    return tuple((x, y) for x, y in corners[:-1].tolist())


def _in_ring(layout: Layout, miniature: Miniature) -> bool:
    gap = dist(miniature.centre, shrine(layout)) - miniature.radius - RING_RADIUS
    return round(gap, 3) <= TOUCH


def _bearer(state: State) -> Miniature | None:
    relic = state.token(RELIC)
    return None if relic is None or relic.bearer is None else state[relic.bearer]


def _picks_up(state: State, miniature: Miniature) -> bool:
    relic = state.token(RELIC)
    if relic is None or relic.at is None or not miniature.standing:
        return False
    return round(miniature.gap_to_token(relic.at), 3) <= PICK_UP_WITHIN


def _seizes(position: Position, harm: Wounded | Damaged) -> bool:
    """Whether the active miniature has hurt an enemy bearer that it touches."""
    bearer = _bearer(position.state)
    if bearer is None or bearer.id != harm.who or harm.by != position.state.active:
        return False
    all_blocked = isinstance(harm, Damaged) and not harm.damage
    return not all_blocked and harm.by in position.enemies_touching(bearer.id)


MISSION = RelicMission()
