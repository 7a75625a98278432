"""If: what must be so for a skill to work. A condition is one small class here.

None may ask for a miniature's modifiers, since those depend on conditions.
"""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, NamedTuple, Union

from msgspec import Meta, field
from msgspec.structs import replace

from game.rules.names import Name, plain
from game.rules.wording import inches, spelt_out
from game.table import SLACK
from game.table.layout import Value

if TYPE_CHECKING:
    from game.rules.position import Position
    from game.rules.profile import Profile
    from game.rules.state import Id

Distance = Annotated[float, Meta(gt=0, le=100)]


class Party(StrEnum):
    """Whom a condition is about. The values are a file's words."""

    SELF = "self"
    OTHER = "other"
    """The enemy in the moment, or in the combat."""
    COMRADE = "comrade"
    """The ally to whom the moment happens."""
    TARGET = "target"
    """Each miniature that the skill would work on."""
    ALLY = "ally"
    """Any one of the owner's allies."""
    ENEMY = "enemy"
    """Any one of the owner's enemies."""

    @property
    def words(self) -> str:
        """What a card calls it."""
        return _PARTY_WORDS[self]


_PARTY_WORDS = {
    Party.SELF: "it",
    Party.OTHER: "that enemy",
    Party.COMRADE: "that ally",
    Party.TARGET: "the target",
    Party.ALLY: "an ally",
    Party.ENEMY: "an enemy",
}


class Parties(NamedTuple):
    """The miniatures that a skill is about, on one occasion."""

    owner: Id
    other: Id | None = None
    comrade: Id | None = None
    target: Id | None = None

    def named(self, position: Position, party: Party) -> list[Id]:
        """Those on the table that a party stands for."""
        found: list[Id | None]
        match party:
            case Party.ALLY | Party.ENEMY:
                side = position[self.owner].side
                everyone = position.state.standing(side if party is Party.ALLY else side.other)
                found = [m.id for m in everyone if m.id != self.owner]
            case Party.SELF:
                found = [self.owner]
            case Party.OTHER:
                found = [self.other]
            case Party.COMRADE:
                found = [self.comrade]
            case Party.TARGET:
                found = [self.target]
        return [id for id in found if id is not None and position[id].at is not None]


class Condition(Value, frozen=True, kw_only=True, tag_field="is"):
    """Something that is so of a miniature. Its tag and its fields are its keys in a file."""

    who: Party = Party.SELF
    negated: bool = field(default=False, name="not")

    @property
    def parties(self) -> tuple[Party, ...]:
        """Everyone that it names."""
        return (self.who,)

    def holds(self, position: Position, parties: Parties) -> bool:
        """Whether it is so. Of a miniature that is not there, nothing is, negated or not."""
        if not all(parties.named(position, p) for p in self.parties if p not in _ANY_ONE):
            return False
        subjects = parties.named(position, self.who)
        return any(self.is_so(position, who, parties) for who in subjects) != self.negated

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        """Whether it is so of one miniature, `not` aside."""
        raise NotImplementedError

    def chance(self, owner: Profile) -> float:
        """Roughly how often it holds when its skill is wanted. A price is scaled by this."""
        if self.who is Party.SELF and (fixed := self.always_so(owner)) is not None:
            return float(fixed != self.negated)
        one = self.usually()
        so = 1 - (1 - one) ** 3 if self.who in _ANY_ONE else one
        # Its owner sees to it where it can, so it holds more often than by luck.
        return max(RARE, float((1 - so if self.negated else so) ** 0.7))

    def always_so(self, profile: Profile) -> bool | None:
        """Whether it is so of a profile, if the profile alone settles that."""
        return None

    def usually(self) -> float:
        """Roughly how often it is so of one miniature, `not` aside."""
        return 0.5

    def predicate(self) -> str:
        """What follows "it is"."""
        return spelt_out(str(self.__struct_config__.tag))

    def describe(self) -> str:
        """The condition as a clause, such as "it is not engaged"."""
        if self.negated and self.who in _ANY_ONE:
            return f"no {self.who} is {self.predicate()}"
        return f"{self.who.words} is {'not ' * self.negated}{self.predicate()}"

    def excludes(self, other: Condition) -> bool:
        """Whether the two can never both hold."""
        return other == replace(self, negated=not self.negated)


_ANY_ONE = (Party.ALLY, Party.ENEMY)
RARE = 0.01
"""The least that a chance is estimated at. Only what a profile rules out has none."""


class Relation(Condition, frozen=True, kw_only=True):
    """A condition on two miniatures."""

    of: Party | None = None
    """By default the other, or the owner if `who` is anyone else."""

    def __post_init__(self) -> None:
        if self.who is self.second and self.who not in _ANY_ONE:
            raise ValueError(f'"who" and "of" are both "{self.who}"; it needs two miniatures')

    @property
    def second(self) -> Party:
        """Whom `who` is compared with."""
        return self.of or (Party.OTHER if self.who is Party.SELF else Party.SELF)

    @property
    def parties(self) -> tuple[Party, ...]:
        return self.who, self.second

    def usually_within(self, distance: float) -> float:
        """Roughly how often the two are so near."""
        if Party.OTHER in self.parties and Party.SELF in self.parties:
            return min(1.0, 0.5 + distance / 24)  # They are often fighting hand to hand.
        return min(1.0, 0.1 + distance / 16 * (2 if self.second in _ANY_ONE else 1))

    def others(self, position: Position, who: Id, parties: Parties) -> list[Id]:
        """The miniatures to compare one with."""
        return [id for id in parties.named(position, self.second) if id != who]


class IsWithin(Relation, frozen=True, kw_only=True, tag="within"):
    """So many inches from another miniature, or fewer."""

    inches: Distance

    def usually(self) -> float:
        return self.usually_within(self.inches)

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        others = self.others(position, who, parties)
        return any(position.table.gap(who, id) <= self.inches + SLACK for id in others)

    def predicate(self) -> str:
        return f"within {inches(self.inches)} of {self.second.words}"

    def excludes(self, other: Condition) -> bool:
        if isinstance(other, IsBeyond) and _both_plain(self, other):
            return self.second is other.second and self.inches <= other.inches
        return super().excludes(other)


class IsBeyond(Relation, frozen=True, kw_only=True, tag="beyond"):
    """More than so many inches from another miniature, or from every ally or enemy."""

    inches: Distance

    def usually(self) -> float:
        return 1 - self.usually_within(self.inches)

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        others = self.others(position, who, parties)
        return all(position.table.gap(who, id) > self.inches + SLACK for id in others)

    def predicate(self) -> str:
        whom = f"every {self.second}" if self.second in _ANY_ONE else self.second.words
        return f"more than {inches(self.inches)} from {whom}"


class IsInSight(Relation, frozen=True, kw_only=True, tag="in-sight"):
    """Seen by another miniature."""

    def usually(self) -> float:
        return 0.85

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return any(position.table.sees(id, who) for id in self.others(position, who, parties))

    def predicate(self) -> str:
        return f"in sight of {self.second.words}"


class IsTouching(Relation, frozen=True, kw_only=True, tag="touching"):
    """In contact with another miniature."""

    def usually(self) -> float:
        return self.usually_within(0)

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        touched = position.table.touching(who)
        return any(id in touched for id in self.others(position, who, parties))

    def predicate(self) -> str:
        return f"touching {self.second.words}"


class IsEngaged(Condition, frozen=True, tag="engaged"):
    """In contact with one of its own enemies."""

    def usually(self) -> float:
        return 0.4

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return position.engaged(who)


class IsAggressive(Condition, frozen=True, tag="aggressive"):
    """Yet to act."""

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return position[who].aggressive

    def predicate(self) -> str:
        return "Aggressive"

    def excludes(self, other: Condition) -> bool:
        opposite = isinstance(other, IsDefensive) and _both_plain(self, other)
        return opposite or super().excludes(other)


class IsDefensive(Condition, frozen=True, tag="defensive"):
    """Spent."""

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return not position[who].aggressive

    def predicate(self) -> str:
        return "Defensive"


class IsFleeing(Condition, frozen=True, tag="fleeing"):
    """In flight, this turn."""

    def usually(self) -> float:
        return 0.1

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return position[who].fleeing


class IsHurt(Condition, frozen=True, tag="hurt"):
    """Short of its full Wounds, or carrying F/F."""

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return position.wounds_left(who) < position.hooks.full_wounds(position[who])


class IsRanged(Condition, frozen=True, tag="ranged"):
    """A miniature that has a range."""

    def always_so(self, profile: Profile) -> bool:
        return profile.ranged

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return position[who].profile.ranged


class IsHostile(Condition, frozen=True, tag="hostile"):
    """Of the other side. It sorts the targets of a skill that reaches both."""

    def __post_init__(self) -> None:
        if self.who is not Party.TARGET:
            raise ValueError('only a target may be of either side, so it needs who = "target"')

    def chance(self, owner: Profile) -> float:
        return 1.0  # It only spares those whom the skill is not meant for.

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return position[who].side is not position[parties.owner].side

    def predicate(self) -> str:
        return "an enemy"


class IsOnControlPoint(Condition, frozen=True, tag="on-control-point"):
    """Touching a Control Point."""

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        points = range(len(position.state.layout.control_points))
        return any(base.id == who for n in points for base in position.table.on_control_point(n))

    def predicate(self) -> str:
        return "on a Control Point"


class HasKeyword(Condition, frozen=True, tag="keyword"):
    """With a word among its profile's `keywords`."""

    name: Name

    def always_so(self, profile: Profile) -> bool:
        return plain(self.name) in map(plain, profile.keywords)

    def chance(self, owner: Profile) -> float:
        if self.who is Party.SELF:
            return super().chance(owner)
        # Allies have whatever words their author likes, and enemies seldom have the one named.
        return 0.1 if self.who in (Party.OTHER, Party.ENEMY) and not self.negated else 1.0

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return self.always_so(position[who].profile)

    def predicate(self) -> str:
        return f"“{self.name}”"


class IsMarked(Condition, frozen=True, tag="marked"):
    """Under a skill that gives it a mark."""

    name: Name

    def chance(self, owner: Profile) -> float:
        return 1.0 if self.negated else 0.7  # Its author decides how freely the mark is given.

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        return plain(self.name) in position.marks(who)

    def predicate(self) -> str:
        return f"marked “{self.name}”"


class IsCarrying(Condition, frozen=True, tag="carrying"):
    """Bearing a token: the one named, or else any."""

    name: Name | None = None

    def usually(self) -> float:
        return 0.05

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        carried = position.state.carried_by(who)
        return any(self.name is None or token.id == plain(self.name) for token in carried)

    def predicate(self) -> str:
        return f"carrying the {spelt_out(self.name)}" if self.name else "carrying a token"


class HasMoved(Condition, frozen=True, tag="moved"):
    """Having moved this round: at least so many inches, or else at all."""

    inches: Distance | None = None

    def usually(self) -> float:
        return 0.6 if self.inches is None else max(0.0, 0.6 - self.inches / 30)

    def is_so(self, position: Position, who: Id, parties: Parties) -> bool:
        miniature = position[who]
        return (
            miniature.moved if self.inches is None else miniature.travelled >= self.inches - SLACK
        )

    def describe(self) -> str:
        far = "" if self.inches is None else f" {inches(self.inches)} or more"
        if self.negated and self.who in _ANY_ONE:
            return f"no {self.who} has moved{far} this round"
        return f"{self.who.words} has {'not ' * self.negated}moved{far} this round"


def _both_plain(one: Condition, other: Condition) -> bool:
    """Whether both are said, with no `not`, of the same one miniature."""
    same = one.who is other.who and one.who not in _ANY_ONE
    return same and not one.negated and not other.negated


CONDITIONS: tuple[type[Condition], ...] = (
    *Relation.__subclasses__(),
    *(kind for kind in Condition.__subclasses__() if kind is not Relation),
)
"""Every kind of condition."""

if TYPE_CHECKING:
    AnyCondition = Condition
else:
    AnyCondition = Union[CONDITIONS]  # noqa: UP007 (the members are not known statically)
