"""A situation's script as a player."""

from collections import deque

from game.content.problems import BadFile, Problem
from game.content.script import write_line
from game.content.situation import Situation
from game.play.players.player import Player
from game.rules.answers import Activate, Answer, Fight, First, Flight, GoTo, Ready, Second
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.round import ChooseOrder
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.ids import Refusal, Rule
from game.rules.state import State
from game.rules.withdrawal.declare import DeclareWithdrawal
from game.rules.withdrawal.escape import declared_in_melee

_ACTIVATING = (*ChooseAction.takes, Fight, Flight)


class ScriptPlayer(Player):
    """Says a script's lines for both sides, and declines whatever the script passes over."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self.lines = deque(situation.script)
        """The lines still to be said."""
        self.used: list[int] = []
        """For each line that was used, how many plays there were once it had been."""
        self._plays = 1  # A recording opens with a play that has no answer.

    def answer(self, game: Controller) -> Answer | None:
        """Raises Refusal if the next line is illegal, and BadFile if the script loses its way."""
        decision = game.decision
        assert decision is not None
        if isinstance(decision, Throw):
            raise _die_too_high(decision, self._situation)
        line = self.next_line(game.state)
        if line is not None and _awaits_instinct(decision, line):
            raise Refusal(Rule.FF_INSTINCT, "Instinct has not taken over: it acts as usual.")
        answer = respond(decision, line)
        if answer is None:
            if line is not None:
                raise _lost(decision, line, len(self.used) + 1, self._situation)
            return None
        decision.plan(answer)  # A line that is refused has not been used.
        self._plays += 1
        if answer is line:
            self._use_line()
        return answer

    def next_line(self, state: State) -> Answer | None:
        """The next line that can still be said, if there is one."""
        while self.lines and is_moot(self.lines[0], state):
            self._use_line()
        return self.lines[0] if self.lines else None

    def _use_line(self) -> None:
        self.lines.popleft()
        self.used.append(self._plays)


def is_moot(line: Answer, state: State) -> bool:
    """Whether a line gives the spot of a miniature that fell before it could go anywhere."""
    return isinstance(line, GoTo) and not state[line.who].standing


def respond(decision: AnyDecision, line: Answer | None) -> Answer | None:
    """The answer that a script gives when a line is next. It may be illegal, or none at all."""
    if line is not None and not takes_no_line(decision):
        if decision.concerns(line):
            return line
        activation = Activate(line.who)
        if isinstance(line, _ACTIVATING) and decision.concerns(activation):
            return activation
    if decision.only_offer is not None or line is None:
        return decision.only_offer
    return decision.decline


def takes_no_line(decision: AnyDecision | None) -> bool:
    """Whether a Decision is an empty withdrawal question, straight after a declared Avoid.

    A script's next "pass" is meant for the parting shots or the pursuit.
    """
    if not isinstance(decision, DeclareWithdrawal):
        return False
    state = decision.position.state
    if state.avoiding is None or state.round > 1:
        return False
    return not declared_in_melee(decision.position)


def _die_too_high(throw: Throw, situation: Situation) -> BadFile:
    number = throw.position.state.dice_rolled + 1
    message = f"the roll that starts at die {number} is of D{throw.sides}s ({throw.rule})."
    return BadFile(Problem(situation.path, "dice", f"{message} A listed die is too high."))


def _awaits_instinct(decision: AnyDecision, line: Answer) -> bool:
    acting = isinstance(decision, ChooseAction) and decision.who == line.who
    return acting and isinstance(line, Fight | Flight)


def _lost(decision: AnyDecision, line: Answer, number: int, situation: Situation) -> Exception:
    expected = "; ".join(write_line(offer) for offer in decision.offers)
    waiting = f"{decision.side.label} must decide first, with one of: {expected}."
    if isinstance(decision, ChooseMiniature) and isinstance(line, (*_ACTIVATING, Activate, Ready)):
        return Refusal(Rule.ROUND_TURNS, f"It is not that side's turn. {waiting}")
    if isinstance(decision, ChooseOrder) and isinstance(line, First | Second):
        return Refusal(decision.rule, f"The winner of the initiative chooses. {waiting}")
    return BadFile(Problem(situation.path, f'script line {number} ("{write_line(line)}")', waiting))
