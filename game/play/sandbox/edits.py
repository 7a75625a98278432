"""Changes to a position's miniatures. Each gives a state that a situation file can hold."""

import math
from itertools import count

from msgspec.structs import replace

from game.content.limits import MAX_MINIATURES
from game.content.situation_miniatures import point_on
from game.content.warband import under
from game.rules.destinations import require_room
from game.rules.dice import D10
from game.rules.fight_or_flight.working_memories import memories
from game.rules.game import heading
from game.rules.ids import Refusal
from game.rules.modules import hooks_of, position_of
from game.rules.names import plain
from game.rules.position import base_of
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Id, Miniature, Module, State, Status
from game.table import Point, Table


class InvalidEdit(Exception):
    """An edit cannot be made. Its text is a sentence for the player."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.rule = rule


def objection(table: Table, miniature: Miniature, at: Point) -> InvalidEdit | None:
    """Why a miniature may not stand at a spot, if the rules have a reason."""
    try:
        require_room(table, base_of(miniature, at))
    except Refusal as refusal:
        return InvalidEdit(refusal.reason, refusal.rule)
    return None


def recruit(state: State, key: str, profile: Profile, side: Side) -> Miniature:
    """A miniature that is not yet on the table, with an id and a name that nobody has."""
    ids = {*state.miniatures, *Side, ""}
    names = {m.name for m in state.miniatures.values()}
    suffixes = ("" if number == 1 else f" {number}" for number in count(1))
    suffix = next(
        s for s in suffixes if plain(key + s) not in ids and profile.name + s not in names
    )
    profile = under(profile, state.modules)
    return Miniature(plain(key + suffix), profile.name + suffix, side, profile, profile.wounds)


def put(state: State, miniature: Miniature) -> State:
    """The state with a miniature added or changed. Raises InvalidEdit."""
    if miniature.id not in state.miniatures and len(state.miniatures) >= MAX_MINIATURES:
        raise InvalidEdit(f"A table holds at most {MAX_MINIATURES} miniatures.")
    if unfit := objection(position_of(state).table, miniature, miniature.centre):
        raise unfit
    return tidied(state.having(miniature))


def judged(miniature: Miniature, modules: tuple[Module, ...]) -> Miniature:
    """A miniature on its feet or fallen, as its Wounds or F/F say."""
    if miniature.status is Status.DEAD or miniature.at is None:
        return miniature
    status = hooks_of(modules).status_by_harm(miniature)
    if status is miniature.status:
        return miniature
    return replace(miniature, status=status, has_fallen=status is not Status.STANDING)


def without(state: State, id: Id) -> State:
    """The state with no trace of a miniature."""
    rest = {other: m for other, m in state.miniatures.items() if other != id}
    return tidied(replace(state, miniatures=rest))


def tidied(state: State) -> State:
    """The state with no mention of an enemy or a skill that an edit has taken away."""

    def tidy(m: Miniature) -> Miniature:
        enemies = {id for id, other in state.miniatures.items() if other.side is not m.side}
        skills = {skill.id for skill in m.profile.skills}
        return replace(
            m,
            guard=m.guard if m.guard in enemies else None,
            ff=tuple(p for p in m.ff if p.controller is None or p.controller in enemies),
            cast=tuple(skill for skill in m.cast if skill in skills),
            spent=tuple(skill for skill in m.spent if skill in skills),
        )

    return state.having(*(judged(tidy(m), state.modules) for m in state.miniatures.values()))


def facing_the_enemy(state: State, miniature: Miniature) -> Miniature:
    """A miniature turned toward the nearest enemy, if there is one."""
    at = miniature.centre
    enemies = [m.at for m in state.standing(miniature.side.other) if m.at]
    nearest = min(enemies, key=lambda spot: math.dist(spot, at), default=None)
    return miniature if nearest is None else replace(miniature, heading=heading(at, nearest))


def on_side(miniature: Miniature, side: Side) -> Miniature:
    """A miniature that has changed sides, and its name too if that told its side."""
    told = f"{miniature.side.label} "
    renamed = miniature.name.startswith(told) and not miniature.profile.name.startswith(told)
    name = f"{side.label} {miniature.name.removeprefix(told)}" if renamed else miniature.name
    return replace(miniature, side=side, name=name)


def with_profile(state: State, id: Id, profile: Profile) -> State:
    """The state with a miniature given another profile. Raises InvalidEdit.

    The miniature keeps the Wounds that it had lost, and takes the profile's name if that is new.
    """
    working = under(profile, state.modules).skills
    if idle := [skill for skill in profile.skills if skill not in working]:
        raise InvalidEdit(f"{idle[0].name} needs Fight or Flight, which is off.")
    was = state[id]
    name = was.name if profile.name == was.profile.name else profile.name
    if name != was.name and any(m.name == name for m in state.miniatures.values()):
        raise InvalidEdit(f"Another miniature is called {name}.")
    lost = was.profile.wounds - was.wounds
    wounds = max(1, profile.wounds - lost) if was.wounds else 0
    known = {memory.key for memory in memories(profile)}
    ff = tuple(p if p.memory in known else replace(p, memory=None) for p in was.ff)
    return put(state, replace(was, name=name, profile=profile, wounds=wounds, ff=ff))


def with_ff(miniature: Miniature, points: int) -> Miniature:
    """A miniature with its latest F/F taken away, or with more on aimlines that have none."""
    miniature = replace(miniature, ff=miniature.ff[:points])
    while len(miniature.ff) < points:
        taken = {point.aimline for point in miniature.ff}
        aimline = min(set(range(1, D10 + 1)) - taken, default=1)
        miniature = replace(miniature, ff=(*miniature.ff, point_on(miniature, aimline)))
    return miniature


def with_aimline(miniature: Miniature, index: int, aimline: int) -> Miniature:
    """A miniature with one F/F moved to another aimline, where it replaces a memory."""
    before, (point, *after) = miniature.ff[:index], miniature.ff[index:]
    memory = point_on(replace(miniature, ff=(*before, *after)), aimline).memory
    return replace(miniature, ff=(*before, replace(point, aimline=aimline, memory=memory), *after))
