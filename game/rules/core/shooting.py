"""Shooting: who may, with what bonuses, against what cover, and who else is in the way."""

from collections.abc import Iterator

from game.rules.core.combat import Combat, require_enemy, skill_bonuses, soul_bonus
from game.rules.events.combat import Weapon
from game.rules.events.rounds import Bonus
from game.rules.forbidding import require_may_attack, require_not_forbidden
from game.rules.ids import Refusal, Rule, RuleId
from game.rules.kinds import BonusKind
from game.rules.modifiers import Forbidden, RollKind
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import inches
from game.table import SLACK


def shooting_range(position: Position, who: Id) -> float | None:
    """How far a miniature can shoot from where it stands, or None if it cannot shoot."""
    return None if position.engaged(who) else position.profile(who).range


def require_shot(position: Position, who: Id, target: Id, rule: RuleId) -> None:
    """Refuse, in the name of a rule, a shot that `shoot.who` does not allow."""
    name, reach = position.name(who), position.profile(who).range
    if reach is None:
        raise Refusal(rule, f"{name} is not ranged.")
    require_enemy(position, who, target, rule)
    require_not_forbidden(position, who, Forbidden.ATTACKING, target)
    gap = position.table.gap(who, target)
    if gap > reach + SLACK:
        away = f"{position.name(target)} is {inches(gap)} away"
        raise Refusal(rule, f"{away}, beyond a range of {inches(reach)}.")
    if shooting_range(position, who) is None:
        raise Refusal(rule, f"{name} is engaged, and cannot shoot.")
    if not position.table.sees(who, target):
        raise Refusal(rule, f"{name} does not see {position.name(target)}.")


def shooting_bonuses(position: Position, who: Id, target: Id) -> Iterator[Bonus]:
    """The shooter's bonuses."""
    full_view = position.table.full_view(who, target)
    return bonuses_for_shot(
        position, who, full_view=full_view, moved=position[who].moved, target=target
    )


def bonuses_for_shot(
    position: Position, who: Id, *, full_view: bool, moved: bool, target: Id | None = None
) -> Iterator[Bonus]:
    """The bonuses that a shooter would have, for a guess that skips the geometry."""
    if full_view:
        yield Bonus(Rule.SHOOT_BONUSES, BonusKind.FULL_VIEW)
    if not moved:
        yield Bonus(Rule.SHOOT_BONUSES, BonusKind.STILL)
    yield from skill_bonuses(position, who, RollKind.SHOT, target)


def plan_shot(
    position: Position, who: Id, target: Id, ensoul: bool, rule: RuleId = Rule.SHOOT_WHO
) -> Combat:
    """A shot, with its bonuses fixed before the target can move. Raises Refusal."""
    require_shot(position, who, target, rule)
    require_may_attack(position, who, target)
    bonuses = (*shooting_bonuses(position, who, target), *soul_bonus(position, who, ensoul))
    return Combat(who, target, Weapon.SHOT, rule, bonuses)


def in_cover(position: Position, dodger: Id, shooter: Id) -> bool:
    """Whether the dodger touches something that is nearer to the shooter than it is."""
    table = position.table
    gaps = [table.gap_to_terrain(shooter, piece) for piece in table.terrain_touched(dodger)]
    gaps += [table.gap(shooter, other) for other in table.touching(dodger) if other != shooter]
    return any(gap < table.gap(shooter, dodger) - SLACK for gap in gaps)


def cover_bonuses(position: Position, dodger: Id, shooter: Id) -> Iterator[Bonus]:
    """The bonuses of a Dodge against a shot."""
    if in_cover(position, dodger, shooter):
        yield Bonus(Rule.SHOOT_COVER, BonusKind.COVER)
    if position[dodger].shot_at:
        yield Bonus(Rule.SHOOT_GET_DOWN, BonusKind.GET_DOWN)


def screen(position: Position, shooter: Id, target: Id) -> Id | None:
    """The miniature that the shot's misses may hit, if there is one."""
    table = position.table
    near = {*table.touching(target), *table.between(shooter, target)} - {shooter}
    seen = [other for other in near if table.sees(shooter, other)]
    return min(seen, key=lambda other: (round(table.gap(shooter, other), 3), other), default=None)
