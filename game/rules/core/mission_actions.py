"""What a mission may do in its hooks: ask a side, and take a miniature off the table or onto it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.rules.answers import Answer, Pass, Perform
from game.rules.decision import MiniatureDecision
from game.rules.events.missions import Arrived, LeftTable
from game.rules.game import Game, ask, heading
from game.rules.ids import Refusal, RuleId
from game.rules.mission import MissionAction
from game.rules.position import base_of
from game.rules.state import Id, OffTable
from game.table import Outline
from game.table.default_deployment import line_up


def plan_action(actions: Iterable[MissionAction], answer: Perform, rule: RuleId) -> MissionAction:
    """The action that an answer names. Raises Refusal if it is not on offer."""
    for action in actions:
        if action.id == answer.action:
            return action
    raise Refusal(rule, f'The mission does not offer "{answer.action}" now.')


@dataclass
class ChooseMissionAction(MiniatureDecision[MissionAction | None]):
    """A mission's own question: which of some actions a miniature takes, if any."""

    who: Id
    asked: str
    actions: tuple[MissionAction, ...]
    optional: bool = True

    takes = (Perform,)

    @property
    def subject(self) -> Id:
        return self.who

    @property
    def rule(self) -> RuleId:
        return self.actions[0].rule

    @property
    def question(self) -> str:
        return self.asked

    @property
    def decline(self) -> Answer | None:
        return Pass(self.side) if self.optional else None

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and (isinstance(answer, Pass) or answer.who == self.who)

    def candidates(self) -> Iterator[Answer]:
        yield from (Perform(self.who, action.id) for action in self.actions)
        if self.decline is not None:
            yield self.decline

    def _plan(self, answer: Answer) -> MissionAction | None:
        return plan_action(self.actions, answer, self.rule) if isinstance(answer, Perform) else None


async def offer(
    game: Game, who: Id, question: str, *actions: MissionAction, optional: bool = True
) -> None:
    """Ask a miniature's side which action it takes, and play that."""
    chosen = await ask(ChooseMissionAction(game.now, who, question, actions, optional))
    if chosen is not None:
        await chosen.play(game)


def leave_table(game: Game, who: Id, to: OffTable, rule: RuleId) -> None:
    """Take a standing miniature off the table. What it still carries is left behind."""
    game.drop_tokens(who)
    game.emit(LeftTable(rule, who, to))


def arrive(game: Game, who: Id, area: Outline, rule: RuleId) -> bool:
    """Bring a miniature on from reserve, facing the table's centre. False if there is no room."""
    layout = game.state.layout
    spots = line_up(game.now.table, [base_of(game[who], (0.0, 0.0))], area)
    if spots is None:
        return False
    game.emit(
        Arrived(rule, who, spots[0], heading(spots[0], (layout.width / 2, layout.height / 2)))
    )
    return True
