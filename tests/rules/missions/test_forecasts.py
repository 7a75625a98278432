"""The odds hold while a relic changes hands and runners leave the table."""

import pytest
from msgspec.structs import replace

from game.rules.missions.rearguard import EXIT
from game.rules.missions.relic import RELIC
from game.rules.state import Token
from game.table import Landmark
from tests.analysis.odds.forecast_checker import ForecastChecker
from tests.analysis.odds.test_random_games import ANSWERS, brawl


def with_relic(state):
    return replace(state, mission="relic", tokens=(Token(RELIC, bearer="red0"),))


def by_the_exit(state):
    """The exit is just behind Red, so that a random Move or flight may reach it."""
    shift = min(m.at[1] for m in state.miniatures.values()) - 4
    state = state.having(
        *(replace(m, at=(m.at[0], m.at[1] - shift)) for m in state.miniatures.values())
    )
    layout = replace(state.layout, terrain=(), landmarks=(Landmark(EXIT, (18, 0)),))
    return replace(state, mission="rearguard", layout=layout)


@pytest.mark.parametrize("mission", [with_relic, by_the_exit])
@pytest.mark.parametrize("seed", [2, 5])
def test_nothing_that_happens_was_shown_as_impossible(mission, seed):
    game = ForecastChecker(mission(brawl(seed)), seed).play(ANSWERS)
    assert game.surprises == [] and game.checked
