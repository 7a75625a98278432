"""A state with its geometry and its modules: what every rule looks at."""

from math import dist
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.rules.events import Event
from game.rules.modifiers import Forbidden, Halved, Modifiers, half
from game.rules.parts.conditions import Parties
from game.rules.profile import Aim, Pool, Profile, Skill, Use
from game.rules.recipients import aura_covers
from game.rules.sides import Side, Tally
from game.rules.skill_holders import SkillHolders
from game.rules.skill_totals import modifiers_of
from game.rules.state import Id, Miniature, Mode, State
from game.table import Base, Mover, Point, Table

if TYPE_CHECKING:
    from game.rules.hooks import RuleHooks


def base_of(miniature: Miniature, at: Point | None = None) -> Base:
    """A miniature's base, where it stands or at another spot."""
    spot = miniature.centre if at is None else at
    return Base(miniature.id, spot, miniature.radius, miniature.side, miniature.standing)


def _hampered(profile: Profile, total: Modifiers) -> Profile:
    """A profile with what skills halve halved, and with no Move if they forbid moving."""
    if Forbidden.MOVING in total.forbidden:
        profile = replace(profile, move=0.0)
    if Halved.MOVE in total.halved:
        profile = replace(profile, move=profile.move / 2)
    if Halved.RANGE in total.halved and profile.range is not None:
        profile = replace(profile, range=profile.range / 2)
    if Halved.DICE in total.halved:
        fresh, spent = (
            Pool(half(p.dice), p.target) for p in (profile.aggressive, profile.defensive)
        )
        profile = replace(profile, aggressive=fresh, defensive=spent)
    return profile


class Position:
    """An immutable view of one moment. Make the first with `modules.position_of`."""

    __slots__ = ("_lasting", "_shown", "_table", "holders", "hooks", "state")

    def __init__(self, state: State, hooks: "RuleHooks", before: "Position | None" = None) -> None:
        self.state = state
        self.hooks = hooks
        # An earlier table is patched, not rebuilt, so that it keeps the routes it has found.
        self._table: Table = Table(state.layout, ()) if before is None else before._table
        self._shown: dict[Id, Miniature] = {} if before is None else before._shown
        self._lasting: dict[tuple[Id, Id | None], tuple[Skill, ...]] = {}
        self.holders: SkillHolders = SkillHolders.of(state) if before is None else before.holders

    def __getitem__(self, id: Id) -> Miniature:
        return self.state.miniatures[id]

    def after(self, event: Event) -> "Position":
        """The position once an event has happened."""
        return Position(event.apply(self.state), self.hooks, self)

    def supposing(self, id: Id, **changes: object) -> "Position":
        """The position if a miniature were otherwise, such as `at` another spot."""
        supposed = Position(self.state.changing(id, **changes), self.hooks, self)
        if "profile" in changes:
            supposed.holders = SkillHolders.of(supposed.state)
        return supposed

    def supposing_moved(self, id: Id, to: Point, far: float | None = None) -> "Position":
        """The position if a miniature had gone so far to a spot, or else straight there."""
        miniature = self[id]
        if to == miniature.at:
            return self
        so_far = miniature.travelled + (dist(miniature.centre, to) if far is None else far)
        travelled = round(so_far, 3) if self.holders.counts_inches else 0.0
        return self.supposing(id, at=to, moved=True, travelled=travelled)

    @property
    def table(self) -> Table:
        """The geometry of this moment."""
        miniatures, shown = self.state.miniatures, self._shown
        if miniatures is not shown:
            for miniature in [m for id, m in miniatures.items() if shown.get(id) is not m]:
                self._show(miniature, shown.get(miniature.id))
            self._shown = miniatures
        return self._table

    def _show(self, now: Miniature, was: Miniature | None) -> None:
        if was is not None and (was.at, was.status) == (now.at, now.status):
            return
        if now.at is not None:
            self._table = self._table.placed(base_of(now))
        elif was is not None and was.at is not None:
            self._table = self._table.without(now.id)

    def name(self, id: Id) -> str:
        """What a sentence calls a miniature."""
        return self[id].name

    def lasting_skills(self, id: Id, other: Id | None = None) -> tuple[Skill, ...]:
        """The skills that now work on a miniature: its passive ones, auras, and those cast on it.

        `other` is the enemy that it is fighting, which a passive skill's conditions may ask about.
        """
        if (known := self._lasting.get((id, other))) is None:
            known = self._lasting[id, other] = self._find_lasting_skills(id, other)
        return known

    def _find_lasting_skills(self, id: Id, other: Id | None) -> tuple[Skill, ...]:
        miniature = self[id]
        passive = [
            skill
            for skill in self.hooks.profile(miniature).skills
            if skill.use is Use.PASSIVE and skill.aim is Aim.SELF
            if not skill.conditions
            or all(each.holds(self, Parties(id, other)) for each in skill.conditions)
        ]
        auras = self.auras_on(id, other) if self.holders.auras else ()
        return (*passive, *auras, *miniature.active_skills)

    def auras_on(self, id: Id, other: Id | None = None) -> tuple[Skill, ...]:
        """The auras that cover a miniature. Two of one name from one side do not add up."""
        covering = {
            (self[owner].side, skill.id): skill
            for owner in self.holders.auras
            for skill in self.hooks.profile(self[owner]).skills
            if skill.is_aura and aura_covers(self, skill, Parties(owner, other, target=id))
        }
        return tuple(covering.values())

    def marks(self, id: Id) -> frozenset[str]:
        """The marks on a miniature. Only a skill that was cast on it gives one."""
        return modifiers_of(*self[id].active_skills).marks

    def modifiers(self, id: Id, other: Id | None = None) -> Modifiers:
        """What the skills that work on a miniature change about it, added up."""
        return modifiers_of(*self.lasting_skills(id, other))

    def profile(self, id: Id, extra_dice: int = 0, other: Id | None = None) -> Profile:
        """A miniature's profile as it works now, after modules and skills."""
        total = self.modifiers(id, other)
        if extra_dice:
            total = total.plus(Modifiers(dice=extra_dice))
        changed = total.move or total.dice or total.range
        profile = self.hooks.profile(self[id], total if changed else None)
        return _hampered(profile, total) if total.halved or total.forbidden else profile

    def pool(
        self, id: Id, mode: Mode | None = None, extra_dice: int = 0, other: Id | None = None
    ) -> Pool:
        """The pool of a miniature's present mode, or of the one given."""
        profile = self.profile(id, extra_dice, other)
        aggressive = (mode or self[id].mode) is Mode.AGGRESSIVE
        return profile.aggressive if aggressive else profile.defensive

    def mover(self, id: Id, allowance: float) -> Mover:
        """A miniature about to move, with whatever special ways of moving it has."""
        ways = self.modifiers(id)
        if Forbidden.MOVING in ways.forbidden:
            allowance = 0.0
        return self.table.mover(id, allowance, ignores=ways.ignores, flying=ways.flying)

    def wounds_left(self, id: Id) -> int:
        """What a miniature counts for where the rules compare Wounds."""
        return 0 if self[id].fallen else self.hooks.wounds_left(self[id])

    def strength(self) -> Tally:
        """Each side's Wounds left."""
        return Tally(*(sum(self.wounds_left(m.id) for m in self.state.survivors(s)) for s in Side))

    def is_enemy(self, id: Id, other: Id) -> bool:
        """Whether `other` is a standing enemy on the table. It may be any text at all."""
        them = self.state.miniatures.get(other)
        if them is None or them.at is None:
            return False
        return them.standing and them.side is not self[id].side

    def enemies_touching(self, id: Id, at: Point | None = None) -> list[Id]:
        """The standing enemies that a miniature touches, or would at a spot."""
        side = self[id].side
        return [other for other in self.table.touching(id, at) if self[other].side is not side]

    def engaged(self, id: Id) -> bool:
        """Whether a miniature touches a standing enemy."""
        return bool(self.enemies_touching(id))

    def within(self, id: Id, gap: float, side: Side) -> list[Id]:
        """A side's other standing miniatures that are roughly within a gap, erring on more."""
        miniature = self[id]
        near = self.table.near(miniature.centre, gap + miniature.radius + 0.1)
        return [o for o in near if o != id and self[o].side is side and self[o].standing]

    def enemies_within(self, id: Id, gap: float) -> list[Id]:
        """The standing enemies that are roughly within a gap, erring on more."""
        return self.within(id, gap, self[id].side.other)
