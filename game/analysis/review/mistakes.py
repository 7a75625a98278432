"""The closer look that a choice must fail before it is called a mistake, and a side's accuracy."""

from collections.abc import Iterable
from contextlib import suppress
from statistics import fmean, stdev
from typing import NamedTuple

from game.analysis.bots.wording import in_words
from game.analysis.review.accounts import WORTH_A_MENTION, ReviewedChoice, StepAccount, for_side
from game.analysis.review.playing_on import PlayOn, end_of_round
from game.recording.rerun import Diverged, trusting_the_file
from game.rules.answers import Concede
from game.rules.sides import Side
from game.rules.state import Phase
from game.rules.wording import percent

MOST_SUSPECTS = 8
LOOKS = {4: (0.0, 8.0), 8: (0.7, 4.0), 16: (1.3, 3.0), 24: (2.0, 2.0)}
"""After so many pairs of rounds: the standard errors below which it is cleared, and above which
it is a mistake. In between, the look goes on."""
FIRST_SEED = 100
"""Past the dice of the first look, which may be just what made the choice seem bad."""
STILL_OPEN = 0.05
"""A choice counts for accuracy while each side has at least this chance."""


class Mistake(NamedTuple):
    """A choice that proved worse than another."""

    choice: ReviewedChoice
    cost: float
    """The chance of winning that it gave away. It is never more than the chart charges for it."""
    chosen: str
    better: str
    """Both choices, in words."""

    @property
    def title(self) -> str:
        """Who lost how much."""
        return f"{self.choice.side.label} gave away {percent(self.cost)}"

    @property
    def sentence(self) -> str:
        """What was chosen, and what was better."""
        return f"{self.choice.side.label} chose to {self.chosen}. It was better to {self.better}."


class Accuracy(NamedTuple):
    """How many of a side's choices were sound."""

    sound: int
    choices: int


def suspects(accounts: Iterable[StepAccount]) -> list[ReviewedChoice]:
    """The choices that deserve a closer look, the worst first."""
    costly = [c for account in accounts for c in account.choices if c.loss >= WORTH_A_MENTION]
    return sorted(costly, key=lambda choice: -choice.loss)[:MOST_SUSPECTS]


def closer_look(choice: ReviewedChoice) -> Mistake | None:
    """Play the round out after both choices, on the same dice. Mere order makes no odds by then."""
    with suppress(Diverged), trusting_the_file():
        if (gain := _proven_gain(choice)) >= WORTH_A_MENTION:
            decision = choice.decision()
            words = in_words(decision, choice.line), in_words(decision, choice.better)
            return Mistake(choice, min(gain, choice.loss), *words)
    return None


def _proven_gain(choice: ReviewedChoice) -> float:
    better, made = (
        PlayOn(choice.start, choice.since, line, end_of_round)
        for line in (choice.better, choice.line)
    )
    gaps: list[float] = []
    for pairs, (cleared, proven) in LOOKS.items():
        seeds = range(FIRST_SEED + len(gaps), FIRST_SEED + pairs)
        gaps += [for_side(choice.side, better.chance(seed) - made.chance(seed)) for seed in seeds]
        gain, error = fmean(gaps), stdev(gaps) / pairs**0.5
        if gain <= cleared * error:
            break
        if gain > proven * error:
            return gain
    return 0.0


def accuracy(accounts: Iterable[StepAccount], side: Side) -> Accuracy:
    """Of the choices that a side made in turns while the game was open, those that lost little."""
    losses = [
        choice.loss
        for account in accounts
        for choice in account.choices
        if choice.side is side and choice.start.phase is Phase.TURN
        if STILL_OPEN <= choice.chance <= 1 - STILL_OPEN
        if not isinstance(choice.line[-1], Concede)
    ]
    return Accuracy(sum(loss < WORTH_A_MENTION for loss in losses), len(losses))
