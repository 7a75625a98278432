"""What each miniature did in a game, and how the score went."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.events import Event
from game.rules.events.combat import Fell, SkillCast, Wounded
from game.rules.events.fight_or_flight import Damaged
from game.rules.events.movement import ChargeDeclared, Escaped, Fled
from game.rules.events.rounds import Claimed, RoundEnded, Scored
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side, Tally
from game.rules.state import Id, State


@dataclass
class MiniatureStats:
    """One miniature's game. Harm is in wounds, or in damage under Fight or Flight."""

    dealt: int = 0
    """To enemies: crossfire on a friend does not count."""
    taken: int = 0
    felled: tuple[Id, ...] = ()
    captures: int = 0
    """Control Points that changed hands with it standing on them."""
    points: int = 0
    """What it scored by its own deeds."""
    charges: int = 0
    flights: int = 0
    escapes: int = 0
    skills: int = 0


def miniature_stats(start: State, events: Iterable[Event]) -> dict[Id, MiniatureStats]:
    """The statistics of every miniature."""
    done, state = {id: MiniatureStats() for id in start.miniatures}, start
    for event in events:
        _credit(done, event, state)
        state = event.apply(state)
    return done


def _credit(done: dict[Id, MiniatureStats], event: Event, state: State) -> None:
    match event:
        case Wounded(who=who, by=by, wounds=harm) | Damaged(who=who, by=by, damage=harm):
            done[who].taken += harm
            done[by].dealt += harm if state[by].side is not state[who].side else 0
        case Fell(who=who, by=str(by)) if state[by].side is not state[who].side:
            if not state[who].fallen:
                done[by].felled += (who,)
        case ChargeDeclared(who=who):
            done[who].charges += 1
        case Fled(who=who):
            done[who].flights += 1
        case Escaped(who=who):
            done[who].escapes += 1
        case SkillCast(who=who):
            done[who].skills += 1
        case Scored():
            _credit_points(done, event, state)
        case Claimed(point=point, side=side):
            table = position_of(state).table
            for holder in state.standing(side):
                if holder.at is not None and point in table.control_points_touched(holder.id):
                    done[holder.id].captures += 1


def _credit_points(done: dict[Id, MiniatureStats], scored: Scored, before: State) -> None:
    """A round's points are scored by a side, but the mission knows who earned them."""
    if scored.who is not None:
        done[scored.who].points += scored.points
        return
    for award in mission_of(before).awards(before):
        if award.who is not None and award.side is scored.side:
            done[award.who].points += award.points


def most_valuable(done: dict[Id, MiniatureStats], state: State, side: Side) -> Id | None:
    """A side's miniature that felled and captured most, and then dealt most. None if none did."""
    merit = {
        id: (len(each.felled) + each.captures + each.points, each.dealt)
        for id, each in done.items()
        if state[id].side is side
    }
    return max((id for id in merit if any(merit[id])), key=merit.__getitem__, default=None)


def score_by_round(start: State, events: Iterable[Event]) -> dict[int, Tally]:
    """What each side scored in each round that was played to its end, or in which it scored."""
    scored, state, before = {}, start, start.score
    for event in events:
        state = event.apply(state)
        if isinstance(event, RoundEnded | Scored):
            scored[state.round] = Tally(*(state.score[side] - before[side] for side in Side))
        if isinstance(event, RoundEnded):
            before = state.score
    return scored
