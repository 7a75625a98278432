"""Hosting: the choice of a game, and then of where to listen for the guest."""

from msgspec.structs import replace

from game.content.scenario import Scenario
from game.content.scenario_loading import LoadedScenario
from game.play.network.hosting import Host, host_ticket
from game.play.network.invitation import USUAL_PORT, Address, BadAddress, own_addresses
from game.play.network.session import CannotPlay
from game.play.network.tickets import HOST, Ticket, open_hosting
from game.play.setup import Setup, SideSetup
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.board.ground import picture_for_guest
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToInvite, ToSession
from game.ui.screens.dialogs import telling_of_bad_files
from game.ui.screens.menus.sides import draw_start
from game.ui.screens.network.parts import WORDS, TwoComputerSides, draw_hints_switch, draw_trouble
from game.ui.screens.new_game import NewGameScreen, draw_modules


class HostGameScreen(NewGameScreen):
    """The new-game screen, less what two computers do not have: bots, typed dice and clocks."""

    heading, start_label = "Host a game", "Invite a friend"
    side_panels = TwoComputerSides

    def draw_options(self, ui: Ui, box: Box, setup: Setup, scenario: Scenario | None) -> Setup:
        kit.panel(ui, box)
        modules, note = box.inset(22, 16).columns(2, 20)
        words = "Both computers roll each die together, so neither can rig it. There is no clock."
        kit.paragraph(ui, words, note.cut_top(10)[1], kit.SMALL.sized(15))
        return draw_modules(ui, modules, setup, scenario)

    def start(self, game: LoadedScenario) -> None:
        self.app.change_settings(self.sides.named(self.app.settings))
        red, blue = (SideSetup(side.warband) for side in (self.setup.red, self.setup.blue))
        setup = replace(self.setup, red=red, blue=blue, typed_dice=False, clock_minutes=None)
        self.app.go(ToInvite(setup))


class InviteScreen(Screen):
    """Nothing listens until its button is pressed. A saved game comes here if its address fails."""

    def __init__(self, app: App, ticket: Ticket, trouble: str = "") -> None:
        super().__init__(app)
        self._ticket, self._trouble = ticket, trouble
        self._addresses = own_addresses()
        host, port = ticket.address
        self._host = host if host in self._addresses else next(iter(self._addresses))
        self._port = str(port or USUAL_PORT)

    @classmethod
    def for_new_game(cls, app: App, setup: Setup) -> "InviteScreen":
        """An invitation to the same game that nobody has taken up still holds."""
        ticket = open_hosting(setup, None)
        if ticket is None or ticket.recording_path is not None:
            ticket = host_ticket(setup, None)
        ticket.name = app.settings.typed_name(HOST).strip()
        return cls(app, ticket)

    def draw(self, ui: Ui) -> None:
        body, back = kit.page(ui, "Host a game", "Where will your friend reach you?")
        kit.panel(ui, panel := body.centred(820, 600))
        start, rest = panel.inset(32, 24).cut_bottom(84, 4)
        words, rest = rest.cut_top(76, 8)
        about = (
            "At home, or on a VPN, choose this computer’s address on that network. Over the "
            "internet, choose the home one, and have your router forward the port to it."
        )
        kit.paragraph(ui, about, words, WORDS)
        top, rest = rest.cut_top(20, 8)
        kit.heading(ui, "Listen on", top)
        addresses, rest = rest.cut_top(4 * 44, 18)
        self._draw_addresses(ui, addresses)
        options, trouble = rest.cut_top(76, 12)
        port, hints = options.columns(2, 32)
        top, port = port.cut_top(20, 8)
        kit.heading(ui, "Port", top)
        entry = port.cut_top(40)[0].cut_left(140)[0]
        self._port = kit.text_entry(ui, entry, "Port", self._port, id="port", limit=5)
        if not self._ticket.begun:
            self._ticket.hints = draw_hints_switch(ui, hints, self._ticket.hints)
        draw_trouble(ui, trouble, self._trouble)
        if draw_start(ui, start.centred(380, start.h), "Start hosting", "host", playable=True):
            self._listen()
        elif back:
            self.back()

    def _draw_addresses(self, ui: Ui, box: Box) -> None:
        hosts = list(self._addresses)

        def draw_row(index: int, row: Box) -> None:
            host, room = hosts[index], row.inset(14, 0)
            ui.text(host, room, kit.LABEL.sized(18))
            about = "This computer only" if host.startswith("127.") else self._addresses[host]
            ui.text(about, room.cut_left(200)[1], WORDS.tinted(palette.MUTED), "right")

        at = hosts.index(self._host)
        row, _ = kit.list_box(
            ui, box, "Address", hosts, at, id="address", row_height=44, draw_row=draw_row
        )
        self._host = hosts[at if row is None else row]

    def _listen(self) -> None:
        self._trouble = ""
        try:
            self._ticket.address = Address.parse(f"{self._host}:{self._port.strip()}")
            with telling_of_bad_files(self.app):
                self.app.go(ToSession(Host(self._ticket, paint=picture_for_guest)))
        except BadAddress:
            self._trouble = f"A port is a number up to 65535, such as {USUAL_PORT}."
        except CannotPlay as error:
            self._trouble = str(error)
