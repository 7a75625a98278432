"""Events of attacks, wounds and skills."""

from enum import StrEnum

from game.rules import effects
from game.rules.events.base import Event
from game.rules.kinds import AttackKind, DefenceKind, HarmKind
from game.rules.profile import ActiveSkill, Skill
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
        return _used(state, self.who, self.skill)


class SkillTriggered(Event, frozen=True, tag="skill-triggered"):
    """The moment came for a skill with nothing to pay or to choose."""

    who: Id
    skill: Skill
    target: Id

    def apply(self, state: State) -> State:
        return _used(state, self.who, self.skill)


def _used(state: State, who: Id, skill: Skill) -> State:
    user = state[who]
    spent = (*user.spent, skill.id) if skill.per_game else user.spent
    return state.changing(who, cast=(*user.cast, skill.id), spent=spent)


class SkillLasts(Event, frozen=True, tag="skill-lasts"):
    """A skill stays on a miniature, for as long as it says."""

    who: Id
    skill: Skill
    by: Id | None = None
    undo: tuple[int, ...] = ()

    def apply(self, state: State) -> State:
        active = ActiveSkill.of(self.skill, self.by, self.undo)
        return state.changing(self.who, active_skills=(*state[self.who].active_skills, active))


class SkillEnded(Event, frozen=True, tag="skill-ended"):
    """A skill on a miniature is over. Those that last a round end with it, unannounced."""

    who: Id
    place: int
    """Which of the skills on it, counted from 0."""

    def apply(self, state: State) -> State:
        active = state[self.who].active_skills
        rest = *active[: self.place], *active[self.place + 1 :]
        return state.changing(self.who, active_skills=rest)


class Foiled(Event, frozen=True, tag="foiled"):
    """A skill has left an attack or a Charge impossible."""

    who: Id
    target: Id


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
