"""What a skill that stays on a miniature does for the attacks that are still to come."""

from functools import lru_cache

import numpy as np

from game.analysis.bots.combat_value import losses, wound_costs, wound_table
from game.analysis.bots.evaluator import Evaluator
from game.analysis.odds.wounds import ExchangeKey
from game.rules import durations
from game.rules.answers import Dodge
from game.rules.core.charge_route import charge_bonuses, charge_hindrance, charge_roll
from game.rules.core.combat import Combat
from game.rules.core.defence import AnswerAttack
from game.rules.core.shooting import bonuses_for_shot
from game.rules.events.combat import Weapon
from game.rules.forbidding import attack_forbiddance
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.parts.duration import Duration
from game.rules.position import Position
from game.rules.profile import ActiveSkill
from game.rules.sides import Side
from game.rules.state import Id

NEAREST = 2
"""How many of a miniature's enemies are looked at."""
ATTACKS = 0.75
"""The chance that one yet to act gets to make its best attack."""
PICKED = 0.45
"""The chance that an enemy which could attack a miniature chooses that one."""
SOONER = 0.6
"""The share of its best attack that a miniature gains by making it before the enemy can act."""
LATER = 0.6
"""What an attack in a later round counts for, beside one in this."""
IN_THREAT = 0.35
"""Roughly the share of all this that the evaluator's Threat term counts already."""


def lasting_gain(
    evaluator: Evaluator,
    after: Position,
    side: Side,
    *spent: Id,
    active: Id | None = None,
    unseen: bool = False,
) -> float:
    """The points that a side gains by the skills that have come on since the evaluator's position.

    Those who are `spent` have no attack to come, or one that is weighed elsewhere. The change is
    `unseen` if no evaluator of the later position has put it in its Threat term.
    """
    before, gain = evaluator.position, 0.0
    for who in evaluator.column:
        if after[who].acts_next and not before[who].acts_next:
            enemies = _nearest_enemies(evaluator, who)[:NEAREST]
            first = SOONER * max([0.0, *(_blow(evaluator, before, who, e) for e in enemies)])
            gain += first if after[who].side is side else -first
        new = [s for s in after[who].active_skills if s not in before[who].active_skills]
        if not (new and after[who].standing):
            continue
        to_act = _attacks_to_come(evaluator, after, new, spent, active or after.state.active)
        enemies = [e for e in _nearest_enemies(evaluator, who) if after[e].standing]
        its = 0.0
        if to_act[who]:
            now, was = (
                max([0.0, *(_blow(evaluator, position, who, e) for e in enemies[:NEAREST])])
                for position in (after, before)
            )
            its += ATTACKS * to_act[who] * (now - was)
        for enemy in [e for e in enemies if to_act[e]][:NEAREST]:
            now, was = (max(0.0, _blow(evaluator, p, enemy, who)) for p in (after, before))
            its -= PICKED * to_act[enemy] * (now - was)
        gain += its if after[who].side is side else -its
    return gain if unseen else gain * (1 - IN_THREAT)


def _attacks_to_come(
    evaluator: Evaluator,
    after: Position,
    skills: list[ActiveSkill],
    spent: tuple[Id, ...],
    active: Id | None,
) -> dict[Id, float]:
    """How many attacks each miniature may make while some skills last."""
    spans = {skill.how_long for skill in skills}
    later = 0.0
    if Duration.GAME in spans:
        later = LATER * evaluator.rounds_after
    elif Duration.NEXT_TURN in spans:  # That is halfway through the next round, on average.
        later = LATER * min(1, evaluator.rounds_after) / 2
    all_round = not all(span.ends_with_turn for span in spans)
    return {
        who: later + (after[who].aggressive and who not in spent and (all_round or who == active))
        for who in evaluator.column
    }


def once_the_turn_ends(position: Position) -> Position:
    """A position without what lasts only for this turn, such as a borrowed mode."""
    game = Game(position)
    durations.after_turn(game)
    return game.now


def _nearest_enemies(evaluator: Evaluator, who: Id) -> list[Id]:
    position, apart = evaluator.position, np.abs(evaluator.at - evaluator.at[evaluator.column[who]])
    enemies = [other for other in evaluator.column if position.is_enemy(who, other)]
    return sorted(enemies, key=lambda enemy: apart[evaluator.column[enemy]])


@lru_cache(maxsize=256)
def _blow(evaluator: Evaluator, position: Position, who: Id, target: Id) -> float:
    """The points that one miniature's usual attack on another gains, times its chance to come."""
    before = evaluator.position
    if attack_forbiddance(position, who, target) is not None:
        return 0.0
    gap = before.table.gap(who, target)
    if (reach := position.profile(who).range) is not None:
        bonuses = tuple(bonuses_for_shot(position, who, full_view=True, moved=gap > reach))
        combat = Combat(who, target, Weapon.SHOT, Rule.SKILL_LASTING, bonuses)
        reach += position.profile(who).move / 2
    else:
        bonuses = charge_bonuses(position, who, target)
        combat = Combat(who, target, Weapon.MELEE, Rule.SKILL_LASTING, bonuses)
        reach = -3.0 if charge_hindrance(position, who) else charge_roll(position, who).mean
    able = 1.0 if target in before.enemies_touching(who) else min(1.0, (reach - gap) / 6 + 0.5)
    if able <= 0:
        return 0.0
    table = wound_table(ExchangeKey.of(AnswerAttack(position, combat).plan(Dodge(target))))
    dealt = table.sum(1) @ wound_costs(evaluator, target)[losses(before, target, who)]
    taken = table.sum(0) @ wound_costs(evaluator, who)[losses(before, who, target)]
    return able * float(dealt - taken)
