"""A bot that must do without a choice."""

import pytest

from game.analysis.bots import BOTS
from game.analysis.bots.bans import Ban, Never
from game.analysis.bots.greedy import options
from game.rules.sides import Side
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import WITHDRAWAL, blue, effect, red, skill

BRUTE = {"aggressive": "8/3+", "defensive": "8/3+", "wounds": 9}
WEAKLING = {"aggressive": "1/6+", "defensive": "1/6+", "wounds": 9}
NO_CASTS = Ban(Side.RED, Never.CAST)


def verbs(name, game, ban):
    seeds = range(40 if name == "random" else 1)
    return {BOTS[name](seed, ban=ban).choose(game).verb for seed in seeds}


def healer():
    caster = red(10, skills=[skill("Aid", effect("heal", wounds=3), aim="ally", range=8)])
    hurt = red(12, wounds=6, wounds_left=1, mode="defensive")
    return acting("a", a=caster, b=hurt, souls={"red": 3})


@pytest.mark.parametrize("name", BOTS)
def test_it_holds_if_its_own_side_never_flees(name):
    game = controller_after("a charge b", a=red(5, **BRUTE), b=blue(15), dice=[1])
    assert verbs(name, game, Ban(Side.BLUE, Never.FLEE)) == {"hold"}
    assert "flee" in verbs(name, game, Ban(Side.RED, Never.FLEE))
    assert "flee" in verbs(name, game, Ban(Side.BLUE, Never.CAST))


@pytest.mark.parametrize("name", BOTS)
def test_it_leaves_an_ally_unhealed(name):
    assert "cast" in verbs(name, healer(), None)
    assert "cast" not in verbs(name, healer(), NO_CASTS)


@pytest.mark.parametrize("name", BOTS)
def test_it_stays_in_a_melee(name):
    keys = {"a": red(10, wounds=9, move=12), "b": blue(11, **WEAKLING), "control_points": [[2, 18]]}
    game = controller_after(modules=WITHDRAWAL, start="round", round=4, **keys)
    assert verbs(name, game, None) != {"pass"}
    assert verbs(name, game, Ban(Side.RED, Never.WITHDRAW)) == {"pass"}


def test_it_makes_no_plan_that_ends_in_a_banned_cast():
    bolt = skill("Bolt", effect("strike", dice=6), aim="enemy", range=18)
    game = controller_after(a=red(5, skills=[bolt]), b=blue(26, wounds=2), souls={"red": 3})

    def planned(ban):
        return {a.verb for option in options(game.decision, ban=ban) for a in option.answers}

    assert "cast" in planned(None)
    assert "cast" not in planned(NO_CASTS)
