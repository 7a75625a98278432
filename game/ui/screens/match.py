"""The screen on which a match is played."""

from collections.abc import Callable
from pathlib import Path

from game.play.headers import usual_path
from game.play.match import Match
from game.recording.lines import SUFFIX
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, palette
from game.ui.kit.cache import forget_pictures
from game.ui.prompts.advice import Advice
from game.ui.prompts.playing import Playing
from game.ui.screens import Screen
from game.ui.screens.dialogs import tell
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.match_menus import HelpScreen, PauseMenu


class MatchScreen(Screen):
    """A match on its table. `finished` is called once its outcome has been shown."""

    def __init__(
        self, app: App, match: Match, *, finished: Callable[[Match], None] | None = None
    ) -> None:
        super().__init__(app)
        self.match, self._finished = match, finished
        self.playing = Playing(app, match)
        self.advice = Advice(self.playing)

    @property
    def animating(self) -> bool:
        due = self.playing.over and self._finished is not None
        return self.playing.animating or self.advice.thinking or due or bool(self.match.notices)

    def update(self, dt: float) -> None:
        self.playing.update(dt)
        self.advice.update()
        if self.match.notices:
            notices, self.match.notices[:] = "\n".join(self.match.notices), []
            tell(self.app, "About this game", notices)
        elif self.playing.over and self._finished is not None:
            finished, self._finished = self._finished, None
            finished(self.match)

    def draw(self, ui: Ui) -> None:
        places = self.playing.draw(ui, marks=self.advice.marks())
        self.advice.draw(ui, places.free)
        menu, rest = places.buttons.cut_right(84, 6)
        if kit.button(ui, menu, "Menu", tip="Pause (Esc)"):
            self.back()
        place, rest = rest.cut_right(36, 6)
        if kit.icon_button(ui, place, "Help", "help", key="?") or ui.key("f1"):
            self.app.push(HelpScreen(self.app))
        place, rest = rest.cut_right(36, 6)
        self.advice.button(ui, place)
        self.playing.buttons(ui, rest)
        if self.match.unsaved:
            self._warn_unsaved(ui, places.free)
        self.playing.steer(ui)

    def back(self) -> None:
        self.app.push(PauseMenu(self.app, self.match, self.save_elsewhere))

    def rescue(self) -> str:
        match = self.match
        if match.path is None and not match.save_as(usual_path(match.header)):
            return match.notices[-1]
        return f"Your game is saved, up to its last choice, in {match.path}"

    def closed(self) -> None:
        self.playing.close()
        if self.app.screens:  # The next game then starts with as little as the first did.
            forget_pictures()

    def save_elsewhere(self) -> None:
        """Ask for a new file in which to go on saving."""
        name = usual_path(self.match.header).name
        self.app.push(
            FileDialog(self.app, "Save the game", Path.home(), [SUFFIX], self._save, save_as=name)
        )

    def _save(self, path: Path) -> None:
        if self.match.save_as(path):
            self.app.toast(f"The game is saved in {self.match.path}.")

    def _warn_unsaved(self, ui: Ui, free: Box) -> None:
        box = Box(free.x + 12, free.y + 8, 236, 92)
        kit.panel(ui, box, palette.WARNING, cut=8)
        words, button = box.inset(14, 12).cut_top(26, 6)
        ui.text("This game is not saved", words, kit.LABEL.tinted(palette.WARNING), "centre")
        if kit.button(ui, button, "Save elsewhere", icon="save"):
            self.save_elsewhere()
