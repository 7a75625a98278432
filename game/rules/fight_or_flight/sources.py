"""The sources of F/F in combat: injury, control and strain."""

from dataclasses import dataclass

from game.rules.dice import D10
from game.rules.events.fight_or_flight import Damaged, Strained, Unstrained
from game.rules.fight_or_flight.points import gain, gain_on
from game.rules.fight_or_flight.working_memories import blocks, working
from game.rules.game import Game
from game.rules.hooks import Harm
from game.rules.ids import Rule
from game.rules.kinds import RollPurpose
from game.rules.memories import Cause, Source, Strain
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.skill_totals import roll_of
from game.rules.state import Id, Status


def injuries(damage: int, vitality: int) -> int:
    """The injuries that a round's damage adds up to."""
    return max(0, damage - 1) // vitality


def is_control(skill: Skill | None) -> bool:
    """Whether an attack is made with a control skill."""
    roll = None if skill is None else roll_of(skill)
    return roll is not None and roll.controls


@dataclass(frozen=True)
class DamageTaken:
    """What some wounds come to."""

    damage: int
    blocked: int
    points: int
    """The F/F that they give."""


def damage_taken(position: Position, harm: Harm) -> DamageTaken:
    """The damage and F/F that a miniature takes in place of wounds."""
    if is_control(harm.skill):
        return DamageTaken(0, 0, min(1, harm.wounds))
    victim = position[harm.victim]
    each = position[harm.by].profile.damage
    if harm.skill is not None and harm.skill.damage is not None:
        each = harm.skill.damage
    blocked = min(blocks(victim), harm.wounds * each)
    damage, vitality = harm.wounds * each - blocked, victim.profile.vitality
    new = injuries(victim.damage + damage, vitality) - injuries(victim.damage, vitality)
    return DamageTaken(damage, blocked, new)


async def apply_damage(game: Game, harm: Harm) -> None:
    """Turn wounds into damage and injuries, or into control."""
    who, taken = harm.victim, damage_taken(game.now, harm)
    if is_control(harm.skill):
        aimline = await game.die(who, Rule.FF_CONTROL, D10, purpose=RollPurpose.AIMLINE)
        await gain_on(game, who, aimline, Source.CONTROL, harm.by)
        return
    total = game[who].damage + taken.damage
    game.emit(
        Damaged(Rule.FF_DAMAGE, who, harm.by, taken.damage, taken.blocked, total, taken.points)
    )
    if taken.damage:
        aimline = await game.die(who, Rule.FF_DAMAGE, D10, purpose=RollPurpose.AIMLINE)
        for _ in range(taken.points):
            if game[who].status is not Status.DEAD:
                await gain_on(game, who, aimline, Source.INJURY, harm.by)


def risk_of_strain(position: Position, who: Id, skill: Skill) -> Strain | None:
    """The likeliest reason for a skill to strain its user, if there is any."""
    unsettled = position.modifiers(who).strains_on
    risks = [Strain(Cause.ENEMY, unsettled)] if unsettled else []
    own = [] if skill.strain is None else [skill.strain]
    return max(own + risks, key=lambda risk: risk.on, default=None)


async def strain(game: Game, who: Id, skill: Skill) -> None:
    """See whether a skill that has taken effect strains its user."""
    risk = risk_of_strain(game.now, who, skill)
    if risk is None or game[who].status is Status.DEAD:
        return
    if (
        risk.on < D10
        and await game.die(who, Rule.FF_STRAIN, D10, purpose=RollPurpose.STRAIN) > risk.on
    ):
        game.emit(Unstrained(Rule.FF_STRAIN, who, skill.name))
        return
    game.emit(Strained(Rule.FF_STRAIN, who, skill.name, risk.cause))
    memory = next((m for m in working(game[who]) if m.key == skill.id), None)
    if memory is None:
        await gain_on(game, who, skill.aimline, Source.STRAIN)
    else:
        await gain(game, who, skill.aimline, Source.STRAIN, memory)
