import pytest

from game.analysis.miniature_stats import (
    MiniatureStats,
    miniature_stats,
    most_valuable,
    score_by_round,
)
from game.content.finder import ContentFinder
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
def loaded():
    return Setup().load_scenario(ContentFinder())


def test_each_deed_goes_to_its_doer(loaded):
    red, friend, _ = (m.id for m in loaded.state.standing(Side.RED))
    blue = loaded.state.standing(Side.BLUE)[0].id
    start = loaded.state.changing(red, at=loaded.state.layout.control_points[1])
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
    done = miniature_stats(start, events)
    assert done[red] == MiniatureStats(dealt=5, felled=(blue,), captures=1, charges=1)
    assert (done[blue], done[friend]) == (
        MiniatureStats(taken=5, flights=1, escapes=1),
        MiniatureStats(taken=1),
    )
    assert [most_valuable(done, start, side) for side in Side] == [red, None]


def test_the_rounds_add_up_to_the_score(loaded):
    totals = []
    for seed in range(4):
        fight(match := Match.begin(header_of(loaded, Dice(seed)), None))
        rounds = score_by_round(loaded.state, match.recording.events())
        totals += [
            (sum(r[side] for r in rounds.values()), match.state.score[side]) for side in Side
        ]
    assert all(summed == score for summed, score in totals) and max(totals)[0] > 1
