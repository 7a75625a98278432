"""Runs a situation's script through the controller."""

from dataclasses import dataclass
from typing import Any

import msgspec

from game.content.script import write_line
from game.content.situation import Situation
from game.play.headers import situation_header
from game.play.players.players import Players
from game.play.players.script import ScriptPlayer
from game.recording.recording import Recording
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal, Rule
from game.rules.modules import position_of
from game.rules.state import Phase, State


@dataclass
class ScriptRun:
    """What came of a script."""

    recording: Recording
    pending: AnyDecision | None
    refusal: Refusal | None
    used: list[int]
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
    m, position = state[id], position_of(state)
    wounds, marks = position.wounds_left(id), position.hooks.health(m).marks
    shown: dict[str, object] = {"at": m.at, "mode": m.mode, "wounds": wounds, "state": m.status}
    return shown | ({} if marks is None else {"ff": marks})


def run(situation: Situation) -> ScriptRun:
    """Play a script until it ends or is refused. Raises BadFile if it loses its way."""
    script = ScriptPlayer(situation)

    def pause(state: State) -> bool:
        ending = state.phase in (Phase.ROUND_END, Phase.GAME_END)
        return ending and not script.lines and not situation.finish_round

    game = Controller(situation.state, situation.dice, pause=pause)
    recording, refusal = Recording(situation_header(situation)), None
    try:
        for play in Players.solo(script).play_out(game):
            recording.add(play)
        if script.next_line(game.state) is not None:
            raise Refusal(Rule.GAME_END, "The game is over.")
    except Refusal as refused:
        refusal = refused
    return ScriptRun(recording, game.decision, refusal, script.used)
