"""What a miniature is: its profile and its skills."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import astuple, force_setattr, replace

from game.rules import effects as all_effects
from game.rules.amounts import Amount, TenSided
from game.rules.memories import Faculty, Item, ItemSize, Memory, Strain
from game.rules.names import Name, plain
from game.rules.parts.conditions import AnyCondition
from game.rules.parts.duration import Duration
from game.rules.parts.limits import MOST_A_ROUND, Uses
from game.rules.parts.sense import nonsense_in
from game.rules.parts.when import Use, When
from game.rules.parts.whom import Aim
from game.table.layout import Value

__all__ = ["ActiveSkill", "Aim", "Inches", "Name", "Pool", "Profile", "Skill", "Use"]

MOST_DICE = 30
MOST_SKILLS = 12
MOST_WARBAND_SKILLS = 4
MOST_CONDITIONS = 6
MOST_KEYWORDS = 10
MOST_MEMORIES = 30
MOST_INCHES = 100
Inches = Annotated[float, Meta(ge=0, le=MOST_INCHES)]


class Pool(Value, frozen=True):
    """So many dice, each a success on the target number or more."""

    dice: Annotated[int, Meta(ge=1, le=MOST_DICE)]
    target: Annotated[int, Meta(ge=2, le=6)]

    def __str__(self) -> str:
        return f"{self.dice}/{self.target}+"

    def plus(self, dice: int) -> "Pool":
        """The pool with more dice, or fewer. It always keeps one."""
        return Pool(max(1, self.dice + dice), self.target) if dice else self


class Skill(Value, frozen=True):
    """A skill, put together from parts: when, if, whom, what and how long."""

    name: Name
    effects: "tuple[all_effects.AnyEffect, ...]"
    text: str = ""
    """Flavour. What it does is written from its parts."""
    use: Use = Use.PASSIVE
    cost: Amount = 0
    aim: Aim = Aim.SELF
    range: Inches = 0.0
    # Withdrawal
    in_withdrawal: bool = False
    """Whether it may be cast as part of a withdrawal."""
    # Fight or Flight
    faculty: Faculty = Faculty.PHYSIQUE
    aimline: TenSided = 1
    damage: Amount | None = None
    """None for its user's own damage value."""
    strain: Strain | None = None
    # Its other parts
    when: When | None = None
    conditions: Annotated[tuple[AnyCondition, ...], Meta(max_length=MOST_CONDITIONS)] = field(
        default=(), name="if"
    )
    duration: Duration | None = field(default=None, name="lasts")
    per_round: Uses | None = None
    per_game: Uses | None = None
    warband: bool = False
    """Whether it is the whole warband's, so that every miniature of it has a copy."""
    each: bool = False
    """Whether the limits of a warband's skill count for each miniature, and not for all."""

    def __post_init__(self) -> None:
        if self.when is not None and self.use is Use.PASSIVE:
            force_setattr(self, "use", Use.TRIGGERED)  # A file need not say both.
        for reason in nonsense_in(self):
            raise ValueError(reason)
        for effect in self.effects:
            effect.check(self)

    @property
    def id(self) -> str:
        """The name as a script writes it, in one word."""
        return plain(self.name)

    @property
    def lasts(self) -> bool:
        """Whether any of its effects holds on after it is cast."""
        timed = self.duration is not None
        return any(effect.lasts or (timed and effect.wears_off) for effect in self.effects)

    @property
    def how_long(self) -> Duration:
        """How long those effects hold."""
        return self.duration or Duration.ROUND

    @property
    def is_aura(self) -> bool:
        """Whether it always works, on others."""
        return self.use is Use.PASSIVE and self.aim is not Aim.SELF

    @property
    def is_automatic(self) -> bool:
        """Whether it happens at its moment, with nothing to pay or to choose."""
        return self.use is Use.TRIGGERED and not self.cost and not self.aim.is_chosen

    @property
    def limited_by_round(self) -> bool:
        """Whether it has a limit for a round. A free one that is triggered need not."""
        return self.per_round is not None or self.use is not Use.TRIGGERED or self.cost > 0

    @property
    def most_a_round(self) -> int:
        """How often it may be used in a round."""
        return self.per_round or (1 if self.limited_by_round else MOST_A_ROUND)

    @property
    def shares_limits(self) -> bool:
        """Whether a use by any miniature of the warband counts for all."""
        return self.warband and not self.each


class ActiveSkill(Skill, frozen=True):
    """A skill that has been cast on a miniature, and still holds."""

    by: str | None = None
    """The caster's id, where the skill's end needs it."""
    undo: tuple[int, ...] = ()
    """Which of its effects, counted from 1, are to be undone when it ends."""

    @classmethod
    def of(cls, skill: Skill, by: str | None = None, undo: tuple[int, ...] = ()) -> "ActiveSkill":
        """A skill as it stays on a miniature."""
        return replace(cls(*astuple(skill)), by=by, undo=undo)


class Profile(Value, frozen=True):
    """A miniature's numbers and skills."""

    name: Name = "Trooper"
    role: str = ""
    sculpt: str = "swordsman"
    base: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    move: Inches = 10.0
    aggressive: Pool = Pool(4, 4)
    defensive: Pool = Pool(4, 5)
    wounds: Annotated[int, Meta(ge=1, le=99)] = 3
    range: Inches | None = None
    reflex: Annotated[int, Meta(ge=0, le=3)] = 0
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MOST_SKILLS + MOST_WARBAND_SKILLS)] = ()
    """Its own, and then its warband's."""
    # Fight or Flight
    vitality: Annotated[int, Meta(ge=1, le=5)] = 2
    physique: Annotated[int, Meta(ge=1, le=5)] = 2
    size: ItemSize = 10.0
    damage: Amount = 2
    items: Annotated[tuple[Item, ...], Meta(max_length=20)] = ()
    memories: Annotated[tuple[Memory, ...], Meta(max_length=MOST_MEMORIES)] = ()
    """The basic ones. Each skill of its own is a memory too."""
    latent: Annotated[tuple[Skill, ...], Meta(max_length=MOST_SKILLS)] = ()
    # Skills
    keywords: Annotated[tuple[Name, ...], Meta(max_length=MOST_KEYWORDS)] = ()
    """Words that a skill's conditions may ask for."""
    # Looks
    picture_fingerprint: str = ""
    """Of the player's own picture, which is shown in place of the sculpt. Never a path."""

    def __post_init__(self) -> None:
        if len(self.own_skills) > MOST_SKILLS:
            raise ValueError(f"it has more than the limit of {MOST_SKILLS} skills")
        ids = [skill.id for skill in (*self.skills, *self.latent)]
        if len(set(ids)) < len(ids):
            raise ValueError("two of its skills have the same name")

    @property
    def own_skills(self) -> tuple[Skill, ...]:
        """Its skills, less its warband's."""
        return tuple(skill for skill in self.skills if not skill.warband)

    @property
    def ranged(self) -> bool:
        """A profile with a range is ranged; any other is melee."""
        return self.range is not None

    def changed(self, aggressive: int, defensive: int, move: float, range: float) -> "Profile":
        """The profile with more or less of each. Pass each whole sum, as the floors apply here."""
        return replace(
            self,
            aggressive=self.aggressive.plus(aggressive),
            defensive=self.defensive.plus(defensive),
            move=max(0.0, self.move + move),
            range=None if self.range is None else max(0.0, self.range + range),
        )

    def skill(self, id: str) -> Skill | None:
        """The skill with that id, if the profile has it."""
        return next((skill for skill in self.skills if skill.id == id), None)
