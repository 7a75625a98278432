"""What carries from one encounter to the next: the warbands, and the score."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.fight_or_flight.points import threshold
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Miniature, Outcome, State, Status

WIN, DRAW, LEFT_THE_FIELD = 3, 1, 1


def sits_out_at(miniature: Miniature) -> int:
    """The F/F that incapacitates a miniature by either measure."""
    return min(threshold(miniature, True), threshold(miniature, False))


def will_sit_out(miniature: Miniature, rests: bool) -> bool:
    """Whether a survivor misses the next encounter, if it has still to rest or has not."""
    return len(miniature.ff) - rests >= sits_out_at(miniature)


def carried_over(miniature: Miniature) -> Miniature:
    """A miniature as the next encounter finds it: dead, sitting out, or ready to deploy."""
    status = Status.STANDING
    if miniature.status is Status.DEAD:
        status = Status.DEAD
    elif will_sit_out(miniature, rests=False):
        status = Status.INCAPACITATED
    m = miniature
    return Miniature(m.id, m.name, m.side, m.profile, m.wounds, status=status, ff=m.ff)


def next_encounter(last: State, start: State) -> State:
    """An encounter's starting state, with the warbands as the last one left them."""
    carried = {id: carried_over(m) for id, m in last.miniatures.items()}
    held_back = {
        id: replace(carried[id], off_table=m.off_table)
        for id, m in start.miniatures.items()
        if m.off_table is not None and not carried[id].fallen
    }
    return replace(start, miniatures=carried | held_back)


def points(outcome: Outcome) -> Tally:
    """What each side scores for an encounter."""
    if outcome.ending is Ending.AVOIDED:
        return Tally(*(0 if side in outcome.escaped else LEFT_THE_FIELD for side in Side))
    if outcome.winner is None:
        return Tally(DRAW, DRAW)
    return Tally().having(outcome.winner, WIN)


def total(outcomes: Iterable[Outcome]) -> Tally:
    """The campaign's score so far."""
    each = [points(outcome) for outcome in outcomes]
    return Tally(*(sum(scored[side] for scored in each) for side in Side))
