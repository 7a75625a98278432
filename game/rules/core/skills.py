"""Casting skills."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.rules.answers import Cast
from game.rules.core.combat import Combat, require_enemy, soul_bonus
from game.rules.effects.base import EffectContext, EffectMoment
from game.rules.events.combat import SkillCast, SkillLasts, SkillTriggered, Weapon
from game.rules.events.rounds import Bonus
from game.rules.forbidding import require_may_attack
from game.rules.game import Game
from game.rules.ids import Refusal, Rule, declare_rule
from game.rules.kinds import BonusKind
from game.rules.parts.conditions import Parties
from game.rules.parts.duration import Duration
from game.rules.parts.limits import SKILL_LIMITS, times
from game.rules.position import Position
from game.rules.profile import Aim, Skill, Use
from game.rules.recipients import aimed_at, out_of_reach
from game.rules.skill_totals import conflict_in, effects_of, roll_of
from game.rules.state import Id

SKILL_WHOM = declare_rule("skill.whom")
SKILL_WARBAND = declare_rule("skill.warband")
SKILL_TRIGGER = declare_rule("skill.trigger")
_KINDS = {
    Use.PASSIVE: "is passive",
    Use.ACTION: "is an action",
    Use.REACTION: "is a reaction",
    Use.TRIGGERED: "waits for its moment",
}


@dataclass(frozen=True)
class Casting:
    """A skill about to be cast, with the attack that it makes, if any."""

    caster: Id
    skill: Skill
    target: Id
    """The one that it is aimed at, or else the caster."""
    combat: Combat | None = None
    recipients: tuple[Id, ...] = ()
    """Everyone that it works on, if that is not just the target."""
    other: Id | None = None
    """The enemy in the moment that set it off."""

    @property
    def works_on(self) -> tuple[Id, ...]:
        """Everyone that it works on."""
        return self.recipients or (self.target,)


def used_up(position: Position, who: Id, skill: Skill) -> Refusal | None:
    """Why a miniature has no use of a skill left, if it has none."""
    miniature = position[who]
    users, user, rule = [miniature], miniature.name, SKILL_LIMITS
    if skill.shares_limits:
        users = position.state.warband(miniature.side)
        user, rule = miniature.side.label, SKILL_WARBAND
    if skill.per_game and sum(m.spent.count(skill.id) for m in users) >= skill.per_game:
        return Refusal(rule, f"{user} has used {skill.name} {times(skill.per_game)} this game.")
    if not skill.limited_by_round:  # The ceiling on every skill counts for each miniature.
        users, user, rule = [miniature], miniature.name, SKILL_LIMITS
    most = skill.most_a_round
    if sum(m.cast.count(skill.id) for m in users) < most:
        return None
    if most == 1 and not skill.shares_limits:
        return Refusal(Rule.SKILL_CAST, f"{user} has cast {skill.name} this round.")
    return Refusal(rule, f"{user} has used {skill.name} {times(most)} this round.")


def castable(position: Position, who: Id, skill_id: str, use: Use) -> Skill:
    """The skill, if the miniature can cast it in that way now. Raises Refusal."""
    miniature = position[who]
    skill = position.hooks.profile(miniature).skill(skill_id)
    if skill is None and (lost := miniature.profile.skill(skill_id)) is not None:
        raise Refusal(position.hooks.lost_skill_rule, f"{lost.name} is out of use.")
    if skill is None:
        raise Refusal(Rule.SKILL_CAST, f"{miniature.name} has no skill called {skill_id}.")
    if skill.use is not use:
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} {_KINDS[skill.use]}.")
    if (conflict := conflict_in(skill)) is not None:
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} {conflict}")
    if (refusal := used_up(position, who, skill)) is not None:
        raise refusal
    souls = position.state.souls[miniature.side]
    if souls < skill.cost:
        has = f"{miniature.side.label} has {souls}"
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} costs {skill.cost} in Soul dice; {has}.")
    return skill


def castable_actions(position: Position, who: Id) -> list[Skill]:
    """The skills that a miniature could cast as an action now, if it had somebody to aim at."""
    skills = []
    for skill in position.profile(who).skills:
        if skill.use is Use.ACTION:
            with suppress(Refusal):
                skills.append(castable(position, who, skill.id, Use.ACTION))
    return skills


def casts_of(position: Position, skill: Skill, parties: Parties) -> list[Cast]:
    """The ways of casting a skill that are worth a look."""
    if not skill.aim.is_chosen:
        return [Cast(parties.owner, skill.id)]
    return [Cast(parties.owner, skill.id, id) for id in aimed_at(position, skill, parties)]


def action_casts(position: Position, who: Id) -> Iterator[Cast]:
    """Each action skill of a miniature, on each target near enough to be worth a look."""
    for skill in position.profile(who).skills:
        if skill.use is Use.ACTION:
            yield from casts_of(position, skill, Parties(who))


def plan_action_cast(position: Position, answer: Cast) -> Casting:
    """A skill cast as an action. Raises Refusal."""
    who = answer.who
    skill = castable(position, who, answer.skill, Use.ACTION)
    casting = plan_casting(position, skill, Parties(who), answer.target)
    if roll_of(skill) is None:
        if answer.ensoul:
            raise Refusal(Rule.DICE_ENSOUL, f"{skill.name} makes no combat roll.")
        return casting
    require_may_attack(position, who, casting.target)
    souls = soul_bonus(position, who, answer.ensoul, besides=skill.cost)
    return Casting(who, skill, casting.target, skill_attack(who, casting.target, skill, souls))


def skill_attack(who: Id, target: Id, skill: Skill, souls: tuple[Bonus, ...] = ()) -> Combat:
    """The attack of a skill that makes one."""
    roll = roll_of(skill)
    assert roll is not None
    bonuses = skill_roll_bonuses(skill, Rule.SKILL_ATTACK) + souls
    return Combat(who, target, Weapon.SKILL, Rule.SKILL_ATTACK, bonuses, roll.dice, skill)


def plan_casting(position: Position, skill: Skill, parties: Parties, chosen: Id | None) -> Casting:
    """A skill on everyone that it would do something for. Raises Refusal if there is nobody."""
    who, targets = parties.owner, _targets(position, skill, parties, chosen)
    refusals = {id: _no_use(position, skill, parties._replace(target=id)) for id in targets}
    recipients = tuple(id for id, refusal in refusals.items() if refusal is None)
    if not recipients:
        nobody = Refusal(SKILL_WHOM, f"There is nobody for {skill.name} to work on.")
        raise next(filter(None, refusals.values()), nobody)
    if len(recipients) == 1:
        return Casting(who, skill, recipients[0], other=parties.other)
    return Casting(who, skill, who, recipients=recipients, other=parties.other)


def _targets(position: Position, skill: Skill, parties: Parties, chosen: Id | None) -> list[Id]:
    who = parties.owner
    if not skill.aim.is_chosen:
        targets = aimed_at(position, skill, parties)
        if chosen is None or [chosen] == targets:
            return targets
        if skill.aim is Aim.SELF:
            raise Refusal(Rule.SKILL_CAST, f"{skill.name} works only on its caster.")
        raise Refusal(SKILL_WHOM, f"{skill.name} finds its own targets.")
    target = chosen or who
    if skill.aim is Aim.ENEMY:
        require_enemy(position, who, target, Rule.SKILL_CAST)
    elif target == who or target not in (m.id for m in position.state.standing(position[who].side)):
        raise Refusal(Rule.SKILL_CAST, f"{skill.name} is cast on a standing ally.")
    return [target]


def _no_use(position: Position, skill: Skill, parties: Parties) -> Refusal | None:
    """Why a skill would do nothing for one target. Nobody means to pay for that."""
    if (refusal := out_of_reach(position, skill, parties)) is not None:
        return refusal
    context = EffectContext(skill, parties.owner, parties.target or parties.owner, parties.other)
    reasons = [effect.pointless(position, context) for effect in skill.effects]
    return Refusal(Rule.SKILL_CAST, str(reasons[0])) if reasons and all(reasons) else None


def skill_roll_bonuses(skill: Skill, rule: Rule) -> tuple[Bonus, ...]:
    """The bonuses that a skill gives to the roll that it makes."""
    roll = roll_of(skill)
    return () if roll is None else (Bonus(rule, BonusKind.SKILL, skill.id),) * roll.bonuses


async def cast(game: Game, casting: Casting) -> None:
    """Pay for a skill and give it every effect but its part in a combat."""
    caster, skill = casting.caster, casting.skill
    if skill.is_automatic:
        game.emit(SkillTriggered(SKILL_TRIGGER, caster, skill, casting.target))
    else:
        game.emit(SkillCast(Rule.SKILL_CAST, caster, skill, casting.target))
    if skill.cost:
        game.add_souls(game[caster].side, -skill.cost, Rule.SKILL_CAST)
    for target in casting.works_on:
        if game[target].standing:
            await _work_on(game, EffectContext(skill, caster, target, casting.other))


async def _work_on(game: Game, context: EffectContext) -> None:
    skill, target = context.skill, context.target
    if skill.lasts:
        game.emit(_lasting(game.now, context))
    for effect in effects_of(skill):
        if effect.moment(skill) is not EffectMoment.CAST:
            continue
        if not (game[target].standing or effect.rewards_caster):
            continue
        if effect.pointless(game.now, context) is None:
            await effect.apply(game, context)


def _lasting(position: Position, context: EffectContext) -> SkillLasts:
    """A skill staying on its target, with what is to be undone when it ends."""
    skill = context.skill
    undo = tuple(
        number
        for number, effect in enumerate(effects_of(skill), 1)
        if effect.wears_off and skill.duration and effect.pointless(position, context) is None
    )
    by = context.owner if undo or skill.how_long is Duration.NEXT_TURN else None
    return SkillLasts(Rule.SKILL_LASTING, context.target, skill, by, undo)
