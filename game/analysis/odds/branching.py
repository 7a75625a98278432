"""Running a procedure once for each way its dice can fall, up to a choice that is not assumed."""

from collections.abc import Generator
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count, product
from operator import itemgetter
from types import coroutine
from typing import Any, NamedTuple

from game.analysis.odds.chance import (
    CERTAIN,
    NEGLIGIBLE,
    Chances,
    adding_up_to,
    distribution,
    pool_rolls,
)
from game.analysis.odds.wounds import Wounds, harms_dealing, joint_results
from game.rules.core.combat import Exchange
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision, DecisionOrigin
from game.rules.dice import DistanceRoll, Throw
from game.rules.events import Event
from game.rules.events.combat import SkillTriggered
from game.rules.events.rounds import Activated
from game.rules.game import Game
from game.rules.hooks import Harm
from game.rules.kinds import RollPurpose, SpotKind
from game.rules.position import Position
from game.rules.triggers import UseSkill
from game.table.jobs import checkpoint

MOST_RUNS = 300
"""Skills that set one another off can roll without bound, so they get only so many runs."""
ROUGH = "Its skills roll too many dice to follow, so the rarer results are left out."
FIRST_MEMORY = "An injury from a triggered skill costs the first memory that it could."
NO_SKILL_MOVE = "Nobody takes a move that a skill offers."

_WHICH_MEMORY = (RollPurpose.AIMLINE, RollPurpose.MEMORY)
"""Rolls that say where a point of F/F lands, and never whether it does."""


class RunEnd(NamedTuple):
    """Where one run stopped."""

    position: Position
    chance: Fraction
    decision: AnyDecision | None
    """The choice, or the roll for a flight, that it came to. None at the end of the procedure."""
    choice: tuple[AnyDecision, object] | None
    """The last choice before that, skills aside, and its plan."""


@dataclass
class Branches:
    """Every run of a procedure."""

    endings: list[RunEnd] = field(default_factory=list)
    assumes: dict[str, None] = field(default_factory=dict)
    """The choices that were made on the way, as sentences, in order."""

    @property
    def positions(self) -> Chances[Position]:
        """Each position in which it can end."""
        return distribution((ending.position, ending.chance) for ending in self.endings)


def is_between_actions(happening: object) -> bool:
    """Whether an event or a Decision belongs to the start or end of a turn or round."""
    if isinstance(happening, SkillTriggered | UseSkill):
        return happening.skill.when is not None and happening.skill.when.between_actions
    return isinstance(happening, Activated)


def not_used(skill_name: str) -> str:
    """The assumption that a skill whose use is a choice is declined."""
    return f"Nobody uses {skill_name}."


def branches(origin: DecisionOrigin, *, memories: bool = False, most: int = MOST_RUNS) -> Branches:
    """The runs of a procedure. Only if asked does it matter which memory is lost."""
    found, order, runs = Branches(), count(), 0
    # The likeliest first, so that it is the rarest that a limit leaves out.
    pending: list[tuple[Fraction, int, tuple[object, ...]]] = [(-CERTAIN, next(order), ())]
    while pending:
        checkpoint()
        less, _, fallen = heappop(pending)
        run, chance = _Run(origin, found.assumes), -less
        for result in fallen:
            run.send(result)
        while (results := run.results(memories)) is not None:
            *others, (result, share) = sorted(results.items(), key=itemgetter(1))
            if others and run.skills_rolled and runs >= most:
                found.assumes[ROUGH] = None
            elif chance >= NEGLIGIBLE:
                for other, p in others:
                    heappush(pending, (-chance * p, next(order), (*fallen, other)))
                chance, runs = chance * share, runs + len(others) * run.skills_rolled
            fallen = (*fallen, result)
            run.send(result)
        found.endings.append(RunEnd(run.game.now, chance, run.asked, run.choice))
    return found


class _ActionOver(Exception):
    """Stops a run that has come to the end of its action."""


class _SupposedGame(Game):
    one_action = False

    def emit(self, event: Event) -> None:
        if self.one_action and is_between_actions(event):
            raise _ActionOver
        super().emit(event)


@coroutine
def _wounds_of(game: Game, exchange: Exchange) -> Generator[Exchange, Wounds, list[Harm]]:
    """Stands in for the pools of a skill's attack, which have far more rolls than results."""
    return harms_dealing(exchange, (yield exchange))


class _Run:
    """One run, from where its origin leaves off."""

    def __init__(self, origin: DecisionOrigin, assumes: dict[str, None]) -> None:
        self.game, self._assumes = _SupposedGame(origin.start), assumes
        self._procedure = origin.procedure(self.game)
        self.asked: Any = None
        self.choice: tuple[AnyDecision, object] | None = None
        self.skills_rolled = False
        self._last: Any = None
        *earlier, answer = None, *origin.plans
        for plan in earlier:
            self._step(plan)
        self.game.one_action, self.game.supposed_dice = bool(origin.plans), _wounds_of
        self.send(answer)

    def send(self, plan: object) -> None:
        """Go on with a plan or a roll, declining whatever skills offer on the way."""
        self._step(plan)
        while (assumption := _assumption_at(self.asked)) is not None:
            if self.game.one_action and is_between_actions(self.asked):
                self.asked = None
                return
            self._assumes[assumption] = None
            self._step(self.asked.plan(self.asked.decline))

    def _step(self, plan: object) -> None:
        if isinstance(self.asked, Exchange | Throw):
            self._last = plan
        elif self.asked is not None and _assumption_at(self.asked) is None:
            self.choice = self.asked, plan
        try:
            self.asked = self._procedure.send(plan)
        except (StopIteration, _ActionOver):
            self.asked = None

    def results(self, memories: bool) -> Chances[tuple[int, ...]] | None:
        """The ways in which the dice that it waits for can fall, or None if it has stopped."""
        match self.asked:
            case Exchange():
                self.skills_rolled = True
                return joint_results(self.asked)
            case Throw(purpose=RollPurpose.FLIGHT):
                return None
            case Throw(purpose=RollPurpose.CHARGE, again=True):
                return {self._last[: self.asked.count]: CERTAIN}
            case Throw(purpose=RollPurpose.CHARGE as purpose, count=dice, rerolls=rerolls):
                # The totals allow for any re-roll, which is then made to change nothing.
                ways = DistanceRoll(purpose, dice, rerolls=rerolls).totals()
                return {
                    adding_up_to(total, dice): Fraction(ways[total], ways.total())
                    for total in sorted(ways)
                }
            case Throw(purpose=purpose) if (
                memories and self.game.chain and purpose in _WHICH_MEMORY
            ):
                self._assumes[FIRST_MEMORY] = None
                return _rolls(self.asked, memories=False)
            case Throw():
                self.skills_rolled |= (
                    bool(self.game.chain) or self.asked.purpose is RollPurpose.AMOUNT
                )
                return _rolls(self.asked, memories)
        return None


def _assumption_at(asked: object) -> str | None:
    if isinstance(asked, UseSkill):
        return not_used(asked.skill.name)
    return NO_SKILL_MOVE if isinstance(asked, ChooseSpot) and asked.kind is SpotKind.SKILL else None


def _rolls(throw: Throw, memories: bool) -> Chances[tuple[int, ...]]:
    """One roll to stand for each way in which a throw can matter."""
    lowest, highest = (1,) * throw.count, (throw.sides,) * throw.count
    if throw.target is not None:
        return pool_rolls(throw.count, throw.target, ones=throw.rerolls.ones > 0)
    if throw.purpose is RollPurpose.DEATH:
        without_top_face = Fraction(throw.sides - 1, throw.sides) ** throw.count
        return {lowest: without_top_face, highest: 1 - without_top_face}
    if throw.purpose in _WHICH_MEMORY and not (
        memories and throw.position[throw.who or ""].standing
    ):
        return {lowest: CERTAIN}
    each = Fraction(1, throw.sides**throw.count)
    every = product(range(1, throw.sides + 1), repeat=throw.count)
    if throw.purpose is RollPurpose.AMOUNT:
        return distribution((adding_up_to(sum(faces), throw.count), each) for faces in every)
    return dict.fromkeys(every, each)
