"""A bot with a learned evaluation, which tries its best few options in forks of the game."""

from math import ceil, inf, log2
from random import Random
from statistics import fmean

from game.analysis.bots.bans import Ban
from game.analysis.bots.casting import ready_skills
from game.analysis.bots.greedy import options
from game.analysis.bots.learned.evaluator import LearnedEvaluator, LearnedJudge, trained_judge
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.rollout import AnswerSequence, Rollout, RolloutResult
from game.analysis.bots.winning import win_chance
from game.rules.answers import Answer, Cast
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.deployment import Deployment
from game.rules.core.round import ChooseOrder
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.sides import Side
from game.rules.state import Phase, State

BUDGET = 680
"""How much work its forks may take for one answer, counted in positions judged."""
TURN, USUAL_TURN = 10, 25
"""The work of guessing at a turn's candidates, and of all that a turn usually takes."""
REACTION = 0.4
"""The share of the budget for a choice within a turn, whose exact odds tell most of the story."""
BREADTH = 8
"""How many options it looks at."""
MARGIN = 0.8
"""It passes over a candidate that is guessed to be this many points behind its best option."""
CLOSE = 0.05
"""An option that is this much less likely to win at first sight is not tried."""
DECIDED = 0.02
"""With the weaker side's chance below this, nothing is tried."""
FORESIGHT = 0.7
"""How much of what its rollouts change in an option's value holds if the enemy plays otherwise."""
SAMPLE_NOISE = 0.7
"""The variance that the dice leave in a rollout, beside that between one option and another."""
CLOSING = 5
"""With so few miniatures yet to act, it looks to the end of the round."""
TURNS_AHEAD = 3
"""How far it looks past an activation before that. Any further is mostly the dice."""
MOST_SAMPLES = 4
"""How many sets of dice a pass may use."""
FULL_TABLE = 20
"""With more miniatures than this in play, the budget is cut."""
VICTORY = 1.5
"""What winning is worth beside the margin, when a fork reaches the end of the game."""


def search(
    game: Controller,
    seed: int,
    budget: int = BUDGET,
    ban: Ban | None = None,
    judge: LearnedJudge | None = None,
) -> ScoredOption:
    """The best option. Each pass tries those left on the same dice, and drops the worse half."""
    decision, judge = game.decision, judge or trained_judge(for_play=True)
    assert decision is not None
    weighed = options(decision, BREADTH, judge, ban, margin=MARGIN)
    now = judge(decision.position, ban)
    turns, budget = _horizon(decision, now), _share_of(budget, decision, len(now.column))
    # The first pass tries every option, so it must fit the budget too.
    left = _worth_trying(decision, weighed, now)[: max(2, budget // (USUAL_TURN * turns))]
    # A Pass or a Ready takes a turn too, so the turns to the end of the round cannot be counted.
    most_turns = inf if _is_closing(game.state) else turns
    rollouts = {option: Rollout(game, option, judge, ban) for option in left}
    seen: dict[ScoredOption, list[float]] = {option: [] for option in left}
    random, asked = Random(f"{seed}:{game.state.dice_rolled}"), judge.asked

    def change(option: ScoredOption) -> float:
        return fmean(seen[option]) - at_first(option)

    def at_first(option: ScoredOption) -> float:
        return option.value if game.state.phase is Phase.TURN else 0.0

    def estimate(option: ScoredOption) -> float:
        # What a few sets of dice show is partly their own doing, so it is drawn toward the usual.
        samples, usual = len(seen[option]), fmean(map(change, seen))
        sure = samples / (samples + SAMPLE_NOISE) if rollouts[option].met_dice else 1
        return round(at_first(option) + FORESIGHT * sure * (change(option) - usual), 6)

    def spent() -> int:
        return judge.asked - asked + TURN * sum(each.turns_weighed for each in rollouts.values())

    while len(left) > 1 and spent() < budget:
        until = spent() + (budget - spent()) / ceil(log2(len(left)))
        for _ in range(MOST_SAMPLES):
            dice = random.getrandbits(53)
            for option in left:
                if rollouts[option].met_dice or not seen[option]:
                    result = rollouts[option].play(dice, most_turns)
                    seen[option].append(_worth(result, decision.side))
            if spent() >= until:
                break
        left.sort(key=estimate, reverse=True)
        del left[(len(left) + 1) // 2 :]
    return left[0]


def _worth(result: RolloutResult, side: Side) -> float:
    """The points without their luck. At the very end the result counts too, so it takes risks."""
    state = result.end.state
    ended = state.phase in (Phase.ROUND_END, Phase.GAME_END) and state.round >= state.last_round
    return result.points - result.luck + (VICTORY * win_chance(result.end, side) if ended else 0)


def _share_of(budget: int, decision: AnyDecision, in_play: int) -> int:
    """The budget for one Decision. Each position costs more with the square of the crowd in it."""
    budget //= max(1, ceil((in_play / FULL_TABLE) ** 2))
    reacts = decision.position.state.phase is Phase.TURN and not _activates(decision)
    return round(REACTION * budget) if reacts else budget


def _worth_trying(
    decision: AnyDecision, weighed: list[ScoredOption], now: LearnedEvaluator
) -> list[ScoredOption]:
    """The options that a closer look might put first."""
    if isinstance(decision, ChooseOrder | Deployment):
        return weighed[:BREADTH]
    best = now.chance(weighed[0].value)
    if decision.position.state.phase is not Phase.TURN or min(best, 1 - best) < DECIDED:
        return weighed[:1]
    close = CLOSE * 4 * best * (1 - best)
    return [each for each in weighed if now.chance(each.value) >= best - close][:BREADTH]


def _horizon(decision: AnyDecision, now: LearnedEvaluator) -> int:
    """About how many turns to weigh after the present one."""
    state = decision.position.state
    if state.phase is not Phase.TURN:
        return 2
    if _is_closing(state):
        return max(2, _yet_to_act(state))
    return TURNS_AHEAD if _activates(decision) and len(now.column) <= FULL_TABLE else 1


def _is_closing(state: State) -> bool:
    return state.phase is Phase.TURN and _yet_to_act(state) <= CLOSING


def _yet_to_act(state: State) -> int:
    return sum(len(state.aggressive(side)) for side in Side)


def _activates(decision: AnyDecision) -> bool:
    return isinstance(decision, ChooseMiniature | ChooseAction)


class StrongBot:
    """Looks a few turns ahead. The same seed and budget give the same game."""

    def __init__(
        self,
        seed: int,
        budget: int = BUDGET,
        *,
        ban: Ban | None = None,
        judge: LearnedJudge | None = None,
    ) -> None:
        self._seed, self._budget, self._ban = seed, budget, ban
        self._judge = judge or trained_judge(for_play=True)
        self._plan: tuple[State, int, Answer, AnswerSequence] | None = None
        """The step, the dice rolled and the answer given when the rest of a line was planned."""

    def choose(self, game: Controller) -> Answer:
        decision, (start, since) = game.decision, game.moment
        assert decision is not None
        planned: AnswerSequence = ()
        if self._plan is not None and self._plan[:2] == (start, game.state.dice_rolled):
            planned = self._plan[3] if self._plan[2] in since else ()
        if not self._still_holds(decision, planned):
            planned = search(game, self._seed, self._budget, self._ban, self._judge).answers
        self._plan = start, game.state.dice_rolled, planned[0], planned[1:]
        return planned[0]

    def _still_holds(self, decision: AnyDecision, planned: AnswerSequence) -> bool:
        """Whether a plan may go on. It was made with little thought for skills."""
        if not (planned and isinstance(decision, ChooseAction) and decision.allows(planned[0])):
            return False
        if not ready_skills(self._judge(decision.position, self._ban), decision.who):
            return True
        best = options(decision, judge=self._judge, ban=self._ban, margin=MARGIN)[0]
        return all(answer in planned for answer in best.answers if isinstance(answer, Cast))
