"""The round: gathering, initiative, scoring and the end of the game."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.answers import Answer, First, Second
from game.rules.core.deployment import begin_play
from game.rules.decision import Decision
from game.rules.dice import DistanceRoll
from game.rules.events.rounds import (
    InitiativeWon,
    OrderSet,
    RoundBegan,
    RoundEnded,
)
from game.rules.game import Game, ask
from game.rules.ids import Rule
from game.rules.kinds import RollPurpose
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.roll_changes import skills_on_initiative
from game.rules.sides import Side, Tally
from game.rules.state import Phase, Status
from game.rules.triggers import everyones, fire_each


@dataclass
class ChooseOrder(Decision[Side]):
    """The winner of the initiative goes first or second. The plan is the side that is first."""

    winner: Side

    takes = (First, Second)
    rule = Rule.ROUND_INITIATIVE
    question = "Go first or second?"

    @property
    def side(self) -> Side:
        return self.winner

    def candidates(self) -> Iterable[Answer]:
        return First(self.winner), Second(self.winner)

    def _plan(self, answer: Answer) -> Side:
        return self.winner if isinstance(answer, First) else self.winner.other


async def opening(game: Game) -> None:
    """The step before round 1."""
    await game.now.hooks.before_battle(game)
    if not game.over:
        game.next_step(Phase.GATHER, game.state.turn, Rule.ROUND_GATHER)


async def gather(game: Game) -> None:
    """The step that opens a round."""
    game.emit(RoundBegan(Rule.ROUND_GATHER, game.state.round))
    for side in Side:
        game.add_souls(side, game.state.round, Rule.ROUND_GATHER)
    await game.mission.on_round_start(game)
    await game.now.hooks.before_initiative(game)
    if game.over:
        return
    rolls, winner = await roll_initiative(game)
    first = await game.now.hooks.after_initiative(game, rolls)
    if not game.over:
        game.emit(
            OrderSet(Rule.ROUND_INITIATIVE, first or await ask(ChooseOrder(game.now, winner)))
        )
        await begin_play(game)


def initiative_roll(position: Position, side: Side) -> DistanceRoll:
    """What a side rolls for the initiative."""
    change = skills_on_initiative(position, side)
    dice = change.added_dice(1)
    return DistanceRoll(
        RollPurpose.INITIATIVE, dice, float(change.plus), change.rerolls, change.skills
    )


async def roll_initiative(game: Game) -> tuple[Tally, Side]:
    """Roll until one side is higher, and give the last rolls and that side."""
    rolls, rule = Tally(), Rule.ROUND_INITIATIVE
    while rolls.leader is None:
        rolls = Tally(
            *[
                int(await game.roll_distance(side, rule, initiative_roll(game.now, side)))
                for side in Side
            ]
        )
    game.emit(InitiativeWon(Rule.ROUND_INITIATIVE, rolls.leader))
    game.add_souls(rolls.leader.other, 1, Rule.ROUND_INITIATIVE)
    return rolls, rolls.leader


async def round_end(game: Game) -> None:
    """The step that scores a round and clears the table."""
    await fire_each(game, *everyones(game.now, When.ROUND_END))
    await game.mission.on_round_end(game)
    state = game.state
    wasted = [m.id for m in state.miniatures.values() if m.status is Status.WASTED and m.at]
    game.emit(RoundEnded(Rule.ROUND_TURNS, state.round, tuple(wasted)))
    if state.round >= state.last_round or game.mission.is_over(game.state):
        game.next_step(Phase.GAME_END, state.turn, Rule.GAME_END)
    else:
        game.next_step(Phase.GATHER, state.first.other, Rule.ROUND_GATHER, state.round + 1)


async def game_end(game: Game) -> None:
    """The step that names the winner."""
    game.end(game.mission.outcome(game.now), Rule.GAME_END)
