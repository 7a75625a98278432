"""The screen on which the sandbox is played."""

from dataclasses import replace
from pathlib import Path

from game.play.library import verdict_so_far
from game.play.sandbox import Draft, Sandbox, Trial
from game.rules.dice import Dice
from game.ui import kit
from game.ui.app import App
from game.ui.hud.table_view import Prompt
from game.ui.kit import Box, Ui
from game.ui.kit.keys import key_label
from game.ui.prompts.playing import Playing
from game.ui.screens import Screen
from game.ui.screens.match_menus import HelpScreen
from game.ui.screens.sandbox import dice_bar
from game.ui.screens.sandbox.filing import ask_to_save

FROM_HERE = "Edit the table as it now stands. A turn in progress is cut short."


class _Rewindable(Playing):
    @property
    def undo_hindrance(self) -> str:
        return "" if self.match.can_undo else "Nothing has been played yet."


class TrialScreen(Screen):
    """Both sides are played by the rules, and any choice or roll can be taken back."""

    smallest = (1440, 810)

    def __init__(self, app: App, sandbox: Sandbox, draft: Draft) -> None:
        super().__init__(app)
        self.sandbox, self._from_here = sandbox, False
        self._begin(draft)

    @property
    def animating(self) -> bool:
        return self.playing.animating

    def update(self, dt: float) -> None:
        self.playing.update(dt)

    def draw(self, ui: Ui) -> None:
        foot, room = ui.box.cut_bottom(dice_bar.HEIGHT)
        playing, trial = self.playing, self.trial
        ended = Prompt(None, verdict_so_far(trial.state), "Game over") if playing.over else None
        places = playing.draw(ui, room, prompt=ended)
        self._draw_rewind(ui, places.buttons)
        buttons = dice_bar.draw_dice_bar(
            self.app, ui, foot, trial.dice_to_come, trial.state, self._roll_next
        )
        self._draw_ways_back(ui, buttons)
        if ui.key("?", "f1"):
            self.app.push(HelpScreen(self.app))
        playing.steer(ui)

    def objects_to_quitting(self) -> bool:
        self._keep()
        return False

    def closed(self) -> None:
        self._keep()
        if self._from_here:
            self.sandbox.change(self.trial.draft_from_here)
        self.playing.close()

    def dropped(self, path: Path) -> None:
        self.app.pop()
        self.app.top.dropped(path)

    def _begin(self, draft: Draft) -> None:
        self.trial = Trial(draft)
        self.playing = _Rewindable(self.app, self.trial)

    def _keep(self) -> None:
        self.sandbox.change(self.trial.draft)

    def _roll_next(self, dice: Dice) -> None:
        if events := self.trial.roll_next(dice):
            self.playing.view.stage.play(events)

    def _draw_rewind(self, ui: Ui, box: Box) -> None:
        nothing = self.playing.undo_hindrance
        place, rest = box.cut_right(118, 6)
        tip = f"Take back the last choice, and its dice ({key_label('ctrl+z')})"
        pressed = kit.button(ui, place, "Rewind", icon="undo", tip=tip, disabled=nothing)
        if pressed or ui.key("ctrl+z"):
            self.playing.undo()
        place, rest = rest.cut_right(36, 12)
        restart = kit.icon_button(
            ui, place, "Start again", "skip-back", key="home", disabled=nothing
        )
        self.playing.aids.buttons(ui, rest)
        if restart:
            self._keep()
            self.playing.close()
            self._begin(replace(self.trial.draft, plays=()))

    def _draw_ways_back(self, ui: Ui, box: Box) -> None:
        start, rest = box.cut_right(160, 8)
        save, here = rest.cut_left(box.h, 8)
        if kit.icon_button(ui, save, "Save", "save", key="ctrl+s"):
            self._keep()
            ask_to_save(self.app, self.sandbox)
        if kit.button(ui, here, "Edit from here", key="k", tip=FROM_HERE):
            self._from_here = True
            self.app.pop()
        if kit.button(
            ui,
            start,
            "Edit the start",
            icon="edit",
            look="primary",
            tip="Back to the position as you set it (Esc)",
        ):
            self.app.pop()
