"""Asks who is to play on from a choice in a recording."""

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.play.match import Match
from game.play.setup import Setup, SideSetup
from game.recording.lines import Seat
from game.recording.recording import Recording
from game.recording.rerun import Diverged
from game.recording.timeline import Choice
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Ui, palette
from game.ui.navigation import ToMatch
from game.ui.screens.dialogs import draw_cancel, tell
from game.ui.screens.menus.sides import PLAYERS

ABOUT = "A new game starts at this decision, with fresh dice. The recording stays as it is."


class BranchDialog(Screen):
    """A person takes the deciding side, unless the player says otherwise."""

    overlay = True

    def __init__(self, app: App, recording: Recording, choice: Choice) -> None:
        super().__init__(app)
        self.recording, self.choice = recording, choice
        other = recording.header.seat(choice.side.other).bot
        self.bots = {choice.side: None, choice.side.other: other if other in BOTS else None}

    def draw(self, ui: Ui) -> None:
        words, rest = kit.dialog(ui, "Play from here", 620, 222).cut_top(30, 12)
        kit.paragraph(ui, ABOUT, words, kit.BODY.sized(15))
        buttons, seats = rest.cut_bottom(44, 28)
        for side, row in zip(Side, seats.rows(2, 16), strict=True):
            name, options = row.cut_left(170)
            team = palette.team(side)
            kit.emblem(ui, side, (name.x + 14, name.cy), 28, disc=True)
            said = f"{side.label} decides" if side is self.choice.side else side.label
            ui.text(said, name.cut_left(38)[1], kit.LABEL.tinted(team.light))
            label = f"{side.label}’s player"
            self.bots[side] = kit.segmented(
                ui, options, label, PLAYERS, self.bots[side], id=f"player/{side}", accent=team.main
            )
        accept = draw_cancel(self.app, ui, buttons.cut_right(332)[0])
        if kit.button(
            ui, accept, "Play on", id="play_on", icon="branch", look="primary", autofocus=True
        ):
            self.app.pop()
            self._begin()

    def _begin(self) -> None:
        setup = Setup(
            red=SideSetup(bot=self.bots[Side.RED]), blue=SideSetup(bot=self.bots[Side.BLUE])
        )
        red, blue = map(self._seat, Side, setup.seats(self.app.settings))
        try:
            match = Match.branch(self.recording, self.choice.plays, (red, blue))
        except Diverged as why:
            tell(self.app, "The game cannot go on from here", f"The reason: {why}.")
        else:
            self.app.go(ToMatch(match))

    def _seat(self, side: Side, fresh: Seat) -> Seat:
        old = self.recording.header.seat(side)
        same_person = old.bot is None and fresh.bot is None
        return old if same_person else replace(fresh, warband=old.warband)
