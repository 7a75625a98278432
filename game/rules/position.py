"""A state with its geometry and its modules: what every rule looks at."""

from typing import TYPE_CHECKING

from game.rules.events import Event
from game.rules.modifiers import Modifiers
from game.rules.profile import Pool, Profile, Skill, Use
from game.rules.sides import Side, Tally
from game.rules.skill_totals import modifiers_of
from game.rules.state import Id, Miniature, Mode, State
from game.table import Base, Mover, Point, Table

if TYPE_CHECKING:
    from game.rules.hooks import RuleHooks


def base_of(miniature: Miniature, at: Point | None = None) -> Base:
    """A miniature's base, where it stands or at another spot."""
    spot = miniature.centre if at is None else at
    return Base(miniature.id, spot, miniature.radius, miniature.side, miniature.standing)


class Position:
    """An immutable view of one moment. Make the first with `modules.position_of`."""

    __slots__ = ("_shown", "_table", "hooks", "state")

    def __init__(self, state: State, hooks: "RuleHooks", before: "Position | None" = None) -> None:
        self.state = state
        self.hooks = hooks
        # An earlier table is patched, not rebuilt, so that it keeps the routes it has found.
        self._table: Table = Table(state.layout, ()) if before is None else before._table
        self._shown: dict[Id, Miniature] = {} if before is None else before._shown

    def __getitem__(self, id: Id) -> Miniature:
        return self.state.miniatures[id]

    def after(self, event: Event) -> "Position":
        """The position once an event has happened."""
        return Position(event.apply(self.state), self.hooks, self)

    def supposing(self, id: Id, **changes: object) -> "Position":
        """The position if a miniature were otherwise, such as `at` another spot."""
        return Position(self.state.changing(id, **changes), self.hooks, self)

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

    def lasting_skills(self, id: Id) -> tuple[Skill, ...]:
        """A miniature's passive skills, and those that have been cast on it and still hold."""
        miniature = self[id]
        passive = [s for s in self.hooks.profile(miniature).skills if s.use is Use.PASSIVE]
        return (*passive, *miniature.active_skills)

    def modifiers(self, id: Id) -> Modifiers:
        """What those skills change about it, added up."""
        return modifiers_of(*self.lasting_skills(id))

    def profile(self, id: Id, extra_dice: int = 0) -> Profile:
        """A miniature's profile as it works now, after modules and skills."""
        total = self.modifiers(id)
        if extra_dice:
            total = total.plus(Modifiers(dice=extra_dice))
        changed = total.move or total.dice or total.range
        return self.hooks.profile(self[id], total if changed else None)

    def pool(self, id: Id, mode: Mode | None = None, extra_dice: int = 0) -> Pool:
        """The pool of a miniature's present mode, or of the one given."""
        profile = self.profile(id, extra_dice)
        aggressive = (mode or self[id].mode) is Mode.AGGRESSIVE
        return profile.aggressive if aggressive else profile.defensive

    def mover(self, id: Id, allowance: float) -> Mover:
        """A miniature about to move, with whatever special ways of moving it has."""
        ways = self.modifiers(id)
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
