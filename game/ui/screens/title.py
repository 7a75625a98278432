"""The title screen."""

from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import pygame

from game.play.unfinished import latest_unfinished
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import (
    ScreenRequest,
    ToBuilder,
    ToCampaigns,
    ToExit,
    ToHostGame,
    ToJoin,
    ToLessons,
    ToNewGame,
    ToRecordings,
    ToRulebook,
    ToSandbox,
    ToSettings,
    ToUnfinished,
)

COLUMN_WIDTH = 440
LOGO_HEIGHT = 248
ENTRY_HEIGHT = 42
GAP = 7
ENTRY_STYLE = kit.LABEL.sized(19)


class MenuEntry(NamedTuple):
    """One line of the menu."""

    label: str
    icon: str
    about: str
    """A few words, shown beside the label."""
    leads_to: ScreenRequest
    beside: bool = False
    """Whether it shares a row with the one before."""


ENTRIES = [
    MenuEntry("New game", "sword", "Against a friend or a bot", ToNewGame()),
    MenuEntry("Host", "host", "Online", ToHostGame()),
    MenuEntry("Join", "join", "Online", ToJoin(), beside=True),
    MenuEntry("Learn", "hint", "New here? Ready in ten minutes", ToLessons()),
    MenuEntry("Campaign", "tent", "Three linked encounters", ToCampaigns()),
    MenuEntry("Warbands", "flag", "Build your own", ToBuilder()),
    MenuEntry("Recordings", "replay", "Watch and study a game", ToRecordings()),
    MenuEntry("Sandbox", "ruler", "What happens if…?", ToSandbox()),
    MenuEntry("Rulebook", "book", "Look up any rule", ToRulebook()),
    MenuEntry("Settings", "gear", "Sound, speed, size and names", ToSettings()),
    MenuEntry("Quit", "exit", "Leave the table", ToExit()),
]


class TitleScreen(Screen):
    """The game's name, and the way to everything else."""

    smallest = (1440, 810)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unusable: set[Path] = set()
        self._chosen: MenuEntry | None = None
        self.shown()

    def shown(self) -> None:
        self.entries = list(ENTRIES)
        self._checking: Iterator[None] = iter(())
        if (saved := latest_unfinished(self._unusable)) is not None:
            self._checking = self._check(saved.path)
            resume = ToUnfinished(saved.path)
            self.entries.insert(0, MenuEntry("Continue", "play", saved.title, resume))

    def back(self) -> None:
        """There is nothing to go back to, and one Escape too many should not quit."""

    def draw(self, ui: Ui) -> None:
        ui.idle_tasks.append(self._checking)
        ui.picture(_backdrop(), ui.box, cover=True)
        rows = sum(not entry.beside for entry in self.entries)
        height = LOGO_HEIGHT + rows * (ENTRY_HEIGHT + GAP) - GAP
        column = Box(ui.box.w * 0.055, (ui.box.h - height) / 2, COLUMN_WIDTH, height)
        logo, menu = column.cut_top(LOGO_HEIGHT)
        _draw_logo(ui, logo)
        free, boxes = iter(menu.rows(rows, GAP)), list[Box]()
        for entry in self.entries:
            boxes += boxes.pop().columns(2, GAP) if entry.beside else [next(free)]
        for entry, box in zip(self.entries, boxes, strict=True):
            shown = entry._replace(about="One moment…") if entry is self._chosen else entry
            if _draw_entry(ui, box, shown, first=entry is self.entries[0]):
                self._chosen = entry
                self.app.after_frame(partial(self._open, entry))

    def _open(self, entry: MenuEntry) -> None:
        self._chosen = None
        self.app.go(entry.leads_to)

    def _check(self, path: Path) -> Iterator[None]:
        """Withdraw a Continue that would fail. That takes the rules, so it is an idle task."""
        from game.ui.screens.opening import can_continue

        self._unusable.add(path)  # Until it is proved, so that a fault here does not come again.
        if can_continue(path):
            self._unusable.remove(path)
        else:
            self.shown()
            self.app.wake()
        yield


def _draw_entry(ui: Ui, box: Box, entry: MenuEntry, *, first: bool) -> bool:
    chosen = kit.button(
        ui,
        box,
        entry.label,
        id=f"menu/{entry.icon}",
        icon=entry.icon,
        look="primary" if first else "plain",
        style=ENTRY_STYLE,
        align="left",
        autofocus=first,
    )
    room = box.cut_left(kit.button_width(ui, entry.label, icon=entry.icon, style=ENTRY_STYLE))[1]
    style = kit.SMALL.tinted(palette.INK) if first else kit.SMALL
    ui.text(entry.about, room.cut_right(16)[1], style, "right")
    return chosen


def _draw_logo(ui: Ui, box: Box) -> None:
    stand = kit.Style(104, palette.TEXT, bold=True, spacing=3)
    flee = kit.Style(104, palette.GOLD, bold=True, italic=True, spacing=1)
    upper, lower = box.y + 52, box.y + 146
    for word, at, style in (
        ("STAND", (box.x - 4, upper), stand),
        ("FLEE", (box.x + 108, lower), flee),
    ):
        ui.letters(word, (at[0] + 3, at[1] + 5), style.tinted("#05070A"))
        ui.text(word, at, style)
    ui.text("or", (box.x + 8, lower + 8), kit.Style(74, palette.MUTED, italic=True))
    kit.badge(ui, "hold", (box.right - 36, upper), 35, palette.RED.main)
    kit.badge(ui, "flee", (box.right - 36, lower), 35, palette.BLUE.main)
    kit.heading(
        ui, "A tabletop skirmish for two", Box(box.x, box.y + 202, box.w, 20), palette.MUTED
    )


@kit.screen_pictures(megabytes=16)
def _backdrop() -> pygame.Surface:
    with (files("assets") / "title.jpg").open("rb") as file:
        return pygame.image.load(file)
