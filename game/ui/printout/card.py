"""What is on one profile's card. `sheets.py` lays the cards out."""

import math
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable

from game.content.pricing.prices import profile_price
from game.content.warband import Warband
from game.play.narration.terms import flavour_of
from game.rules.profile import Profile
from game.rules.wording import count
from game.ui.printout.lettering import ACCENT, BOLD, HAIRLINE, INK, ITALIC, MUTED, paragraph, run
from game.ui.printout.pages import Flowables, height_of, line, table
from game.ui.printout.portraits import portrait
from game.ui.printout.wording import CAPTIONS, numbers, particulars, skill_runs

WIDTH, HEIGHT = 55 * mm, 77.5 * mm
"""Of what is printed on a card."""
_PORTRAIT = 25 * mm
_SETTINGS = (8.5, True), (7.5, True), (7.5, False), (6.8, False)
"""The size of the skills' text, and whether their flavour is printed."""
_FEW = 4
"""The Wounds of more miniatures than this go after the skills, so as not to push those off."""


class PrintedCard(NamedTuple):
    """A profile's card, which goes on to further ones if it must."""

    name: str
    story: Flowables


def card_of(warband: Warband, key: str) -> PrintedCard:
    """In the roomiest setting that fits on one card, or else the tightest."""
    for size, flavour in _SETTINGS:
        story = _story(warband, key, size, flavour=flavour)
        if height_of(story, WIDTH) <= HEIGHT:
            break
    return PrintedCard(warband.profiles[key].name, story)


def _story(warband: Warband, key: str, size: float, *, flavour: bool) -> Flowables:
    profile, fielded = warband.profiles[key], warband.roster.count(key)
    wounds = _wounds(profile, fielded)
    skills: Flowables = []
    if profile.keywords:
        keywords = run("Keywords", BOLD, MUTED), run(", ".join(profile.keywords))
        skills.append(paragraph(*keywords, size=size, before=size / 2))
    for skill in profile.skills:
        skills.append(paragraph(*skill_runs(skill), size=size, before=size / 2))
        if flavour and (said := flavour_of(skill)):
            skills.append(paragraph(run(said, ITALIC, MUTED), size=size - 1, before=1))
    rest = [*wounds, *skills] if fielded <= _FEW else [*skills, *wounds]
    return [_heading(warband, key), line(ACCENT, 1, before=0), _numbers(profile), *rest]


def _heading(warband: Warband, key: str) -> Flowable:
    profile, room = warband.profiles[key], WIDTH - _PORTRAIT
    words = [
        paragraph(run(profile.name, BOLD), size=_name_size(profile.name, room - 2 * mm)),
        paragraph(run(particulars(profile), colour=MUTED), size=6.5, before=1),
        paragraph(run(count(profile_price(profile), "point"), BOLD, ACCENT), size=8, before=2),
    ]
    return table(
        [[portrait(warband, key, _PORTRAIT), words]],
        [_PORTRAIT, room],
        ("VALIGN", (0, 0), (0, 0), "BOTTOM"),
        ("LEFTPADDING", (1, 0), (1, 0), 2 * mm),
        ("BOTTOMPADDING", (1, 0), (1, 0), 2),
    )


def _name_size(name: str, room: float) -> float:
    """Small enough, within reason, for two lines with no word broken."""
    widths = [stringWidth(word, BOLD, 1) for word in name.split()]
    return max(7.5, min(12, 0.99 * room / max(1, *widths, sum(widths) / 1.7)))


def _numbers(profile: Profile) -> Flowable:
    captions = [paragraph(run(each, colour=MUTED), size=6, align="centre") for each in CAPTIONS]
    values = [paragraph(run(each, BOLD), size=10, align="centre") for each in numbers(profile)]
    return table(
        [captions, values],
        [share * WIDTH for share in (0.22, 0.24, 0.27, 0.27)],
        ("TOPPADDING", (0, 0), (-1, 0), 2),
        ("BOTTOMPADDING", (0, 1), (-1, 1), 3),
        ("LINEAFTER", (0, 0), (-2, -1), 0.4, HAIRLINE),
        ("LINEBELOW", (0, 1), (-1, 1), 0.4, HAIRLINE),
    )


def _wounds(profile: Profile, fielded: int) -> Flowables:
    """A track for each miniature of the profile."""
    caption = (
        run(count(profile.wounds, "Wound"), BOLD),
        run("each" if fielded > 1 else "", colour=MUTED),
    )
    labels = [str(number) for number in range(1, fielded + 1)] if fielded > 1 else [""]
    tracks = [WoundTrack(profile.wounds, label) for label in labels]
    return [paragraph(*caption, size=7.5, before=3), *tracks]


class WoundTrack(Flowable):
    """Boxes to tick off, in fives."""

    GAP, SPACE, LABEL = 1 * mm, 0.6 * mm, 4.5 * mm
    """Between fives, between boxes, and for the miniature's number."""

    def __init__(self, wounds: int, label: str) -> None:
        super().__init__()
        self._wounds, self._label = wounds, label
        self._in_a_row, self._step = (10, 4.4 * mm) if wounds <= 10 else (15, 3.2 * mm)
        self.width = WIDTH
        self.height = math.ceil(wounds / self._in_a_row) * self._step + self.SPACE

    def draw(self) -> None:
        canvas, top = self.canv, self.height - self.SPACE
        box = self._step - self.SPACE
        left = self.LABEL if self._label else 0.3
        canvas.setFontSize(6.5)
        canvas.setFillColor(MUTED)
        canvas.drawString(0, top - box / 2 - 2.3, self._label)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.5)
        for wound in range(self._wounds):
            row, place = divmod(wound, self._in_a_row)
            x = left + place * self._step + place // 5 * self.GAP
            canvas.rect(x, top - row * self._step - box, box, box)
