"""What an effect may do, and when. An effect overrides only the parts that it needs."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from game.rules.ids import Rule, RuleId
from game.rules.modifiers import Modifiers
from game.rules.profile import Aim, Profile, Skill, Use
from game.table.layout import Value

if TYPE_CHECKING:
    from game.rules.core.combat import Exchange
    from game.rules.game import Game
    from game.rules.position import Position
    from game.rules.state import Id


class EffectMoment(StrEnum):
    """When an effect happens."""

    CAST = "cast"
    """Its skill has been cast or triggered, and no dice are rolled yet."""
    HIT = "hit"
    """Its owner's attack or answer has wounded the other miniature."""


class RollAction(StrEnum):
    """What a skill has its caster do with its pool. The value follows "it"."""

    ATTACK = "attacks"
    STRIKE_BACK = "strikes back"
    DODGE = "Dodges"


class SkillRoll(NamedTuple):
    """The combat roll that a skill has its caster make."""

    action: RollAction
    dice: int = 0
    bonuses: int = 0
    controls: bool = False
    """Whether its successes give control in place of wounds (`ff.control`)."""


class Gain(NamedTuple):
    """What an effect does on average. No number is below 0, but for those that say so."""

    # To whom it works on. These are below 0 for what that miniature would rather not have.
    health: float = 0.0
    """Wounds restored or prevented."""
    activations: float = 0.0
    inches: float = 0.0
    # For its caster's side, whomever it works on
    damage: float = 0.0
    """Wounds dealt to an enemy in a combat that is being fought anyway."""
    struck: float = 0.0
    """Wounds dealt by a further attack with the caster's own pool."""
    souls: float = 0.0
    score: float = 0.0


@dataclass(frozen=True)
class EffectContext:
    """Whose effect is acting, and on whom."""

    skill: Skill
    owner: Id
    """The skill's caster, or the miniature that it lasts on."""
    target: Id
    """Whom it works on: one of those that it is aimed at, or the miniature that was hit."""
    other: Id | None = None
    """The enemy in the moment that set it off, if there is one."""


class Effect(Value, frozen=True, tag_field="effect"):
    """One part of a skill. Its tag and its fields are its keys in a file."""

    uses: ClassVar[tuple[Use, ...]] = tuple(Use)
    """The kinds of skill that it goes with."""
    lasts: ClassVar[bool] = False
    """Whether it holds all game on a passive skill, and for its `lasts` on any other."""
    wears_off: ClassVar[bool] = False
    """Whether it happens once, but `wear_off` undoes it if the skill has `lasts`."""
    rewards_caster: ClassVar[bool] = False
    """Whether it can happen even though an earlier effect has felled the target."""
    wounds_enemy: ClassVar[bool] = False
    needs_fight_or_flight: ClassVar[bool] = False
    rule: ClassVar[RuleId] = Rule.SKILL_CAST
    """What the log cites when it happens at a moment."""

    # What it makes sense on

    def check(self, skill: Skill) -> None:
        """Raise ValueError if the skill cannot be played. Stored games must go on passing."""

    def fault(self, skill: Skill, owner: Profile) -> str | None:
        """Why it would do nothing for that miniature, if so. `check` tells the file's author."""
        return None

    def pointless(self, position: Position, context: EffectContext) -> str | None:
        """Why casting it now would do nothing, if so."""
        return None

    # What it does

    def plus(self, other: Self) -> Self | None:
        """One effect in place of two of this kind, if acting in turn would not add them up."""
        return None

    def modifiers(self) -> Modifiers:
        """What it changes about a miniature for as long as it lasts."""
        return Modifiers()

    def roll(self) -> SkillRoll | None:
        """The combat roll that it has its caster make."""
        return None

    def before_dice(self, position: Position, exchange: Exchange, owner: Id) -> Exchange:
        """Change a combat that its owner is in. Previews call this, so it cannot ask or roll."""
        return exchange

    def moment(self, skill: Skill) -> EffectMoment | None:
        """When `apply` is called, if ever."""
        return None

    async def apply(self, game: Game, context: EffectContext) -> None:
        """Happen, by emitting events. It may ask and roll, as any rule does."""

    def wear_off(self, game: Game, context: EffectContext) -> None:
        """Undo what `apply` did, as the skill ends."""

    # What it costs

    def gain(self, skill: Skill, owner: Profile) -> Gain:
        """What one use is good for. What it changes while it lasts is priced by `modifiers`."""
        return Gain()

    # What it says

    def describe(self, skill: Skill) -> str:
        """What it does as a part of that skill, in a sentence."""
        raise NotImplementedError

    def under_fight_or_flight(self) -> str:
        """A sentence on what that module changes about it, if anything."""
        return ""


class InstantEffect(Effect, frozen=True):
    """An effect whose `apply` is called as soon as its skill is cast or triggered."""

    uses = (Use.ACTION, Use.TRIGGERED)

    def moment(self, skill: Skill) -> EffectMoment:
        return EffectMoment.CAST


def recipient(skill: Skill) -> str:
    """What a description calls the miniature that a skill is on, at the start of a sentence."""
    return skill.aim.words


def require_aim(skill: Skill, aim: Aim, does: str) -> None:
    """Raise ValueError unless the skill is aimed so, or at the one such miniature in its moment."""
    in_the_moment = {Aim.ENEMY: Aim.OTHER, Aim.ALLY: Aim.COMRADE}.get(aim)
    if skill.aim not in (aim, in_the_moment):
        raise ValueError(f'a skill that {does} needs aim = "{aim}"')


ALL_ZERO = "does nothing, as its numbers are 0. Change one, or take it out."
