"""The easy bot has a beginner's lapses, and no worse."""

from game.analysis.bots import BOTS
from game.analysis.bots.bans import Ban, Never
from game.recording.difficulties import DIFFICULTIES
from game.recording.lines import Seat
from game.rules.answers import Flee, Hold
from game.rules.sides import Side
from tests.analysis.bots.games import opening, played
from tests.analysis.controllers import controller_after
from tests.rules.scripted import blue, red

EASY = BOTS["easy"]


def test_its_seed_settles_its_game():
    first, again, other = (played(opening(), 1, EASY(s), EASY(s)).plays for s in (1, 1, 2))
    assert first == again != other


def test_it_beats_random_play():
    assert played(opening(), 3, EASY(3), BOTS["random"](3)).state.outcome.winner is Side.RED


def test_it_seldom_flees_where_greedy_would():
    keys = {"a": red(5), "b": blue(14, wounds=1), "c": blue(34), "dice": [3], "mission": "run-down"}
    game = controller_after("a charge b", **keys)
    assert BOTS["greedy"](0).choose(game) == Flee("b")
    answers = [EASY(seed).choose(game) for seed in range(30)]
    assert 0 < answers.count(Flee("b")) < answers.count(Hold("b"))
    fled = answers.index(Flee("b"))
    assert EASY(fled, ban=Ban(Side.BLUE, Never.FLEE)).choose(game) == Hold("b")


def test_every_bot_goes_by_a_difficulty_even_in_an_old_file():
    assert list(DIFFICULTIES) == list(BOTS)
    assert Seat("Greedy bot", bot="greedy").title == "Normal bot"
    assert Seat("Greedy bot").title == "Greedy bot"
