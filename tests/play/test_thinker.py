import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

from game.analysis.bots import BOTS
from game.play.thinker import Stopped, Thinker
from game.recording.timeline import Timeline
from game.rules.controller import Controller
from game.rules.dice import Dice
from tests.analysis.bots.games import opening, played

SEED = 7_654_321_987
LONG = 60


@pytest.fixture
def game():
    game, bot = Controller(opening(), Dice(SEED)), BOTS["random"](1)
    while game.state.active is None:
        game.answer(bot.choose(game))
    return game


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_it_starts_when_asked_answers_as_the_bot_does_and_outlives_trouble(game):
    woken = threading.Event()
    thinker = Thinker(woken.set)
    assert thinker.pid is None
    first, dropped = thinker.choose("strong", 3, game), thinker.hint(game)
    assert dropped.cancel()
    assert first.result(LONG) == BOTS["strong"](3).choose(game) and woken.wait(LONG)
    with pytest.raises(KeyError):
        thinker.choose("no such bot", 3, game).result(LONG)
    os.kill(killed := thinker.pid, signal.SIGTERM)
    assert game.decision.allows(thinker.hint(game).result(LONG).answer)
    assert thinker.pid not in (None, killed)
    thinker.close()
    assert thinker.pid is None


def test_closing_ends_a_question_that_is_open(thinker, game):
    asked = thinker.hint(game)
    thinker.close()
    assert asked.cancelled() or isinstance(asked.exception(LONG), Stopped)


def test_the_dice_are_never_sent(thinker, game, monkeypatch):
    monkeypatch.setattr(thinker, "_relay", pickle.dumps)
    timeline = Timeline(played(opening(), SEED, BOTS["random"](1), BOTS["random"](2)))
    seed = SEED.to_bytes(5, "little")
    assert seed in pickle.dumps(game.dice)
    for asked in (thinker.choose("strong", 1, game), thinker.hint(game), thinker.review(timeline)):
        assert seed not in asked.result(LONG) and b"Dice" not in asked.result()


def test_the_process_dies_with_a_window_that_crashes():
    program = (
        "import os; from game.play.thinker import Thinker;"
        "print(Thinker()._ask(os.getpid).result() != os.getpid(), flush=True); os._exit(1)"
    )
    # The output ends only when every process that shares it has gone.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=LONG)
    assert (ran.stdout.strip(), ran.stderr) == (b"True", b"")
