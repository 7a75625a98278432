"""Where building begins: from nothing, from unsaved work, or from any warband."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil
from os.path import realpath
from pathlib import Path

from game.content.finder import ContentKind
from game.content.pricing.prices import warband_price
from game.content.problems import BadFile
from game.content.warband import Warband, load_warband
from game.play.builder.draft import WarbandDraft, kept_drafts
from game.play.builder.review import review_of
from game.play.headers import content_finder
from game.rules.sides import Side
from game.rules.wording import count
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.screens.builder.backdrop import builder_page
from game.ui.screens.builder.screen import BuilderScreen
from game.ui.screens.deleting import ask_to_delete
from game.ui.screens.dialogs import confirm, telling_of_bad_files
from game.ui.screens.menus.faces import bust, ground

ACROSS = 4
CARD_HEIGHT = 304
HEADING_HEIGHT = 36
GAP = 16


@dataclass(frozen=True)
class StartingPoint:
    """One card."""

    title: str
    about: str
    warband: Warband | None
    open: Callable[[], WarbandDraft]
    note: str = ""
    remove: Callable[[], None] | None = None


class BuilderStartScreen(Screen):
    """A card for each thing to start from."""

    smallest = (1440, 810)

    def __init__(self, app: App, side: Side) -> None:
        super().__init__(app)
        self.side = side

    def shown(self) -> None:
        files = content_finder().list(ContentKind.WARBAND).values()
        built_in = [path for path in files if path.parent == ContentKind.WARBAND.built_in]
        nothing = "Recruit whom you like from any faction, or invent them all."
        drafts = kept_drafts(partial(self.app.toast, warning=True))
        in_hand = {draft.path for draft in drafts}
        # `Path.resolve` would raise for a link that leads to itself.
        own = [p for p in files if p not in built_in and Path(realpath(p)) not in in_hand]
        self.sections = {
            "Start a new warband, or go on with your own": [
                StartingPoint("From nothing", nothing, None, WarbandDraft),
                *map(self._of_draft, drafts),
                *(_of_file(path, partial(self._ask_to_delete, path)) for path in own),
            ],
            "Or start from a copy of one of the game’s": [_of_file(path) for path in built_in],
        }

    def draw(self, ui: Ui) -> None:
        body, back = builder_page(ui, "Warbands", "Choose what to start from")
        rows = sum(ceil(len(points) / ACROSS) for points in self.sections.values())
        height = rows * (CARD_HEIGHT + GAP) + len(self.sections) * HEADING_HEIGHT - GAP + 6
        with kit.scroll_area(ui, body, "Warbands", height, id="all", focusable=False) as content:
            for number, (point, box) in enumerate(self._laid_out(ui, content.inset(6, 0))):
                if _draw_card(ui, box, point, self.side, number):
                    with telling_of_bad_files(self.app):
                        self.app.push(BuilderScreen(self.app, point.open(), self.side))
        if back:
            self.back()

    def dropped(self, path: Path) -> None:
        with telling_of_bad_files(self.app):
            self.app.push(BuilderScreen(self.app, WarbandDraft.of_file(path), self.side))

    def _laid_out(self, ui: Ui, rest: Box) -> Iterator[tuple[StartingPoint, Box]]:
        for title, points in self.sections.items():
            heading, rest = rest.cut_top(HEADING_HEIGHT)
            kit.heading(ui, title, heading.cut_top(24)[0])
            for first in range(0, len(points), ACROSS):
                row, rest = rest.cut_top(CARD_HEIGHT, GAP)
                yield from zip(points[first:], row.columns(ACROSS, GAP), strict=False)

    def _of_draft(self, draft: WarbandDraft) -> StartingPoint:
        def discard() -> None:
            words = f"What you have not saved of {draft.sheet.name} cannot be brought back."
            confirm(self.app, "Discard these changes?", words, "Discard", forget)

        def forget() -> None:
            draft.discard()
            self.shown()

        about = "Just as you left it. Save it, and it can be chosen for a game."
        warband = review_of(draft.sheet, draft.folder).warband
        return StartingPoint(warband.name, about, warband, lambda: draft, "Not saved", discard)

    def _ask_to_delete(self, path: Path) -> None:
        words = f"{path.name} cannot be brought back. The recordings of its games stay."
        ask_to_delete(self.app, path, "warband", words, self.shown)


def _of_file(path: Path, remove: Callable[[], None] | None = None) -> StartingPoint:
    opened = partial(WarbandDraft.of_file, path)
    try:
        warband = load_warband(path, content_finder())
    except BadFile:
        return StartingPoint(path.name, "Click to see them.", None, opened, "Has problems", remove)
    return StartingPoint(warband.name, warband.description, warband, opened, "", remove)


def _draw_card(ui: Ui, box: Box, point: StartingPoint, side: Side, number: int) -> bool:
    touch = kit.card(ui, box, point.title, id=f"start/{number}", autofocus=number == 0)
    if not ui.shows(box):
        return touch.clicked
    picture, rest = box.inset(14).cut_top(148, 8)
    title, rest = rest.cut_top(28, 2)
    facts, about = rest.cut_bottom(20)
    ground(ui, picture, side, 8)
    if point.warband is None:
        kit.badge(ui, "warning" if point.note else "plus", picture.centre, 32)
    else:
        _draw_group(ui, picture.inset(1), point.warband, side)
        size = count(len(point.warband.roster), "miniature")
        ui.text(f"{size} · {warband_price(point.warband)} points", facts, kit.HEADING.sized(13))
    ui.text(point.title, title, kit.STAT)
    kit.paragraph(ui, point.about, about, kit.SMALL.sized(15), max_lines=3)
    if point.note:
        at = picture.x + 8, picture.y + 20
        kit.pill(ui, point.note, at, palette.WARNING, style=kit.LABEL.sized(13), align="left")
    corner = Box(picture.right - 38, picture.y + 6, 32, 32)
    label = f"Delete {point.title}"
    if point.remove and kit.icon_button(ui, corner, label, "trash", id=f"delete/{number}"):
        point.remove()
    return touch.clicked


def _draw_group(ui: Ui, box: Box, warband: Warband, side: Side) -> None:
    """The first of the warband, in front of the next two."""
    profiles = [warband.profiles[key] for key in dict.fromkeys(warband.roster)]
    behind = box.cut_bottom(box.h * 0.72)[0]
    for profile, place in zip(profiles[1:], behind.columns(2, box.w * 0.24), strict=False):
        bust(ui, place, profile, side)
    if profiles:
        bust(ui, box.cut_top(4)[1], profiles[0], side)
