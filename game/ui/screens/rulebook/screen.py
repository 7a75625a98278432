"""The rulebook: its sections, a search, and a page."""

from game.content.rule_search import search_rules
from game.content.rulebook import Section, rulebook
from game.play.headers import content_finder
from game.play.lessons.syllabus import Listing, Syllabus
from game.rules.wording import count
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToLesson
from game.ui.screens.rulebook.page import Page, PageView

INDEX_WIDTH, WIDEST = 330, 1400


def open_rule(app: App, rule: str | None = None) -> None:
    """Open the rulebook above the present screen, at a rule if one is named."""
    if rule is not None and rulebook().rule(rule) is None:
        app.toast(f"This version of the rules has no “{rule}”.", warning=True)
    else:
        app.push(RulebookScreen(app, rule))


class RulebookScreen(Screen):
    """Back retraces any links that were followed here, and then leaves."""

    smallest = (1440, 810)

    def __init__(self, app: App, rule: str | None = None) -> None:
        super().__init__(app)
        self.book = rulebook()
        self.section: Section = self.book.section_of(rule or "") or self.book.sections[0]
        self.marked, self.query = rule, ""
        self._browsing, self._seek = rule is None, True
        self._trail: list[tuple[Section, str | None, str, float]] = []
        self._view = PageView(Syllabus.of(content_finder()), self._show)

    @property
    def animating(self) -> bool:
        return self._view.pictures.due

    def update(self, dt: float) -> None:
        self._view.pictures.update()

    def followed(self, link: str) -> None:
        if (section := self.book.section_of(link)) is not None:
            offset = kit.scroll_of(self.ui, "page").offset
            self._trail.append((self.section, self.marked, self.query, offset))
            self.section, self.marked, self.query, self._seek = section, link, "", True

    def back(self) -> None:
        if not self._trail:
            self.app.pop()
            return
        self.section, self.marked, self.query, offset = self._trail.pop()
        kit.scroll_of(self.ui, "page").offset = offset

    def draw(self, ui: Ui) -> None:
        body, back = kit.page(
            ui, "Rulebook", "Where we add to our sources or differ from them, our ruling is marked."
        )
        if back:
            self.back()
        left, right = body.centred(min(body.w, WIDEST), body.h).cut_left(INDEX_WIDTH, 24)
        search, index = left.cut_top(44, 12)
        query = kit.text_entry(
            ui,
            search,
            "Search",
            self.query,
            id="search",
            placeholder="Search, in any game’s words",
            limit=60,
            autofocus=self._browsing,
        )
        if query != self.query:
            self.query, self.marked, self._seek = query, None, True
        self._draw_index(ui, index)
        seek, self._seek = self._seek, False
        self._view.draw(ui, right, self._page(), self.marked, seek=seek)
        scroll = kit.scroll_of(ui, "page")
        scroll.offset += (ui.key("pagedown") - ui.key("pageup")) * right.h * 0.8

    def _draw_index(self, ui: Ui, box: Box) -> None:
        sections = self.book.sections
        parts = [part.title.partition(". ")[2] for part in self.book.parts for _ in part.sections]

        def draw_row(index: int, row: Box) -> None:
            row = row.inset(12, 0)
            ui.text(sections[index].title, row, kit.LABEL)
            ui.text(parts[index], row, kit.SMALL.sized(13).tinted(palette.FAINT), "right")

        shown = None if self.query.strip() else sections.index(self.section)
        titles, height = [each.title for each in sections], min(48, (box.h - 10) // len(sections))
        row, _ = kit.list_box(
            ui, box, "Sections", titles, shown, id="sections", row_height=height, draw_row=draw_row
        )
        if row is not None and row != shown:
            self.section, self.marked, self.query, self._seek = sections[row], None, "", True

    def _page(self) -> Page:
        if query := self.query.strip():
            found = search_rules(query)
            title = f"{count(len(found), 'rule')} found" if found else "No rules found"
            advice = "The best match comes first."
            return Page(title, advice if found else "Try other words, or fewer.", found)
        section = self.section
        part = next(part for part in self.book.parts if section in part.sections)
        opening = f"{part.introduction}\n" if section is part.sections[0] else ""
        introduction, listed = opening + section.introduction, self.book.departures(section)
        return Page(section.title, introduction, section.rules, part.source, listed)

    def _show(self, listing: Listing, index: int) -> None:

        self.app.go(ToLesson(listing.path, trying=False, index=index))
