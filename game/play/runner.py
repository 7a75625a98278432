"""Runs a situation's script through the controller."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

import msgspec

from game.content.problems import BadFile, Problem
from game.content.script import write_line
from game.content.situation import Situation
from game.play.headers import situation_header
from game.recording.lines import Play
from game.recording.recording import Recording
from game.rules.answers import Activate, Answer, Fight, First, Flight, GoTo, Ready, Second
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.round import ChooseOrder
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.ids import Refusal, Rule
from game.rules.modules import position_of
from game.rules.state import Module, Phase, State
from game.rules.withdrawal.declare import DeclareWithdrawal

_ACTIVATING = (*ChooseAction.takes, Fight, Flight)


@dataclass
class ScriptRun:
    """What came of a script."""

    recording: Recording
    pending: AnyDecision | None = None
    refusal: Refusal | None = None
    used: list[int] = field(default_factory=list)
    """For each line that was used, how many plays there were once it had been."""

    def result(self) -> dict[str, Any]:
        """The result, as `run --json` prints it."""
        return result_of(self.recording.state, self.pending, self.refusal)


def result_of(
    state: State, decision: AnyDecision | None = None, refusal: Refusal | None = None
) -> dict[str, Any]:
    """A state in the terms that `[expect]` tests."""
    pending = None
    if decision is not None:
        pending = {"side": decision.side, "options": [write_line(each) for each in decision.offers]}
    result: dict[str, Any] = msgspec.to_builtins(
        {
            "miniatures": {id: _miniature(state, id) for id in state.miniatures},
            "control_points": state.owners,
            "souls": msgspec.structs.asdict(state.souls),
            "score": msgspec.structs.asdict(state.score),
            "round": state.round,
            "dice_rolled": state.dice_rolled,
            "refused": None if refusal is None else refusal.rule,
            "pending": pending,
        }
    )
    return result


def _miniature(state: State, id: str) -> dict[str, object]:
    m, wounds = state[id], position_of(state).wounds_left(id)
    shown: dict[str, object] = {"at": m.at, "mode": m.mode, "wounds": wounds, "state": m.status}
    return shown | ({"ff": len(m.ff)} if Module.FIGHT_OR_FLIGHT in state.modules else {})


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
    position, state = decision.position, decision.position.state
    if state.avoiding is None or state.round > 1:
        return False
    on_table = (m for m in state.miniatures.values() if m.at)
    return not any(m.withdrew or (m.standing and position.engaged(m.id)) for m in on_table)


def run(situation: Situation) -> ScriptRun:
    """Play a script until it ends or is refused. Raises BadFile if it loses its way."""
    lines = deque(situation.script)

    def pause(state: State) -> bool:
        ending = state.phase in (Phase.ROUND_END, Phase.GAME_END)
        return ending and not lines and not situation.finish_round

    controller = Controller(situation.state, situation.dice, pause=pause)
    done = ScriptRun(Recording(situation_header(situation)))
    done.recording.add(Play(None, controller.opening))
    try:
        while _step(controller, lines, done, situation):
            pass
    except Refusal as refusal:
        done.refusal = refusal
    done.pending = controller.decision
    return done


def _step(
    controller: Controller, lines: deque[Answer], done: ScriptRun, situation: Situation
) -> bool:
    """Answer one Decision, and say whether to go on. Raises Refusal and BadFile."""
    decision = controller.decision
    if isinstance(decision, Throw):
        number = controller.state.dice_rolled + 1
        message = (
            f"the roll that starts at die {number} is of D{decision.sides}s ({decision.rule})."
        )
        raise BadFile(Problem(situation.path, "dice", f"{message} A listed die is too high."))
    if lines and isinstance(lines[0], GoTo) and not controller.state[lines[0].who].standing:
        lines.popleft()  # It fell before it could go anywhere.
        done.used.append(len(done.recording.plays))
        return True
    if decision is None:
        if lines:
            raise Refusal(Rule.GAME_END, "The game is over.")
        return False
    if lines and _awaits_instinct(decision, lines[0]):
        raise Refusal(Rule.FF_INSTINCT, "Instinct has not taken over: it acts as usual.")
    answer = respond(decision, lines[0] if lines else None)
    if answer is None:
        if lines:
            raise _lost(decision, lines[0], len(done.used) + 1, situation)
        return False
    decision.plan(answer)
    if lines and answer is lines[0]:
        lines.popleft()
        done.used.append(len(done.recording.plays) + 1)
    chooser = decision.side if decision.forced is None else None
    done.recording.add(Play(answer, controller.answer(answer), chooser))
    return True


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
