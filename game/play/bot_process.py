"""Thinking in another process, so that the window stays smooth.

The process is sent a state and the answers since, and never the Dice.
"""

import operator
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from game.analysis.bots import BOTS, Bot
from game.analysis.bots.hints import Hint, hint
from game.play.workers import result_of, start_worker
from game.rules.answers import Answer
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.state import State

T = TypeVar("T")
PATIENCE = 0.004
"""The seconds of a frame that are spent waiting for an answer."""


class BotProcessStopped(Exception):
    """The thinking process could not be started, or ended before it answered."""


class BotProcess:
    """One process, started by the first question, that answers them in order.

    `done` is called from another thread whenever an answer is ready. Any future may be cancelled
    or forgotten.
    """

    def __init__(self, done: Callable[[], None] = lambda: None) -> None:
        self._done = done
        self._clerk = ThreadPoolExecutor(1, "bot process")
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        """The id of the process, while there is one."""
        return None if self._running is None else self._running[0].pid

    def choose(self, bot: str, seed: int, game: Controller) -> Future[Answer]:
        """A bot's answer to the open Decision."""
        return self.ask(partial(_choose, bot, seed, *game.moment))

    def hint(self, game: Controller) -> Future[Hint]:
        """Advice on the open Decision."""
        return self.ask(partial(_hint, *game.moment))

    def close(self) -> None:
        """End the process at once. Open questions are cancelled, or raise BotProcessStopped."""
        self._closed = True
        self._clerk.shutdown(wait=False, cancel_futures=True)
        self._stop()

    def ask(self, job: Callable[[], T]) -> Future[T]:
        """The result of any job that can be pickled."""
        future = self._clerk.submit(self._relay, job)
        future.add_done_callback(lambda _: None if self._closed else self._done())
        return future

    def _relay(self, job: Callable[[], T]) -> T:
        """Have the process do a job. If it has died, a new one gets one more try."""
        for _ in range(2):
            try:
                pipe = self._start()
                pipe.send(job)
                reply = pipe.recv()
            except (EOFError, OSError):
                self._stop()
            else:
                result: T = result_of(reply)
                return result
        raise BotProcessStopped

    def _start(self) -> Connection:
        with self._lock:
            if self._closed:
                raise BotProcessStopped
            if self._running is None:
                self._running = start_worker(operator.call)
            return self._running[1]

    def _stop(self) -> None:
        with self._lock:
            if self._running is not None:
                (process, _), self._running = self._running, None
                process.kill()
                process.join()


@cache
def _bot(name: str, seed: int) -> Bot:
    return BOTS[name](seed)


def _choose(name: str, seed: int, start: State, since: tuple[Answer, ...]) -> Answer:
    return _bot(name, seed).choose(Controller(start, Dice(None), since))


def _hint(start: State, since: tuple[Answer, ...]) -> Hint:
    return hint(Controller(start, Dice(None), since))
