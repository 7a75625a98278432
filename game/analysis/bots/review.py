"""The costliest choices of a game. Each is replayed over fresh dice, so luck has no part."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.analysis.bots.evaluator import evaluator_of
from game.analysis.bots.greedy import options
from game.analysis.bots.rollout import AnswerSequence, Rollout
from game.analysis.bots.winning import chance_with
from game.analysis.bots.wording import in_words
from game.recording.rerun import Diverged, controller_at, trusting_the_file
from game.recording.timeline import Choice, Timeline
from game.rules.answers import Answer, Faces
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.dice import Dice, Throw
from game.rules.events.rounds import Rolled, StepBegan
from game.rules.sides import Side
from game.rules.state import Phase, State

WORTH_A_MENTION = 0.03
SAMPLES = 6


class ReviewedChoice(NamedTuple):
    """A choice, with all that it takes to judge it and nothing about the dice that followed."""

    moment: int
    start: State
    since: AnswerSequence
    line: AnswerSequence


class Mistake(NamedTuple):
    """A choice that cost its side something."""

    moment: int
    side: Side
    cost: float
    """The chance of winning that it gave away."""
    better: AnswerSequence
    sentence: str


def choices_to_review(timeline: Timeline) -> list[ReviewedChoice]:
    """The choices that were made in turns. An activation counts as one, up to its first dice."""
    recording, found, judged = timeline.recording, [], 0
    for choice in timeline.choices:
        if choice.plays < judged or recording.state_after(choice.plays).phase is not Phase.TURN:
            continue
        try:
            game = controller_at(recording, choice.plays, Dice(None))
        except Diverged:
            continue
        if game.decision is None or isinstance(game.decision, Throw):
            continue
        steps = [(choice.plays, choice.answer)]
        if isinstance(game.decision, ChooseMiniature | ChooseAction):
            steps = list(_activation(timeline, choice))
        judged = steps[-1][0] + 1
        found.append(
            ReviewedChoice(choice.moment, *game.moment, tuple(answer for _, answer in steps))
        )
    return found


def _activation(timeline: Timeline, choice: Choice) -> Iterator[tuple[int, Answer]]:
    """A miniature's answers from a choice on, until dice, the turn's end or a reaction."""
    for index, play in enumerate(timeline.recording.plays[choice.plays :], choice.plays):
        if play.chooser is choice.side.other or isinstance(play.answer, Faces):
            return
        if play.answer is not None and play.answer.who == choice.answer.who:
            yield index, play.answer
        if any(isinstance(event, Rolled | StepBegan) for event in play.events):
            return


def costliest(choices: list[ReviewedChoice], most: int = 5) -> list[Mistake]:
    """The worst few, in the order played. A quick look picks those that get a long one."""
    glanced = filter(None, (_judge(choice, samples=2, turns=0) for choice in choices))
    suspects = {mistake.moment for mistake in sorted(glanced, key=lambda m: -m.cost)[: most + 2]}
    judged = (_judge(choice, SAMPLES, turns=1) for choice in choices if choice.moment in suspects)
    return sorted(sorted(filter(None, judged), key=lambda m: -m.cost)[:most])


def _judge(choice: ReviewedChoice, samples: int, turns: int) -> Mistake | None:
    """None too for a choice that today's rules cannot follow."""
    with suppress(Diverged), trusting_the_file():
        return _compare(choice, samples, turns)
    return None


def _compare(choice: ReviewedChoice, samples: int, turns: int) -> Mistake | None:
    game = Controller(choice.start, Dice(None), choice.since)
    decision, position = game.decision, game.position
    assert decision is not None
    better, random = options(decision)[0].answers, Random(f"{choice.moment}:{turns}")
    if better == choice.line[: len(better)]:
        return None
    dice = [random.getrandbits(53) for _ in range(samples)]
    rollouts = Rollout(game, better), Rollout(game, choice.line)
    had, made = ([rollout.play(d, turns).value for d in dice] for rollout in rollouts)
    evaluator, gaps = evaluator_of(position), [a - b for a, b in zip(had, made, strict=True)]
    cost = chance_with(evaluator, fmean(had)) - chance_with(evaluator, fmean(made))
    within_noise = turns and fmean(gaps) < 2 * stdev(gaps) / samples**0.5
    if cost < WORTH_A_MENTION or within_noise:
        return None
    chose, instead = in_words(decision, choice.line), in_words(decision, better)
    sentence = f"{decision.side.label} chose to {chose}. It was better to {instead}."
    return Mistake(choice.moment, decision.side, cost, better, sentence)
