"""A review under way in the bot process. Its findings come in one at a time."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from game.analysis.review.accounts import StepAccount, account_for
from game.analysis.review.mistakes import Mistake, closer_look, suspects
from game.analysis.review.steps import steps_to_review
from game.play.bot_process import BotProcess, BotProcessStopped
from game.recording.timeline import Timeline


class RunningReview:
    """First every step is accounted for. Then each suspect choice gets its closer look."""

    def __init__(self, timeline: Timeline, wake: Callable[[], None]) -> None:
        self.accounts: list[StepAccount] = []
        self.mistakes: list[Mistake] = []
        """In the order played."""
        self.failed = False
        self._process = BotProcess(wake)
        self._steps = deque(
            self._process.ask(partial(account_for, step)) for step in steps_to_review(timeline)
        )
        self._looks: deque[Future[Mistake | None]] = deque()
        self._asked = len(self._steps)

    @property
    def accounted(self) -> bool:
        """Whether the first look at every step is over."""
        return not self._steps

    @property
    def done(self) -> bool:
        """Whether there is no more to come."""
        return not (self._steps or self._looks)

    @property
    def progress(self) -> tuple[int, int]:
        """How many steps, or after them how many closer looks, are done, and of how many."""
        return self._asked - len(self._steps or self._looks), self._asked

    def update(self) -> None:
        """Take in what has been worked out."""
        try:
            self._take_in()
        except BotProcessStopped:
            self.failed = True
        if self.done or self.failed:
            self.close()

    def close(self) -> None:
        """Stop thinking."""
        self._steps.clear()
        self._looks.clear()
        self._process.close()

    def _take_in(self) -> None:
        while self._steps and self._steps[0].done():
            self.accounts += filter(None, [self._steps.popleft().result()])
            if self.accounted:
                looks = (partial(closer_look, choice) for choice in suspects(self.accounts))
                self._looks.extend(map(self._process.ask, looks))
                self._asked = len(self._looks)
        while self._looks and self._looks[0].done():
            self.mistakes += filter(None, [self._looks.popleft().result()])
            self.mistakes.sort(key=lambda mistake: mistake.choice.moment)
