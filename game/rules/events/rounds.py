"""Events of the round: steps, dice, deployment, turns, Control Points and the end."""

from msgspec.structs import replace

from game.rules.events.base import Event
from game.rules.kinds import BonusKind, RollPurpose
from game.rules.sides import Side
from game.rules.state import Id, Mode, Outcome, Phase, State
from game.table.layout import Point, Value


class StepBegan(Event, frozen=True, tag="step-began"):
    """A step ended and the next begins. Play can start afresh from the state after this."""

    phase: Phase
    round: int
    turn: Side

    def apply(self, state: State) -> State:
        return replace(state, phase=self.phase, round=self.round, turn=self.turn, active=None)


class Bonus(Value, frozen=True):
    """One die turned into a 6, and why."""

    rule: str
    kind: BonusKind
    skill: str | None = None
    """The id of the skill that gives it, if one does."""


class Rolled(Event, frozen=True, tag="rolled"):
    """Dice were rolled: a pool if there is a target number, else to be added up."""

    side: Side
    faces: tuple[int, ...]
    result: float
    """A pool's successes, its bonuses included, or else the faces' total; with `plus`."""
    who: Id | None = None
    sides: int = 6
    plus: float = 0.0
    target: int | None = None
    bonuses: tuple[Bonus, ...] = ()
    purpose: RollPurpose = RollPurpose.OTHER
    rerolled: tuple[int, ...] = ()
    """If this is a re-roll, the faces that `faces` replace. Its result replaces the first."""
    kept: tuple[int, ...] = ()
    """If this is a re-roll, the faces that stay."""
    skills: tuple[str, ...] = ()
    """The names of the skills that changed its dice, its `plus` or its re-rolls."""

    def apply(self, state: State) -> State:
        return replace(state, dice_rolled=state.dice_rolled + len(self.faces))


class SoulsChanged(Event, frozen=True, tag="souls-changed"):
    """A side gained or spent Soul dice."""

    side: Side
    change: int
    souls: int
    stolen: bool = False
    """Whether the other side takes them."""

    def apply(self, state: State) -> State:
        return replace(state, souls=state.souls.having(self.side, self.souls))


class RoundBegan(Event, frozen=True, tag="round-began"):
    """Everyone standing is Aggressive again, and what lasted for a round is forgotten."""

    round: int

    def apply(self, state: State) -> State:
        return state.having(*(m.for_new_round() for m in state.miniatures.values()))


class InitiativeWon(Event, frozen=True, tag="initiative-won"):
    """A side rolled higher."""

    side: Side


class OrderSet(Event, frozen=True, tag="order-set"):
    """It is settled who goes first this round."""

    first: Side

    def apply(self, state: State) -> State:
        return replace(state, first=self.first)


class Deployed(Event, frozen=True, tag="deployed"):
    """A side set its warband down in a zone."""

    side: Side
    zone: int
    spots: dict[Id, Point]
    heading: float

    def apply(self, state: State) -> State:
        placed = (replace(state[id], at=at, heading=self.heading) for id, at in self.spots.items())
        return replace(state.having(*placed), zones_taken=(*state.zones_taken, self.zone))


class Activated(Event, frozen=True, tag="activated"):
    """A miniature became the active one."""

    who: Id

    def apply(self, state: State) -> State:
        return replace(state.changing(self.who, acts_next=False), active=self.who)


class CalledUp(Event, frozen=True, tag="called-up"):
    """A miniature is to activate once this turn is over."""

    who: Id

    def apply(self, state: State) -> State:
        return state.changing(self.who, acts_next=True)


class ModeChanged(Event, frozen=True, tag="mode-changed"):
    """A miniature became Aggressive or Defensive, and is no longer fleeing."""

    who: Id
    mode: Mode

    def apply(self, state: State) -> State:
        called = state[self.who].acts_next and self.mode is Mode.AGGRESSIVE
        return state.changing(self.who, mode=self.mode, fleeing=False, acts_next=called)


class TurnPassed(Event, frozen=True, tag="turn-passed"):
    """A side did nothing with its turn."""

    side: Side


class Claimed(Event, frozen=True, tag="claimed"):
    """A Control Point changed hands."""

    point: int
    side: Side

    def apply(self, state: State) -> State:
        owners = list(state.owners)
        owners[self.point] = self.side
        return replace(state, owners=tuple(owners))


class Scored(Event, frozen=True, tag="scored"):
    """A side gained points, or lost them."""

    side: Side
    points: int
    score: int
    who: Id | None = None
    """The miniature that earned them, if one did."""
    by_skill: bool = False
    """Whether its skill gave them, and not the mission."""

    def apply(self, state: State) -> State:
        return replace(state, score=state.score.having(self.side, self.score))


class RoundEnded(Event, frozen=True, tag="round-ended"):
    """The Wasted leave the table."""

    round: int
    removed: tuple[Id, ...] = ()

    def apply(self, state: State) -> State:
        return state.having(*(replace(state[id], at=None) for id in self.removed))


class GameEnded(Event, frozen=True, tag="game-ended"):
    """The game is over."""

    outcome: Outcome

    def apply(self, state: State) -> State:
        return replace(state, outcome=self.outcome)
