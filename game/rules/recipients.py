"""Whom a skill works on: those that its aim picks out, and of whom its conditions hold."""

from typing import TYPE_CHECKING

from game.rules.ids import Refusal, Rule, declare_rule
from game.rules.parts.conditions import Parties
from game.rules.profile import Aim, Skill
from game.rules.state import Id
from game.rules.wording import inches
from game.table import SLACK

if TYPE_CHECKING:
    from game.rules.position import Position

SKILL_CONDITIONS = declare_rule("skill.conditions")
SKILL_AURA = declare_rule("skill.aura")


def aimed_at(position: "Position", skill: Skill, parties: Parties) -> list[Id]:
    """The standing miniatures that a skill's aim picks out, near enough to be worth a look."""
    owner, aim = position[parties.owner], skill.aim
    found: list[Id | None]
    match aim:
        case Aim.SELF:
            found = [owner.id]
        case Aim.OTHER:
            found = [parties.other]
        case Aim.COMRADE:
            found = [parties.comrade]
        case Aim.BEARER:
            found = list(dict.fromkeys(token.bearer for token in position.state.tokens))
        case _:
            sides = [s for s in (owner.side, owner.side.other) if aim.takes_in(s is owner.side)]
            found = [id for side in sides for id in position.within(owner.id, skill.range, side)]
    return [id for id in found if id is not None and position[id].standing]


def out_of_reach(position: "Position", skill: Skill, parties: Parties) -> Refusal | None:
    """Why a skill does not work on `parties.target`, whom its aim picks out, if it does not."""
    owner, target = parties.owner, parties.target
    if target is not None and target != owner and (skill.range or skill.aim.is_chosen):
        if position.table.gap(owner, target) > skill.range + SLACK:
            return Refusal(Rule.SKILL_CAST, f"{skill.name} reaches only {inches(skill.range)}.")
        if skill.aim.is_chosen and not position.table.sees(owner, target):
            return Refusal(Rule.SKILL_CAST, f"The caster does not see {position.name(target)}.")
    for condition in skill.conditions:
        if not condition.holds(position, parties):
            return Refusal(SKILL_CONDITIONS, f"{skill.name} works only if {condition.describe()}.")
    return None


def aura_covers(position: "Position", skill: Skill, parties: Parties) -> bool:
    """Whether a passive skill that is aimed at others now works on `parties.target`."""
    assert parties.target is not None
    owner, target = position[parties.owner], position[parties.target]
    if not all(m.standing and m.at is not None for m in (owner, target)):
        return False
    if skill.aim is Aim.BEARER:
        picked = bool(position.state.carried_by(target.id))
    else:
        picked = target.id != owner.id and skill.aim.takes_in(target.side is owner.side)
    return picked and out_of_reach(position, skill, parties) is None
