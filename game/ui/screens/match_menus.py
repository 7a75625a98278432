"""What opens over a match: the help overlay and the pause menu."""

from collections.abc import Callable

from game.play.match import Match
from game.play.sandbox import hindrance_to_editing
from game.rules.ids import Rule
from game.rules.missions import mission_of
from game.rules.state import State
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.kit.keys import key_label
from game.ui.navigation import ToRulebook, ToSandboxFromGame, ToSettings

BASICS = (
    (
        "Take turns, one miniature each.",
        "It may Move or Charge, cast skills and attack.",
        Rule.TURN_ACTIONS,
    ),
    (
        "Spiked bases have yet to act.",
        "Acting or fighting makes a miniature Defensive.",
        Rule.MODE_POOLS,
    ),
    ("A Charge stops halfway.", "Then its target must stand or Flee.", Rule.FLEE_WHO),
    ("A Soul die", "turns one die of a roll into a 6, which is two successes.", Rule.DICE_ENSOUL),
)
CONTROLS = {
    "Playing": (
        ("Click", "Select, Move or attack"),
        ("tab", "Next miniature, target or spot"),
        ("Arrows", "Nudge (finely with Shift)"),
        ("enter", "Confirm, or skip an animation"),
        ("x", "Spend a Soul die"),
        ("o", "Full odds"),
        ("e", "End the activation"),
        ("escape", "Step back, or pause"),
        ("f6", "Go through the buttons"),
    ),
    "Aids and view": (
        ("t", "Threat ranges"),
        ("v", "Sight"),
        ("m", "Tape measure"),
        ("w", "Waypoint (or right click)"),
        ("i", "Hint"),
        ("ctrl+z", "Undo"),
        ("Drag", "Pan (or {ctrl} and arrows)"),
        ("Wheel", "Zoom (or + and −)"),
        ("0", "Show the whole table"),
    ),
}


class HelpScreen(Screen):
    """The game in five lines, and the controls."""

    overlay = True

    def __init__(self, app: App, state: State) -> None:
        super().__init__(app)
        mission = mission_of(state)
        self._basics = (f"{mission.title}.", mission.summary, mission.rule), *BASICS

    def draw(self, ui: Ui) -> None:
        foot, inside = kit.dialog(ui, "How to play", 1080, 380).cut_bottom(44, 12)
        basics, keys = inside.cut_left(380, 36)
        head, rest = basics.cut_top(20, 10)
        kit.heading(ui, "The game", head)
        for lead, words, rule in self._basics:
            prose = [TextRun(lead, bold=True), TextRun(f" {words} "), kit.rule_link(rule)]
            rest = rest.cut_top(kit.paragraph(ui, prose, rest, kit.BODY.sized(15)), 12)[1]
        for (title, controls), column in zip(CONTROLS.items(), keys.columns(2, 28), strict=True):
            _draw_controls(ui, column, title, controls)
        close, tip = foot.cut_right(140, 20)
        ui.text(
            "To end a Charge on one side of its target, point just beside that side.",
            tip,
            kit.SMALL,
        )
        if kit.button(ui, close, "Close", id="close", look="primary", autofocus=True) or ui.key(
            "?", "f1"
        ):
            self.back()


def _draw_controls(ui: Ui, box: Box, title: str, controls: tuple[tuple[str, str], ...]) -> None:
    head, rest = box.cut_top(20, 8)
    kit.heading(ui, title, head)
    for (key, meaning), row in zip(controls, rest.rows(len(controls)), strict=True):
        kit.key_cap(ui, key, (row.x + 66, row.cy), align="right")
        ui.text(meaning.format(ctrl=key_label("ctrl")), row.cut_left(78)[1], kit.BODY.sized(15))


class PauseMenu(Screen):
    """Resume, read, change settings, concede, or leave."""

    overlay = True

    def __init__(
        self,
        app: App,
        match: Match,
        save_elsewhere: Callable[[], None],
        leave: Callable[[], None],
        concede: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.match, self.save_elsewhere, self.leave = match, save_elsewhere, leave
        self._concede = concede

    def draw(self, ui: Ui) -> None:
        app, decision = self.app, self.match.decision
        rule = Rule.ROUND_TURNS if decision is None else decision.rule
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("Resume", "play", self.back),
            ("How to play", "help", lambda: app.push(HelpScreen(app, self.match.state))),
            ("Rulebook", "book", lambda: app.go(ToRulebook(rule))),
            ("Settings", "gear", lambda: app.go(ToSettings())),
            ("Leave the game", "exit", self.leave),
        ]
        if not hindrance_to_editing(self.match.controller.moment[0]):
            entries.insert(-1, ("Send to sandbox", "ruler", self._send_to_sandbox))
        if self.match.path is None:
            entries.insert(-1, ("Save the game", "save", self.save_elsewhere))
        if self._concede is not None:
            entries.insert(-1, ("Concede", "flag", self._offer_to_concede))
        note, column = kit.dialog(ui, "Paused", 340, 54 * len(entries) + 26).cut_bottom(24, 12)
        for (label, icon, act), row in zip(entries, column.rows(len(entries), 10), strict=True):
            look: kit.ButtonLook = "primary" if label == "Resume" else "plain"
            if kit.button(
                ui, row, label, id=f"menu/{icon}", icon=icon, look=look, autofocus=label == "Resume"
            ):
                act()
        if self.match.path is None:
            ui.text(
                "This game is not being saved.", note, kit.SMALL.tinted(palette.WARNING), "centre"
            )
        else:
            ui.text("The game saves itself as you play.", note, kit.SMALL, "centre")

    def _offer_to_concede(self) -> None:
        assert self._concede is not None
        self.app.pop()
        self._concede()

    def _send_to_sandbox(self) -> None:

        self.app.pop()
        self.app.go(ToSandboxFromGame(self.match.header, self.match.controller.moment[0]))
