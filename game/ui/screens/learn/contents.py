"""The list of lessons."""

from game.play.headers import content_finder
from game.play.lessons.progress import ProgressFile
from game.play.lessons.syllabus import Listing, Syllabus
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToLesson
from game.ui.screens.learn.picture import Pictures

PREVIEW_WIDTH = 470
ACROSS, GAP, ROW, HEAD, PADDING = 3, 16, 50, 40, 12


class LearnScreen(Screen):
    """The chapters with their ticks, beside the lesson that is chosen: at first, the next."""

    smallest = (1600, 900)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pictures = Pictures()
        self._warned = False

    def shown(self) -> None:
        self.syllabus = Syllabus.of(content_finder())
        self.progress, problem = ProgressFile().load()
        if problem is not None and not self._warned:
            self._warned = True
            self.app.toast(problem, warning=True)
        listings = self.syllabus.listings
        self.up_next = next((each for each in listings if not self._done(each)), None)
        self.chosen = self.up_next or listings[0]
        self.ui.focus = None

    @property
    def animating(self) -> bool:
        return self._pictures.due

    def update(self, dt: float) -> None:
        self._pictures.update()

    def draw(self, ui: Ui) -> None:
        listings = self.syllabus.listings
        done = sum(map(self._done, listings))
        about = f"{done} of {len(listings)} done. The first five are all you need for a game."
        body, back = kit.page(ui, "Learn", about)
        if back:
            self.back()
        preview, left = body.cut_right(PREVIEW_WIDTH, 12)
        self._draw_chapters(ui, left)
        self._draw_preview(ui, preview)

    def _done(self, listing: Listing) -> bool:
        """To have watched a puzzle's answer is not to have solved it."""
        watched = listing.name in self.progress.watched and not listing.file.puzzle
        return watched or listing.name in self.progress.tried

    def _draw_chapters(self, ui: Ui, box: Box) -> None:
        chapters = list(enumerate(self.syllabus.chapters.items(), 1))
        rows = [chapters[start : start + ACROSS] for start in range(0, len(chapters), ACROSS)]
        heights = [HEAD + 2 * PADDING + ROW * max(len(c[1]) for _, c in row) for row in rows]
        total = sum(heights) + GAP * (len(rows) - 1)
        spare = max(0, box.h - total) / len(rows)
        with kit.scroll_area(ui, box, "Chapters", total, id="chapters", focusable=False) as content:
            rest = content._replace(h=max(total, box.h))
            for row, height in zip(rows, heights, strict=True):
                band, rest = rest.cut_top(height + spare, GAP)
                for (number, chapter), place in zip(row, band.columns(ACROSS, GAP), strict=False):
                    self._draw_chapter(ui, place, number, *chapter)

    def _draw_chapter(
        self, ui: Ui, box: Box, number: int, title: str, listings: list[Listing]
    ) -> None:
        kit.panel(ui, box, palette.GOLD if self.up_next in listings else palette.EDGE)
        head, rest = box.inset(PADDING).cut_top(HEAD)
        count, head = head.inset(8, 0).cut_right(44)
        ui.text(f"{number}. {title}", head, kit.LABEL.sized(17).tinted(palette.GOLD))
        ui.text(f"{sum(map(self._done, listings))}/{len(listings)}", count, kit.SMALL, "right")
        for listing in listings:
            row, rest = rest.cut_top(ROW)
            self._draw_row(ui, row.inset(0, 2), listing)

    def _draw_row(self, ui: Ui, box: Box, listing: Listing) -> None:
        touch = ui.region(listing.title, box, id=f"lesson/{listing.name}")
        if touch.clicked and listing is self.chosen:
            self._open(trying=True)
        if touch.clicked or touch.focused:
            self.chosen = listing
        if listing is self.chosen:
            ui.rect(box, palette.fade(palette.GOLD, 0.2), palette.GOLD, 1.5)
        elif touch.hovered:
            ui.rect(box, palette.fade(palette.TEXT, 0.07))
        if touch.focused:
            kit.focus_ring(ui, box)
        mark, words = box.cut_left(42)
        if self._done(listing):
            tried = listing.name in self.progress.tried
            kit.badge(ui, "tick" if tried else "eye", mark.centre, 12, palette.GOOD)
        elif listing is self.up_next:
            kit.badge(ui, "play", mark.centre, 12, palette.GOLD)
        else:
            ui.circle(mark.centre, 10, None, palette.FAINT, 1.5)
        ui.text(listing.title, words)

    def _draw_preview(self, ui: Ui, box: Box) -> None:
        listing = self.chosen
        kit.panel(ui, box)
        top, rest = box.inset(24).cut_top(20, 12)
        kit.heading(ui, "Up next" if listing is self.up_next else listing.file.chapter, top)
        picture, rest = rest.cut_top(330, 20)
        self._pictures.draw(ui, picture, listing.path)
        title, rest = rest.cut_top(38, 6)
        ui.text(listing.title, title, kit.NAME)
        height = kit.paragraph(ui, listing.file.summary, rest, kit.BODY.sized(18))
        rest = rest.cut_top(height, 14)[1]
        rules = list(dict.fromkeys(rule for step in listing.file.steps for rule in step.rules))
        if not listing.file.puzzle:
            links = [run for rule in rules for run in (kit.rule_link(rule), kit.TextRun("   "))]
            kit.paragraph(ui, links, rest, max_lines=3, focusable=False)
        watch, rest = rest.cut_bottom(44, 10)
        label = "Solve it" if listing.file.puzzle else "Try it"
        main = rest.cut_bottom(54)[0]
        if kit.button(ui, main, label, icon="play", look="primary", id="try", autofocus=True):
            self._open(trying=True)
        label = "Watch the answer" if listing.file.puzzle else "Watch it"
        if kit.button(ui, watch, label, icon="eye", key="w", id="watch"):
            self._open(trying=False)

    def _open(self, *, trying: bool) -> None:
        self.app.go(ToLesson(self.chosen.path, trying=trying))
