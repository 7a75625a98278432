"""A miniature's card: portrait, working stats, pools, skills and lasting effects."""

from collections.abc import Iterator

import pygame

from game.play.narration.terms import describe_effects, flavour_of, skill_text
from game.rules.core.skills import used_up
from game.rules.health import Health
from game.rules.modules import position_of
from game.rules.position import Position
from game.rules.profile import Skill
from game.rules.state import Id, Miniature, Mode, State
from game.rules.wording import count, inches
from game.ui import kit
from game.ui.art.bases import base
from game.ui.art.grey import greyscale
from game.ui.art.portraits import portrait
from game.ui.hud.aimlines import HARM, aimlines_height, draw_aimlines
from game.ui.kit import Box, Style, TextRun, Ui, palette, vector
from game.ui.kit.palette import PARCHMENT_MUTED, PARCHMENT_TEXT, TEXT, WARNING

MOST_PIPS = 14
"""More Wounds than this are not shown as pips."""
PICTURE, SMALL_PICTURE = 166, 96
STATS, POOL, MARGIN, HEADING = 52, 38, 16, 24
FIXED = 6 + STATS + 2 * (POOL + 4) + 10
"""The height of all but the picture and the notes."""
CAPTION, FIGURE = Style(14, PARCHMENT_MUTED), Style(21, PARCHMENT_TEXT, bold=True)
NOTE = Style(13.5, PARCHMENT_TEXT)
BOON = "#27632A"


def draw_card(
    ui: Ui, box: Box, state: State, id: Id, status: str = "", *, stretch: float = 0
) -> float:
    """Draw from the box's top, condensed and scrolling if it is short. Returns the height used.

    It fills the box if it would leave less than `stretch` of it.
    """
    position, miniature = position_of(state), state[id]
    width = box.w - 2 * MARGIN - 6
    notes = _notes_height(ui, width, position, miniature)
    full = min(PICTURE, round(0.545 * box.w))  # The bust must leave room for the name.
    picture = full if FIXED + full + notes <= box.h else SMALL_PICTURE
    needed = FIXED + picture + notes
    card = box if box.h - needed < stretch else box._replace(h=needed)
    kit.parchment(ui, card)
    top, rest = card.inset(6, 0).moved(0, 6).cut_top(picture)
    _picture(ui, top, miniature, status or _status(position, miniature))
    stats, rest = rest.cut_top(STATS)
    _stats(ui, stats.inset(MARGIN - 6, 0), position, miniature)
    for mode in Mode:
        row, rest = rest.cut_top(POOL, 4)
        _pool(ui, row.inset(4, 0), position, miniature, mode)
    view = Box(card.x + MARGIN, rest.y, width + kit.GUTTER, max(0, card.bottom - 10 - rest.y))
    with kit.scroll_area(ui, view, "Card", notes - 0.01, id=f"notes/{id}") as content:
        _notes(ui, content, position, miniature)
    return card.h


def _status(position: Position, miniature: Miniature) -> str:
    if miniature.fallen:
        return miniature.status
    if miniature.off_table is not None:
        return miniature.off_table
    if miniature.fleeing:
        return "fleeing"
    if miniature.withdrew:
        return "withdrew" if miniature.guard is None else "on guard"
    return "active" if position.state.active == miniature.id else ""


def _picture(ui: Ui, box: Box, miniature: Miniature, status: str) -> None:
    team, profile, tall = palette.team(miniature.side), miniature.profile, box.h > SMALL_PICTURE
    ground = palette.mix(team.shade, palette.INK, 0.72), palette.mix(team.shade, palette.INK, 0.3)
    ui.svg(box, vector.shape(vector.chamfered(box.w, box.h, 7), ground))
    bust = portrait(profile, miniature.side, round((box.h - 2) * ui.scale))
    bust = _greyed(bust) if miniature.fallen else bust
    wide = bust.width / ui.scale
    ui.blit(bust, (box.right - wide / 2, box.bottom - bust.height / ui.scale / 2))
    taken = wide + 4 if profile.picture_fingerprint else 0.96 * wide  # A bust has clear edges.
    words = Box(box.x + 13, box.y, box.w - 13 - taken, box.h)
    if tall:
        kit.emblem(ui, miniature.side, (words.x + 13, words.y + 26), 26, disc=True)
    style = _name_style(ui, miniature.name, words.w, wraps=tall)
    y = words.y + (46 if tall else 8)
    y += kit.paragraph(ui, miniature.name, words._replace(y=y), style, max_lines=1 + tall)
    role = profile.role.capitalize() or f"{miniature.side.label} warband"
    ui.text(role, words._replace(y=y, h=18), Style(13, team.light))
    ui.text(status.upper(), (words.x, box.bottom - 16), kit.HEADING.sized(12).tinted(WARNING))


def _name_style(ui: Ui, name: str, width: float, *, wraps: bool) -> Style:
    """The largest at which a name fits on one line, or else at which no word is broken."""
    pieces = kit.unbroken_words(name) if wraps else [name]
    for size in (28, 24, 21, 19, 17, 16, 15, 14, 13, 12, 11):
        style = kit.NAME.sized(size)
        if all(ui.measure(piece, style) <= width for piece in ([name] if size > 17 else pieces)):
            break
    return style


@kit.cached_pictures(megabytes=2)
def _greyed(picture: pygame.Surface) -> pygame.Surface:
    return greyscale(picture)


def _changed(now: float, printed: float, usual: str, *, dark: bool = False) -> str:
    """The colour of a working number: marked when it is not what the profile says."""
    if now == printed:
        return usual
    return (palette.GOOD if dark else BOON) if now > printed else (palette.BAD if dark else HARM)


def _stats(ui: Ui, box: Box, position: Position, miniature: Miniature) -> None:
    profile, printed = position.profile(miniature.id), miniature.profile
    stats = [("Move", profile.move, printed.move)]
    if profile.range is not None:
        stats.append(("Range", profile.range, printed.range or 0))
    x, small = box.x, CAPTION.sized(12)
    for caption, now, was in stats:
        style = FIGURE.tinted(_changed(now, was, PARCHMENT_TEXT))
        end = ui.text(caption, (x, box.y + 15), small).right
        x = max(end, ui.text(inches(now), (x, box.y + 35), style).right) + 24
        ui.fill(Box(x - 12, box.y + 10, 1, box.h - 17), palette.fade(PARCHMENT_MUTED, 0.4))
    health = position.hooks.health(miniature)
    left, total = health.left, health.full
    ui.text(_health_caption(health), (x, box.y + 15), small)
    x = ui.text(str(left), (x, box.y + 35), FIGURE).right + 9
    if total <= MOST_PIPS:
        size = min(13, (box.right - x) / (1.4 * total - 0.4))
        kit.wound_pips(ui, (x, box.y + 35), left, total, size=size, colour=PARCHMENT_TEXT)


def _health_caption(health: Health) -> str:
    track = health.track
    if health.marks is None:
        return f"{track.name}, of {health.full}"
    less = f" less {health.marks} {track.unit}" if health.marks else ""
    return f"{track.name} {health.full}{less}"


def _pool(ui: Ui, box: Box, position: Position, miniature: Miniature, mode: Mode) -> None:
    team, aggressive = palette.team(miniature.side), mode is Mode.AGGRESSIVE
    lit = miniature.mode is mode and miniature.standing
    fill = palette.mix(team.shade, palette.PANEL, 0.75) if lit else palette.fade("#8A7440", 0.18)
    ui.rect(box, fill, radius=5)
    ui.blit(base(miniature.side, 23 * ui.scale, aggressive), (box.x + 23, box.cy))
    ui.circle((box.x + 23, box.cy), 9, None, team.main, 3)
    ink = TEXT if lit else PARCHMENT_TEXT
    end = ui.text(mode.capitalize(), (box.x + 47, box.cy), kit.LABEL.tinted(ink)).right
    gloss = Style(13, team.light if lit else PARCHMENT_MUTED)
    ui.text("ready" if aggressive else "spent", (end + 8, box.cy + 1), gloss)
    pool = position.pool(miniature.id, mode)
    printed = miniature.profile.aggressive if aggressive else miniature.profile.defensive
    style = Style(19, _changed(pool.dice, printed.dice, ink, dark=lit), bold=True)
    ui.text(f"{pool.dice} / {pool.target}+", (box.right - 11, box.cy), style, "right")
    tip = f"While {mode.capitalize()} it rolls {count(pool.dice, 'die', 'dice')}, each a success on"
    ui.region(
        f"{mode} pool", box, id=f"pool/{mode}", tip=f"{tip} {pool.target} or more.", focusable=False
    )


def _skill(skill: Skill, note: str, text: str) -> kit.Prose:
    cost = f"{skill.use}, {skill.cost} Soul" if skill.cost else str(skill.use)
    cost = f"warband’s, {cost}" if skill.warband else cost
    name = TextRun(skill.name, bold=True, size=15)
    aside = TextRun(f"  {note or cost}", colour=HARM if note else PARCHMENT_MUTED, size=12)
    said = flavour_of(skill)
    flavour = [TextRun(f"\n{said}", colour=PARCHMENT_MUTED, size=12)] if said else []
    return name, aside, *([f"\n{text}"] if text else []), *flavour


def _sections(position: Position, miniature: Miniature) -> Iterator[tuple[str, list[kit.Prose]]]:
    working = position.profile(miniature.id).skills

    def note(skill: Skill) -> str:
        if skill not in working:
            return "out of use"
        return (
            ""
            if used_up(position, miniature.id, skill) is None
            else "cast"
            if skill.cost
            else "used"
        )

    # Any strain was the caster's, and is past.
    in_effect = [_skill(s, s.how_long.words, describe_effects(s)) for s in miniature.active_skills]
    in_effect += [_skill(s, "aura", describe_effects(s)) for s in position.auras_on(miniature.id)]
    if in_effect:
        yield "In effect", in_effect
    if keywords := miniature.profile.keywords:
        yield "Keywords", [", ".join(keywords)]
    if skills := miniature.profile.skills:
        entries = [_skill(s, note(s), skill_text(s, position.state.modules)) for s in skills]
        yield "Skills" if skills[1:] else "Skill", entries
    if position.hooks.health_track.marked:
        profile = miniature.profile
        facts = [f"Physique {profile.physique} · damage {profile.damage} · size {profile.size:g}"]
        if profile.items:
            facts.append("Carries " + ", ".join(f"{i.name} ({i.size:g})" for i in profile.items))
        if profile.latent:
            facts.append("Latent: " + ", ".join(skill.name for skill in profile.latent))
        yield "Body", ["\n".join(facts)]


def _notes_height(ui: Ui, width: float, position: Position, miniature: Miniature) -> float:
    marked = position.hooks.health_track.marked
    return (aimlines_height(ui, width, miniature) if marked else 0) + sum(
        HEADING + sum(kit.paragraph_height(ui, entry, width, NOTE) + 4 for entry in entries)
        for _, entries in _sections(position, miniature)
    )


def _notes(ui: Ui, box: Box, position: Position, miniature: Miniature) -> None:
    if position.hooks.health_track.marked:
        box = box.moved(0, draw_aimlines(ui, box, position.state, miniature.id))
    for title, entries in _sections(position, miniature):
        heading, box = box.cut_top(HEADING)
        kit.heading(ui, title, heading, PARCHMENT_MUTED)
        for entry in entries:
            box = box.moved(0, kit.paragraph(ui, entry, box, NOTE) + 4)
