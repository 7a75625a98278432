"""Events of attacks, wounds and skills."""

from enum import StrEnum

from game.rules import effects
from game.rules.events.base import Event
from game.rules.kinds import AttackKind, DefenceKind, HarmKind
from game.rules.profile import Skill
from game.rules.state import Id, Mode, State, Status
from game.table.layout import Point


class Weapon(StrEnum):
    """How an attack is made."""

    MELEE = "melee"
    SHOT = "shot"
    SKILL = "skill"


class Attacked(Event, frozen=True, tag="attacked"):
    """An attack is declared. Its target has yet to answer."""

    who: Id
    target: Id
    weapon: Weapon
    kind: AttackKind = AttackKind.ORDINARY


class Answered(Event, frozen=True, tag="answered"):
    """The target of an attack has chosen, and the dice follow."""

    who: Id
    attacker: Id
    kind: DefenceKind


class ShotAt(Event, frozen=True, tag="shot-at"):
    """A miniature has now been shot at this round."""

    who: Id

    def apply(self, state: State) -> State:
        return state.changing(self.who, shot_at=True)


class Unharmed(Event, frozen=True, tag="unharmed"):
    """Nothing of an attack got through."""

    who: Id
    by: Id


class Wounded(Event, frozen=True, tag="wounded"):
    """A miniature lost Wounds."""

    who: Id
    by: Id
    wounds: int
    wounds_left: int
    kind: HarmKind = HarmKind.ATTACK

    def apply(self, state: State) -> State:
        return state.changing(self.who, wounds=self.wounds_left)


class Healed(Event, frozen=True, tag="healed"):
    """A miniature regained Wounds."""

    who: Id
    wounds: int
    wounds_left: int

    def apply(self, state: State) -> State:
        return state.changing(self.who, wounds=self.wounds_left)


class Fell(Event, frozen=True, tag="fell"):
    """A miniature is no longer standing."""

    who: Id
    status: Status
    by: Id | None = None

    def apply(self, state: State) -> State:
        return state.changing(
            self.who, status=self.status, mode=Mode.DEFENSIVE, fleeing=False, has_fallen=True
        )


class SkillCast(Event, frozen=True, tag="skill-cast"):
    """A miniature cast a skill, on itself or another."""

    who: Id
    skill: Skill
    target: Id

    def apply(self, state: State) -> State:
        return state.changing(self.who, cast=(*state[self.who].cast, self.skill.id))


class SkillLasts(Event, frozen=True, tag="skill-lasts"):
    """A skill stays on a miniature until the round ends."""

    who: Id
    skill: Skill

    def apply(self, state: State) -> State:
        return state.changing(self.who, active_skills=(*state[self.who].active_skills, self.skill))


class TookEffect(Event, frozen=True, tag="took-effect"):
    """The moment came for one of a skill's effects. What it does follows."""

    who: Id
    target: Id
    skill: Skill
    effect: "effects.AnyEffect"


class Displaced(Event, frozen=True, tag="displaced"):
    """A miniature was moved by another. It has made no Move, and faces as it did."""

    who: Id
    by: Id
    path: tuple[Point, ...]

    def apply(self, state: State) -> State:
        return state.changing(self.who, at=self.path[-1])
