"""A turn: one side activates a miniature, readies one, or passes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.rules import durations
from game.rules.answers import Activate, Answer, Pass, Ready
from game.rules.core.activation import activate
from game.rules.decision import Decision
from game.rules.events.rounds import ModeChanged, TurnPassed
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side
from game.rules.state import Id, Mode, Phase

OUTNUMBERED_BY = 2


@dataclass
class ChooseMiniature(Decision[Answer]):
    """Which miniature acts this turn."""

    player: Side

    takes = (Activate, Ready)
    picks_a_miniature = True

    @property
    def side(self) -> Side:
        return self.player

    @cached_property
    def _spent(self) -> bool:
        return not self.position.state.aggressive(self.player)

    @cached_property
    def outnumbered(self) -> bool:
        """Whether the side may spend its turn making a miniature Aggressive."""
        enemies = self.position.state.aggressive(self.player.other)
        return self._spent and len(enemies) >= OUTNUMBERED_BY

    @property
    def rule(self) -> Rule:
        return Rule.ROUND_OUTNUMBERED if self.outnumbered else Rule.ROUND_TURNS

    @property
    def question(self) -> str:
        return "Ready a miniature, or pass" if self._spent else "Choose a miniature to activate"

    @property
    def decline(self) -> Answer | None:
        return Pass(self.player) if self._spent else None

    def concerns(self, answer: Answer) -> bool:
        return answer == Pass(self.player) or super().concerns(answer)

    def candidates(self) -> Iterable[Answer]:
        state = self.position.state
        if not self._spent:
            return [Activate(m.id) for m in state.aggressive(self.player)]
        readied = state.standing(self.player) if self.outnumbered else []
        return [*(Ready(m.id) for m in readied), Pass(self.player)]

    def _plan(self, answer: Answer) -> Answer:
        if isinstance(answer, Pass):
            if not self._spent:
                raise Refusal(
                    Rule.ROUND_TURNS, "A side with an Aggressive miniature must activate one."
                )
            return answer
        miniature = self.position[answer.who]
        if miniature.off_table is not None:
            raise Refusal(Rule.MISSION_OFF_TABLE, f"{miniature.name} is not on the table.")
        if miniature.fallen:
            rule = self.position.hooks.fallen_rule
            raise Refusal(rule, f"{miniature.name} is {miniature.status}.")
        if isinstance(answer, Ready) and not self.outnumbered:
            reason = "Only a side with no Aggressive miniature, facing two or more, may ready one."
            raise Refusal(Rule.ROUND_OUTNUMBERED, reason)
        if isinstance(answer, Activate) and not miniature.aggressive:
            reason = f"{miniature.name} is Defensive: it has already acted this round."
            raise Refusal(Rule.ROUND_TURNS, reason)
        return answer


async def turn(game: Game) -> None:
    """The step of one turn."""
    side = game.state.turn
    await take_turn(game, side)
    state = game.state
    if game.mission.is_over(state):
        game.next_step(Phase.GAME_END, side, Rule.GAME_END)
    elif any(m.aggressive for m in state.miniatures.values()):
        game.next_step(Phase.TURN, side.other, Rule.ROUND_TURNS)
    else:
        game.next_step(Phase.ROUND_END, side, Rule.ROUND_TURNS)


async def take_turn(game: Game, side: Side) -> None:
    """Everything in a turn, to what the mission does at its end, and any that it calls on."""
    match await ask(ChooseMiniature(game.now, side)):
        case Activate(who):
            await activate(game, who)
        case Ready(who):
            game.emit(ModeChanged(Rule.ROUND_OUTNUMBERED, who, Mode.AGGRESSIVE))
        case _:
            game.emit(TurnPassed(Rule.ROUND_TURNS, side))
    await _end_turn(game)
    while (called := _called_up(game)) is not None:
        await activate(game, called)
        await _end_turn(game)


def _called_up(game: Game) -> Id | None:
    """The next miniature that a skill has called on to act, while the game goes on."""
    called = (m.id for m in game.state.miniatures.values() if m.acts_next and m.aggressive)
    who = next(called, None)
    return None if who is None or game.mission.is_over(game.state) else who


async def _end_turn(game: Game) -> None:
    for fugitive in [m.id for m in game.state.miniatures.values() if m.fleeing]:
        game.make_defensive(fugitive, Rule.FLEE_MODE)
    durations.after_turn(game)
    await game.mission.on_turn_end(game)
