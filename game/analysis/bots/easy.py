"""A bot that plays like a beginner. All that it does has a point, but it misses a good deal."""

from random import Random

from game.analysis.bots.bans import Ban, Never
from game.analysis.bots.evaluator import Evaluator, evaluator_of
from game.analysis.bots.greedy import MARGIN, options
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.weights import Weights
from game.rules.answers import Activate, Answer, Cast, Ensoulable, Flee, FleeUnderFire, Pass
from game.rules.controller import Controller
from game.rules.core.move import ReactToMove
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.position import Position

BREADTH = 2
"""How many things it thinks of for a miniature to do."""
BELLIGERENT = Weights(held=0.85, pull=0.7, body=0.33, wound=0.08, threat=0.2)
"""Wounds count for more than ground, and what the enemy may do next counts for little."""
HASTY = 0.5
"""The share of turns in which it acts with whichever miniature catches its eye."""
FORGETS_SKILLS = 0.4
FORGETS_SOUL_DICE = 0.35
OVERLOOKS_REACTIONS = 0.4
STANDS_ITS_GROUND = 0.7
"""Each is the share of turns in which it has that lapse."""


class EasyBot:
    """Weighs a few options, by a beginner's lights. The same seed gives the same game."""

    def __init__(self, seed: int = 0, *, ban: Ban | None = None) -> None:
        self._seed, self._ban = seed, ban

    def choose(self, game: Controller) -> Answer:
        decision, (start, _) = game.decision, game.moment
        assert decision is not None
        # Seeded by the turn, so that what it has forgotten stays forgotten until the next one.
        yet_to_act = len(start.aggressive(decision.side))
        random = Random(f"{self._seed}:{start.round}:{start.dice_rolled}:{yet_to_act}")
        no_skills, no_souls, no_reaction, no_flight = (
            random.random() < share
            for share in (FORGETS_SKILLS, FORGETS_SOUL_DICE, OVERLOOKS_REACTIONS, STANDS_ITS_GROUND)
        )
        if isinstance(decision, ChooseMiniature) and yet_to_act and random.random() < HASTY:
            return Activate(random.choice(start.aggressive(decision.side)).id)
        if isinstance(decision, ReactToMove) and no_reaction:
            return Pass(decision.side)
        answers = [option.answers[0] for option in self._weigh(decision, no_skills)]
        unthought_of = (Cast,) * no_skills + (Flee, FleeUnderFire) * no_flight
        answer = next((each for each in answers if not isinstance(each, unthought_of)), answers[0])
        return answer.ensouled(False) if no_souls and isinstance(answer, Ensoulable) else answer

    def _weigh(self, decision: AnyDecision, no_skills: bool) -> list[ScoredOption]:
        def judge(position: Position, ban: Ban | None) -> Evaluator:
            # Or it would plan its attack round a skill, and then not attack at all.
            ban = Ban(decision.side, Never.CAST) if no_skills else ban
            return evaluator_of(position, BELLIGERENT, ban)

        return options(decision, BREADTH, judge, self._ban, margin=MARGIN)
