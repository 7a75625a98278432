"""What a miniature's skills do to one roll: more dice or fewer, a number added, and re-rolls."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from game.rules.dice import DistanceRoll
from game.rules.modifiers import NO_REROLLS, Rerolls, RollKind
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.sides import Side
from game.rules.skill_totals import modifiers_of
from game.rules.state import Id

MOST_ADDED_DICE = 4
"""A roll that is added up never has more dice than this (`skill.dice`)."""


class SkillsOnRoll(NamedTuple):
    """Every change to one roll, added up."""

    dice: int = 0
    plus: int = 0
    rerolls: Rerolls = NO_REROLLS
    skills: tuple[str, ...] = ()
    """The names of the skills that make them."""

    def added_dice(self, usual: int) -> int:
        """How many dice there are in a roll that is added up."""
        return max(1, min(MOST_ADDED_DICE, usual + self.dice))


def skills_on_roll(
    position: Position, who: Id, kinds: Collection[RollKind], other: Id | None = None
) -> SkillsOnRoll:
    """What its skills do to a miniature's roll, which is of all those kinds, against an enemy."""
    return _added_up(position.lasting_skills(who, other), kinds)


def skills_on_initiative(position: Position, side: Side) -> SkillsOnRoll:
    """What a side's skills do to its initiative. A skill that several have counts once."""
    standing = position.state.standing(side)
    skills = {skill.id: skill for m in standing for skill in position.lasting_skills(m.id)}
    return _added_up(skills.values(), (RollKind.INITIATIVE,))


def with_skills(position: Position, who: Id, kind: RollKind, usual: DistanceRoll) -> DistanceRoll:
    """A roll for a distance, as a miniature's skills leave it."""
    change = skills_on_roll(position, who, (kind,))
    if not change.skills:
        return usual
    return replace(
        usual,
        dice=change.added_dice(usual.dice),
        plus=usual.plus + change.plus,
        rerolls=change.rerolls,
        skills=change.skills,
    )


def _added_up(skills: Iterable[Skill], kinds: Collection[RollKind]) -> SkillsOnRoll:
    found = [(s.name, c) for s in skills for c in modifiers_of(s).rolls if c.on in kinds]
    if not found:
        return SkillsOnRoll()
    names, changes = zip(*found, strict=True)
    return SkillsOnRoll(
        sum(change.dice for change in changes),
        sum(change.plus for change in changes),
        Rerolls(sum(c.rerolls.ones for c in changes), sum(c.rerolls.failures for c in changes)),
        tuple(dict.fromkeys(names)),
    )
