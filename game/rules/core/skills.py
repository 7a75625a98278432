"""Casting skills."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.answers import Cast
from game.rules.core.combat import Combat, require_enemy, soul_bonus
from game.rules.effects.base import EffectContext, EffectMoment
from game.rules.events.combat import SkillCast, SkillLasts, Weapon
from game.rules.events.rounds import Bonus
from game.rules.game import Game
from game.rules.ids import Refusal, Rule
from game.rules.kinds import BonusKind
from game.rules.position import Position
from game.rules.profile import Aim, Skill, Use
from game.rules.skill_totals import conflict_in, roll_of
from game.rules.state import Id
from game.rules.triggers import Trigger, fire
from game.rules.wording import inches
from game.table import SLACK


@dataclass(frozen=True)
class Casting:
    """A skill about to be cast, with the attack that it makes, if any."""

    caster: Id
    skill: Skill
    target: Id
    combat: Combat | None = None


def castable(position: Position, who: Id, skill_id: str, use: Use) -> Skill:
    """The skill, if the miniature can cast it in that way now. Raises Refusal."""
    miniature = position[who]
    skill = position.profile(who).skill(skill_id)
    if skill is None and (lost := miniature.profile.skill(skill_id)) is not None:
        raise Refusal(position.hooks.lost_skill_rule, f"{lost.name} is out of use.")
    if skill is None:
        raise Refusal(Rule.SKILL_CAST, f"{miniature.name} has no skill called {skill_id}.")
    if skill.use is not use:
        kind = {Use.PASSIVE: "passive", Use.ACTION: "an action", Use.REACTION: "a reaction"}
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} is {kind[skill.use]}.")
    if (conflict := conflict_in(skill)) is not None:
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} {conflict}")
    if skill.id in miniature.cast:
        raise Refusal(Rule.SKILL_CAST, f"{miniature.name} has cast {skill.name} this round.")
    souls = position.state.souls[miniature.side]
    if souls < skill.cost:
        has = f"{miniature.side.label} has {souls}"
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} costs {skill.cost} in Soul dice; {has}.")
    return skill


def action_casts(position: Position, who: Id) -> Iterator[Cast]:
    """Each action skill of a miniature, on each target near enough to be worth a look."""
    side = position[who].side
    for skill in position.profile(who).skills:
        if skill.use is not Use.ACTION:
            continue
        if skill.aim is Aim.SELF:
            yield Cast(who, skill.id)
        else:
            targets = position.within(
                who, skill.range, side if skill.aim is Aim.ALLY else side.other
            )
            yield from (Cast(who, skill.id, target) for target in targets)


def plan_action_cast(position: Position, answer: Cast) -> Casting:
    """A skill cast as an action. Raises Refusal."""
    who, target = answer.who, answer.target or answer.who
    skill = castable(position, who, answer.skill, Use.ACTION)
    _require_target(position, who, skill, target)
    _require_some_use(position, EffectContext(skill, who, target))
    if (roll := roll_of(skill)) is None:
        if answer.ensoul:
            raise Refusal(Rule.DICE_ENSOUL, f"{skill.name} makes no combat roll.")
        return Casting(who, skill, target)
    bonuses = skill_roll_bonuses(skill, Rule.SKILL_ATTACK)
    bonuses += soul_bonus(position, who, answer.ensoul, besides=skill.cost)
    combat = Combat(who, target, Weapon.SKILL, Rule.SKILL_ATTACK, bonuses, roll.dice, skill)
    return Casting(who, skill, target, combat)


def _require_target(position: Position, who: Id, skill: Skill, target: Id) -> None:
    if skill.aim is Aim.SELF:
        if target != who:
            raise Refusal(Rule.SKILL_CAST, f"{skill.name} works only on its caster.")
        return
    if skill.aim is Aim.ENEMY:
        require_enemy(position, who, target, Rule.SKILL_CAST)
    elif target == who or target not in (m.id for m in position.state.standing(position[who].side)):
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} is cast on a standing ally.")
    if position.table.gap(who, target) > skill.range + SLACK:
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} reaches only {inches(skill.range)}.")
    if not position.table.sees(who, target):
        raise Refusal(Rule.SKILL_CAST, f"The caster does not see {position.name(target)}.")


def _require_some_use(position: Position, context: EffectContext) -> None:
    """Nobody means to pay for a skill that does nothing."""
    reasons = [effect.pointless(position, context) for effect in context.skill.effects]
    if reasons and all(reasons):
        raise Refusal(Rule.SKILL_CAST, str(reasons[0]))


def skill_roll_bonuses(skill: Skill, rule: Rule) -> tuple[Bonus, ...]:
    """The bonuses that a skill gives to the roll that it makes."""
    roll = roll_of(skill)
    return () if roll is None else (Bonus(rule, BonusKind.SKILL, skill.id),) * roll.bonuses


async def cast(game: Game, casting: Casting) -> None:
    """Pay for a skill and give it every effect but its part in a combat."""
    skill, target = casting.skill, casting.target
    game.emit(SkillCast(Rule.SKILL_CAST, casting.caster, skill, target))
    game.add_souls(game[casting.caster].side, -skill.cost, Rule.SKILL_CAST)
    if skill.lasts:
        game.emit(SkillLasts(Rule.SKILL_LASTING, target, skill))
    await fire(game, Trigger(EffectMoment.CAST, casting.caster, target, skill))
