"""The sidebar's controls for the game as a whole."""

from collections.abc import Callable
from dataclasses import replace as redraft

from msgspec.structs import replace

from game.content.scenario import MOST_ROUNDS
from game.content.situation import Start, start_of
from game.play.sandbox import Sandbox, game
from game.rules.missions import missions
from game.rules.sides import Side, Tally
from game.rules.state import Module
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.form import Form, form

STARTS = {
    Start.TURN: "A turn",
    Start.ROUND: "A new round",
    Start.GATHER: "After surprise",
    Start.ROUND_END: "Round’s end",
    Start.GAME_END: "Game’s end",
}
MOST_SHOWN = 99
UNLOCK = "Lets you move and remove the map’s own terrain. The table is then drawn plainly."
AS_MAP = "Keeps the terrain, zones and Control Points, for any game to be played on."
AVOID = "Surprise and Avoid Encounter come before round 1, so start at a new round."


def draw_game_panel(
    ui: Ui, box: Box, sandbox: Sandbox, choose_map: Callable[[], None], save_map: Callable[[], None]
) -> None:
    """Map, mission, modules, turn, round, Soul dice and score."""
    with form(ui, box, "Game settings", id="game_settings") as rows:
        _map(rows, sandbox, choose_map)
        if kit.button(ui, rows.row(), "Save as a map", id="save_as_map", icon="save", tip=AS_MAP):
            save_map()
        titles = {id: mission.title for id, mission in missions().items()}
        chosen = rows.step("Mission", titles, sandbox.state.mission, id="mission")
        if chosen != sandbox.state.mission:
            sandbox.change(game.with_mission(sandbox.draft, chosen))
        rows.heading("Modules")
        for module in Module:
            on = module in sandbox.state.modules
            if rows.toggle(module.label, on, id=f"module/{module}") != on:
                sandbox.change(game.with_module(sandbox.draft, module, not on))
        if (
            rows.toggle("Avoid Encounter", sandbox.state.avoidable, AVOID, id="avoid_encounter")
            != sandbox.state.avoidable
        ):
            sandbox.edit(game.with_avoid(sandbox.state, not sandbox.state.avoidable))
        rows.heading("The moment")
        _moment(rows, sandbox)


def _map(rows: Form, sandbox: Sandbox, choose_map: Callable[[], None]) -> None:
    draft = sandbox.draft
    name = "Bare table" if draft.map is None else draft.map.name
    if kit.button(rows.ui, rows.row(38), f"Map: {name}", icon="map", id="map"):
        choose_map()
    locked = draft.map is not None and draft.map.painted_terrain
    if locked and kit.button(
        rows.ui, rows.row(), "Unlock its terrain", id="unlock_its_terrain", icon="lock", tip=UNLOCK
    ):
        sandbox.change(redraft(draft, map=None))


def _moment(rows: Form, sandbox: Sandbox) -> None:
    state, start = sandbox.state, start_of(sandbox.state)
    starts = {s: words for s, words in STARTS.items() if s in (Start.TURN, Start.ROUND, start)}
    state = game.beginning(state, rows.step("Start at", starts, start, id="start_at"))
    state = replace(state, turn=rows.side("Turn", state.turn, id="turn"))
    if Module.WITHDRAWAL in state.modules:  # It sets who declares first in the next round.
        state = replace(state, first=rows.side("Went first", state.first, id="went_first"))
    round = rows.number("Round", state.round, 1, MOST_ROUNDS, id="round")
    last = rows.number("Last round", state.last_round, state.round, MOST_ROUNDS, id="last_round")
    state = game.in_round(state, round, last)
    souls = _tally(rows, "Soul dice", state.souls)
    state = replace(state, souls=souls, score=_tally(rows, "Score", state.score))
    if state != sandbox.state:
        sandbox.edit(state)


def _tally(rows: Form, label: str, tally: Tally) -> Tally:
    for side, box in zip(Side, rows.field(label).columns(2, 6), strict=True):
        count = tally[side]
        name = f"{side.label}’s {label}"
        tally = tally.having(
            side,
            kit.number_stepper(
                rows.ui, box, name, count, 0, max(count, MOST_SHOWN), id=f"tally/{side}"
            ),
        )
        rows.ui.rect(box, None, palette.team(side).main, 1.5, 7)
    return tally
