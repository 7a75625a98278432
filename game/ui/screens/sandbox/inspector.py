"""The sidebar's controls for whatever is selected."""

from functools import partial

from msgspec.structs import replace

from game.play.narration.terms import describe_effects, skill_text
from game.play.sandbox import edits, terrain
from game.rules.dice import D10
from game.rules.fight_or_flight.working_memories import memory_name
from game.rules.modules import hooks_of
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Miniature, Mode, Module, State, Status
from game.table import Terrain
from game.ui import kit
from game.ui.hud.table_view import TERRAIN
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.menus.faces import face
from game.ui.screens.menus.form import SIDES, Form, form
from game.ui.screens.profile_editor.profile import ProfileEditor
from game.ui.screens.sandbox.editor_state import Edit, EditorState, objection_to
from game.ui.screens.sandbox.selectables import (
    TURN_STEP,
    SelectableControlPoint,
    SelectableMiniature,
    SelectablePiece,
)

MODES = {mode: mode.capitalize() for mode in Mode}
KINDS = {kind: kind.capitalize() for kind in Terrain}


def draw_inspector(ui: Ui, box: Box, editor_state: EditorState) -> None:
    """The selected thing's controls, or else a list of the miniatures."""
    selectable = editor_state.selected
    if selectable is None:
        _roster(ui, box, editor_state)
        return
    foot, box = box.cut_bottom(36, 10)
    with form(ui, box, "Details", id="details") as rows:
        match selectable:
            case SelectableMiniature(id):
                _figure(rows, editor_state, editor_state.state[id])
            case SelectablePiece():
                _scenery(rows, editor_state, selectable)
            case SelectableControlPoint():
                _control_point(rows, editor_state, selectable)
    for way, label, icon in (
        (-1, "Turn left (Q)", "turn-left"),
        (1, "Turn right (E)", "turn-right"),
    ):
        if not isinstance(selectable, SelectableControlPoint):
            place, foot = foot.cut_left(48, 6)
            if kit.icon_button(ui, place, label, icon, id=f"turn/{icon}"):
                editor_state.turn(way * TURN_STEP)
    if kit.button(ui, foot, "Remove", id="remove", icon="trash"):
        editor_state.remove()


def _roster(ui: Ui, box: Box, editor_state: EditorState) -> None:
    state = editor_state.state
    with form(ui, box, "Roster", id="roster") as rows:
        rows.note("Select a miniature to set its side, mode, Wounds, numbers and skills.")
        for side in Side:
            rows.heading(side.label)
            for m in (m for m in state.warband(side) if m.at):
                row = rows.row(44)
                if kit.card(
                    ui, row, m.name, id=f"miniature/{m.id}", accent=palette.team(side).main
                ).clicked:
                    editor_state.selected = SelectableMiniature(m.id)
                picture, words = row.inset(6).cut_left(38, 10)
                face(ui, picture, m.profile, side, "skull" if m.fallen else "")
                standing, words = words.cut_right(92)
                ui.text(m.name, words, kit.LABEL.sized(15))
                ui.text(
                    m.mode if m.standing else m.off_table or m.status,
                    standing.inset(6, 0),
                    kit.SMALL,
                    "right",
                )


def _figure(rows: Form, editor_state: EditorState, was: Miniature) -> None:
    ui, state = rows.ui, editor_state.state
    picture, words = rows.row(58).cut_left(66, 12)
    face(ui, picture, was.profile, was.side)
    name, place = words.cut_top(32)
    ui.text(was.name, name, kit.STAT)
    status = f"{was.status.capitalize()} " if was.fallen else ""
    ui.text(f"{status}at {was.centre[0]:g}, {was.centre[1]:g}", place, kit.SMALL)
    _profile(rows, editor_state, was)
    m = edits.on_side(was, rows.side("Side", was.side, id="side"))
    m = replace(m, mode=rows.choice("Mode", MODES, m.mode, id="mode"))
    if hooks_of(state.modules).health_track.marked:
        m = _ff(rows, m)
    else:
        m = replace(
            m, wounds=rows.number("Wounds left", m.wounds, 0, m.profile.wounds, id="wounds_left")
        )
    rows.heading("This round")
    m = _this_round(rows, m, state)
    _skills(rows, m, state)
    if m != was:
        editor_state.attempt(partial(edits.put, state, m))


def _ff(rows: Form, m: Miniature) -> Miniature:
    m = edits.with_ff(m, rows.number("F/F", len(m.ff), 0, m.profile.vitality, id="ff"))
    for index, point in enumerate(m.ff):
        lines = {line: _aimline(m, index, line) for line in range(1, D10 + 1)}
        aimline = rows.step(f"Aimline {index + 1}", lines, point.aimline, id=f"aimline/{index}")
        m = m if aimline == point.aimline else edits.with_aimline(m, index, aimline)
    dead = m.status is Status.DEAD
    if m.fallen and rows.toggle("Dead", dead, id="dead") != dead:
        m = replace(m, status=Status.INCAPACITATED if dead else Status.DEAD)
    return m


def _aimline(m: Miniature, index: int, line: int) -> str:
    """An aimline, with the memory that a point of F/F replaces there or would."""
    there = m if m.ff[index].aimline == line else edits.with_aimline(m, index, line)
    name = memory_name(m, there.ff[index].memory)
    return str(line) if name is None else f"{line} · {name}"


def _profile(rows: Form, editor_state: EditorState, m: Miniature) -> None:
    """The way to the profile editor."""
    if not kit.button(rows.ui, rows.row(), "Edit profile and skills", id="profile", icon="edit"):
        return

    def edit(profile: Profile) -> Edit:
        return partial(edits.with_profile, editor_state.state, m.id, profile)

    editor = ProfileEditor(
        editor_state.app,
        m.profile,
        lambda profile: editor_state.attempt(edit(profile)),
        m.side,
        objection=lambda profile: str(objection_to(edit(profile)) or ""),
    )
    editor_state.app.push(editor)


def _this_round(rows: Form, m: Miniature, state: State) -> Miniature:
    m = replace(m, moved=rows.toggle("Has moved", m.moved, id="has_moved"))
    m = replace(m, shot_at=rows.toggle("Has been shot at", m.shot_at, id="has_been_shot_at"))
    if Module.WITHDRAWAL in state.modules:
        withdrew = rows.toggle("Has withdrawn", m.withdrew, id="has_withdrawn")
        fled = withdrew and rows.toggle("Has fled since", m.fled, id="has_fled_since")
        m = replace(m, withdrew=withdrew, fled=fled, guard=m.guard if withdrew else None)
    return m


def _skills(rows: Form, m: Miniature, state: State) -> None:
    for heading, skills in (("Skills", m.profile.skills), ("Under", m.active_skills)):
        if skills:
            rows.heading(heading)
        for skill in skills:
            name = TextRun(f"{skill.name}. ", bold=True, colour=palette.TEXT)
            own = skills is m.profile.skills  # Any strain of the others was their caster's.
            rows.note([name, skill_text(skill, state.modules) if own else describe_effects(skill)])


def _scenery(rows: Form, editor_state: EditorState, selectable: SelectablePiece) -> None:
    piece = selectable.piece(editor_state.state)
    rows.ui.text("Terrain", rows.row(), kit.STAT)
    kind = kit.segmented(rows.ui, rows.row(), "Kind", KINDS, piece.kind, id="kind")
    rows.note([f"{TERRAIN[piece.kind]}. ", kit.rule_link(f"terrain.{piece.kind}")])
    if kind is not piece.kind:
        editor_state.attempt(
            partial(
                terrain.with_piece, editor_state.state, replace(piece, kind=kind), selectable.index
            )
        )


def _control_point(
    rows: Form, editor_state: EditorState, selectable: SelectableControlPoint
) -> None:
    state = editor_state.state
    was = state.owners[selectable.index]
    rows.ui.text("Control Point", rows.row(), kit.STAT)
    owners: dict[Side | None, str] = {None: "None"}
    owners.update(SIDES.items())
    owner = rows.choice("Owner", owners, was, palette.team(was).main, id="owner")
    if owner is not was:
        editor_state.attempt(
            partial(terrain.with_point, state, selectable.anchor(state), owner, selectable.index)
        )
