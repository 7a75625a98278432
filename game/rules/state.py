"""Everything about a game between two events, as one plain value."""

from enum import StrEnum
from math import dist

from msgspec import field
from msgspec.structs import replace

from game.rules.careers import HistoryEntry, Ledger, Successor
from game.rules.memories import FF, Hardship
from game.rules.profile import ActiveSkill, Profile
from game.rules.sides import Side, Tally
from game.table.layout import TOKEN_RADIUS, Layout, Point, Value

Id = str
"""A miniature's id: one word, unique on the table."""

STANDARD_ROUNDS = 4
STANDARD_MISSION = "hold"


class Module(StrEnum):
    """An optional part of the rules."""

    WITHDRAWAL = "withdrawal"
    FIGHT_OR_FLIGHT = "fight-or-flight"

    @property
    def label(self) -> str:
        """The module's name in the rulebook."""
        return "Withdrawal" if self is Module.WITHDRAWAL else "Fight or Flight"


class Mode(StrEnum):
    """Whether a miniature has yet to act this round."""

    AGGRESSIVE = "aggressive"
    DEFENSIVE = "defensive"


class Status(StrEnum):
    """Whether a miniature is on its feet."""

    STANDING = "standing"
    WASTED = "wasted"
    INCAPACITATED = "incapacitated"
    DEAD = "dead"


class OffTable(StrEnum):
    """Where a miniature is that has not fallen, but is out of play."""

    RESERVE = "reserve"
    GONE = "gone"


class Phase(StrEnum):
    """The kind of step that comes next."""

    OPENING = "opening"
    GATHER = "gather"
    DEPLOY = "deploy"
    TURN = "turn"
    ROUND_END = "round-end"
    GAME_END = "game-end"
    INTERLUDE = "interlude"
    OVER = "over"


class Ending(StrEnum):
    """What settled a game."""

    SCORE = "score"
    WOUNDS = "wounds"
    WIPE_OUT = "wipe-out"
    TIE = "tie"
    AVOIDED = "avoided"
    FORFEIT = "forfeit"
    CONCEDED = "conceded"
    OUT_OF_TIME = "out-of-time"


class Outcome(Value, frozen=True):
    """How a game ended. There is no winner in a draw."""

    winner: Side | None
    ending: Ending
    escaped: tuple[Side, ...] = ()
    """The sides that avoided the encounter."""
    pursued: bool = False

    @property
    def fought(self) -> bool:
        """Whether there was a battle."""
        return self.ending not in (Ending.AVOIDED, Ending.FORFEIT)


class Token(Value, frozen=True):
    """Something of a mission's that lies on the table, or else is carried."""

    id: str
    """Also its name, with hyphens for spaces."""
    at: Point | None = None
    bearer: Id | None = None


class Miniature(Value, frozen=True):
    """One miniature."""

    id: Id
    name: str
    side: Side
    profile: Profile
    wounds: int
    """Wounds left."""
    at: Point | None = None
    """None while it is off the table."""
    heading: float = 0.0
    """The way it faces, in degrees clockwise from north."""
    mode: Mode = Mode.AGGRESSIVE
    status: Status = Status.STANDING
    fleeing: bool = False
    moved: bool = False
    shot_at: bool = False
    cast: tuple[str, ...] = ()
    """The id of a skill for each time that it has used one this round."""
    active_skills: tuple[ActiveSkill, ...] = field(default=(), name="under")
    """Skills cast on it that still hold."""
    has_fallen: bool = False
    acts_next: bool = False
    """Whether a skill has called on it to activate once this turn is over."""
    # Withdrawal
    withdrew: bool = False
    fled: bool = False
    """Whether it has fled since it withdrew."""
    guard: Id | None = None
    """The enemy that it fell back from this round."""
    # Fight or Flight
    ff: tuple[FF, ...] = ()
    damage: int = 0
    """Taken this round."""
    # Missions
    off_table: OffTable | None = None
    # Skills
    spent: tuple[str, ...] = ()
    """As `cast`, but for the whole game, and only of skills with a limit for it."""
    travelled: float = 0
    """Inches moved this round. They are counted only in a game in which a skill asks."""
    # Campaign
    experience: int = 0
    """What it has earned and not yet spent."""
    history: tuple[HistoryEntry, ...] = ()
    successor: Successor | None = None

    @property
    def fallen(self) -> bool:
        """Whether it is Wasted, incapacitated or dead."""
        return self.status is not Status.STANDING

    @property
    def standing(self) -> bool:
        """Whether it is in play: on its feet, and on the table or about to deploy."""
        return self.status is Status.STANDING and self.off_table is None

    @property
    def took_part(self) -> bool:
        """Whether it is on the table, or has gone from it on its feet."""
        return self.at is not None or self.off_table is OffTable.GONE

    @property
    def aggressive(self) -> bool:
        """Whether it is standing and has yet to act."""
        return self.mode is Mode.AGGRESSIVE and self.standing

    @property
    def centre(self) -> Point:
        """Where a miniature that is on the table stands."""
        if self.at is None:
            raise LookupError(f"{self.id} is not on the table")
        return self.at

    @property
    def radius(self) -> float:
        """Half its base."""
        return self.profile.base / 2

    def gap_to_token(self, at: Point) -> float:
        """From its base to the edge of a token that lies on a spot."""
        return dist(self.centre, at) - self.radius - TOKEN_RADIUS

    def for_new_round(self) -> "Miniature":
        """The miniature as a new round finds it."""
        mode = self.mode if self.fallen else Mode.AGGRESSIVE
        return replace(
            self,
            mode=mode,
            moved=False,
            shot_at=False,
            acts_next=False,
            cast=(),
            active_skills=tuple(s for s in self.active_skills if s.how_long.outlasts_round),
            travelled=0,
            withdrew=False,
            fled=False,
            guard=None,
            damage=0,
        )


class State(Value, frozen=True):
    """A game. Its dict is never changed in place: events make a new state."""

    layout: Layout
    miniatures: dict[Id, Miniature]
    owners: tuple[Side | None, ...]
    """The owner of each of the layout's Control Points."""
    modules: tuple[Module, ...] = ()
    last_round: int = STANDARD_ROUNDS
    phase: Phase = Phase.OPENING
    round: int = 1
    turn: Side = Side.RED
    first: Side = Side.RED
    """The side that goes first this round."""
    active: Id | None = None
    zones_taken: tuple[int, ...] = ()
    souls: Tally = Tally()
    score: Tally = Tally()
    dice_rolled: int = 0
    outcome: Outcome | None = None
    # Withdrawal
    avoidable: bool = False
    surprised: tuple[Side, ...] = ()
    avoiding: Side | None = None
    """The side that has declared Avoid Encounter."""
    # Campaign
    hardship: Hardship | None = None
    """Set when an interlude follows the encounter."""
    # Missions
    mission: str = STANDARD_MISSION
    tokens: tuple[Token, ...] = ()
    # Campaign
    ledger: Ledger | None = None
    """Set in a campaign that has experience and recruits."""

    def __getitem__(self, id: Id) -> Miniature:
        return self.miniatures[id]

    def warband(self, side: Side) -> list[Miniature]:
        """All of a side's miniatures, wherever they are and whatever has become of them."""
        return [m for m in self.miniatures.values() if m.side is side]

    def standing(self, side: Side) -> list[Miniature]:
        """A side's miniatures that are in play."""
        return [m for m in self.miniatures.values() if m.side is side and m.standing]

    def survivors(self, side: Side) -> list[Miniature]:
        """A side's miniatures that have not fallen, be they in play, in reserve or gone."""
        return [m for m in self.miniatures.values() if m.side is side and not m.fallen]

    def reserves(self, side: Side) -> list[Miniature]:
        """A side's miniatures that may yet come onto the table."""
        return [m for m in self.survivors(side) if m.off_table is OffTable.RESERVE]

    def aggressive(self, side: Side) -> list[Miniature]:
        """A side's miniatures that have yet to act."""
        return [m for m in self.miniatures.values() if m.side is side and m.aggressive]

    @property
    def wiped_out(self) -> bool:
        """Whether a side has nobody standing."""
        return not all(self.standing(side) for side in Side)

    def token(self, id: str) -> Token | None:
        """A token, if it is in the game."""
        return next((token for token in self.tokens if token.id == id), None)

    def carried_by(self, who: Id) -> list[Token]:
        """The tokens that a miniature carries."""
        return [token for token in self.tokens if token.bearer == who]

    def having_token(self, token: Token) -> "State":
        """The same state with a token added, or put in place of the one with its id."""
        return replace(self, tokens=tuple({t.id: t for t in (*self.tokens, token)}.values()))

    def having(self, *changed: Miniature) -> "State":
        """The same state with some miniatures replaced."""
        return replace(self, miniatures=self.miniatures | {m.id: m for m in changed})

    def changing(self, id: Id, **changes: object) -> "State":
        """The same state with some fields of one miniature changed."""
        return self.having(replace(self.miniatures[id], **changes))
