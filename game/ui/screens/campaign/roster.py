"""One warband between encounters: who is fit, who sits out and who has fallen."""

from collections.abc import Mapping

from game.play.narration.campaign import history_lines
from game.play.saved_campaign import SavedCampaign
from game.rules.campaign.carry import carried_over, sits_out_at
from game.rules.events.fight_or_flight import Fatigued
from game.rules.fight_or_flight.working_memories import memory_name, working
from game.rules.sides import Side
from game.rules.state import Id, Miniature, State, Status
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.screens.campaign.fates import SurvivorReport
from game.ui.screens.menus.faces import face, name_within_side, side_heading

SHORTEST_ROW, TALLEST_ROW = 66, 96


def draw_roster(
    ui: Ui,
    box: Box,
    side: Side,
    saved: SavedCampaign,
    state: State,
    score: int,
    fates: Mapping[Id, SurvivorReport],
    fatigue: Mapping[Id, Fatigued],
    subject: Id | None = None,
) -> None:
    """`fatigue` is what each has just suffered, and `subject` is the one being decided for."""
    colours = palette.team(side)
    kit.panel(ui, box, palette.mix(colours.main, palette.PANEL, 0.35))
    top, rest = box.inset(20, 16).cut_top(50, 8)
    points, named = top.cut_right(110)
    side_heading(ui, named, side, saved.name_of(side), saved.seat(side).warband)
    figure = ui.text(str(score), (points.right - 4, points.cy), kit.TITLE.sized(42), "right")
    ui.text("SCORE", (figure.x - 10, points.cy + 6), kit.HEADING.tinted(colours.light), "right")
    if state.ledger is not None and state.ledger.purse[side] and not saved.over:
        line, rest = rest.cut_bottom(20, 4)
        purse = f"{state.ledger.purse[side]} points for recruits"
        ui.text(purse, line, kit.LABEL.sized(14).tinted(palette.GOLD), "right")
    own = state.warband(side)
    pitch = min(TALLEST_ROW, max(SHORTEST_ROW, rest.h // max(1, len(own))))
    view = rest._replace(w=rest.w + 10)
    with kit.scroll_area(
        ui, view, f"{side.label}’s warband", pitch * len(own), id=f"roster/{side}"
    ) as content:
        for index, miniature in enumerate(own):
            row = Box(content.x, content.y + index * pitch, content.w, pitch)
            if miniature.id == subject:
                ui.rect(row, palette.fade(colours.main, 0.16), colours.main, 1.5)
            else:
                ui.fill(row.cut_top(1)[0], palette.fade(palette.EDGE, 0.7))
            if ui.shows(row):
                shown, tired = miniature, fatigue.get(miniature.id)
                if miniature.successor is not None:
                    shown, tired = carried_over(miniature), None
                _draw_row(ui, row.inset(8, 5), shown, fates[miniature.id], tired)


def _draw_row(
    ui: Ui, box: Box, miniature: Miniature, fate: SurvivorReport, fatigue: Fatigued | None
) -> None:
    alive = miniature.status is not Status.DEAD
    picture, rest = box.cut_left(box.h * 1.1, 12)
    face(ui, picture, miniature.profile, miniature.side, fate.icon)
    _draw_career(ui, picture, miniature)
    first, second, third = rest.centred(rest.w, min(rest.h, 64)).rows(3)
    lines = _lines(miniature, fatigue) if alive else _latest_deeds(miniature)
    drop = first.h * (2 - len(lines)) / 2
    first = first.moved(0, drop)
    said, first = first.cut_right(84)
    pips, name = first.cut_right(108, 4)
    ui.text(fate.word.upper(), said, kit.HEADING.tinted(fate.colour), "right")
    ui.region(
        f"{miniature.name}’s prospects",
        said,
        id=f"prospects/{miniature.id}",
        tip=fate.meaning,
        focusable=False,
    )
    ui.text(
        name_within_side(miniature), name, kit.LABEL if alive else kit.LABEL.tinted(palette.MUTED)
    )
    if alive:
        _draw_ff(ui, pips, miniature)
    for (text, colour), room in zip(lines, (second, third), strict=False):
        ui.text(text, room.moved(0, drop), kit.SMALL.tinted(colour))
        if ui.measure(text, kit.SMALL) > room.w:
            ui.region(
                text,
                room.moved(0, drop),
                id=f"line/{miniature.id}/{colour}",
                tip=text,
                focusable=False,
            )


def _draw_career(ui: Ui, portrait: Box, miniature: Miniature) -> None:
    """Its unspent experience as a badge, and its whole history when it is pointed at."""
    if miniature.experience and miniature.status is not Status.DEAD:
        badge = Box(portrait.x - 4, portrait.bottom - 17, 38, 19)
        ui.rect(badge, palette.INK, palette.GOLD, 1)
        ui.icon("star", (badge.x + 10, badge.cy), 12, palette.GOLD)
        style = kit.LABEL.sized(13).tinted(palette.GOLD)
        ui.text(str(miniature.experience), (badge.x + 26, badge.cy), style, "centre")
    if history := history_lines(miniature):
        told = [f"Encounter {number}. {line}" for number, line in history.items()]
        tip = "\n".join([f"{miniature.name} has {miniature.experience} experience.", *told])
        ui.region(f"{miniature.name}’s history", portrait, id=f"history/{miniature.id}", tip=tip)


def _latest_deeds(miniature: Miniature) -> list[tuple[str, str]]:
    return [(line, palette.TEXT) for line in list(history_lines(miniature).values())[-1:]]


def _lines(miniature: Miniature, fatigue: Fatigued | None) -> list[tuple[str, str]]:
    """Two of: its fatigue, the memories that F/F has replaced, its latest deeds and its skills."""
    skills = ", ".join(memory.name for memory in working(miniature) if memory.basic is None)
    tired = ""
    if fatigue is not None:
        load = sum(load for _, load in fatigue.loads)
        carried = f" + load {load}" if load else ""
        terms = f"Hardship {fatigue.hardship.total}{carried} − Physique {fatigue.physique}"
        tired = f"{terms}: {fatigue.total or 'no'} F/F"
    lost = ", ".join(filter(None, (memory_name(miniature, point.memory) for point in miniature.ff)))
    lines = [
        (tired, palette.MUTED),
        (lost and f"Out of use: {lost}", palette.WARNING),
        *_latest_deeds(miniature),
        ("" if tired else skills, palette.MUTED),
    ]
    return [line for line in lines if line[0]][:2]


def _draw_ff(ui: Ui, box: Box, miniature: Miniature) -> None:
    """As at the table, a filled pip is what it has left, and each F/F empties one."""
    held, limit = len(miniature.ff), sits_out_at(miniature)
    label, pips = box.cut_left(40, 4)
    ui.text(
        f"{held} F/F", label, kit.SMALL.sized(13).tinted(palette.WARNING if held else palette.MUTED)
    )
    size = min(11, (pips.w - 6) / (1.4 * limit))
    kit.wound_pips(ui, (pips.x, pips.cy), max(0, limit - held), limit, size=size)
    tip = f"Each F/F empties a pip. It has {held}, and sits an encounter out with {limit} or more."
    ui.region(f"{miniature.name}’s F/F", box, id=f"ff/{miniature.id}", tip=tip, focusable=False)
