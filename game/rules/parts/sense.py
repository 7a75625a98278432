"""Whether a skill's parts make sense together. Stored games must go on passing."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from typing import TYPE_CHECKING

from game.rules.parts.conditions import Party
from game.rules.parts.duration import Duration
from game.rules.parts.when import Use, When
from game.rules.parts.whom import Aim

if TYPE_CHECKING:
    from game.rules.profile import Skill

_MISSING = {
    Party.OTHER: 'no enemy takes part then. Name "target", "enemy" or "ally" instead',
    Party.COMRADE: 'only a moment such as "ally-attacked" has one',
    Party.TARGET: 'the skill is aimed at nobody else. Give it an "aim"',
}


def nonsense_in(skill: Skill) -> Iterator[str]:
    """Each reason why the skill cannot be played."""
    for part in (_in_when, _in_whom, _in_conditions, _in_duration, _in_limits):
        yield from part(skill)
    for effect in skill.effects:
        if skill.use not in effect.uses:
            how = '"when"' if skill.when else f'use = "{skill.use}"'
            yield f'the effect "{effect.__struct_config__.tag}" does not go with {how}'
    if skill.in_withdrawal and (skill.use, skill.aim) != (Use.ACTION, Aim.SELF):
        yield "only an action cast on oneself can be part of a withdrawal"


def parties_of(skill: Skill) -> set[Party]:
    """Whom the skill's conditions may be about."""
    when = skill.when
    present = {
        Party.OTHER: when.has_other if when else skill.use is not Use.ACTION,
        Party.COMRADE: when is not None and when.has_comrade,
        Party.TARGET: skill.aim is not Aim.SELF,
    }
    return {party for party in Party if present.get(party, True)}


def _in_when(skill: Skill) -> Iterator[str]:
    if skill.when is None and skill.use is Use.TRIGGERED:
        yield 'a triggered skill needs the key "when"'
    elif skill.when is not None and skill.use is not Use.TRIGGERED:
        yield f'a skill with "when" waits for that moment, so take out use = "{skill.use}"'
    elif skill.use is Use.PASSIVE and skill.cost:
        yield 'a passive skill has no cost. Give it a "use" or a "when", or take the cost out'
    elif skill.use in (Use.ACTION, Use.REACTION) and not (skill.cost or skill.per_game):
        yield 'an action or a reaction costs at least 1, unless it has "per_game"'


def _in_whom(skill: Skill) -> Iterator[str]:
    aim, when = skill.aim, skill.when
    if aim is Aim.SELF:
        return
    if skill.use is Use.REACTION:
        yield 'a reaction is aimed at nobody else. Use when = "attacked" for that'
    elif aim.is_chosen and skill.use is Use.PASSIVE:
        yield (
            'only a skill with use = "action" or with "when" is aimed at one chosen miniature. '
            'For an aura, use aim = "allies" or "enemies"'
        )
    elif aim is Aim.OTHER and not (when and when.has_other):
        yield 'aim = "other" needs a "when" that an enemy takes part in'
    elif aim is Aim.OTHER and when is When.FELLING:
        yield 'aim = "other" would be the enemy that has just fallen. Aim at another'
    elif aim is Aim.COMRADE and not (when and when.has_comrade):
        yield 'aim = "comrade" needs a "when" that happens to an ally, such as "ally-attacked"'
    elif aim.is_radius and not skill.range:
        yield f'aim = "{aim}" needs a "range", which is its radius'


def _in_conditions(skill: Skill) -> Iterator[str]:
    if not skill.conditions:
        return
    named = {party for condition in skill.conditions for party in condition.parties}
    for party in sorted(named - parties_of(skill)):
        yield f'a condition is about "{party}", but {_MISSING[party]}'
    for one, other in permutations(skill.conditions, 2):
        if one.excludes(other):
            yield f"it can never be that {one.describe()} and {other.describe()}"
    if skill.use is Use.PASSIVE and Party.OTHER in named:
        changes = [effect.modifiers() for effect in skill.effects]
        if any(each.changes_movement_or_reach for each in changes):
            yield (
                'a passive skill has an "other" only in a combat, so it cannot change Move, range '
                'or the way of moving by one. Use a "when", such as "charging"'
            )


def _in_duration(skill: Skill) -> Iterator[str]:
    if skill.duration is not None:
        if skill.use is Use.PASSIVE:
            yield 'a passive skill holds all game, so take out "lasts"'
        elif not skill.lasts:
            yield 'none of its effects can last, so take out "lasts"'
    if skill.when and skill.lasts and skill.how_long.is_over_at(skill.when):
        longer = " or ".join(f'"{each}"' for each in Duration if not each.is_over_at(skill.when))
        yield f'it would be over as soon as it began. Make "lasts" {longer}'


def _in_limits(skill: Skill) -> Iterator[str]:
    if skill.use is Use.PASSIVE and (skill.per_round or skill.per_game):
        yield 'a passive skill always works, so it has no "per_round" or "per_game"'
    if skill.each and not skill.warband:
        yield '"each" is only for a skill of the whole warband'
