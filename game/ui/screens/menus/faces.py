"""Portraits in frames, and the banner that names a winner."""

from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Miniature
from game.ui import kit
from game.ui.art.portraits import ASPECT, portrait
from game.ui.kit import Box, Ui, palette
from game.ui.kit.vector import chamfered, polygon, shape


def ground(ui: Ui, box: Box, side: Side, cut: float = 6) -> None:
    """A plate in a side's dark colours, for a portrait to stand on."""
    shade = palette.team(side).shade
    fill = palette.mix(shade, palette.INK, 0.72), palette.mix(shade, palette.INK, 0.2)
    ui.svg(box, shape(chamfered(box.w, box.h, cut, 0.5), fill, shade))


def bust(ui: Ui, box: Box, profile: Profile, side: Side) -> None:
    """A portrait as large as fits, standing on the box's lower edge."""
    height = min(box.h, box.w / ASPECT)
    if height * ui.scale >= 1 and ui.shows(box):
        picture = portrait(profile, side, round(height * ui.scale))
        ui.blit(picture, (box.cx, box.bottom - height / 2))


def face(ui: Ui, box: Box, profile: Profile, side: Side, mark: str = "") -> None:
    """A framed portrait. One with a mark, such as a skull, in its corner is darkened."""
    ground(ui, box, side)
    bust(ui, box.inset(1), profile, side)
    if mark:
        ui.svg(box, shape(chamfered(box.w, box.h, 6), palette.fade(palette.INK, 0.55)))
        corner = box.right - 14, box.bottom - 14
        ui.circle(corner, 12, palette.INK, palette.MUTED)
        ui.icon(mark, corner, 15, palette.TEXT)


def banner(ui: Ui, box: Box, side: Side | None, headline: str) -> None:
    """A pennant that hangs from the top of its box, in a side's colour or in gold."""
    main = palette.GOLD if side is None else palette.team(side).main
    light, style = palette.mix(main, palette.WHITE, 0.4), kit.TITLE.tinted(palette.INK)
    style = style.sized(box.h * 0.5)
    words = min(ui.measure(headline, style) + 2, box.w - 3 * box.h)
    width, slant = min(box.w, max(520, words + 3.4 * box.h)), box.h * 0.55
    cloth = box.centred(width, box.h)
    outer = [(0, 0), (width, 0), (width - slant, box.h), (slant, box.h)]
    inner = [(12, 0), (slant + 4, box.h - 7), (width - slant - 4, box.h - 7), (width - 12, 0)]
    trim = shape(polygon(inner), None, palette.fade(palette.INK, 0.35))
    ui.svg(cloth, shape(polygon(outer), (light, main)) + trim)
    disc, room = cloth.centred(words + box.h * 0.85, box.h - 6).moved(0, -2).cut_left(box.h * 0.85)
    centre = disc.x + box.h * 0.32, disc.cy
    ui.circle(centre, box.h * 0.32, palette.INK)
    ui.icon("flag" if side is None else palette.team(side).emblem, centre, box.h * 0.42, light)
    ui.text(headline, room, style)


def name_within_side(miniature: Miniature) -> str:
    """A miniature's name, less the side that tells it from an enemy of the same name."""
    return miniature.name.removeprefix(f"{miniature.side.label} ")


def side_heading(ui: Ui, box: Box, side: Side, name: str, warband: str) -> None:
    """A side's emblem, its player and its warband."""
    above, below = box.cut_left(box.h, 10)[1].cut_top(box.h * 0.58)
    kit.emblem(ui, side, (box.x + box.h / 2, box.cy), box.h - 6, disc=True)
    ui.text(name, above, kit.STAT)
    ui.text(warband, below, kit.SMALL.tinted(palette.team(side).light))
