"""What skills forbid. Each refusal names the skill."""

from game.rules.ids import Refusal, declare_rule
from game.rules.modifiers import Forbidden
from game.rules.position import Position
from game.rules.skill_totals import modifiers_of
from game.rules.state import Id

FORBID = declare_rule("skill.forbid")
CANNOT = {
    Forbidden.MOVING: "cannot move",
    Forbidden.FLEEING: "cannot Flee",
    Forbidden.ATTACKING: "cannot attack",
    Forbidden.BEING_ATTACKED: "cannot be attacked",
    Forbidden.REDIRECTS: "cannot have a Charge redirected onto it",
}


def forbiddance(
    position: Position, who: Id, what: Forbidden, other: Id | None = None
) -> Refusal | None:
    """The refusal of a skill that forbids a miniature something, against an enemy if named."""
    for skill in position.lasting_skills(who, other):
        if what in modifiers_of(skill).forbidden:
            return Refusal(FORBID, f"{position.name(who)} {CANNOT[what]}, because of {skill.name}.")
    return None


def attack_forbiddance(position: Position, attacker: Id, target: Id) -> Refusal | None:
    """The refusal of a skill that forbids one miniature to attack another, if one does."""
    return forbiddance(position, attacker, Forbidden.ATTACKING, target) or forbiddance(
        position, target, Forbidden.BEING_ATTACKED, attacker
    )


def require_not_forbidden(
    position: Position, who: Id, what: Forbidden, other: Id | None = None
) -> None:
    """Refuse what a skill forbids."""
    if (refusal := forbiddance(position, who, what, other)) is not None:
        raise refusal


def require_may_attack(position: Position, attacker: Id, target: Id) -> None:
    """Refuse an attack that a skill forbids."""
    if (refusal := attack_forbiddance(position, attacker, target)) is not None:
        raise refusal
