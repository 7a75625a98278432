"""What is going on at a moment, beyond what the state holds: a Charge, an attack, their dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.core.charge_route import falling_short
from game.rules.events import Event
from game.rules.events.combat import Answered, Attacked, ShotAt, SkillCast, Weapon
from game.rules.events.movement import (
    Ambushed,
    ChargeDeclared,
    Moved,
    MoveDeclared,
    Redirected,
    Stayed,
)
from game.rules.events.rounds import (
    Activated,
    Deployed,
    ModeChanged,
    Rolled,
    RoundEnded,
    StepBegan,
)
from game.rules.events.withdrawal import FreeAttack, Withdrew
from game.rules.kinds import MoveKind, RollPurpose
from game.rules.modules import position_of
from game.rules.state import Id, State
from game.rules.wording import inches
from game.table import Point
from game.ui.board import paths
from game.ui.board.marks import Arrow, Label, Mark, Origin, Ring
from game.ui.kit import palette

MOST_ROLLS = 3


@dataclass(frozen=True)
class OngoingAction:
    """Folded from events, as a state is."""

    charge: ChargeDeclared | None = None
    first_leg: Moved | None = None
    attack: Attacked | None = None
    rolls: tuple[Rolled, ...] = ()
    """What the dice tray shows."""
    settled: bool = False
    """Whether those rolls are left over from an action that has ended, for the next to sweep."""
    subject: Id | None = None
    """The miniature that acted last."""
    after_flight: State | None = field(default=None, compare=False)
    """The table as the target of the Charge has left it."""

    def after(self, event: Event, state: State) -> "OngoingAction":
        """The action once an event has happened, given the state before it."""
        match event:
            case StepBegan() | Withdrew():
                return OngoingAction(rolls=self.rolls, settled=True, subject=self.subject)
            case Deployed() | RoundEnded() | MoveDeclared():
                return OngoingAction(subject=self.subject)
            case Activated(who=who):
                # A side's last miniature is activated unasked: too soon to sweep the dice away.
                unasked = len(state.aggressive(state[who].side)) == 1
                return OngoingAction(rolls=self.rolls if unasked else (), settled=True, subject=who)
            case ChargeDeclared(who=who):
                return OngoingAction(event, subject=who)
            case Moved(kind=MoveKind.FIRST_LEG):
                return replace(self, first_leg=event)
            case Moved(who=who) | Stayed(who=who) | Redirected(who=who) if self._charges(who):
                return replace(self, charge=None, first_leg=None)
            case Moved(who=who) if self.charge is not None and who == self.charge.target:
                return replace(self, after_flight=event.apply(state), attack=None)
            case Attacked(who=who) if self.charge is not None and not self._charges(who):
                return replace(self, attack=event, subject=who)  # The Charge goes on after it.
            case Attacked(who=who):
                return OngoingAction(attack=event, rolls=self._current, subject=who)
            case FreeAttack(rule=rule, who=who, target=target):
                distances = tuple(roll for roll in self._current if roll.target is None)
                attack = Attacked(rule, who, target, Weapon.MELEE)
                return replace(self, attack=attack, rolls=distances)
            case Rolled(purpose=RollPurpose.INITIATIVE):
                # Withdrawals, with their free attacks, come earlier in the same step.
                rival = [
                    r for r in self._current if r.purpose is event.purpose and r.side != event.side
                ]
                return OngoingAction(rolls=(*rival, event), subject=self.subject)
        return self._noting(event)

    def _noting(self, event: Event) -> "OngoingAction":
        match event:
            case Answered():
                return replace(self, rolls=())
            case ModeChanged():
                return replace(self, attack=None)
            case Moved(kind=kind) if kind is not MoveKind.UNDER_FIRE:  # That shot is yet to come.
                return replace(self, attack=None)
            case ShotAt() if self.charge is not None:
                return replace(self, attack=None)
            case Ambushed(who=who) | SkillCast(who=who):
                return replace(self, subject=who)
            case Rolled():
                kept = [roll for roll in self._current if not _supersedes(event, roll)]
                if len(kept) == MOST_ROLLS:  # The pools of a combat outlast its lesser rolls.
                    kept.remove(min(kept, key=lambda roll: roll.target is not None))
                return replace(self, rolls=(*kept, event), settled=False)
        return self

    @property
    def _current(self) -> tuple[Rolled, ...]:
        return () if self.settled else self.rolls

    def _charges(self, who: Id) -> bool:
        return self.charge is not None and self.charge.who == who

    def attack_marks(self, state: State) -> Iterator[Mark]:
        """Who is attacking whom."""
        if self.attack is not None:
            who, target = state[self.attack.who], state[self.attack.target]
            if who.at and target.at and target.standing:
                yield Ring(target.id, "target")
                trim = who.radius + 0.3, target.radius + 0.4
                colour = palette.team(who.side).light
                yield Arrow((who.at, target.at), colour, "dotted", trim=trim, width=4)

    def charge_marks(self, state: State) -> Iterator[Mark]:
        """How far a Charge has come, and how far it has still to go."""
        if self.charge is None:
            return
        charger, leg = state[self.charge.who], self.first_leg
        team, radius = palette.team(charger.side), charger.radius
        colour = palette.mix(team.main, team.light, 0.3)
        if leg is None:
            yield Arrow(self.charge.path, colour, "dashed", trim=(radius + 0.3, -radius))
            yield Ring(self.charge.target, "target")
            return
        if paths.length(leg.path) > 2 * radius:
            yield Origin(leg.path[0], radius, charger.side)
            yield Arrow(leg.path, colour, trim=(radius, radius + 0.35), width=6)
            yield Label(_beside(leg.path), "advanced", colour, strong=inches(leg.cost))
        if self.left > 0 and paths.length(rest := self._onward) > 0:
            yield Arrow(rest, colour, "dashed", trim=(radius + 0.35, -radius))
            yield Label(_beside(rest), "left", colour, strong=inches(self.left))

    @property
    def left(self) -> float:
        """The second leg of the Charge."""
        return 0 if self.first_leg is None else self.first_leg.allowance - self.first_leg.cost

    @cached_property
    def _onward(self) -> Sequence[Point]:
        """As much of the way to the target as the second leg covers."""
        charge, leg, state = self.charge, self.first_leg, self.after_flight
        assert charge is not None
        assert leg is not None
        if state is None:
            come = paths.length(leg.path)
            return paths.stretch(charge.path, come, come + self.left)
        position = position_of(state)
        route = falling_short(position, position.mover(charge.who, self.left), charge.target)
        return leg.path[-1:] if route is None else route.points


def _supersedes(new: Rolled, old: Rolled) -> bool:
    """The same roll again does, and so does a side's roll for something else."""
    if new.who is None and old.who is None and new.purpose is not old.purpose:
        return True
    return (new.purpose, new.side, new.who) == (old.purpose, old.side, old.who)


def _beside(path: Sequence[Point]) -> Point:
    x, y = paths.along(path, paths.length(path) * 0.45)
    upright = abs(path[-1][1] - path[0][1]) > abs(path[-1][0] - path[0][0])
    return (x + 1.9, y) if upright else (x, y + 0.9)
