"""Facing, the free attacks on a miniature that leaves a melee, and its guard afterwards."""

import math
from dataclasses import dataclass, replace

from game.rules import durations
from game.rules.core.combat import (
    SOUL,
    Combat,
    CombatRoll,
    Exchange,
    ExchangeRoller,
    attack_roll,
    resolve,
    roll_exchange,
)
from game.rules.core.combat_changes import with_lasting_skills
from game.rules.events.combat import Weapon
from game.rules.events.withdrawal import FreeAttack
from game.rules.forbidding import attack_forbiddance
from game.rules.game import Game, heading
from game.rules.ids import Rule
from game.rules.kinds import BonusKind, DefenceKind, RollPurpose
from game.rules.position import Position
from game.rules.profile import Pool
from game.rules.state import Id, Mode
from game.table import Point

_ABEAM = 1e-3
"""Headings are rounded, and a miniature exactly to one side is not behind."""


def at_rear(centre: Point, facing: float, other: Point) -> bool:
    """Whether a point is in the half behind a miniature."""
    return math.cos(math.radians(heading(centre, other) - facing)) < -_ABEAM


def guarded_pool(position: Position, who: Id, enemy: Id, mode: Mode | None = None) -> Pool:
    """A pool against the enemy that a miniature guards against: a melee one parries."""
    return position.pool(
        who, mode, extra_dice=0 if position[who].profile.ranged else 1, other=enemy
    )


@dataclass(frozen=True)
class Leaving:
    """A way out of contact: Fall Back with its guard, Flee Melee, or any other move."""

    who: Id
    rule: Rule
    guard: Id | None = None
    declared: bool = False
    """Whether it is a withdrawal, as against any other move."""

    def attackers(self, position: Position) -> list[Id]:
        """The enemies that get a free attack, in order."""
        return [
            enemy
            for enemy in position.enemies_touching(self.who)
            if not position[enemy].profile.ranged
            if attack_forbiddance(position, enemy, self.who) is None
        ]

    def from_behind(self, position: Position, attacker: Id) -> bool:
        """Whether an enemy's free attack is a rear attack."""
        if self.guard is None:
            return True
        centre = position[self.who].centre
        facing = heading(centre, position[self.guard].centre)
        return at_rear(centre, facing, position[attacker].centre)

    def free_attack(self, position: Position, attacker: Id) -> Exchange:
        """One enemy's free attack, and the Dodge that meets it."""
        rule, extra = Rule.WITHDRAW_FREE_ATTACK, 0
        if self.from_behind(position, attacker):
            extra = 2 if self.declared else 1
            dodge = position.pool(self.who, Mode.DEFENSIVE, other=attacker)
        elif attacker == self.guard:
            dodge = guarded_pool(position, self.who, attacker)
        else:
            dodge = position.pool(self.who, other=attacker)
        exchange = Exchange(
            Combat(attacker, self.who, Weapon.MELEE, rule, extra_dice=extra),
            DefenceKind.DODGE,
            CombatRoll(attacker, position.pool(attacker, extra_dice=extra, other=self.who), rule),
            CombatRoll(self.who, dodge, Rule.DODGE_CANCEL, purpose=RollPurpose.DODGE),
        )
        return with_lasting_skills(position, exchange)


async def suffer_free_attacks(game: Game, leaving: Leaving) -> frozenset[Id]:
    """Play the free attacks on a leaver, until it falls. Gives the enemies that had one due."""
    attackers = leaving.attackers(game.now)
    for attacker in attackers:
        if game[leaving.who].standing and game[attacker].standing:
            game.face(attacker, game[leaving.who].centre, Rule.WITHDRAW_FACING)
            rear = leaving.from_behind(game.now, attacker)
            game.emit(FreeAttack(Rule.WITHDRAW_FREE_ATTACK, attacker, leaving.who, rear))
            await resolve_free_attack(game, leaving.free_attack(game.now, attacker))
    return frozenset(attackers)


async def resolve_free_attack(
    game: Game, exchange: Exchange, roll: ExchangeRoller = roll_exchange
) -> None:
    """Roll one free attack. Like any combat, it uses up what lasted for one roll."""
    await resolve(game, exchange, roll)
    durations.after_combat(game, exchange.combat.attacker, exchange.combat.target)


def on_guard(position: Position, exchange: Exchange) -> Exchange:
    """A combat, changed if its target fell back from this attacker earlier in the round."""
    target, attack, answer = exchange.combat.target, exchange.attack, exchange.answer
    if position[target].guard != attack.who:
        return exchange
    if any(bonus.kind is BonusKind.CHARGE for bonus in attack.bonuses):
        # Skills' bonuses on a Charge go too, so of those declared only a Soul die is left.
        souls = tuple(bonus for bonus in exchange.combat.bonuses if bonus == SOUL)
        plain = attack_roll(position, replace(exchange.combat, bonuses=souls))
        attack = replace(attack, bonuses=plain.bonuses)
    if answer is not None and not exchange.opposed:
        answer = replace(answer, pool=guarded_pool(position, target, attack.who, Mode.AGGRESSIVE))
    return replace(exchange, attack=attack, answer=answer)
