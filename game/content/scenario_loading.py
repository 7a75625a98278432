"""Turns a scenario into the state from which a game starts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from pathlib import Path

from msgspec.structs import replace

from game.content.fielding import fieldable, fill
from game.content.finder import ContentFinder, ContentKind
from game.content.maps import GameMap, read_map
from game.content.problems import BadFile, Problem
from game.content.reader import suggestion
from game.content.scenario import Force, Scenario
from game.content.warband import Warband, load_warband, read_warband, under
from game.rules.core.deployment import Deployment
from game.rules.missions import missions
from game.rules.modules import position_of
from game.rules.names import plain
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Miniature, Module, State
from game.table import ZONE_DEPTH, Base, Layout, Table
from game.table.default_deployment import line_up
from game.table.fair_objectives import with_control_points
from game.table.meeting import MEETING_WIDTH, meeting_zones
from game.table.objectives import objectives_reached


@dataclass(frozen=True)
class LoadedScenario:
    """A scenario with its files read."""

    scenario: Scenario
    map: GameMap
    warbands: dict[Side, Warband]
    state: State


def modules_in_play(chosen: tuple[Module, ...], avoidable: bool) -> tuple[Module, ...]:
    """The modules in a fixed order. Avoid Encounter is part of Withdrawal, so it brings that."""
    return tuple(m for m in Module if m in chosen or (avoidable and m is Module.WITHDRAWAL))


def load_scenario(scenario: Scenario, finder: ContentFinder) -> LoadedScenario:
    """Read a scenario's map and warbands, and set the game up. Raises BadFile."""
    paths = {side: finder.find(ContentKind.WARBAND, scenario.force(side).warband) for side in Side}
    warbands = {side: load_warband(path, finder) for side, path in paths.items()}
    return set_up_scenario(scenario, finder, warbands, paths)


def set_up_scenario(
    scenario: Scenario,
    finder: ContentFinder,
    warbands: dict[Side, Warband],
    paths: dict[Side, Path],
) -> LoadedScenario:
    """The same, with warbands that are already in hand. `paths` name them in any problem."""
    game_map = read_map(finder.find(ContentKind.MAP, scenario.map))
    state = starting_state(scenario, game_map.layout, warbands, paths)
    _require_bases_fit(state, paths, game_map.path)
    require_room_to_deploy(state, game_map.path, game_map.zones_drawn)
    _require_way_to_objectives(state, game_map.path)
    return LoadedScenario(scenario, game_map, warbands, state)


def starting_state(
    scenario: Scenario, table: Layout, warbands: dict[Side, Warband], paths: dict[Side, Path]
) -> State:
    """How a scenario starts on a table. Nothing here checks that the warbands can deploy."""
    mission = missions()[scenario.mission]
    layout = mission.lay_out(with_control_points(table) if mission.has_control_points else table)
    modules = modules_in_play(scenario.modules, scenario.avoidable)
    fielded = [
        miniature
        for side in Side
        for miniature in _field(side, scenario.force(side), warbands[side], paths[side])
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
        last_round=scenario.last_round,
        avoidable=scenario.avoidable,
        hardship=scenario.hardship,
        mission=mission.id,
    )
    if scenario.avoidable:
        state = _meeting(state)
    return mission.set_up(replace(state, tokens=mission.tokens(state.layout)))


def with_warband(scenario: Scenario, side: Side, name: str, finder: ContentFinder) -> Scenario:
    """A scenario with another warband in one side's places. Raises BadFile."""
    warband = read_warband(finder.find(ContentKind.WARBAND, name))
    force = Force(name, fill(scenario.force(side).field, warband))
    return replace(scenario, **{side.value: force})


def _field(side: Side, force: Force, warband: Warband, path: Path) -> list[Miniature]:
    known = fieldable(warband)
    for wanted in force.field:
        if wanted not in known:
            hint = suggestion(wanted, known)
            message = f'the scenario fields a "{wanted}", and no role or key here is that. {hint}'
            raise BadFile(Problem(path, "miniatures", message))
    keys = fill(force.field, warband) or warband.roster
    profiles = [warband.profiles[key] for key in keys]
    ids = _numbered([f"{side} {key}" for key in keys])
    names = _numbered([profile.name for profile in profiles])
    return [
        Miniature(plain(id), name, side, profile, profile.wounds)
        for id, name, profile in zip(ids, names, profiles, strict=True)
    ]


def _numbered(names: Sequence[str]) -> list[str]:
    """Names that all differ: repeats are numbered, passing over any number that is in use."""
    totals = Counter(map(plain, names))
    taken = {name for name, total in totals.items() if total == 1}
    distinct = []
    for name in names:
        if totals[plain(name)] > 1:
            name = next(f"{name} {n}" for n in count(1) if plain(f"{name} {n}") not in taken)
            taken.add(plain(name))
        distinct.append(name)
    return distinct


def _meeting(state: State) -> State:
    """An avoidable encounter, in the best zones that hold the warbands, or else the last.

    Where it is walls that leave no room near the centre, the map's own zones are used.
    """
    for zones in meeting_zones(state.layout):
        met = replace(state, layout=replace(state.layout, zones=zones))
        if not any(_too_small(met)) and not any(_stranded(met)):
            return met
    bare = replace(met, layout=replace(met.layout, terrain=()))
    return met if any(_too_small(bare)) or any(_too_small(state)) else state


def _too_small(state: State) -> Iterator[tuple[Side, int]]:
    """Each side, with each zone in which it does not fit."""
    zones = tuple(range(len(state.layout.zones)))
    for side in Side:
        deployment = Deployment(position_of(state), side, zones)
        offers = deployment.candidates()
        yield from ((side, offer.zone) for offer in offers if not deployment.allows(offer))


def _stranded(state: State) -> Iterator[tuple[Miniature, int]]:
    """For each side and zone, the smallest miniature that would be able to reach no objective."""
    zones = tuple(range(len(state.layout.zones)))
    for side, zone in product(Side, zones):
        spots = Deployment(position_of(state), side, zones).default_spots(zone)
        stuck = [
            state[id]
            for id, at in spots.items()
            if not objectives_reached(state.layout, at, state[id].radius)
        ]
        if stuck:
            yield min(stuck, key=lambda miniature: miniature.radius), zone


def _require_way_to_objectives(state: State, path: Path) -> None:
    problems = [
        Problem(
            path,
            f"deployment zone {zone + 1}",
            f"{stuck.name}, on a {stuck.profile.base:g} inch base, would be walled off from every "
            'objective. Widen the gaps, field smaller bases, or lower its "pixels_per_inch".',
        )
        for stuck, zone in _stranded(state)
    ]
    if problems:
        raise BadFile(*dict.fromkeys(problems))


def _require_bases_fit(state: State, warbands: dict[Side, Path], map: Path) -> None:
    """Raises BadFile if a base is too wide for a deployment zone, even one that is empty."""
    bare = Table(replace(state.layout, terrain=()), ())
    where = "an avoidable encounter" if state.avoidable else f"the map {map.stem}"
    remedy = "Make it smaller" + (
        "." if state.avoidable else ", or play on a map with deeper zones."
    )
    problems = []
    for side, path in warbands.items():
        widest = max(state.survivors(side), key=lambda m: m.radius).profile
        base = Base("", (0.0, 0.0), widest.base / 2, side)
        # If a zone has no room for a trooper either, the map is at fault.
        if widest.base > Profile().base and any(
            line_up(bare, [base], zone) is None for zone in state.layout.zones
        ):
            why = f"base = {widest.base:g} is too wide for a deployment zone of {where}."
            problems.append(Problem(path, widest.name, f"{why} {remedy}"))
    if problems:
        raise BadFile(*dict.fromkeys(problems))


def require_room_to_deploy(state: State, path: Path, zones_drawn: bool = True) -> None:
    """Raises BadFile unless each warband fits in each deployment zone."""
    problems = []
    remedy = "Enlarge it, or clear its terrain."
    if not zones_drawn:
        remedy = (
            'The game placed this zone. Draw two larger ones, of the class "deployment", or make '
            'the whole map larger by lowering its "pixels_per_inch".'
        )
    if state.avoidable:
        remedy = (
            f"An avoidable encounter deploys in zones of up to {ZONE_DEPTH:g} by {MEETING_WIDTH:g} "
            "inches beside the table's centre. Field fewer, or clear the terrain there."
        )
    for side, zone in _too_small(state):
        bases = [m.profile.base for m in state.standing(side)]
        size = f"{len(bases)}, on bases of up to {max(bases):g} inches,"
        message = f"{side.label}'s warband of {size} does not fit. {remedy}"
        problems.append(Problem(path, f"deployment zone {zone + 1}", message))
    if problems:
        raise BadFile(*problems)
