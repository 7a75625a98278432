"""The title screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui
from game.ui.screens import Screen


class Entry(NamedTuple):
    """One line of the menu."""

    label: str
    icon: str
    about: str
    choose: Callable[[App], None]
    offered: Callable[[], bool] = lambda: True


def open_settings(app: App) -> None:
    from game.ui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


ENTRIES = [
    Entry("Settings", "gear", "Sound, speed, size and names", open_settings),
    Entry("Quit", "exit", "Leave the table", App.quit),
]


class TitleScreen(Screen):
    """The game's name, and the way to everything else."""

    def shown(self) -> None:
        self.entries = [entry for entry in ENTRIES if entry.offered()]

    def back(self) -> None:
        """There is nothing to go back to, and one Escape too many should not quit."""

    def draw(self, ui: Ui) -> None:
        kit.wordmark(ui, (100, 100), 48)
        for index, entry in enumerate(self.entries):
            box = Box(100, 200 + 54 * index, 360, 46)
            if kit.button(ui, box, entry.label, icon=entry.icon, autofocus=index == 0):
                entry.choose(self.app)
