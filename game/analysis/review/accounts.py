"""One step's account: the chart's move, shared out between Red's choices, Blue's and the dice.

The step is judged before and after each choice and each throw of the dice, by where the chart
would then be expected to stand at its end. So the shares add up to the chart's own move.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from math import dist
from statistics import fmean
from typing import NamedTuple

from game.analysis.bots.greedy import options
from game.analysis.bots.winning import win_chance
from game.analysis.review.playing_on import PlayOn, end_of_step
from game.analysis.review.steps import ReviewStep, ScriptEntry
from game.recording.rerun import Diverged, trusting_the_file
from game.recording.timeline import Span
from game.rules.answers import Activate, Answer, Concede, Done, Faces, SpotAnswer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.dice import Dice, Throw
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Phase, State

SAMPLES = 12
"""On how many sets of dice the rest of a step is played."""
WORTH_A_MENTION = 0.02
NOTABLE_LUCK = 0.05
ALTERNATIVES = 3
SAME_SPOT = 2.0
"""Two moves that end within so many inches are much the same move."""


class ReviewedChoice(NamedTuple):
    """A side's answers, up to the next dice or the other side's next choice."""

    moment: int
    side: Side
    start: State
    since: tuple[Answer, ...]
    line: tuple[Answer, ...]
    chance: float
    """The side's chance of winning beforehand."""
    change: float
    """What the choice did to that chance, whatever the dice then did."""
    better: tuple[Answer, ...] = ()
    """What seems better at first sight, if anything does."""
    loss: float = 0.0
    """The least of what it cost on the chart and of what the better choice would have kept."""

    def decision(self) -> AnyDecision:
        """The question that it answered."""
        decision = Controller(self.start, Dice(None), self.since).decision
        assert decision is not None
        return decision


class LuckSwing(NamedTuple):
    """What the dice did between one choice and the next."""

    change: float
    """To Red's chance."""
    rolls: tuple[int, ...]
    """The moment after each roll that made a difference."""


class StepAccount(NamedTuple):
    """Why the chart moved as it did."""

    span: Span
    before: float
    after: float
    """Red's chance, as charted."""
    choices: tuple[ReviewedChoice, ...]
    swings: tuple[LuckSwing, ...]

    @property
    def luck(self) -> float:
        """What the dice did to Red's chance."""
        return sum(swing.change for swing in self.swings)

    def errors_of(self, side: Side) -> float:
        """What a side did to Red's chance by passing over better choices."""
        return for_side(side, -sum(each.loss for each in self.choices if each.side is side))

    def play_of(self, side: Side) -> float:
        """What else its choices did to Red's chance. The chart did not see that coming."""
        chosen = [each for each in self.choices if each.side is side]
        return for_side(side, sum(each.change + each.loss for each in chosen))


def for_side(side: Side, change: float) -> float:
    """A change in Red's chance as a side sees it, or the other way about."""
    return change if side is Side.RED else -change


def greatest_swings(accounts: Iterable[StepAccount], most: int = 5) -> list[LuckSwing]:
    """The throws that moved the chart most, in the order rolled."""
    swings = [s for a in accounts for s in a.swings if s.rolls and abs(s.change) >= NOTABLE_LUCK]
    return sorted(sorted(swings, key=lambda s: -abs(s.change))[:most], key=lambda s: s.rolls)


def account_for(step: ReviewStep) -> StepAccount | None:
    """None for a step that today's rules would play otherwise."""
    with suppress(Diverged), trusting_the_file():
        return _account_for(step)
    return None


def _account_for(step: ReviewStep) -> StepAccount:
    start, runs = step.start, list(_runs(step))
    before, after = (win_chance(position_of(state)) for state in (start, step.end))
    choices, swings = [], []
    since: tuple[Answer, ...] = ()
    had = before
    for number, (side, entries) in enumerate(runs, 1):
        line = tuple(entry.answer for entry in entries)
        has = after if number == len(runs) else _expected(start, since + line)
        if side is None:
            swings.append(LuckSwing(has - had, _telling_rolls(start, since, entries)))
        else:
            chance, change = had if side is Side.RED else 1 - had, for_side(side, has - had)
            choice = ReviewedChoice(entries[0].moment, side, start, since, line, chance, change)
            choices.append(_with_better(choice, has, step.later))
        since, had = since + line, has
    return StepAccount(step.span, before, after, tuple(choices), tuple(swings))


def _runs(step: ReviewStep) -> Iterator[tuple[Side | None, list[ScriptEntry]]]:
    """The script in runs, each one side's or the dice's. A forced answer joins the run before."""
    start = step.start
    game = Controller(start, Dice(None), pause=lambda state: end_of_step(start, state))
    owner: Side | None = start.turn
    owned = []
    for entry in step.script:
        decision = game.decision
        game.answer(entry.answer)
        assert decision is not None
        if isinstance(entry.answer, Concede):
            owner = Side(entry.answer.who)
        elif isinstance(decision, Throw):
            owner = None
        elif entry.chosen:
            owner = decision.side
        owned.append((owner, entry))
    if game.decision is not None or game.state != step.end or not owned:
        raise Diverged("the step ends otherwise")
    for side, run in groupby(owned, key=lambda each: each[0]):
        yield side, [entry for _, entry in run]


def _expected(start: State, since: Sequence[Answer], line: Sequence[Answer] = ()) -> float:
    """Where the chart should stand for Red at the step's end."""
    return fmean(map(PlayOn(start, since, line, end_of_step).chance, range(SAMPLES)))


def _with_better(choice: ReviewedChoice, made: float, later: Sequence[Answer]) -> ReviewedChoice:
    """A choice that lost ground in a turn, with the best of what else was open."""
    conceded = isinstance(choice.line[-1], Concede)
    if choice.change > -WORTH_A_MENTION or choice.start.phase is not Phase.TURN or conceded:
        return choice
    others = [
        option.answers
        for option in options(choice.decision())
        if option.answers != choice.line[: len(option.answers)]
        and not only_put_off(option.answers, later)
    ]
    gains = {
        line: for_side(choice.side, _expected(choice.start, choice.since, line) - made)
        for line in others[:ALTERNATIVES]
    }
    better = max(gains, key=gains.__getitem__, default=None)
    if better is None or gains[better] <= 0:
        return choice
    return choice._replace(better=better, loss=min(gains[better], -choice.change))


def only_put_off(line: Sequence[Answer], later: Sequence[Answer]) -> bool:
    """Whether an activation is one that the side went on to make in the same round."""
    deeds = [answer for answer in line if not isinstance(answer, Activate | Done)] or line[-1:]
    return isinstance(line[0], Activate) and all(
        any(_much_the_same(deed, done) for done in later) for deed in deeds
    )


def _much_the_same(one: Answer, other: Answer) -> bool:
    if (type(one), one.who) != (type(other), other.who):
        return False
    if isinstance(one, SpotAnswer) and isinstance(other, SpotAnswer) and one.to and other.to:
        return dist(one.to, other.to) <= SAME_SPOT
    return all(getattr(one, key, None) == getattr(other, key, None) for key in ("target", "skill"))


def _telling_rolls(
    start: State, since: Sequence[Answer], entries: Sequence[ScriptEntry]
) -> tuple[int, ...]:
    """The rolls without which things would have gone otherwise, the other rolls being the same."""

    def outcome(answers: Sequence[Answer]) -> object:
        game = Controller(start, Dice(None), since, lambda state: end_of_step(start, state))
        for answer in answers:
            if game.decision is None or not game.decision.allows(answer):
                return None
            game.answer(answer)
        return game.state.miniatures, game.state.score, type(game.decision)

    answers = [entry.answer for entry in entries]
    really, telling = outcome(answers), []
    for index, roll in enumerate(answers):
        if isinstance(roll, Faces):
            throw = Controller(start, Dice(None), (*since, *answers[:index])).decision
            assert isinstance(throw, Throw)
            # A good roll is set against the worst, and a bad one against the best.
            opposite = 1 if fmean(roll.faces) > (1 + throw.sides) / 2 else throw.sides
            instead = Faces(roll.who, (opposite,) * len(roll.faces))
            if outcome([*answers[:index], instead, *answers[index + 1 :]]) != really:
                telling.append(entries[index].moment + 1)
    return tuple(telling)
