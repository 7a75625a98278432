import pytest

from game.analysis.deeds import Deeds, deeds, foremost, score_by_round
from game.content.shelf import Shelf
from game.play.headers import header_of
from game.play.match import Match
from game.play.setup import Setup
from game.rules.dice import Dice
from game.rules.events.combat import Fell, Wounded
from game.rules.events.fight_or_flight import Damaged
from game.rules.events.movement import ChargeDeclared, Escaped, Fled
from game.rules.events.rounds import Claimed
from game.rules.sides import Side
from game.rules.state import Status
from tests.play.campaigns import fight


@pytest.fixture(scope="module")
def muster():
    return Setup().muster(Shelf())


def test_each_deed_goes_to_its_doer(muster):
    red, friend, _ = (m.id for m in muster.state.standing(Side.RED))
    blue = muster.state.standing(Side.BLUE)[0].id
    start = muster.state.changing(red, at=muster.state.layout.control_points[1])
    events = [
        ChargeDeclared("", red, blue, ()),
        Fled("", blue, red),
        Escaped("", blue, red),
        Wounded("", blue, red, 2, 1),
        Damaged("", blue, red, 3, 1, 3, 0),
        Wounded("", friend, red, 1, 0),
        Fell("", friend, Status.WASTED, red),
        Fell("", blue, Status.INCAPACITATED, red),
        Fell("", blue, Status.DEAD, red),
        Claimed("", 0, Side.RED),
        Claimed("", 1, Side.RED),
    ]
    done = deeds(start, events)
    assert done[red] == Deeds(dealt=5, felled=(blue,), captures=1, charges=1)
    assert (done[blue], done[friend]) == (Deeds(taken=5, flights=1, escapes=1), Deeds(taken=1))
    assert [foremost(done, start, side) for side in Side] == [red, None]


def test_the_rounds_add_up_to_the_score(muster):
    totals = []
    for seed in range(4):
        fight(match := Match.begin(header_of(muster, Dice(seed)), None))
        rounds = score_by_round(muster.state, match.recording.events())
        totals += [
            (sum(r[side] for r in rounds.values()), match.state.score[side]) for side in Side
        ]
    assert all(summed == score for summed, score in totals) and max(totals)[0] > 1
