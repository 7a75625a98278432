"""What lasting skills do to a combat, bonuses aside: dice, sure hits, re-rolls and halving."""

from dataclasses import replace

from game.rules.core.combat import CombatRoll, Exchange
from game.rules.events.combat import Weapon
from game.rules.kinds import BonusKind
from game.rules.modifiers import Halved, RollKind
from game.rules.position import Position
from game.rules.roll_changes import SkillsOnRoll, skills_on_roll

_BY_WEAPON = {
    Weapon.MELEE: (RollKind.ATTACK, RollKind.MELEE),
    Weapon.SHOT: (RollKind.ATTACK, RollKind.SHOT),
    Weapon.SKILL: (RollKind.ATTACK,),
}


def with_lasting_skills(position: Position, exchange: Exchange) -> Exchange:
    """A combat that is otherwise settled, as the skills on both miniatures leave it."""
    combat, answer = exchange.combat, exchange.answer
    attacker = position.modifiers(combat.attacker, combat.target)
    target = position.modifiers(combat.target, combat.attacker)
    if not (attacker.rolls or attacker.halved or target.rolls or target.halved):
        return exchange
    blow = _BY_WEAPON[combat.weapon]
    charging = any(bonus.kind is BonusKind.CHARGE for bonus in exchange.attack.bonuses)
    kinds = (*blow, RollKind.CHARGE) if charging else blow
    attack = _changed(
        exchange.attack, skills_on_roll(position, combat.attacker, kinds, combat.target)
    )
    if answer is not None:
        kinds = blow if exchange.opposed else (RollKind.DODGE,)
        answer = _changed(answer, skills_on_roll(position, combat.target, kinds, combat.attacker))
    ours, theirs = attacker.halved, target.halved
    halved = halves_wounds(ours, theirs), halves_wounds(theirs, ours)
    return replace(exchange, attack=attack, answer=answer, halved=halved)


def halves_wounds(dealer: frozenset[Halved], victim: frozenset[Halved]) -> bool:
    """Whether one miniature's wounds to another are halved, from what each has halved."""
    return Halved.WOUNDS_DEALT in dealer or Halved.WOUNDS_TAKEN in victim


def _changed(roll: CombatRoll, change: SkillsOnRoll) -> CombatRoll:
    pool = roll.pool.plus(change.dice)
    return replace(roll, pool=pool, sure=change.plus, rerolls=change.rerolls, skills=change.skills)
