"""Joining: the invitation, and the guest's warband."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.content.finder import ContentKind, kind_of
from game.content.problems import BadFile
from game.content.scenario import FIRST_GAME, read_scenario
from game.play.headers import content_finder
from game.play.network.invitation import EXAMPLE, BadAddress, Invitation
from game.play.network.joining import Guest
from game.play.network.session import CannotPlay
from game.play.network.tickets import GUEST, guest_ticket
from game.play.setup import Setup
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui
from game.ui.navigation import ToSession
from game.ui.screens.dialogs import telling_of_bad_files
from game.ui.screens.menus.sides import draw_start
from game.ui.screens.network.parts import WORDS, TwoComputerSides, draw_hints_switch, draw_trouble

LONGEST_PASTE = 400


class JoinScreen(Screen):
    """An invitation that has been used here before goes on with its game."""

    smallest = (1440, 810)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._finder = finder = content_finder()
        self._sides = TwoComputerSides(finder, app.settings)
        self._sides.own = GUEST
        first = read_scenario(finder.find(ContentKind.SCENARIO, FIRST_GAME), finder)
        self._warband = first.force(GUEST).warband
        self._pasted, self._trouble, self._hints = "", "", False

    def dropped(self, path: Path) -> None:
        with telling_of_bad_files(self.app):
            if path.suffix.lower() == ".toml" and kind_of(path) is ContentKind.WARBAND:
                self._warband = self._finder.name_of(ContentKind.WARBAND, path)
            else:
                super().dropped(path)

    def draw(self, ui: Ui) -> None:
        body, back = kit.page(ui, "Join a game", "Drop your own warband here, if it is not listed")
        warband, panel = body.centred(1220, 640).cut_right(440, 16)
        setup = self._sides.draw(ui, warband, GUEST, Setup(), self._warband, None)
        self._warband = setup.blue.warband or self._warband
        kit.panel(ui, panel)
        start, rest = panel.inset(32, 28).cut_bottom(84, 4)
        rest = self._draw_invitation(ui, rest)
        words, rest = rest.cut_top(110, 8)
        about = (
            "You play Blue. Choose your warband on the right: the host’s scenario says how many "
            "of it take the field. You need none of the host’s files. To go on with a game, paste "
            "its invitation again, or choose Continue on the title screen."
        )
        kit.paragraph(ui, about, words, WORDS)
        hints, trouble = rest.cut_top(70, 16)
        self._hints = draw_hints_switch(ui, hints.cut_left(360)[0], self._hints)
        draw_trouble(ui, trouble, self._trouble)
        pressed = draw_start(ui, start.centred(380, start.h), "Join", "join", playable=True)
        if pressed or ui.key("enter"):
            self._join()
        elif back:
            self.back()

    def _draw_invitation(self, ui: Ui, box: Box) -> Box:
        top, rest = box.cut_top(20, 10)
        kit.heading(ui, "The invitation that your friend sent", top)
        row, rest = rest.cut_top(48, 8)
        paste, entry = row.cut_right(130, 10)
        before = self._pasted
        self._pasted = kit.text_entry(
            ui,
            entry,
            "Invitation",
            before,
            id="invitation",
            placeholder="Paste it here",
            limit=LONGEST_PASTE,
            autofocus=True,
        )
        if kit.button(ui, paste, "Paste", id="paste", icon="note"):
            with suppress(pygame.error):  # Some desktops have no clipboard.
                self._pasted = " ".join(pygame.scrap.get_text()[:LONGEST_PASTE].split())
        if self._pasted != before:
            self._trouble, ui.stale = "", True
        example, rest = rest.cut_top(20, 16)
        ui.text(f"It looks like {EXAMPLE}", example, kit.SMALL)
        return rest

    def _join(self) -> None:
        app, warband = self.app, self._sides.warbands.content(self._warband)
        app.change_settings(self._sides.named(app.settings))
        try:
            ticket = guest_ticket(Invitation.parse(self._pasted))
            ticket.name, ticket.hints = app.settings.typed_name(GUEST).strip(), self._hints
            with telling_of_bad_files(app):
                if isinstance(warband, BadFile):
                    raise warband
                app.go(ToSession(Guest(ticket, warband=warband)))
        except (BadAddress, CannotPlay) as error:
            self._trouble, self.ui.stale = str(error), True
