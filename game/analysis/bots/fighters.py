"""What the miniatures can do to each other, as arrays."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.analysis.bots.terrain_estimate import Numbers
from game.analysis.odds.wounds import ExchangeKey, RollKey, dealt_to_each
from game.rules.core.charge_route import charge_roll
from game.rules.core.combat import skill_bonuses
from game.rules.core.combat_changes import halves_wounds
from game.rules.modifiers import Forbidden, Halved, RollKind
from game.rules.position import Position
from game.rules.profile import Pool, Profile
from game.rules.roll_changes import SkillsOnRoll, skills_on_roll
from game.rules.sides import Side
from game.rules.state import Id

USUAL_SUCCESSES = 2.7
"""What a trooper's pool rolls, on average."""

_fighters: dict[Hashable, "Fighter"] = {}


class Fighter(NamedTuple):
    """The numbers of one miniature, as they work now."""

    side: Side
    radius: float
    move: float
    range: float | None
    charge: float
    """Its charge distance, on average."""
    aggressive: Pool
    defensive: Pool
    attack_bonuses: int
    dodge_bonuses: int
    power: float
    """What it is worth beside a trooper in later rounds, its Wounds aside."""
    stride: float
    """Its Move in later rounds."""
    on_attack: SkillsOnRoll
    on_dodge: SkillsOnRoll
    halved: frozenset[Halved]
    forbidden: frozenset[Forbidden]

    @staticmethod
    def of(position: Position, who: Id) -> "Fighter":
        """A miniature's numbers. Most are the same from one position to the next."""
        key = position.hooks, position[who], position.lasting_skills(who)
        if (known := _fighters.get(key)) is None:
            if len(_fighters) > 4096:
                _fighters.clear()
            known = _fighters[key] = Fighter.worked_out(position, who)
        return known

    @staticmethod
    def worked_out(position: Position, who: Id) -> "Fighter":
        """The same, asked of the rules afresh."""
        m, now, lasting = (
            position[who],
            position.profile(who),
            position.hooks.profile(position[who]),
        )
        usual = (RollKind.SHOT,) if now.ranged else (RollKind.CHARGE, RollKind.MELEE)
        attacks = 1 + now.ranged  # A Charge has one bonus, and a shot two.
        attacks += sum(1 for occasion in usual for _ in skill_bonuses(position, who, occasion))
        dodges = sum(1 for _ in skill_bonuses(position, who, RollKind.DODGE))
        pools = now.aggressive, now.defensive, attacks, dodges
        charge, power = charge_roll(position, who).mean, _power(lasting)
        numbers = m.side, m.radius, now.move, now.range, charge, *pools, power, lasting.move
        total = position.modifiers(who)
        on_attack = skills_on_roll(position, who, (*usual, RollKind.ATTACK))
        on_dodge = skills_on_roll(position, who, (RollKind.DODGE,))
        return Fighter(*numbers, on_attack, on_dodge, total.halved, total.forbidden)

    def may_attack(self, target: "Fighter") -> bool:
        """Whether skills let it attack an enemy."""
        barred = Forbidden.ATTACKING in self.forbidden
        return not (barred or Forbidden.BEING_ATTACKED in target.forbidden)

    def against(self, target: "Fighter", fresh: bool, bonuses: int | None = None) -> ExchangeKey:
        """Its usual attack on an enemy that Dodges."""
        dodge = target.aggressive if fresh else target.defensive
        answer = _roll(dodge, target.dodge_bonuses, target.on_dodge)
        riposte = (self.range is None) == (target.range is None)
        sixes = self.attack_bonuses if bonuses is None else bonuses
        attack = _roll(self.aggressive, sixes, self.on_attack)
        halved = (
            halves_wounds(self.halved, target.halved),
            halves_wounds(target.halved, self.halved),
        )
        return ExchangeKey(attack, answer, False, riposte, 0, 0, halved)


def _roll(pool: Pool, bonuses: int, change: SkillsOnRoll) -> RollKey:
    return RollKey(pool.plus(change.dice), bonuses, change.plus, change.rerolls)


def _power(profile: Profile) -> float:
    blows = _successes(profile.aggressive) + _successes(profile.defensive) / 2
    return blows / (1.4 * USUAL_SUCCESSES) + 0.3 * profile.ranged + 0.1 * len(profile.skills)


@lru_cache(maxsize=256)
def _successes(pool: Pool) -> float:
    return net_wounds(ExchangeKey(RollKey(pool), None, False, False, 0, 0))


@lru_cache(maxsize=4096)
def net_wounds(shape: ExchangeKey) -> float:
    """The wounds that an attacker deals, less those it takes, on average."""
    there, back = (sum(w * float(p) for w, p in each.items()) for each in dealt_to_each(shape))
    return there - back


class Fighters:
    """Every standing miniature, Red's first."""

    def __init__(self, each: tuple[Fighter, ...]) -> None:
        self.each = each
        reds = sum(fighter.side is Side.RED for fighter in each)
        self.of_side = {Side.RED: slice(0, reds), Side.BLUE: slice(reds, len(each))}
        self.sign = np.array([1.0 if f.side is Side.RED else -1.0 for f in each])
        self.sides = np.array([self.sign > 0, self.sign < 0], float)
        self.radius = np.array([f.radius for f in each])
        self.move = np.array([f.move for f in each])
        self.stride = np.array([max(1.0, f.stride) for f in each])
        self.ranged = np.array([f.range is not None for f in each], bool)
        self.reach = np.array([f.charge if f.range is None else f.range + 1.5 for f in each])
        """The gap at which it is as likely as not to get an attack in."""
        self.power = np.array([f.power for f in each])
        self.blows = np.zeros((2, len(each), len(each)))
        """Each one's net wounds on each enemy: first on a spent one, then on a fresh one."""
        for side in Side:
            self.blows[:, self.of_side[side], self.of_side[side.other]] = self._blows(side)

    def _blows(self, side: Side) -> Numbers:
        ours, theirs = self.each[self.of_side[side]], self.each[self.of_side[side.other]]
        # A large warband is mostly made of miniatures that are alike.
        (attackers, rows), (targets, columns) = _distinct(ours), _distinct(theirs)
        blows = [
            net_wounds(a.against(b, fresh)) if a.may_attack(b) else 0.0
            for fresh in (False, True)
            for a in attackers
            for b in targets
        ]
        return np.array(blows).reshape(2, len(attackers), len(targets))[:, rows][:, :, columns]


def _distinct(fighters: tuple[Fighter, ...]) -> tuple[list[Fighter], list[int]]:
    """The fighters that differ, and which of them each one is."""
    numbers: dict[Fighter, int] = {}
    which = [numbers.setdefault(fighter, len(numbers)) for fighter in fighters]
    return list(numbers), which


fighters_of = lru_cache(maxsize=256)(Fighters)
