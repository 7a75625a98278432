"""What a mission is: all that the rules, the bots and the screen ask about the way to win."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from game.rules.events import Event
from game.rules.events.rounds import Scored
from game.rules.goals import MissionGoal
from game.rules.ids import RuleId
from game.rules.sides import Side, Tally
from game.rules.state import STANDARD_ROUNDS, Ending, Id, Outcome, State, Token
from game.table import Layout, Outline, Point

if TYPE_CHECKING:
    from game.rules.core.charge_route import ChargePlan
    from game.rules.game import Game, Procedure
    from game.rules.position import Position


@dataclass(frozen=True)
class Award:
    """Points that a side is due when the round ends, and where on the table they come from."""

    side: Side
    points: int
    at: Point | None = None
    who: Id | None = None
    """The miniature that earns them, if one does."""


@dataclass(frozen=True)
class ControlPointMarker:
    """A Control Point, to be drawn in its owner's colours."""

    at: Point
    owner: Side | None
    tally: Tally
    """What each side has on it now."""


@dataclass(frozen=True)
class AreaMarker:
    """Ground that matters, such as an edge to leave by, in the colours of a side that wants it."""

    outline: Outline
    label: str
    side: Side | None = None
    label_at: Point | None = None
    """None for the middle of the area."""


MissionMarker = ControlPointMarker | AreaMarker


@dataclass(frozen=True)
class MissionAction:
    """Something that a mission lets a miniature do."""

    id: str
    """Its word in a script, such as `pick-up`. Its button reads "Pick up"."""
    rule: RuleId
    about: str
    play: Callable[[Game], Procedure]
    ends_activation: bool = False


class Mission:
    """A way to win. Each is a subclass in a file of `missions/`, and keeps nothing but the State.

    As it stands here, nothing is placed and nothing scores.
    """

    id: ClassVar[str]
    """The value of the key `mission` in a file."""
    title: ClassVar[str]
    summary: ClassVar[str]
    """How to win, in a sentence."""
    rule: ClassVar[RuleId]
    """The rule that says what scores."""
    rounds: ClassVar[int] = STANDARD_ROUNDS
    """How long it lasts, unless the scenario says otherwise."""
    has_control_points: ClassVar[bool] = False
    track: ClassVar[int] = 0
    """If the score is shown as slots that the sides fill from either end, how many there are."""

    # What is placed

    def lay_out(self, layout: Layout) -> Layout:
        """A map's table as this mission uses it."""
        return layout if self.has_control_points else replace(layout, control_points=())

    def tokens(self, layout: Layout) -> tuple[Token, ...]:
        """The tokens with which a game starts."""
        return ()

    def set_up(self, state: State) -> State:
        """A last word on a scenario's starting state, such as who is held in reserve."""
        return state

    def lacks(self, layout: Layout) -> Iterable[str]:
        """A sentence for each thing that a map should have for this mission, and has not."""
        return ()

    def zones_open(self, state: State, side: Side) -> tuple[int, ...]:
        """The deployment zones that a side may pick from."""
        return tuple(z for z in range(len(state.layout.zones)) if z not in state.zones_taken)

    # What happens, and what scores

    def lets_flee(self, state: State, who: Id) -> bool:
        """Whether a miniature may Flee from a Charge even if it is Defensive."""
        return False

    def actions(self, position: Position, who: Id) -> Iterable[MissionAction]:
        """What the active miniature may do besides its usual actions."""
        return ()

    def after_event(self, game: Game, event: Event, before: State) -> None:
        """Straight after any event of the battle. It may emit more, but cannot ask or roll."""

    async def on_round_start(self, game: Game) -> None:
        """Once a round has gathered, before the initiative."""

    def charge_points(self, state: State, target: Id) -> int:
        """What a Charge would score by landing now on its declared target. Cards show it."""
        return 0

    async def on_charge_landed(self, game: Game, charge: ChargePlan, target: Id) -> None:
        """A charger has made contact, with its declared target or another, and is yet to attack."""

    async def on_turn_end(self, game: Game) -> None:
        """After every turn."""

    def awards(self, state: State) -> Iterable[Award]:
        """What would be scored if the round ended now."""
        return ()

    def due(self, state: State, side: Side) -> int:
        """How a side's score would change if the round ended now."""
        return sum(award.points for award in self.awards(state) if award.side is side)

    async def on_round_end(self, game: Game) -> None:
        """Score the round, before the Wasted are cleared away."""
        for side, points in [(side, self.due(game.state, side)) for side in Side]:
            if points:
                game.score(side, points, self.rule)

    # How it ends

    def is_over(self, state: State) -> bool:
        """Whether the game ends now, before its last round is out."""
        return not all(state.standing(side) or state.reserves(side) for side in Side)

    def outcome(self, position: Position) -> Outcome:
        """How the game would come out if it ended now."""
        sides = [side for side in Side if position.state.survivors(side)]
        if len(sides) < len(Side):
            return Outcome(next(iter(sides), None), Ending.WIPE_OUT)
        if winner := position.state.score.leader:
            return Outcome(winner, Ending.SCORE)
        if winner := position.strength().leader:
            return Outcome(winner, Ending.WOUNDS)
        return Outcome(None, Ending.TIE)

    # What each side should want

    def goals(self, state: State) -> Iterable[MissionGoal]:
        """What the bots play for."""
        return ()

    # What the player sees

    def markers(self, position: Position) -> Iterable[MissionMarker]:
        """What is drawn on the ground. Tokens are drawn whatever the mission."""
        return ()

    def move_note(self, position: Position, who: Id, to: Point) -> str | None:
        """What ending on a spot would change, to follow the distance in a Move's preview."""
        return None

    def move_reason(self, position: Position, who: Id, to: Point, last_resort: bool) -> str | None:
        """Why a hint sends a miniature to a spot. A weak reason will do as a `last_resort`."""
        return None

    def score_for_skill(self, game: Game, who: Id, points: int, rule: RuleId) -> None:
        """Give a miniature's side the points that its skill has earned."""
        game.score(game[who].side, points, rule, who, by_skill=True)

    def score_sentence(self, scored: Scored, before: State) -> str:
        """The log's line for some points that the mission has given."""
        if scored.points < 0:
            return f"{scored.side.label} loses {-scored.points}, and has {scored.score}."
        return f"{scored.side.label} scores {scored.points}, for a total of {scored.score}."

    def verdict(self, outcome: Outcome, state: State) -> str:
        """How a battle came out."""
        winner = outcome.winner
        if winner is None:
            level = outcome.ending is Ending.TIE
            why = "score and Wounds are level" if level else "nobody is standing"
            return f"It is a draw: {why}."
        how = {
            Ending.SCORE: f", {state.score[winner]} to {state.score[winner.other]}",
            Ending.WOUNDS: " with more Wounds left, the score being level",
            Ending.WIPE_OUT: f": {winner.other.label} has nobody standing",
        }
        return f"{winner.label} wins{how.get(outcome.ending, '')}."
