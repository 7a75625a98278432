"""What the effects of a skill come to, together."""

from collections.abc import Iterable
from functools import lru_cache, reduce

from game.rules.effects.base import Effect, RollAction, SkillRoll
from game.rules.modifiers import Modifiers, RollKind
from game.rules.profile import Aim, Profile, Skill


@lru_cache(maxsize=1024)
def effects_of(skill: Skill) -> tuple[Effect, ...]:
    """A skill's effects in order, with those that add up into one added up."""
    effects: list[Effect] = []
    for effect in skill.effects:
        for index, earlier in enumerate(effects):
            if type(earlier) is type(effect) and (both := earlier.plus(effect)) is not None:
                effects[index] = both
                break
        else:
            effects.append(effect)
    return tuple(effects)


def total_of(modifiers: Iterable[Modifiers]) -> Modifiers:
    """Any number of changes, together."""
    return reduce(Modifiers.plus, modifiers, Modifiers())


@lru_cache(maxsize=1024)
def modifiers_of(*skills: Skill) -> Modifiers:
    """What some skills change about the miniature that they last on."""
    return total_of(effect.modifiers() for skill in skills for effect in skill.effects)


def _rolls(skill: Skill) -> list[SkillRoll]:
    return [roll for effect in skill.effects if (roll := effect.roll()) is not None]


@lru_cache(maxsize=1024)
def roll_of(skill: Skill) -> SkillRoll | None:
    """The one combat roll that a skill makes, if any. See `conflict_in`."""
    if not (rolls := _rolls(skill)):
        return None
    dice, bonuses = sum(roll.dice for roll in rolls), sum(roll.bonuses for roll in rolls)
    return SkillRoll(rolls[0].action, dice, bonuses, any(roll.controls for roll in rolls))


@lru_cache(maxsize=1024)
def conflict_in(skill: Skill) -> str | None:
    """Why a skill's effects cannot all happen, if they cannot. It follows the skill's name."""
    actions = list(dict.fromkeys(roll.action for roll in _rolls(skill)))
    if len(actions) > 1:
        return f"both {actions[0]} and {actions[1]}, but one roll cannot do both."
    return None


def never_rolled(kind: RollKind, skill: Skill, owner: Profile) -> str | None:
    """Why a skill's change to a kind of roll would be lost on its owner, if so."""
    if skill.aim is not Aim.SELF:
        return None
    if kind is RollKind.SHOT and not owner.ranged:
        return "changes shots, for a miniature that has no range. Change one or the other."
    if kind in (RollKind.CHARGE, RollKind.CHARGE_DISTANCE) and owner.ranged:
        return "changes Charges, and a ranged miniature cannot charge. Change one or the other."
    return None


def is_attack(skill: Skill) -> bool:
    """Whether casting a skill is its caster's attack."""
    roll = roll_of(skill)
    return roll is not None and roll.action is RollAction.ATTACK
