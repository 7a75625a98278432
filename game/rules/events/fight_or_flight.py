"""Events of Fight or Flight and of the campaign's interlude."""

from msgspec.structs import replace

from game.rules.events.base import Event
from game.rules.memories import FF, Cause, Hardship
from game.rules.profile import Skill
from game.rules.state import Id, Mode, State, Status


class Damaged(Event, frozen=True, tag="damaged"):
    """A miniature took damage, after its Block."""

    who: Id
    by: Id
    damage: int
    blocked: int
    total: int
    """Its damage so far this round."""
    injuries: int

    def apply(self, state: State) -> State:
        return state.changing(self.who, damage=self.total)


class Strained(Event, frozen=True, tag="strained"):
    """A skill strains its user."""

    who: Id
    skill: str
    cause: Cause


class Unstrained(Event, frozen=True, tag="unstrained"):
    """A miniature passed its roll for strain."""

    who: Id
    skill: str


class FFGained(Event, frozen=True, tag="ff-gained"):
    """A point of F/F landed."""

    who: Id
    point: FF
    replaces: str | None = None
    """The name of the memory that is now out of use."""

    def apply(self, state: State) -> State:
        return state.changing(self.who, ff=(*state[self.who].ff, self.point))


class FFLost(Event, frozen=True, tag="ff-lost"):
    """A point of F/F went."""

    who: Id
    index: int
    returns: str | None = None
    """The name of the memory that works again."""
    rested: bool = False

    def apply(self, state: State) -> State:
        ff = state[self.who].ff
        return state.changing(self.who, ff=ff[: self.index] + ff[self.index + 1 :])


class Survived(Event, frozen=True, tag="survived"):
    """A miniature passed a death roll."""

    who: Id


class Recovered(Event, frozen=True, tag="recovered"):
    """A miniature is no longer incapacitated."""

    who: Id

    def apply(self, state: State) -> State:
        return state.changing(self.who, status=Status.STANDING, mode=Mode.DEFENSIVE)


class InstinctTook(Event, frozen=True, tag="instinct-took"):
    """Instinct took over a miniature, and its owner chose."""

    who: Id
    fight: bool


class Carried(Event, frozen=True, tag="carried"):
    """A casualty was given a bearer, or left to straggle home."""

    who: Id
    by: Id | None


class Fatigued(Event, frozen=True, tag="fatigued"):
    """A survivor's fatigue, worked out."""

    who: Id
    hardship: Hardship
    loads: tuple[tuple[str, int], ...]
    """The name and the load of each thing carried that counts."""
    physique: int
    total: int


class Swapped(Event, frozen=True, tag="swapped"):
    """A working skill and a latent one changed places."""

    who: Id
    old: Skill
    new: Skill

    def apply(self, state: State) -> State:
        profile = state[self.who].profile
        skills = tuple(self.new if s.id == self.old.id else s for s in profile.skills)
        latent = tuple(self.old if s.id == self.new.id else s for s in profile.latent)
        return state.changing(self.who, profile=replace(profile, skills=skills, latent=latent))
