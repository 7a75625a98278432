"""Avoid Encounter, up to the initiative roll: deployment, surprise and the declarations."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.rules.answers import Answer, Avoid, Pass
from game.rules.core.deployment import Deployment, waiting
from game.rules.core.round import game_end
from game.rules.core.turn import take_turn
from game.rules.decision import Decision
from game.rules.events.withdrawal import AvoidDeclared, FreeTurn, Surprised
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.kinds import RollPurpose
from game.rules.sides import Side
from game.rules.state import Ending, Outcome
from game.rules.withdrawal.run import hindrance, run_away

SURPRISED_ON = 2


@dataclass
class DeclareAvoid(Decision[bool]):
    """Whether a side tries to take its warband away."""

    declarer: Side
    automatic: bool = False

    takes = (Avoid,)

    @property
    def side(self) -> Side:
        return self.declarer

    @property
    def rule(self) -> Rule:
        return Rule.AVOID_SURPRISE if self.automatic else Rule.AVOID_DECLARE

    @property
    def question(self) -> str:
        return "They are surprised. Slip away?" if self.automatic else "Avoid the encounter?"

    @property
    def decline(self) -> Answer:
        return Pass(self.declarer)

    @cached_property
    def hindrance(self) -> Refusal | None:
        """Why an Avoid could not succeed, if that is already plain."""
        return hindrance(self.position, self.declarer)

    def candidates(self) -> Iterable[Answer]:
        return Pass(self.declarer), Avoid(self.declarer)

    def _plan(self, answer: Answer) -> bool:
        if isinstance(answer, Pass):
            return False
        if self.automatic and self.hindrance is not None:
            raise self.hindrance
        if not self.automatic and self.declarer.other in self.position.state.surprised:
            raise Refusal(self.rule, "It had its chance while the enemy was surprised.")
        return True


async def meet(game: Game) -> None:
    """Deploy in the fixed zones, roll for surprise, and let a side make use of it."""
    for zone, side in enumerate(Side):
        if waiting(game.state, side):
            game.emit(await ask(Deployment(game.now, side, (zone,))))
    for side in Side:
        if await game.die(side, Rule.AVOID_SURPRISE, purpose=RollPurpose.SURPRISE) <= SURPRISED_ON:
            game.emit(Surprised(Rule.AVOID_SURPRISE, side))
    surprised = game.state.surprised
    leaving = await _declarations(game, [side for side in Side if side.other in surprised], True)
    if leaving:
        if len(leaving) == 1:
            run_away(game, leaving[0])
        game.end(Outcome(None, Ending.AVOIDED, leaving), Rule.AVOID_SURPRISE)
    elif len(surprised) == 1:
        game.emit(FreeTurn(Rule.AVOID_SURPRISE, surprised[0].other))
        await take_turn(game, surprised[0].other)
        if game.mission.is_over(game.state):
            await game_end(game)


async def declare_avoid(game: Game) -> None:
    """Let each side declare an Avoid. If both do, the encounter is over."""
    leaving = await _declarations(game, Side, False)
    if len(leaving) == len(Side):
        game.end(Outcome(None, Ending.AVOIDED, leaving), Rule.AVOID_DECLARE)


async def _declarations(game: Game, sides: Iterable[Side], automatic: bool) -> tuple[Side, ...]:
    leaving = []
    for side in sides:
        decision = DeclareAvoid(game.now, side, automatic)
        if await ask(decision):
            game.emit(AvoidDeclared(decision.rule, side))
            leaving.append(side)
    return tuple(leaving)
