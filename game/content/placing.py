"""The miniatures of a situation file."""

import math
from functools import cache, partial
from typing import Annotated, Any

from msgspec import Meta, structs

from game.content.limits import MAX_MINIATURES, MAX_TABLE_INCHES
from game.content.reader import Reader, plain, suggestion
from game.content.shelf import Kind, Shelf
from game.content.warband import Warband, label, profile_of, read_warband, under
from game.rules.effects import TenSided
from game.rules.fight_or_flight.mind import working
from game.rules.game import heading
from game.rules.ids import Refusal
from game.rules.landing import require_room
from game.rules.memories import FF
from game.rules.position import base_of
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Id, Miniature, Mode, Module, Status
from game.table import Layout, Point, Table, rounded


class Placed(Profile, frozen=True, kw_only=True):
    """The keys of one miniature: any of a profile's, and these."""

    side: Side
    at: Point
    profile: str | None = None
    mode: Mode = Mode.AGGRESSIVE
    facing: Point | None = None
    wounds_left: Annotated[int, Meta(ge=0)] | None = None
    moved: bool = False
    shot_at: bool = False
    ff: Annotated[tuple[TenSided, ...], Meta(max_length=50)] = ()


def place_miniatures(
    raw: dict[str, Any], layout: Layout, modules: tuple[Module, ...], reader: Reader, shelf: Shelf
) -> dict[Id, Miniature]:
    """A file's miniatures, each on a legal spot. Raises BadFile."""
    if not 1 <= len(raw) <= MAX_MINIATURES:
        reader.note("miniatures", f"must hold from 1 to {MAX_MINIATURES} miniatures.")
        reader.finish()
    warband = cache(partial(_warband, reader, shelf))
    entries: dict[Id, Placed] = {}
    for id, keys in raw.items():
        place = f"miniatures.{id}"
        if not id or id in list(Side):
            reader.note(place, "needs another id: a script could not tell it from a side.")
        entry = reader.build(keys, Placed, place, {"name": label(id)})
        if entry is not None and entry.profile is not None:
            source, _, key = entry.profile.rpartition("/")
            profiles = warband(source, f"{place}.profile").profiles if source else {}
            if plain(key) not in profiles:
                hint = suggestion(key, profiles) if source else 'Write it as "warband/name".'
                reader.note(f"{place}.profile", f'there is no profile "{entry.profile}". {hint}')
                continue
            over = structs.asdict(profiles[plain(key)]) | {"name": entry.name}
            entry = reader.build(keys, Placed, place, over)
        if entry is not None:
            entries[id] = entry
    reader.finish()
    miniatures = {id: _miniature(id, entries, modules) for id in entries}
    _require_legal(miniatures, layout, reader)
    return miniatures


def _warband(reader: Reader, shelf: Shelf, name: str, place: str) -> Warband:
    return read_warband(shelf.find(Kind.WARBAND, name, reader.path, place))


def _miniature(id: Id, entries: dict[Id, Placed], modules: tuple[Module, ...]) -> Miniature:
    entry = entries[id]
    profile = under(profile_of(entry), modules)
    if profile.ranged and profile.sculpt == Profile().sculpt:
        profile = structs.replace(profile, sculpt="crossbow")
    enemies = [other.at for other in entries.values() if other.side is not entry.side]
    nearest = min(enemies, key=partial(math.dist, entry.at), default=entry.at)
    wounds = profile.wounds if entry.wounds_left is None else min(entry.wounds_left, profile.wounds)
    miniature = Miniature(
        id,
        profile.name,
        entry.side,
        profile,
        wounds,
        rounded(entry.at),
        heading(entry.at, entry.facing or nearest),
        entry.mode,
        moved=entry.moved,
        shot_at=entry.shot_at,
    )
    if Module.FIGHT_OR_FLIGHT not in modules:
        return miniature if wounds else _fallen(miniature, Status.WASTED)
    for aimline in entry.ff:
        memory = next((m.key for m in working(miniature) if m.aimline == aimline), None)
        miniature = structs.replace(miniature, ff=(*miniature.ff, FF(aimline, memory=memory)))
    overcome = len(miniature.ff) >= profile.vitality
    return _fallen(miniature, Status.INCAPACITATED) if overcome else miniature


def _fallen(miniature: Miniature, status: Status) -> Miniature:
    return structs.replace(miniature, status=status, has_fallen=True)


def _require_legal(miniatures: dict[Id, Miniature], layout: Layout, reader: Reader) -> None:
    table = Table(layout, ())
    for id, miniature in miniatures.items():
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
