"""Turns a scenario into the state from which a game starts."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from game.content.maps import GameMap, read_map
from game.content.problems import BadFile, Problem
from game.content.reader import suggestion
from game.content.scenario import Force, Scenario
from game.content.shelf import Kind, Shelf
from game.content.warband import Warband, read_warband, under
from game.rules.core.deployment import Deployment
from game.rules.modules import position_of
from game.rules.profile import plain
from game.rules.sides import Side
from game.rules.state import Miniature, Module, State
from game.table import ZONE_DEPTH, Layout, Outline, rectangle

MEETING_GAP = 8.0
MEETING_WIDTH = 20.0


@dataclass(frozen=True)
class Muster:
    """A scenario with its files read."""

    scenario: Scenario
    map: GameMap
    warbands: dict[Side, Warband]
    state: State


def modules_in_play(chosen: tuple[Module, ...], avoidable: bool) -> tuple[Module, ...]:
    """The modules in a fixed order. Avoid Encounter is part of Withdrawal, so it brings that."""
    return tuple(m for m in Module if m in chosen or (avoidable and m is Module.WITHDRAWAL))


def meeting_zones(layout: Layout) -> tuple[Outline, ...]:
    """The fixed zones of an avoidable encounter, on each side of the table's centre."""
    x, y = layout.width / 2, layout.height / 2
    top, bottom = max(0.0, y - MEETING_WIDTH / 2), min(layout.height, y + MEETING_WIDTH / 2)
    near, far = MEETING_GAP / 2, MEETING_GAP / 2 + ZONE_DEPTH
    return rectangle(x - far, top, x - near, bottom), rectangle(x + near, top, x + far, bottom)


def muster(scenario: Scenario, shelf: Shelf) -> Muster:
    """Read a scenario's map and warbands, and set the game up. Raises BadFile."""
    game_map = read_map(shelf.find(Kind.MAP, scenario.map))
    layout, modules = game_map.layout, modules_in_play(scenario.modules, scenario.avoidable)
    if scenario.avoidable:
        layout = replace(layout, zones=meeting_zones(layout))
    paths = {side: shelf.find(Kind.WARBAND, scenario.force(side).warband) for side in Side}
    warbands = {side: read_warband(path) for side, path in paths.items()}
    fielded = [
        miniature
        for side, warband in warbands.items()
        for miniature in _field(side, scenario.force(side), warband, paths[side])
    ]
    names = Counter(m.name for m in fielded)
    miniatures = {
        m.id: replace(
            m,
            name=m.name if names[m.name] == 1 else f"{m.side.label} {m.name}",
            profile=under(m.profile, modules),
        )
        for m in fielded
    }
    state = State(
        layout,
        miniatures,
        owners=(None,) * len(layout.control_points),
        modules=modules,
        last_round=scenario.rounds,
        avoidable=scenario.avoidable,
        hardship=scenario.hardship,
    )
    require_room(state, game_map.path)
    return Muster(scenario, game_map, warbands, state)


def fieldable(warband: Warband) -> dict[str, str]:
    """The roles and keys by which a scenario may field its profiles, and the key of each."""
    roles = {plain(profile.role): key for key, profile in reversed(warband.profiles.items())}
    return roles | {key: key for key in warband.profiles}


def _field(side: Side, force: Force, warband: Warband, path: Path) -> list[Miniature]:
    known = fieldable(warband)
    for wanted in force.field:
        if wanted not in known:
            hint = suggestion(wanted, filter(None, known))
            message = f'the scenario fields a "{wanted}", and no role or key here is that. {hint}'
            raise BadFile(Problem(path, "miniatures", message))
    keys = [known[wanted] for wanted in force.field] or warband.roster
    totals, so_far, fielded = Counter(keys), Counter[str](), []
    for key in keys:
        so_far[key] += 1
        profile, number = warband.profiles[key], f" {so_far[key]}" * (totals[key] > 1)
        id = plain(f"{side} {key}{number}")
        fielded.append(Miniature(id, profile.name + number, side, profile, profile.wounds))
    return fielded


def require_room(state: State, path: Path) -> None:
    """Raises BadFile unless each warband fits in each deployment zone."""
    zones, problems = tuple(range(len(state.layout.zones))), []
    remedy = "Enlarge it, or clear its terrain."
    if state.avoidable:
        remedy = (
            f"An avoidable encounter deploys in zones of {ZONE_DEPTH:g} by {MEETING_WIDTH:g} "
            "inches beside the table's centre. Field fewer, or clear the terrain there."
        )
    for side in Side:
        deployment = Deployment(position_of(state), side, zones)
        for offer in deployment.candidates():
            if not deployment.allows(offer):
                message = f"{side.label}'s warband does not fit. {remedy}"
                problems.append(Problem(path, f"deployment zone {offer.zone + 1}", message))
    if problems:
        raise BadFile(*problems)
