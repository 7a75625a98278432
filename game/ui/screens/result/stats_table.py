"""One side's table of statistics."""

from game.analysis.miniature_stats import MiniatureStats, most_valuable
from game.recording.lines import Header
from game.rules.missions import mission_of
from game.rules.modules import hooks_of, position_of
from game.rules.sides import Side
from game.rules.state import Id, Miniature, State, Status
from game.rules.wording import count
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.menus.faces import bust, face, ground, name_within_side, side_heading

SHORTEST_ROW, TALLEST_ROW = 62, 116
FIGURES = 216
FOREMOST = "Did the most for its side."
MARKS = {Status.WASTED: "skull", Status.DEAD: "skull", Status.INCAPACITATED: "wound"}


def draw_stats_table(
    ui: Ui, box: Box, side: Side, header: Header, state: State, done: dict[Id, MiniatureStats]
) -> None:
    """A row for each of a side's miniatures."""
    kit.panel(ui, box, palette.mix(palette.team(side).main, palette.PANEL, 0.35))
    top, rest = box.inset(20, 18).cut_top(50, 4)
    side_heading(ui, top, side, header.name_of(side), header.seat(side).warband)
    captions, rest = rest.cut_top(22, 4)
    _draw_captions(ui, captions.cut_right(kit.GUTTER)[1].cut_right(FIGURES)[0], state)
    own = state.warband(side)
    pitch = min(TALLEST_ROW, max(SHORTEST_ROW, rest.h // max(1, len(own))))
    best = most_valuable(done, state, side)
    if best is not None and rest.h - pitch * len(own) > 110:
        _draw_foremost(
            ui, rest.cut_bottom(min(190, rest.h - pitch * len(own) - 10))[0], state[best]
        )
    with kit.scroll_area(
        ui, rest, f"{side.label}’s deeds", pitch * len(own), id=f"stats/{side}"
    ) as content:
        for index, miniature in enumerate(own):
            row = Box(content.x, content.y + index * pitch, content.w, pitch)
            if ui.shows(row):
                ui.fill(row.cut_top(1)[0], palette.fade(palette.EDGE, 0.7))
                took_part = header.start[miniature.id].standing or miniature.took_part
                _draw_row(ui, row.inset(0, 6), miniature, state, done[miniature.id], took_part)
                if miniature.id == best:
                    star = Box.around((row.x + 12, row.y + 17), 22, 22)
                    kit.badge(ui, "star", star.centre, 10)
                    ui.region("Foremost", star, id="foremost", tip=FOREMOST, focusable=False)


def _draw_foremost(ui: Ui, box: Box, miniature: Miniature) -> None:
    ground(ui, box, miniature.side, 8)
    picture, words = box.inset(1).cut_right(box.h * 1.2)
    bust(ui, picture.cut_top(4)[1], miniature.profile, miniature.side)
    top, name, why = words.centred(words.w - 36, 96).rows(3)
    kit.heading(ui, "Foremost", top)
    ui.text(name_within_side(miniature), name, kit.NAME)
    ui.text(FOREMOST, why, kit.SMALL.tinted(palette.team(miniature.side).light))


def _draw_captions(ui: Ui, box: Box, state: State) -> None:
    harm = hooks_of(state.modules).health_track.harm
    columns = {
        "Dealt": f"{harm} dealt to enemies.",
        "Taken": f"{harm} taken.",
        "Felled": "Enemies that it brought down.",
    }
    if mission_of(state).has_control_points:
        columns["Control Points"] = "Control Points that it captured."
    else:
        columns["Points"] = "Points that it scored."
    for (caption, tip), cell in zip(columns.items(), box.columns(len(columns)), strict=True):
        for above, word in enumerate(reversed(caption.split())):
            ui.text(word, cell.moved(0, -14 * above), kit.SMALL.sized(13), "centre")
        ui.region(caption, cell, id="column", tip=tip, focusable=False)


def _draw_row(
    ui: Ui, box: Box, m: Miniature, state: State, done: MiniatureStats, took_part: bool
) -> None:
    picture, rest = box.cut_left(min(box.h * 1.1, box.w - FIGURES - 124), 12)
    face(ui, picture, m.profile, m.side, MARKS.get(m.status, ""))
    figures, words = rest.cut_right(FIGURES)
    name, fate, more = words.centred(words.w, min(words.h, 66)).rows(3)
    ui.text(
        name_within_side(m), name, kit.LABEL.tinted(palette.MUTED if m.fallen else palette.TEXT)
    )
    small = kit.SMALL.sized(13)
    if not m.fallen:
        position = position_of(state)
        full = position.hooks.full_wounds(m)
        left, size = position.wounds_left(m.id), min(10, fate.w / (1.4 * full))
        kit.wound_pips(ui, (fate.x, fate.cy), left, full, size=size)
    else:
        said = m.status.capitalize() if took_part else "Took no part"
        ui.text(said, fate, small.tinted(palette.BAD if took_part else palette.MUTED))
    ui.text(_exploits(done), more._replace(w=more.w + FIGURES), small)
    for_mission = done.captures if mission_of(state).has_control_points else done.points
    counts = done.dealt, done.taken, len(done.felled), for_mission
    for number, cell in zip(counts, figures.moved(0, -8).columns(len(counts)), strict=True):
        style = kit.STAT if number else kit.STAT.tinted(palette.FAINT)
        ui.text(str(number or "–"), cell, style, "centre")


def _exploits(done: MiniatureStats) -> str:
    counts = {
        "charge": done.charges,
        "flight": done.flights,
        "escape": done.escapes,
        "skill": done.skills,
    }
    return " · ".join(count(n, noun) for noun, n in counts.items() if n)
