"""What carries from one encounter to the next: the warbands, and the score."""

from collections.abc import Iterable
from itertools import repeat

from msgspec.structs import replace

from game.rules.fight_or_flight.points import threshold
from game.rules.missions import mission_of
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Miniature, Outcome, State, Status

WIN, DRAW, LEFT_THE_FIELD = 3, 1, 1
SOULS_WHEN_BEHIND = 3


def sits_out_at(miniature: Miniature) -> int:
    """The F/F that incapacitates a miniature by either measure."""
    return min(threshold(miniature, True), threshold(miniature, False))


def will_sit_out(miniature: Miniature, rests: bool) -> bool:
    """Whether a survivor misses the next encounter, if it has still to rest or has not."""
    return len(miniature.ff) - rests >= sits_out_at(miniature)


def carried_over(miniature: Miniature) -> Miniature:
    """A miniature as the next encounter finds it: dead, sitting out, or ready to deploy."""
    m = miniature
    if (new := m.successor) is not None:
        return Miniature(
            m.id, new.name, m.side, new.profile, new.profile.wounds, history=(new.joined,)
        )
    status = Status.STANDING
    if miniature.status is Status.DEAD:
        status = Status.DEAD
    elif will_sit_out(miniature, rests=False):
        status = Status.INCAPACITATED
    rested = Miniature(m.id, m.name, m.side, m.profile, m.wounds, status=status, ff=m.ff)
    return replace(rested, experience=m.experience, history=m.history)


def next_encounter(last: State, start: State) -> State:
    """An encounter's starting state, with the warbands as the last one left them."""
    carried = {id: carried_over(m) for id, m in last.miniatures.items()}
    state = mission_of(start).set_up(replace(start, miniatures=carried))
    if start.ledger is None or last.ledger is None:
        return state
    ledger = replace(start.ledger, score=score_so_far(last), purse=last.ledger.purse)
    leader = ledger.score.leader
    souls = Tally() if leader is None else Tally().having(leader.other, SOULS_WHEN_BEHIND)
    return replace(state, ledger=ledger, souls=souls)


def stakes_of(state: State) -> int:
    """How many times over an encounter's outcome scores."""
    return 1 if state.ledger is None else state.ledger.stakes


def points(outcome: Outcome, stakes: int = 1) -> Tally:
    """What each side scores for an encounter."""
    if outcome.ending is Ending.AVOIDED:
        return Tally(*(0 if side in outcome.escaped else LEFT_THE_FIELD * stakes for side in Side))
    if outcome.winner is None:
        return Tally(DRAW * stakes, DRAW * stakes)
    return Tally().having(outcome.winner, WIN * stakes)


def total(outcomes: Iterable[Outcome], stakes: Iterable[int] = repeat(1)) -> Tally:
    """The campaign's score, from its first encounters' outcomes and the stakes of each."""
    return _added(list(map(points, outcomes, stakes)))


def score_so_far(state: State) -> Tally:
    """The campaign's score as an encounter's ledger has it, with its own points once decided."""
    assert state.ledger is not None
    if state.outcome is None:
        return state.ledger.score
    return _added([state.ledger.score, points(state.outcome, state.ledger.stakes)])


def _added(each: list[Tally]) -> Tally:
    return Tally(*(sum(scored[side] for scored in each) for side in Side))
