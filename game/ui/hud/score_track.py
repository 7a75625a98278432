"""A score that is a track of slots, which Red fills from the left and Blue from the right."""

from game.rules.missions import mission_of
from game.rules.sides import Side, Tally
from game.rules.state import State
from game.ui import kit
from game.ui.kit import Box, Ui, palette
from game.ui.kit.palette import EDGE, GOLD, INK

GAP, TIP = 2.5, 4
"""The room between slots, and how far a held slot points the way that its side advances."""


def draw_score_track(ui: Ui, box: Box, state: State, due: Tally) -> None:
    """Held slots are solid. One that would be taken if the round ended now bears its taker."""
    mission = mission_of(state)
    soon = Tally(*(state.score[side] + due[side] for side in Side))
    ui.rect(box, INK, palette.fade(GOLD, 0.55), radius=box.h / 2)
    for index, slot in enumerate(box.inset(8, 3).columns(mission.track, GAP)):
        holder, taker = (_holder(score, index, mission.track) for score in (state.score, soon))
        _draw_slot(ui, slot, holder, taker)
    lines = [f"{mission.title}: {mission.summary}"]
    lines += [f"{side.label} holds {state.score[side]} of {mission.track}." for side in Side]
    if soon != state.score:
        lines.append(f"If the round ended now, it would be {soon.red} to {soon.blue}.")
    ui.region("The track", box, id="score_track", tip="\n".join(lines), focusable=False)


def _holder(score: Tally, index: int, slots: int) -> Side | None:
    if index < score.red:
        return Side.RED
    return Side.BLUE if index >= slots - score.blue else None


def _draw_slot(ui: Ui, box: Box, holder: Side | None, taker: Side | None) -> None:
    if taker is None:
        ui.circle(box.centre, 3, EDGE)
        return
    colours = palette.team(taker)
    if holder is taker:
        ui.polygon(_chevron(box, taker), (colours.light, colours.main))
        ui.icon(colours.emblem, box.centre, 0.62 * box.h, INK)
        return
    ground = None if holder is None else palette.fade(palette.team(holder).main, 0.45)
    ui.polygon(_chevron(box, holder or taker), ground, palette.team(holder or taker).main)
    ui.icon(colours.emblem, box.centre, 0.62 * box.h, colours.light)


def _chevron(box: Box, side: Side) -> list[kit.Spot]:
    way = 1 if side is Side.RED else -1
    back, front = box.cx - way * (box.w + TIP) / 2, box.cx + way * (box.w - TIP) / 2
    return [
        (back, box.y),
        (front, box.y),
        (front + way * TIP, box.cy),
        (front, box.bottom),
        (back, box.bottom),
        (back + way * TIP, box.cy),
    ]
