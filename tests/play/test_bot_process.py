import os
import pickle
import pickletools
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest

from game.analysis.bots import BOTS
from game.analysis.review.accounts import account_for
from game.analysis.review.steps import steps_to_review
from game.play.bot_process import BotProcess, BotProcessStopped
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
def bot_process():
    bot_process = BotProcess()
    yield bot_process
    bot_process.close()


def test_it_starts_when_asked_answers_as_the_bot_does_and_outlives_trouble(game):
    woken = threading.Event()
    bot_process = BotProcess(woken.set)
    assert bot_process.pid is None
    first, dropped = bot_process.choose("strong", 3, game), bot_process.hint(game)
    assert dropped.cancel()
    assert first.result(LONG) == BOTS["strong"](3).choose(game) and woken.wait(LONG)
    with pytest.raises(KeyError):
        bot_process.choose("no such bot", 3, game).result(LONG)
    os.kill(killed := bot_process.pid, signal.SIGTERM)
    assert game.decision.allows(bot_process.hint(game).result(LONG).answer)
    assert bot_process.pid not in (None, killed)
    bot_process.close()
    assert bot_process.pid is None


def test_closing_ends_a_question_that_is_open(bot_process, game):
    asked = bot_process.hint(game)
    bot_process.close()
    assert asked.cancelled() or isinstance(asked.exception(LONG), BotProcessStopped)


def words_in(pickled):
    """Each whole string in a pickle, which includes the names of its classes."""
    return {value for _, value, _ in pickletools.genops(pickled) if isinstance(value, str)}


def test_the_dice_are_never_sent(bot_process, game, monkeypatch):
    monkeypatch.setattr(bot_process, "_relay", pickle.dumps)
    timeline = Timeline(played(opening(), SEED, BOTS["random"](1), BOTS["random"](2)))
    seed = SEED.to_bytes(5, "little")
    assert seed in pickle.dumps(game.dice) and "Dice" in words_in(pickle.dumps(game.dice))
    for asked in (
        bot_process.choose("strong", 1, game),
        bot_process.hint(game),
        bot_process.ask(partial(account_for, steps_to_review(timeline)[5])),
    ):
        assert seed not in asked.result(LONG) and "Dice" not in words_in(asked.result())


def test_the_process_dies_with_a_window_that_crashes():
    program = (
        "import os; from game.play.bot_process import BotProcess;"
        "print(BotProcess().ask(os.getpid).result() != os.getpid(), flush=True); os._exit(1)"
    )
    # The output ends only when every process that shares it has gone.
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=LONG)
    assert (ran.stdout.strip(), ran.stderr) == (b"True", b"")
