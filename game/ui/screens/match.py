"""The screen on which a match is played."""

from collections.abc import Callable

from game.play.headers import usual_path
from game.play.match import Match
from game.play.players.players import Players
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.hud.column import Panel, fixed_panel
from game.ui.hud.table_view import BannerText
from game.ui.kit import Ui
from game.ui.kit.cache import forget_pictures
from game.ui.navigation import ToResult
from game.ui.prompts.advice import Advice
from game.ui.prompts.match_view import MatchView
from game.ui.screens.dialogs import tell
from game.ui.screens.leaving import WARNING_SIZE, SaveGuard
from game.ui.screens.match_menus import HelpScreen, PauseMenu
from game.ui.screens.table_manners import TableManners
from game.ui.screens.tip_panel import TipPanel


def open_match(app: App, match: Match) -> None:
    """Open the table, and once the game has its outcome, the result in its place."""
    app.push(MatchScreen(app, match, finished=lambda over: app.go(to_result(over), replace=True)))


def to_result(match: Match) -> ToResult:
    """The result of a match, which takes care of that if it is unsaved."""
    return ToResult(match.recording, match.path, unsaved=match if match.unsaved else None)


class MatchScreen(Screen):
    """A match on its table. `finished` is called once its outcome has been shown.

    A campaign keeps its match when the table is left, and does its own asking before it is lost.
    """

    def __init__(
        self,
        app: App,
        match: Match,
        *,
        finished: Callable[[Match], None] | None = None,
        in_campaign: bool = False,
        players: Players | None = None,
    ) -> None:
        super().__init__(app)
        self.match, self._finished = match, finished
        self._saving = SaveGuard.of_match(app, match)
        self.guard: SaveGuard | None = None if in_campaign else self._saving
        self.match_view = MatchView(app, match, players=players)
        self.advice = Advice(self.match_view)
        self.manners = TableManners(app, self.match_view)
        self.tips = TipPanel(app)
        self.match_view.view.under_rosters = Panel(self.tips.height, self.tips.draw)

    @property
    def animating(self) -> bool:
        due = (self.match_view.over and self._finished is not None) or self.manners.waiting
        return self.match_view.animating or self.advice.thinking or due or bool(self.match.notices)

    def shown(self) -> None:
        self.manners.resume()
        self.tips.tutor.reload()

    def update(self, dt: float) -> None:
        self.match_view.update(dt)
        self.manners.update()
        self.advice.update()
        if self.match.notices:
            notices, self.match.notices[:] = "\n".join(self.match.notices), []
            tell(self.app, "About this game", notices)
        elif self.match_view.over and self._finished is not None:
            finished, self._finished = self._finished, None
            finished(self.match)

    def draw(self, ui: Ui) -> None:
        if not self.app.settings.tips:
            self.match_view.view.room_kept = 0
        warning = fixed_panel(WARNING_SIZE[1] * self._saving.unsaved, self._saving.draw_warning)
        places = self.match_view.draw(
            ui,
            marks=self.advice.marks(),
            banner_text=self.banner_text(),
            above=[warning, Panel(self.advice.height, self.advice.draw)],
            foot=self.foot(),
        )
        menu, rest = places.buttons.cut_right(84, 6)
        if kit.button(ui, menu, "Menu", id="menu", tip="Pause (Esc)"):
            self.back()
        place, rest = rest.cut_right(36, 6)
        if kit.icon_button(ui, place, "Help", "help", id="help", key="?") or ui.key("f1"):
            self.app.push(HelpScreen(self.app, self.match.state))
        place, rest = rest.cut_right(36, 6)
        self.advice.button(ui, place)
        place, rest = rest.cut_right(36, 6)
        self.manners.undo_button(ui, place)
        self.match_view.aids.buttons(ui, rest)
        self.match_view.steer(ui)
        prompt = self.match_view.prompt
        if not self.match_view.view.on_rosters:  # A tip would move the rows under the mouse.
            self.tips.follow(ui, prompt.in_hand if prompt else None, self.match.recording.events())

    def banner_text(self) -> BannerText | None:
        """What the banner says in place of who decides. Two computers have more to tell."""
        return None

    def foot(self) -> list[Panel]:
        """Panels at the foot of the column."""
        return []

    def back(self) -> None:
        concede = self.manners.offer_to_concede if self.manners.may_concede else None
        save = self._saving.save_elsewhere
        self.app.push(PauseMenu(self.app, self.match, save, self._leave, concede))

    def rescue(self) -> str:
        match = self.match
        if match.path is None and not match.save_as(usual_path(match.header)):
            return match.notices[-1]
        return f"Your game is saved, up to its last choice, in {match.path}"

    def closed(self) -> None:
        self.match_view.close()
        if self.app.screens:  # The next game then starts with as little as the first did.
            forget_pictures()

    def _leave(self) -> None:
        def close() -> None:
            self.app.pop_to(self)
            self.app.pop()

        if self.guard is None:
            close()
        else:
            self.guard.before_leaving(close)
