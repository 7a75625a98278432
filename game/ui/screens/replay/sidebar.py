"""The viewer's sidebar: the choice in hand, above the log, the charts or the highlights."""

from game.play.narration.answers import describe
from game.recording.lines import Header
from game.rules.sides import Side
from game.ui import kit
from game.ui.hud.reference import LEAST_CARD, draw_card_now
from game.ui.kit import Box, Ui, palette
from game.ui.screens.replay import choice as choices
from game.ui.screens.replay.account import account_words, progress_words
from game.ui.screens.replay.analysis import GameAnalysis
from game.ui.screens.replay.charts import draw_charts
from game.ui.screens.replay.choice import ChoiceOdds
from game.ui.screens.replay.full_log import FullLog
from game.ui.screens.replay.highlights import draw_highlights
from game.ui.screens.replay.playback import Playback

TABS = ("Log", "Charts", "Highlights")
TAB_HEIGHT, LEAST_BELOW, LEAST_CHOICE = 32, 110, 90
ACCOUNT, ACCOUNT_STYLE = 42, kit.BODY.sized(14)
ROOM_FOR_ALL = 740
"""The height at which the charts, too, fit under the choice."""


class ReplaySidebar:
    """The odds are worked out only once the player has come to rest."""

    def __init__(self, analysis: GameAnalysis, playback: Playback) -> None:
        self.analysis, self.playback, self.timeline = analysis, playback, analysis.timeline
        self.tab = TABS[0]
        self._full_log = FullLog(self.timeline)
        self._choice_odds: ChoiceOdds | None = None

    @property
    def choice_odds(self) -> ChoiceOdds | None:
        """The choice that is faced or being played out, if it has been looked into."""
        choice = self.timeline.choice_at(self.playback.moment)
        return (
            self._choice_odds
            if self._choice_odds is not None and self._choice_odds.choice == choice
            else None
        )

    @property
    def choice_odds_now(self) -> ChoiceOdds | None:
        """The choice that is still to be made at this very moment, while paused."""
        choice_odds, playback = self.choice_odds, self.playback
        paused = not playback.playing and not playback.view.animator.busy
        return (
            choice_odds
            if paused and choice_odds and choice_odds.choice.moment == playback.moment
            else None
        )

    @property
    def working(self) -> bool:
        """Whether there are odds still to work out."""
        if self.choice_odds is None:
            return self.timeline.choice_at(self.playback.moment) is not None
        return not self.choice_odds.done

    def update(self) -> None:
        """Do a little of that work."""
        choice = self.timeline.choice_at(self.playback.moment)
        if choice is not None and self.playback.settled and self.working:
            self._choice_odds = self.choice_odds or ChoiceOdds(self.timeline, choice)
            self._choice_odds.work()

    def notes_changed(self) -> None:
        """Show the recording's notes as they now are."""
        self._full_log = FullLog(self.timeline)

    def draw(self, ui: Ui, box: Box) -> None:
        """The choice gives way to a miniature's card, and to a tab that needs its room."""
        view, spare = self.playback.view, box.h - TAB_HEIGHT - LEAST_BELOW
        if view.selected is not None and not view.has_card and box.h >= LEAST_CARD:
            card = box._replace(h=max(LEAST_CARD, spare))
            box = box.cut_top(draw_card_now(ui, card, view.animator, view.selected), 8)[1]
        elif spare >= LEAST_CHOICE and (self.tab == "Log" or box.h > ROOM_FOR_ALL):
            top, box = box.cut_top(min(spare, box.h / 2), 8)
            kit.panel(ui, top, palette.EDGE, width=1.5, cut=10)
            with ui.clipped(top.inset(6)):
                self._draw_choice(ui, top.inset(16, 10))
        if box.h >= TAB_HEIGHT + 40:
            self._draw_tabs(ui, box)

    def _draw_tabs(self, ui: Ui, box: Box) -> None:
        tabs, body = box.cut_top(TAB_HEIGHT, 8)
        self.tab = kit.segmented(
            ui, tabs, "Sidebar", {tab: tab for tab in TABS}, self.tab, id="sidebar"
        )
        self.tab = next((tab for n, tab in enumerate(TABS, 1) if ui.key(str(n))), self.tab)
        moment, body = self.playback.moment, body.cut_left(8)[1]
        if self.tab == "Log":
            wanted = self._full_log.draw(ui, body, moment)
        else:
            if body.h >= 2 * LEAST_BELOW:
                account, body = body.cut_top(ACCOUNT, 4)
                self._draw_account(ui, account)
            panel = draw_charts if self.tab == "Charts" else draw_highlights
            wanted = panel(ui, body, self.analysis, moment)
        if wanted is not None:
            self.playback.seek(wanted)

    def _draw_account(self, ui: Ui, box: Box) -> None:
        """Why the chart moves in this step, as the side that is choosing sees it."""
        moment = self.playback.moment
        account, choice = self.analysis.account_at(moment), self.timeline.choice_at(moment)
        if account is None:
            nothing = "Step to a turn, to see how choices and dice moved the chart."
            words = progress_words(self.analysis.review) or nothing
            kit.paragraph(ui, words, box, ACCOUNT_STYLE.tinted(palette.MUTED))
        else:
            prose = account_words(account, Side.RED if choice is None else choice.side)
            kit.paragraph(ui, ["In this step ", *prose], box, ACCOUNT_STYLE)

    def _draw_choice(self, ui: Ui, box: Box) -> None:
        header, moment = self.timeline.recording.header, self.playback.moment
        title, body = box.cut_top(22, 6)
        choice = self.timeline.choice_at(moment)
        if choice is None:
            ui.text(header.title or "Replay", title, kit.LABEL.tinted(palette.GOLD))
            _draw_sides(ui, body, header)
            return
        verb = "chooses" if self.choice_odds_now else "chose"
        kit.heading(ui, f"{choice.side.label} {verb}", title, palette.team(choice.side).light)
        state = self.playback.view.animator.state
        if self.choice_odds is None:
            choices.draw_chosen(ui, body, describe(choice.answer, state))
        else:
            choices.draw_choice(ui, body._replace(w=body.w + 10), self.choice_odds)


def _draw_sides(ui: Ui, box: Box, header: Header) -> None:
    for side in Side:
        row, box = box.cut_top(48, 4)
        kit.emblem(ui, side, (row.x + 16, row.cy), 30, disc=True)
        name, warband = row.cut_left(44)[1].inset(0, 2).rows(2)
        ui.text(header.name_of(side), name, kit.LABEL.tinted(palette.team(side).light))
        ui.text(header.seat(side).warband, warband, kit.SMALL)
    where = "" if header.map is None else f"{header.map.title} · "
    ui.text(f"{where}{header.created.date()}", box.cut_top(28)[0], kit.SMALL)
