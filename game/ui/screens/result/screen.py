"""The verdict of a game, and what there is to do next."""

from collections.abc import Callable
from pathlib import Path

from game.analysis.miniature_stats import miniature_stats, score_by_round
from game.play.headers import rematch
from game.play.match import Match
from game.play.narration.manners import manners_of
from game.play.narration.rounds import verdict
from game.recording.recording import Recording
from game.rules.events import Event, fold
from game.rules.events.rounds import GameEnded
from game.rules.sides import Side
from game.rules.state import Ending
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToNewMatch, ToReplay
from game.ui.screens.leaving import WARNING_SIZE, SaveGuard
from game.ui.screens.menus.faces import banner
from game.ui.screens.menus.maps import draw_backdrop
from game.ui.screens.result.figures import DiceFigures, draw_dice, draw_score
from game.ui.screens.result.stats_table import draw_stats_table

GAP = 16


class ResultScreen(Screen):
    """Of a game that has its outcome. In a campaign it leads on, and offers no rematch.

    `unsaved` is the game's match, if it could not be saved and only this screen now holds it.
    """

    smallest = (1440, 810)

    def __init__(
        self,
        app: App,
        recording: Recording,
        path: Path | None,
        *,
        in_campaign: bool = False,
        unsaved: Match | None = None,
    ) -> None:
        super().__init__(app)
        self.recording, self.header = recording, recording.header
        self.path, self.in_campaign = path, in_campaign
        self._unsaved = unsaved
        self.guard: SaveGuard | None = None if unsaved is None else SaveGuard.of_match(app, unsaved)
        start, events = self.header.start, _battle(recording)
        self.state = fold(start, events)
        assert self.state.outcome is not None
        self.outcome = self.state.outcome
        self.stats, self.rounds = miniature_stats(start, events), score_by_round(start, events)
        self.dice = {side: DiceFigures.of(events, side) for side in Side}

    @property
    def headline(self) -> str:
        """Who won, in the players' own names."""
        if self.outcome.winner is not None:
            return f"{self.header.name_of(self.outcome.winner)} wins"
        return "No battle today" if self.outcome.ending is Ending.AVOIDED else "A draw"

    @property
    def _how(self) -> str:
        """The verdict, less what the headline has just said."""
        how = verdict(self.outcome, self.state)
        rest = how.removeprefix(self.headline).lstrip(",:. ") or how
        return rest[0].upper() + rest[1:]

    def closed(self) -> None:
        if self._unsaved is not None:
            self._unsaved.close()

    def back(self) -> None:
        self._once_safe(self.app.pop)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, ui.box, self.header.map, self.state.layout)
        top, body = ui.box.cut_top(126)
        pennant, line = top.cut_top(72)
        banner(ui, pennant.inset(340, 0), self.outcome.winner, self.headline)
        kit.pill(ui, self._how, line.centre, style=kit.BODY.sized(17))
        if self.guard is not None and self.holds_unsaved_game:
            self.guard.draw_warning(ui, Box(32, 16, *WARNING_SIZE))
        else:
            kit.wordmark(ui, (32, 32))
        ui.text(self.header.title, Box(top.right - 332, 20, 300, 24), kit.LABEL, "right")
        body = body.inset(32, 0).cut_bottom(22)[1]
        buttons, body = body.centred(min(body.w, 1700), min(body.h, 860)).cut_bottom(52, GAP)
        red, body = body.cut_left(body.w * 0.345, GAP)
        blue, middle = body.cut_right(red.w, GAP)
        for side, box in zip(Side, (red, blue), strict=True):
            if facts := manners_of(self.recording, side):
                above = box.cx, line.cy
                kit.pill(ui, " · ".join(facts), above, palette.team(side).light, style=kit.SMALL)
            draw_stats_table(ui, box, side, self.header, self.state, self.stats)
        dice, score = middle.cut_bottom(356, GAP)
        draw_score(ui, score, self.rounds, self.state)
        kit.panel(ui, dice)
        heading, rest = dice.inset(20, 18).cut_top(20, 8)
        kit.heading(ui, "The dice", heading)
        for side, box in zip(Side, rest.rows(2, 12), strict=True):
            draw_dice(ui, box, side, self.dice[side])
        ui.fill(Box(rest.x, rest.cy - 3, rest.w, 1), palette.EDGE)
        self._draw_buttons(ui, buttons)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        rematches = not self.in_campaign and self.header.pact is None
        count = 4 if rematches else 2
        *others, last = box.centred(count * 290, box.h).columns(count, GAP)
        if self.in_campaign:
            label = "On with the campaign"
            if kit.button(
                ui, last, label, id="onward", icon="tent", look="primary", autofocus=True
            ):
                self.back()
        else:
            if rematches:
                self._draw_rematch(ui, others[2], last)
            if kit.button(
                ui, others[0], "Leave the table", id="leave_the_table", icon="home", key="escape"
            ):
                self.back()
        replay = others[0] if self.in_campaign else [*others, last][1]
        if kit.button(
            ui, replay, "Watch the replay", id="watch_the_replay", icon="replay", key="w"
        ):
            self._watch()

    def _watch(self) -> None:
        if self._unsaved is not None and self._unsaved.path is not None:
            self.path = self._unsaved.path
            self._unsaved.close()  # It has been saved since, and the viewer may write notes in it.
        self.app.go(ToReplay(self.path or self.recording))

    def _draw_rematch(self, ui: Ui, swap: Box, same: Box) -> None:
        again = kit.button(ui, same, "Rematch", id="rematch", icon="sword", key="r", look="primary")
        tip = "A rematch in which each player takes over the other’s warband."
        swapped = kit.button(ui, swap, "Swap sides", id="swap_sides", icon="swap", key="s", tip=tip)
        if again or swapped:
            self._once_safe(lambda: self._begin_rematch(swapped))

    def _once_safe(self, leave: Callable[[], None]) -> None:
        if self.guard is None:
            leave()
        else:
            self.guard.before_leaving(leave)

    def _begin_rematch(self, swapped: bool) -> None:
        self.app.go(ToNewMatch(rematch(self.header, swapped=swapped)), replace=True)
        if swapped:
            was = self.header.red.name or "whoever played Red"
            self.app.toast(f"Sides swapped: {was} now plays Blue.")


def _battle(recording: Recording) -> list[Event]:
    """The events up to the outcome: in a campaign, fatigue follows it."""
    events = list(recording.events())
    ends = (index + 1 for index, event in enumerate(events) if isinstance(event, GameEnded))
    return events[: next(ends, None)]
