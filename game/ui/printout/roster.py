"""The roster: the whole warband at a glance, with what it costs."""

from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from game.content.pricing.prices import profile_price, shared_skills_price, warband_price
from game.content.warband import Warband
from game.rules.fight_or_flight.working_memories import memories
from game.rules.profile import Profile
from game.rules.state import Module
from game.rules.wording import count
from game.ui.printout.lettering import (
    ACCENT,
    BOLD,
    HAIRLINE,
    ITALIC,
    MUTED,
    REGULAR,
    paragraph,
    run,
)
from game.ui.printout.pages import Flowables, Pages, line, table
from game.ui.printout.portraits import portrait
from game.ui.printout.wording import CAPTIONS, numbers, particulars, skill_runs

_COLUMNS = *CAPTIONS, "Wounds", "Price", "Number", "Points"
_PORTRAIT, _COLUMN = 15 * mm, 14.5 * mm


def draw_roster(pages: Pages, warband: Warband) -> None:
    """On as many pages as it takes."""
    width = pages.text_width
    rows = [_profile_row(warband, key, width) for key in warband.profiles]
    story = [*_title(warband, width), _captions(width), *rows, *_notes(warband)]
    while story:
        story = pages.fill(pages.body(), story)
        pages.turn("roster")
        if story and story[0] in rows:
            story.insert(0, _captions(width))


def _title(warband: Warband, width: float) -> Flowables:
    total = warband_price(warband)
    name = paragraph(run(warband.name, BOLD), size=24 if len(warband.name) <= 30 else 16)
    totals = [
        paragraph(run(count(total, "point"), BOLD, ACCENT), size=15, align="right"),
        paragraph(
            run(count(len(warband.roster), "miniature"), colour=MUTED), size=9, align="right"
        ),
    ]
    return [
        table([[name, totals]], [width - 42 * mm, 42 * mm]),
        line(ACCENT, 1.5, before=4),
        paragraph(run(warband.description, ITALIC, MUTED), size=9.5, before=5),
    ]


def _row(width: float, cells: Sequence[object], padding: float) -> Flowable:
    widths = [_PORTRAIT, width - _PORTRAIT - len(_COLUMNS) * _COLUMN, *[_COLUMN] * len(_COLUMNS)]
    return table(
        [cells],
        widths,
        ("TOPPADDING", (0, 0), (-1, 0), padding),
        ("BOTTOMPADDING", (1, 0), (-1, 0), 3),
        ("VALIGN", (0, 0), (0, 0), "BOTTOM"),
        ("LEFTPADDING", (1, 0), (1, 0), 2.5 * mm),
        ("LINEBELOW", (0, 0), (-1, 0), 0.4, HAIRLINE),
    )


def _captions(width: float) -> Flowable:
    captions = [paragraph(run(each, colour=MUTED), size=7, align="centre") for each in _COLUMNS]
    return _row(width, [[], [], *captions], padding=8)


def _profile_row(warband: Warband, key: str, width: float) -> Flowable:
    profile, fielded = warband.profiles[key], warband.roster.count(key)
    words = [
        paragraph(run(profile.name, BOLD), size=10),
        paragraph(run(particulars(profile), colour=MUTED), size=7),
    ]
    if profile.own_skills:
        skills = ", ".join(skill.name for skill in profile.own_skills)
        words.append(paragraph(run(skills, colour=ACCENT), size=7))
    plain = *numbers(profile), profile.wounds, profile_price(profile), f"×{fielded}"
    figures = [*((each, REGULAR) for each in plain), (fielded * profile_price(profile), BOLD)]
    cells = [paragraph(run(str(each), font), size=9.5, align="centre") for each, font in figures]
    return _row(width, [portrait(warband, key, _PORTRAIT), words, *cells], padding=3)


def _notes(warband: Warband) -> Iterator[Flowable]:
    if warband.skills:
        price = count(shared_skills_price(warband), "point")
        yield _subheading(f"Skills of the whole warband: {price}")
        yield from (paragraph(*skill_runs(skill), size=8.5, before=3) for skill in warband.skills)
    yield _subheading("If you play with Fight or Flight")
    for profile in warband.profiles.values():
        yield paragraph(run(profile.name, BOLD), run(_body(profile)), size=7.5, before=4)
        for skill in profile.own_skills:
            if (changed := skill_runs(skill, [Module.FIGHT_OR_FLIGHT])) != skill_runs(skill):
                yield paragraph(*changed, size=7.5, indent=4 * mm)
        for skill in profile.latent:
            latent = run("Latent:", colour=MUTED), *skill_runs(skill, [Module.FIGHT_OR_FLIGHT])
            yield paragraph(*latent, size=7.5, indent=4 * mm)


def _subheading(text: str) -> Flowable:
    return paragraph(run(text, BOLD), size=10.5, before=12)


def _body(profile: Profile) -> str:
    """Its numbers, items and memories under Fight or Flight."""
    items = ", ".join(f"{item.name} ({item.size:g})" for item in profile.items)
    by_aimline = sorted(memories(profile), key=lambda memory: memory.aimline)
    aimlines = ", ".join(f"{memory.aimline} {memory.name}" for memory in by_aimline)
    sentences = (
        f"Vitality {profile.vitality}, Physique {profile.physique}, "
        f"size {profile.size:g}, damage {profile.damage}.",
        items and f"Carries {items}.",
        aimlines and f"Aimlines: {aimlines}.",
    )
    return " ".join(filter(None, sentences))
