"""The bar along the top: round, score, Soul dice and names."""

from collections.abc import Mapping

from game.recording.lines import Header
from game.rules.missions import mission_of
from game.rules.sides import Side, Tally
from game.rules.state import Phase, State
from game.rules.wording import count
from game.ui import kit
from game.ui.hud.clock import CLOCK_WIDTH, ClockReading, draw_clock
from game.ui.hud.score_track import draw_score_track
from game.ui.kit import Box, Style, Ui, palette
from game.ui.kit.palette import EDGE, GOLD, TEXT

BUTTONS = 342
ROUND_WIDTH, SIDE_WIDTH, WORDMARK = 156, 400, 170
NAME = Style(16, bold=True)
SCORE, DUE = Style(28, bold=True), Style(13)
ROUND = Style(13, bold=True, spacing=1.2)
NAME_FROM = 92
IF_NOW = " if the round ended now"
SOUL_SLOTS = 3


def draw_top_bar(
    ui: Ui,
    box: Box,
    centre: float,
    state: State,
    header: Header,
    clocks: Mapping[Side, ClockReading],
) -> Box:
    """Draw the bar with the round at `centre`. Returns the room that is left for buttons."""
    kit.bar(ui, box)
    ui.fill(box.cut_bottom(1)[0], palette.fade(GOLD, 0.55))
    buttons = box.inset(14, 6).cut_right(BUTTONS)[0]
    reach = min(ROUND_WIDTH / 2 + SIDE_WIDTH, centre - box.x - 12, buttons.x - centre - 8)
    due = _due(state)
    _round(ui, Box.around((centre, box.cy), ROUND_WIDTH, box.h), state, due)
    for side, way in ((Side.RED, -1), (Side.BLUE, 1)):
        start = centre + way * ROUND_WIDTH / 2
        ui.fill(Box(start, box.y + 11, 1, box.h - 22), EDGE)
        room = reach - ROUND_WIDTH / 2
        used = _side(
            ui, (start, box.cy), way, room, state, due, side, header.name_of(side), clocks.get(side)
        )
        if side is Side.RED and start - used - box.x > WORDMARK:
            kit.wordmark(ui, (box.x + 22, box.cy))
    return buttons.cut_right(max(BUTTONS, buttons.right - centre - reach - 8))[0]


def _round(ui: Ui, box: Box, state: State, due: Tally) -> None:
    text = f"ROUND {state.round} OF {state.last_round}"
    if mission_of(state).track:
        ui.text(text, (box.cx, box.y + 12), ROUND.sized(12), "centre")
        draw_score_track(ui, Box(box.x + 5, box.y + 22, box.w - 10, 21), state, due)
        return
    ui.text(text, (box.cx, box.y + 18), ROUND, "centre")
    track = Box(box.x + 22, box.y + 32, box.w - 44, 5)
    for number, bar in enumerate(track.columns(state.last_round, 16 / state.last_round), 1):
        colour = GOLD if number < state.round else TEXT if number == state.round else EDGE
        ui.rect(bar, colour, radius=2.5)


def _due(state: State) -> Tally:
    """How each side's score would change if the round ended now."""
    if state.phase is not Phase.TURN or state.outcome is not None:
        return Tally()
    return Tally(*(mission_of(state).due(state, side) for side in Side))


def _score(ui: Ui, box: Box, state: State, side: Side, due: int) -> None:
    """A side's score, with what it would gain if the round ended now."""
    mission = mission_of(state)
    ui.text(str(state.score[side]), box.centre, SCORE, "centre")
    tip = f"{mission.title}: {mission.summary}"
    if due:
        change = f"score {due}" if due > 0 else f"lose {-due}"
        tip += f"\n{side.label} would {change} if the round ended now."
    ui.region(f"{side.label}’s score", box, id=f"score/{side}", tip=tip, focusable=False)


def _caption(side: Side, name: str) -> str:
    """The side as the log calls it, and then who plays it."""
    return side.label.upper() + ("" if name == side.label else f" · {name}")


def _name(ui: Ui, box: Box, due: Tally, side: Side, name: str) -> None:
    """A side's name, over what it would score now, if either side would score."""
    align: kit.Align = "right" if side is Side.RED else "left"
    style = NAME.tinted(palette.team(side).light)
    if due != Tally():
        box, under = box.inset(0, -4).rows(2)
        wordings = [f"{due[side]:+}{when}" for when in (IF_NOW, " due", "")]
        words = next((each for each in wordings if ui.measure(each, DUE) <= box.w), wordings[-1])
        ui.text(words, under, DUE.tinted(TEXT if due[side] else palette.MUTED), align)
    shown = _caption(side, name)
    fitting = ui.largest(shown, style, range(16, 11, -1), box.w)
    ui.text(shown if fitting else side.label.upper(), box, fitting or style, align)


def _side(
    ui: Ui,
    start: kit.Spot,
    way: int,
    room: float,
    state: State,
    due: Tally,
    side: Side,
    name: str,
    clock: ClockReading | None,
) -> float:
    """From the middle out: score, emblem, clock, name and Soul dice. Returns the width used."""
    y, souls = start[1], state.souls[side]

    def span(offset: float, width: float) -> Box:
        return Box.around((start[0] + way * (offset + width / 2), y), width, 28)

    _score(ui, span(4, 52), state, side, due[side])
    kit.emblem(ui, side, span(59, 26).centre, 26, disc=True)
    name_from = NAME_FROM
    if clock is not None:
        draw_clock(ui, span(NAME_FROM, CLOCK_WIDTH), side, clock)
        name_from += CLOCK_WIDTH + 10
    dice = 25 * max(SOUL_SLOTS, souls) if souls <= 5 else 66
    wanted = (
        ui.measure(_caption(side, name), NAME),
        ui.measure(f"+00{IF_NOW}", DUE) * (due != Tally()),
    )
    named = min(max(*wanted, 44) + 1, room - name_from - 16 - dice)
    _name(ui, span(name_from, named), due, side, name)
    tray = span(name_from + named + 16, dice)
    kit.soul_dice(ui, (tray.x, y - 6), side, souls, slots=SOUL_SLOTS, size=21)
    tip = f"{name} has {count(souls, 'Soul die', 'Soul dice')}, for bonuses and skills."
    ui.region(f"{side.label} Soul dice", tray, id=f"soul_dice/{side}", tip=tip, focusable=False)
    ui.text("Soul dice", (tray.cx - 2, y + 14), kit.SMALL.sized(11.5), "centre")
    return name_from + named + 16 + dice
