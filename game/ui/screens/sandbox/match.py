"""The screen on which the sandbox is played."""

from dataclasses import replace
from pathlib import Path

from game.play.library import verdict_so_far
from game.play.sandbox import Draft, Sandbox, SandboxMatch
from game.rules.answers import Activate
from game.rules.dice import Dice
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.hud.column import fixed_panel
from game.ui.hud.table_view import BannerText
from game.ui.kit import Box, Ui
from game.ui.kit.keys import key_label
from game.ui.prompts.match_view import MatchView
from game.ui.screens.match_menus import HelpScreen
from game.ui.screens.sandbox import dice_bar
from game.ui.screens.sandbox.saving import ask_to_save

FROM_HERE = "Edit the table as it now stands. A turn in progress is cut short."


class _Rewindable(MatchView):
    @property
    def undo_hindrance(self) -> str:
        """Why no choice can be taken back, or nothing if one can."""
        return "" if self.match.can_undo else "Nothing has been played yet."

    def undo(self) -> None:
        """Take back the last choice, and the activation that came with it."""
        match = self.match
        match.undo()
        last = match.recording.plays[-1].answer
        if isinstance(last, Activate) and match.last_choice == len(match.recording.plays) - 1:
            match.undo()
        self.rewound(last)


class SandboxMatchScreen(Screen):
    """Both sides are played by the rules, and any choice or roll can be taken back."""

    smallest = (1600, 900)

    def __init__(self, app: App, sandbox: Sandbox, draft: Draft) -> None:
        super().__init__(app)
        self.sandbox, self._from_here = sandbox, False
        self._begin(draft)

    @property
    def animating(self) -> bool:
        return self.match_view.animating

    def update(self, dt: float) -> None:
        self.match_view.update(dt)

    def draw(self, ui: Ui) -> None:
        match_view, sandbox_match = self.match_view, self.sandbox_match
        ended = (
            BannerText(None, verdict_so_far(sandbox_match.state), "Game over")
            if match_view.over
            else None
        )
        dice = sandbox_match.dice_to_come
        foot = [
            dice_bar.next_dice_panel(self.app, dice, sandbox_match.state, self._roll_next),
            fixed_panel(38, self._draw_ways_back),
        ]
        self._draw_rewind(ui, match_view.draw(ui, banner_text=ended, foot=foot).buttons)
        if ui.key("?", "f1"):
            self.app.push(HelpScreen(self.app, sandbox_match.state))
        match_view.steer(ui)

    def objects_to_quitting(self) -> bool:
        self._keep()
        return False

    def closed(self) -> None:
        self._keep()
        if self._from_here:
            self.sandbox.change(self.sandbox_match.draft_from_here)
        self.match_view.close()

    def dropped(self, path: Path) -> None:
        self.app.pop()
        self.app.top.dropped(path)

    def _begin(self, draft: Draft) -> None:
        self.sandbox_match = SandboxMatch(draft)
        self.match_view = _Rewindable(self.app, self.sandbox_match, recaps=False)

    def _keep(self) -> None:
        self.sandbox.change(self.sandbox_match.draft)

    def _roll_next(self, dice: Dice) -> None:
        if events := self.sandbox_match.roll_next(dice):
            self.match_view.view.animator.play(events)

    def _draw_rewind(self, ui: Ui, box: Box) -> None:
        nothing = self.match_view.undo_hindrance
        place, rest = box.cut_right(118, 6)
        tip = f"Take back the last choice, and its dice ({key_label('ctrl+z')})"
        pressed = kit.button(
            ui, place, "Rewind", id="rewind", icon="undo", tip=tip, disabled=nothing
        )
        if pressed or (not nothing and ui.key("ctrl+z")):
            self.match_view.undo()
        place, rest = rest.cut_right(36, 12)
        restart = kit.icon_button(
            ui, place, "Start again", "skip-back", id="start_again", key="home", disabled=nothing
        )
        self.match_view.aids.buttons(ui, rest)
        if restart:
            self._keep()
            self.match_view.close()
            self._begin(replace(self.sandbox_match.draft, plays=()))

    def _draw_ways_back(self, ui: Ui, box: Box) -> None:
        start, rest = box.cut_right(160, 8)
        save, here = rest.cut_left(box.h, 8)
        if kit.icon_button(ui, save, "Save", "save", id="save", key="ctrl+s"):
            self._keep()
            ask_to_save(self.app, self.sandbox)
        if kit.button(ui, here, "Edit from here", id="edit_from_here", key="k", tip=FROM_HERE):
            self._from_here = True
            self.app.pop()
        if kit.button(
            ui,
            start,
            "Edit the start",
            id="edit_the_start",
            icon="edit",
            look="primary",
            tip="Back to the position as you set it (Esc)",
        ):
            self.app.pop()
