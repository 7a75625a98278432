"""The miniatures of a situation file."""

import math
from collections.abc import Iterator
from functools import cache, partial
from typing import Annotated, Any

from msgspec import Meta, structs

from game.content.finder import ContentFinder, ContentKind
from game.content.limits import MAX_MINIATURES, MAX_TABLE_INCHES
from game.content.reader import Reader, suggestion
from game.content.warband import Warband, label, load_warband, profile_of, under
from game.rules.amounts import TenSided
from game.rules.destinations import require_room
from game.rules.fight_or_flight.working_memories import memories, working
from game.rules.game import heading
from game.rules.ids import Refusal
from game.rules.memories import FF
from game.rules.modules import hooks_of
from game.rules.names import plain
from game.rules.parts.limits import MOST_A_ROUND
from game.rules.position import base_of
from game.rules.profile import MOST_SKILLS, MOST_WARBAND_SKILLS, ActiveSkill, Profile
from game.rules.sides import Side
from game.rules.state import Id, Miniature, Mode, Module, OffTable, Status
from game.table import Layout, Point, Table, rounded

MOST_FF = 50
MOST_USES = (MOST_SKILLS + MOST_WARBAND_SKILLS) * MOST_A_ROUND


class MiniatureEntry(Profile, frozen=True, kw_only=True):
    """The keys of one miniature: any of a profile's, and these."""

    side: Side
    at: Point | None = None
    off_table: OffTable | None = None
    profile: str | None = None
    called: Annotated[str, Meta(min_length=1, max_length=80)] | None = None
    mode: Mode = Mode.AGGRESSIVE
    facing: Point | None = None
    heading: Annotated[float, Meta(ge=-360, le=360)] | None = None
    state: Status | None = None
    has_fallen: bool | None = None
    wounds_left: Annotated[int, Meta(ge=0)] | None = None
    moved: bool = False
    shot_at: bool = False
    cast: Annotated[tuple[str, ...], Meta(max_length=MOST_USES)] = ()
    spent: Annotated[tuple[str, ...], Meta(max_length=MOST_USES)] = ()
    travelled: Annotated[float, Meta(ge=0)] = 0
    under: Annotated[tuple[ActiveSkill, ...], Meta(max_length=MAX_MINIATURES)] = ()
    withdrew: bool = False
    fled: bool = False
    guard: Id | None = None
    ff: Annotated[tuple[TenSided | FF, ...], Meta(max_length=MOST_FF)] = ()
    damage_taken: Annotated[int, Meta(ge=0)] = 0


def place_miniatures(
    raw: dict[str, Any],
    layout: Layout,
    modules: tuple[Module, ...],
    reader: Reader,
    finder: ContentFinder,
) -> dict[Id, Miniature]:
    """A file's miniatures, each on a legal spot. Raises BadFile."""
    entries = read_entries(raw, reader, finder)
    miniatures = {id: _miniature(id, entries, modules) for id in entries}
    for id, miniature in miniatures.items():
        for key, problem in _problems(miniature, miniatures, modules):
            reader.note(f"miniatures.{id}{key}", problem)
    reader.finish()
    _require_legal(miniatures, layout, reader)
    return miniatures


def read_entries(
    raw: dict[str, Any], reader: Reader, finder: ContentFinder
) -> dict[Id, MiniatureEntry]:
    """Each miniature's keys, over those of any profile that it names. Raises BadFile."""
    if not 1 <= len(raw) <= MAX_MINIATURES:
        reader.note("miniatures", f"must hold from 1 to {MAX_MINIATURES} miniatures.")
        reader.finish()
    warband = cache(partial(_warband, reader, finder))
    entries: dict[Id, MiniatureEntry] = {}
    for id, keys in raw.items():
        place = f"miniatures.{id}"
        if not id or id in list(Side):
            reader.note(place, "needs another id: a script could not tell it from a side.")
        entry = reader.build(keys, MiniatureEntry, place, {"name": label(id)})
        if entry is not None and entry.profile is not None:
            source, _, key = entry.profile.rpartition("/")
            profiles = warband(source, f"{place}.profile").profiles if source else {}
            if plain(key) not in profiles:
                hint = suggestion(key, profiles) if source else 'Write it as "warband/name".'
                reader.note(f"{place}.profile", f'there is no profile "{entry.profile}". {hint}')
                continue
            over = structs.asdict(profiles[plain(key)]) | {"name": entry.name}
            entry = reader.build(keys, MiniatureEntry, place, over)
        if entry is not None:
            sculpted = entry.profile is not None or "sculpt" in map(plain, keys)
            entries[id] = entry if sculpted else _sculpted(entry)
    reader.finish()
    return entries


def _warband(reader: Reader, finder: ContentFinder, name: str, place: str) -> Warband:
    return load_warband(finder.find(ContentKind.WARBAND, name, reader.path, place), finder)


def _sculpted(entry: MiniatureEntry) -> MiniatureEntry:
    """A ranged miniature with no sculpt of its own should not look like a swordsman."""
    return structs.replace(entry, sculpt="crossbow") if entry.range else entry


def _miniature(id: Id, entries: dict[Id, MiniatureEntry], modules: tuple[Module, ...]) -> Miniature:
    entry = entries[id]
    profile = under(profile_of(entry), modules)
    wounds = profile.wounds if entry.wounds_left is None else min(entry.wounds_left, profile.wounds)
    miniature = Miniature(
        id,
        entry.called or profile.name,
        entry.side,
        profile,
        wounds,
        None if entry.at is None else rounded(entry.at),
        _heading(entry, entries),
        entry.mode,
        moved=entry.moved,
        shot_at=entry.shot_at,
        cast=tuple(map(plain, entry.cast)),
        spent=tuple(map(plain, entry.spent)),
        travelled=entry.travelled,
        active_skills=entry.under,
        withdrew=entry.withdrew,
        fled=entry.fled,
        guard=entry.guard and plain(entry.guard),
        damage=entry.damage_taken,
        off_table=entry.off_table,
    )
    for point in entry.ff if Module.FIGHT_OR_FLIGHT in modules else ():
        landed = point_on(miniature, point) if isinstance(point, int) else _as_compared(point)
        miniature = structs.replace(miniature, ff=(*miniature.ff, landed))
    status = entry.state or hooks_of(modules).status_by_harm(miniature)
    has_fallen = status is not Status.STANDING if entry.has_fallen is None else entry.has_fallen
    return structs.replace(miniature, status=status, has_fallen=has_fallen)


def point_on(miniature: Miniature, aimline: int) -> FF:
    """An injury on an aimline, in place of the first memory that works there."""
    return FF(
        aimline, memory=next((m.key for m in working(miniature) if m.aimline == aimline), None)
    )


def _as_compared(point: FF) -> FF:
    controller = point.controller and plain(point.controller)
    return structs.replace(
        point, memory=point.memory and point.memory.lower(), controller=controller
    )


def _heading(entry: MiniatureEntry, entries: dict[Id, MiniatureEntry]) -> float:
    if entry.heading is not None or entry.at is None:
        return (entry.heading or 0.0) % 360
    enemies = [other.at for other in entries.values() if other.at and other.side is not entry.side]
    nearest = min(enemies, key=partial(math.dist, entry.at), default=entry.at)
    return heading(entry.at, entry.facing or nearest)


def _problems(
    miniature: Miniature, everyone: dict[Id, Miniature], modules: tuple[Module, ...]
) -> Iterator[tuple[str, str]]:
    """What no game could have led to: a key, and what is wrong with it."""
    if miniature.at is None and miniature.standing:
        yield "", 'needs the key "at".'
    if miniature.at is not None and miniature.off_table is not None:
        yield ".off_table", 'cannot go with "at".'
    possible = {hooks_of(modules).status_by_harm(miniature)}
    if Module.FIGHT_OR_FLIGHT in modules:
        # One that is off the table may be sitting out, by the measure between encounters.
        possible |= {Status.DEAD} if miniature.at else {Status.DEAD, Status.INCAPACITATED}
    if miniature.status not in possible:
        yield ".state", f"does not suit its Wounds or F/F. {suggestion('', sorted(possible))}"
    named = [(".guard", miniature.guard), *((".ff", point.controller) for point in miniature.ff)]
    for key, other in named:
        if other is not None and other not in everyone:
            yield key, f'"{other}" is not a miniature here. {suggestion(other, everyone)}'
    known = [memory.key for memory in memories(miniature.profile)]
    for point in miniature.ff:
        if point.memory is not None and point.memory not in known:
            yield (
                ".ff",
                f'"{point.memory}" is not one of its memories. {suggestion(point.memory, known)}',
            )


def _require_legal(miniatures: dict[Id, Miniature], layout: Layout, reader: Reader) -> None:
    table = Table(layout, ())
    for id, miniature in miniatures.items():
        if miniature.at is None:
            continue
        base = base_of(miniature)
        if max(map(abs, base.at)) > MAX_TABLE_INCHES:
            reader.note(f"miniatures.{id}.at", "is off the table.")
            continue
        try:
            require_room(table, base)
        except Refusal as refusal:
            reader.note(f"miniatures.{id}.at", f"{refusal} ({refusal.rule}) Move it.")
        else:
            table = table.placed(base)
    reader.finish()
