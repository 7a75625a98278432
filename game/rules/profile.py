"""What a miniature is: its profile and its skills."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.rules import effects as all_effects
from game.rules.amounts import Amount, TenSided
from game.rules.memories import Faculty, Item, ItemSize, Memory, Strain
from game.table.layout import Value

MOST_DICE = 30
MOST_SKILLS = 12
Inches = Annotated[float, Meta(ge=0, le=100)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name as it is compared: in lower case, with hyphens between its words."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())


class Pool(Value, frozen=True):
    """So many dice, each a success on the target number or more."""

    dice: Annotated[int, Meta(ge=1, le=MOST_DICE)]
    target: Annotated[int, Meta(ge=2, le=6)]

    def __str__(self) -> str:
        return f"{self.dice}/{self.target}+"

    def plus(self, dice: int) -> "Pool":
        """The pool with more dice, or fewer. It always keeps one."""
        return Pool(max(1, self.dice + dice), self.target) if dice else self


class Use(StrEnum):
    """When a skill works."""

    PASSIVE = "passive"
    ACTION = "action"
    REACTION = "reaction"


class Aim(StrEnum):
    """Whom an action skill is cast on."""

    SELF = "self"
    ALLY = "ally"
    ENEMY = "enemy"


class Skill(Value, frozen=True):
    """A skill, as data."""

    name: Name
    effects: "tuple[all_effects.AnyEffect, ...]"
    text: str = ""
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

    def __post_init__(self) -> None:
        if (self.cost == 0) != (self.use is Use.PASSIVE):
            raise ValueError("a passive skill has no cost, and any other costs at least 1")
        if self.aim is not Aim.SELF and self.use is not Use.ACTION:
            raise ValueError('only a skill with use = "action" is aimed at another miniature')
        for effect in self.effects:
            if self.use not in effect.uses:
                kind = effect.__struct_config__.tag
                raise ValueError(f'the effect "{kind}" does not go with use = "{self.use}"')
            effect.check(self)
        if self.in_withdrawal and (self.use, self.aim) != (Use.ACTION, Aim.SELF):
            raise ValueError("only an action cast on oneself can be part of a withdrawal")

    @property
    def id(self) -> str:
        """The name as a script writes it, in one word."""
        return plain(self.name)

    @property
    def lasts(self) -> bool:
        """Whether any of its effects holds on after it is cast."""
        return any(effect.lasts for effect in self.effects)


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
    skills: Annotated[tuple[Skill, ...], Meta(max_length=MOST_SKILLS)] = ()
    # Fight or Flight
    vitality: Annotated[int, Meta(ge=1, le=5)] = 2
    physique: Annotated[int, Meta(ge=1, le=5)] = 2
    size: ItemSize = 10.0
    damage: Amount = 2
    items: Annotated[tuple[Item, ...], Meta(max_length=20)] = ()
    memories: Annotated[tuple[Memory, ...], Meta(max_length=30)] = ()
    """The basic ones. Each skill is a memory too."""
    latent: Annotated[tuple[Skill, ...], Meta(max_length=MOST_SKILLS)] = ()

    def __post_init__(self) -> None:
        ids = [skill.id for skill in (*self.skills, *self.latent)]
        if len(set(ids)) < len(ids):
            raise ValueError("two of its skills have the same name")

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
