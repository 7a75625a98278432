"""How much use a skill gets: how often, on how many, and for how long. These are estimates."""

from math import exp

from game.rules.parts.duration import Duration
from game.rules.parts.when import Use, When
from game.rules.parts.whom import Aim
from game.rules.profile import Profile, Skill

SOULS_A_ROUND = 3.0
BEST_ROUNDS = 2.0
"""A skill that has only a few uses is kept for these, of the four in a game."""
LEAST_CHANCE = 0.7
"""A player builds round a condition, or picks one that always holds at the skill's moment."""

MOMENTS_A_ROUND = {
    When.CHARGING: 0.4,
    When.CHARGED: 0.4,
    When.ALLY_CHARGED: 2.0,
    When.FLEEING: 0.3,
    When.ALLY_FLEEING: 0.7,
    When.GETTING_AWAY: 0.05,
    When.CATCHING: 0.05,
    When.CAUGHT: 0.05,
    When.REDIRECTING: 0.05,
    When.REDIRECTED: 0.05,
    When.ALLY_REDIRECTED: 0.2,
    When.ATTACKING: 0.7,
    When.ATTACKED: 0.7,
    When.ALLY_ATTACKED: 3.5,
    When.WOUNDING: 0.7,
    When.WOUNDED: 0.6,
    When.FELLING: 0.15,
    When.MOVE_END: 0.6,
    When.TURN_START: 0.8,
    When.TURN_END: 0.8,
    When.ROUND_START: 1.2,
    When.ROUND_END: 1.1,
}
_IN_ITS_OWN_TURN = (When.TURN_START, When.TURN_END, When.MOVE_END, When.CHARGING, When.ATTACKING)
_EVERY_ROUND = (When.ROUND_START, When.ROUND_END)
ROUNDS_COVERED = {
    Duration.ROLL: 0.6,
    Duration.TURN: 0.65,
    Duration.ROUND: 0.85,
    Duration.NEXT_TURN: 1.1,
    Duration.GAME: 2.5,
}
"""How many rounds' worth of a lasting effect one use gives."""


def is_rationed(skill: Skill) -> bool:
    """Whether a whole warband has only so many uses of a skill between them."""
    limited = skill.limited_by_round or skill.per_game is not None
    return skill.shares_limits and limited and skill.use is not Use.PASSIVE


def is_allotted(skill: Skill) -> bool:
    """Whether it is rationed, and its player says who gets the uses."""
    at_will = skill.use is Use.ACTION or skill.when in (*_IN_ITS_OWN_TURN, *_EVERY_ROUND)
    return is_rationed(skill) and at_will


def uses_a_round(skill: Skill, owner: Profile, sharers: int, activates: bool) -> float:
    """How often one miniature uses a skill, or the share of the time that a passive one works.

    `sharers` all have it. One that `activates` a miniature may bring its own moment round again.
    """
    chance = _chance(skill, owner)
    if not chance and skill.warband and (is_rationed(skill) or skill.is_aura):
        chance = 1.0  # Whoever meets its conditions has the uses of all the rest.
    if skill.use is Use.PASSIVE:
        # A side's auras of one name do not add up.
        return chance * (min(1.0, 2 / sharers) if skill.is_aura else 1.0)
    if skill.when is None:
        occasions = MOMENTS_A_ROUND[When.ATTACKED] if skill.use is Use.REACTION else 0.8
        occasions *= skill.most_a_round if skill.use is Use.ACTION else 1
    elif activates and skill.when in _IN_ITS_OWN_TURN:
        occasions = MOMENTS_A_ROUND[skill.when] * skill.most_a_round
    else:
        occasions = MOMENTS_A_ROUND[skill.when]
    limits = [1.2 * skill.most_a_round]  # It is there for the first round too.
    if skill.per_game:
        limits.append(skill.per_game / BEST_ROUNDS)
    most = min(limits) / (sharers if is_rationed(skill) else 1)
    if skill.cost:
        most = min(most, SOULS_A_ROUND / skill.cost / sharers)
    return min(occasions * chance, most)


def _chance(skill: Skill, owner: Profile) -> float:
    """Only the rarest condition counts, so that saying one thing twice earns no discount."""
    rarest = min((condition.chance(owner) for condition in skill.conditions), default=1.0)
    return max(rarest, LEAST_CHANCE) if rarest else 0.0


def recipients(skill: Skill, friends: bool) -> float:
    """How many of the owner's side, or of the other, one use works on."""
    if not skill.aim.takes_in(friends):
        return 0.0
    if skill.aim.is_radius:
        return max(1.0, 8 * (1 - exp(-skill.range / (16 if friends else 24))))
    if skill.aim is Aim.BEARER:
        return 0.5
    if skill.aim.is_chosen or (skill.range and skill.aim is not Aim.SELF):
        reached = 1.5 - 1.2 * exp(-skill.range / 14)
        return reached if skill.aim.is_chosen else min(1.0, reached + 0.4 * (not friends))
    return 1.0


def rounds_covered(skill: Skill) -> float:
    """How many rounds' worth of its lasting effects one use gives."""
    if skill.use is Use.PASSIVE:
        return 1.0
    covered = ROUNDS_COVERED[skill.how_long]
    if skill.use is Use.REACTION or (skill.when and skill.when.has_other):
        # It comes just when it is needed: used in every attack, it is as good as always on.
        return max(covered, 1 / MOMENTS_A_ROUND[When.ATTACKING])
    return covered
