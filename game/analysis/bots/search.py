"""Choosing among the best few options, by trying each in forks of the game."""

from collections import Counter
from math import inf
from random import Random
from statistics import fmean

from game.analysis.bots.bans import Ban
from game.analysis.bots.greedy import options
from game.analysis.bots.learned.evaluator import LearnedEvaluator, trained_judge
from game.analysis.bots.learned.stakes import THIS_ROUND
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.rollout import Rollout
from game.analysis.bots.winning import win_chance
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.deployment import Deployment
from game.rules.core.round import ChooseOrder
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.sides import Side
from game.rules.state import Phase, State

BUDGET = 1000
"""How much work its forks may take for one answer, counted in positions judged."""
FIRST_PASS = 0.8
"""The share of the budget after which no further option is taken up."""
LESSER_CHOICE = 0.35
"""The share of the budget for all but the choice of a miniature, and for that early in round 1."""
FULL_TABLE = 20
"""With more miniatures than this in play, the budget is cut."""
BREADTH, PER_MINIATURE = 12, 4
"""How many options it tries, and how many of them may activate one miniature."""
MARGIN, REACTION_MARGIN = 1.2, 0.4
"""An option that is this many points behind at first sight is not tried, where a goal scores 1."""
DECIDED = 0.03
"""With the weaker side's chance below this, nothing is tried."""
CLOSING = 5
"""With so few miniatures yet to act, it looks to the end of the round."""
TURNS_AHEAD = 3
"""How far it looks past an activation before that. Any further is mostly the dice."""
FINALISTS, MOST_SAMPLES = 4, 16
"""How many options go on to more sets of dice, and how many sets there may be."""
ACTIVATION_NOISE, REACTION_NOISE, VICTORY_NOISE = 0.2, 1.5, 4
"""The variance that the dice leave in a rollout, beside that between one option and another."""
VICTORY = 3.0
"""What winning is worth beside the margin, when a fork reaches the end of the game."""


def best_options(decision: AnyDecision, ban: Ban | None = None) -> list[ScoredOption]:
    """What a thorough look one step ahead finds, the best first."""
    judge = trained_judge(for_play=True, thorough=True)
    margin = _margin(decision, judge(decision.position, ban))
    return options(decision, BREADTH, judge, ban, margin=margin)


def search(
    game: Controller, seed: int, budget: int = BUDGET, ban: Ban | None = None
) -> ScoredOption:
    """The best option. All are tried on the same dice, and then the best few on more."""
    decision, judge = game.decision, trained_judge(for_play=True)
    assert decision is not None
    now = judge(decision.position, ban)
    worth_trying = _worth_trying(decision, best_options(decision, ban), now)
    turns, budget = _horizon(decision, now), _share_of(budget, decision, len(now.column))
    if len(worth_trying) == 1 or not budget:
        return worth_trying[0]
    random, asked = Random(f"{seed}:{game.state.dice_rolled}"), judge.asked
    contenders: list[Contender] = []

    def spent() -> int:
        return judge.asked - asked + sum(contender.rollout.work for contender in contenders)

    def ranked(some: list[Contender]) -> list[Contender]:
        gain = fmean(fmean(each.gains) for each in contenders)
        win = fmean(fmean(each.wins) for each in contenders)
        return sorted(some, key=lambda contender: -contender.estimate(gain, win))

    dice = random.getrandbits(53)
    for option in worth_trying:
        if len(contenders) < 2 or spent() < FIRST_PASS * budget:
            contenders.append(Contender(game, option, Rollout(game, option, judge, ban)))
            contenders[-1].sample(dice, turns)
    finalists = ranked(contenders)[:FINALISTS]
    for _ in range(MOST_SAMPLES - 1):
        if spent() >= budget:
            break
        dice = random.getrandbits(53)
        for contender in finalists:
            if contender.rollout.met_dice:
                contender.sample(dice, turns)
    return ranked(finalists)[0].option


class Contender:
    """An option, and what its rollouts have shown so far."""

    def __init__(self, game: Controller, option: ScoredOption, rollout: Rollout) -> None:
        assert game.decision is not None
        self.option, self.rollout, self._side = option, rollout, game.decision.side
        # What comes before the turns is judged by its rollouts alone.
        self._at_first = option.value if game.state.phase is Phase.TURN else 0.0
        self._noise = REACTION_NOISE if _reacts(game.decision) else ACTIVATION_NOISE
        self._to_the_end = _is_closing(game.state) and game.state.round >= game.state.last_round
        self.gains: list[float] = []
        """What each rollout added to its value."""
        self.wins: list[float] = []
        """The chance of winning after each, if they reach the end of the game, or else 0."""

    def sample(self, dice: int, turns: float) -> None:
        """Try it on one more set of dice."""
        end, points = self.rollout.play(dice, turns)
        self.gains.append(points - self._at_first)
        self.wins.append(win_chance(end, self._side) if self._to_the_end else 0.0)

    def estimate(self, usual_gain: float, usual_win: float) -> float:
        """Its worth. What a few dice show is partly their doing, so it is drawn to the usual."""
        samples = len(self.gains) if self.rollout.met_dice else inf
        gain = (fmean(self.gains) - usual_gain) / (1 + self._noise / samples)
        win = (fmean(self.wins) - usual_win) / (1 + VICTORY_NOISE / samples)
        # Rounding keeps the last digits of a sum from deciding between equals.
        return round(self._at_first + gain + VICTORY * win, 6)


def _margin(decision: AnyDecision, now: LearnedEvaluator) -> float:
    margin = REACTION_MARGIN if _reacts(decision) else MARGIN
    return margin * max(1.0, float(now.stakes[THIS_ROUND].max()))


def _share_of(budget: int, decision: AnyDecision, in_play: int) -> int:
    """The budget for one Decision. Each position costs more with the square of the crowd in it."""
    state, share = decision.position.state, min(1.0, (FULL_TABLE / max(1, in_play)) ** 2)
    opening = state.round == 1 and not _is_closing(state)
    if opening or not isinstance(decision, ChooseMiniature):
        share *= LESSER_CHOICE
    return round(share * budget)


def _worth_trying(
    decision: AnyDecision, weighed: list[ScoredOption], now: LearnedEvaluator
) -> list[ScoredOption]:
    """The options that a closer look might put first."""
    if isinstance(decision, ChooseOrder | Deployment):
        return weighed[:BREADTH]
    chance = now.chance(weighed[0].value)
    if decision.position.state.phase is not Phase.TURN or min(chance, 1 - chance) < DECIDED:
        return weighed[:1]
    close = [each for each in weighed if each.value >= weighed[0].value - _margin(decision, now)]
    if not isinstance(decision, ChooseMiniature):
        return close[:BREADTH]
    # The options of one miniature tend to stand or fall together.
    varied, so_far = [], Counter[object]()
    for option in close:
        so_far[option.answers[0]] += 1
        if so_far[option.answers[0]] <= PER_MINIATURE:
            varied.append(option)
    return varied[:BREADTH]


def _horizon(decision: AnyDecision, now: LearnedEvaluator) -> float:
    """How many turns to weigh after the present one."""
    state = decision.position.state
    if _is_closing(state):
        return inf
    return 1 if _reacts(decision) or len(now.column) > FULL_TABLE else TURNS_AHEAD


def _is_closing(state: State) -> bool:
    yet_to_act = sum(len(state.aggressive(side)) for side in Side)
    return state.phase is Phase.TURN and yet_to_act <= CLOSING


def _reacts(decision: AnyDecision) -> bool:
    """Whether it is a reaction or a spot, whose exact odds tell most of the story."""
    in_turn = decision.position.state.phase is Phase.TURN
    return in_turn and not isinstance(decision, ChooseMiniature | ChooseAction)
