"""A bot with a learned evaluation, which tries its best few options in forks of the game."""

from game.analysis.bots.bans import Ban
from game.analysis.bots.casting import ready_skills
from game.analysis.bots.learned.evaluator import trained_judge
from game.analysis.bots.rollout import AnswerSequence
from game.analysis.bots.search import BUDGET, best_options, search
from game.rules.answers import Answer, Cast
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.decision import AnyDecision
from game.rules.state import State


class StrongBot:
    """Looks a few turns ahead. The same seed and budget give the same game."""

    def __init__(self, seed: int, budget: int = BUDGET, *, ban: Ban | None = None) -> None:
        self._seed, self._budget, self._ban = seed, budget, ban
        self._plan: tuple[State, int, Answer, AnswerSequence] | None = None
        """The step, the dice rolled and the answer given when the rest of a line was planned."""

    def choose(self, game: Controller) -> Answer:
        decision, (start, since) = game.decision, game.moment
        assert decision is not None
        planned: AnswerSequence = ()
        if self._plan is not None and self._plan[:2] == (start, game.state.dice_rolled):
            planned = self._plan[3] if self._plan[2] in since else ()
        if not self._still_holds(decision, planned):
            planned = search(game, self._seed, self._budget, self._ban).answers
        self._plan = start, game.state.dice_rolled, planned[0], planned[1:]
        return planned[0]

    def _still_holds(self, decision: AnyDecision, planned: AnswerSequence) -> bool:
        """Whether a plan may go on. A cast is cheaper once its caster has been activated."""
        if not (planned and isinstance(decision, ChooseAction) and decision.allows(planned[0])):
            return False
        evaluator = trained_judge(for_play=True)(decision.position, self._ban)
        if not ready_skills(evaluator, decision.who):
            return True
        best = best_options(decision, self._ban)[0]
        return all(answer in planned for answer in best.answers if isinstance(answer, Cast))
