"""Who decides: the banner at the head of the column, and the window's rim in that colour."""

from dataclasses import dataclass

from game.recording.lines import Header
from game.rules.sides import Side
from game.rules.state import Phase, State
from game.ui import kit
from game.ui.kit import Box, Style, Ui, palette, vector
from game.ui.kit.palette import INK

HEIGHT, PADDING, EMBLEM = 72, 14, 54
RIM = 3
TITLE, QUESTION = Style(26, INK, bold=True, spacing=1), Style(15.5, INK, bold=True)
LONG_QUESTION = QUESTION.sized(13)
"""Two lines of it fit, so that the cards below keep still."""
TITLE_HEIGHT = 28


@dataclass(frozen=True)
class BannerText:
    """What the banner says. Without a title, it says that the side decides."""

    side: Side | None
    text: str
    title: str = ""
    dark: bool = False
    """Whether it is somebody at another computer who decides."""


def draw_banner(
    ui: Ui, column: Box, banner_text: BannerText | None, state: State, header: Header
) -> float:
    """Draw the banner at the top of the column. Returns its height.

    While nobody decides it is dark, and says whose turn is being played out.
    """
    said = banner_text or _between_decisions(state, header)
    team, words = palette.team(said.side), _words(said, state, header)
    room = column.inset(PADDING, 0).cut_left(EMBLEM if said.side else 4)[1]
    question = QUESTION if ui.measure(words, QUESTION) <= room.w else LONG_QUESTION
    below = kit.paragraph_height(ui, words, room.w, question) if words else 0
    box = column._replace(h=max(HEIGHT, TITLE_HEIGHT + below + 6))
    bright = banner_text is not None and not banner_text.dark
    if bright:
        _plate(ui, box, team)
    else:
        kit.panel(ui, box, team.shade)
    ink, disc = (INK, team.light) if bright else (team.light, INK)
    if said.side is not None:
        ui.circle((box.x + PADDING + 21, box.cy), 21, ink)
        ui.icon(team.emblem, (box.x + PADDING + 21, box.cy), 27, disc)
    head, rest = room._replace(y=box.cy - (TITLE_HEIGHT + below) / 2).cut_top(TITLE_HEIGHT)
    title = _title(said, header)
    style = ui.largest(title, TITLE, range(26, 10, -2), head.w) or TITLE.sized(10)
    ui.text(title, head, style.tinted(ink))
    kit.paragraph(ui, words, rest, question.tinted(ink))
    return box.h


def draw_rim(ui: Ui, box: Box, side: Side) -> None:
    """A side's colour round the window, except where the table reaches its edge."""
    for cut in (box.cut_top, box.cut_left, box.cut_right):
        ui.surface.fill(palette.team(side).main, ui.pixels(cut(RIM)[0]))


def _between_decisions(state: State, header: Header) -> BannerText:
    if state.outcome is not None:
        return BannerText(None, "", "Game over")
    if state.phase is not Phase.TURN:
        return BannerText(None, "", f"Round {state.round}")
    return BannerText(state.turn, "", f"{header.name_of(state.turn)}’s turn")


def _title(said: BannerText, header: Header) -> str:
    if said.side is None:
        return said.title.upper()
    name = header.name_of(said.side)
    title = said.title or f"{name} decides"
    return title.upper() if name == said.side.label else title


def _words(said: BannerText, state: State, header: Header) -> str:
    in_turn = state.phase is Phase.TURN and state.outcome is None
    if in_turn and said.side is state.turn.other:
        stop = "" if said.text.endswith((".", "?", "…")) else "."
        return f"{said.text}{stop} It is still {header.name_of(state.turn)}’s turn."
    return said.text


def _plate(ui: Ui, box: Box, team: palette.Team) -> None:
    ui.block(box)
    fill = team.light, palette.mix(team.main, team.light, 0.15)
    plate = vector.shape(vector.chamfered(box.w, box.h, 12), fill)
    engraving = palette.mix(team.main, team.shade, 0.5)
    ui.svg(box, plate + vector.shape(vector.chamfered(box.w, box.h, 12, 4.5), None, engraving))
