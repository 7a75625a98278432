"""The panel at the foot of the column on both sandbox screens, in which the dice are chosen."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from game.rules.dice import D6, D10, Dice
from game.rules.modules import hooks_of
from game.rules.state import State
from game.ui import kit
from game.ui.app import App
from game.ui.hud.column import Panel, fixed_panel
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import TextDialog

ROW, GAP, PADDING = 32, 4, 11
DIE, PITCH = 24, 28
MOST_LISTED = 500
THEN = {False: "Random", True: "Ask me"}
Choose = Callable[[Dice], None]


def next_dice_panel(app: App, dice: Dice, state: State, choose: Choose) -> Panel:
    """The dice to come."""
    sides = hooks_of(state.modules).largest_die

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.EDGE, width=1.5, cut=10)
        first, faces, after = box.inset(PADDING + 4, PADDING).rows(3, GAP)
        caption, tray = first.cut_left(78, 6)
        ui.text("Next dice", caption, kit.LABEL.sized(15).tinted(palette.GOLD))
        if _draw_tray(ui, tray, dice.listed):
            _ask_for_list(app, " ".join(map(str, dice.listed)), dice, choose)
        listed = _draw_faces(ui, faces, dice.listed, sides)
        if (chosen := _draw_after(ui, after, replace(dice, listed=listed))) != dice:
            choose(chosen)

    return fixed_panel(3 * ROW + 2 * GAP + 2 * PADDING, draw)


def _draw_tray(ui: Ui, box: Box, listed: tuple[int, ...]) -> bool:
    touch = ui.region(
        "List the dice", box, id="list_the_dice", key="l", tip="Type the dice to come (L)"
    )
    ui.rect(box, palette.INK, palette.WHITE if touch.lit else palette.EDGE, 1.5, 7)
    room = int((box.w - 12) // PITCH)
    shown = listed if len(listed) <= room else listed[: room - 1]
    for index, face in enumerate(shown):
        centre = box.x + 6 + PITCH * (index + 0.5), box.cy
        kit.die(ui, centre, face, size=DIE, sides=D6 if face <= D6 else D10)
    words = box.cut_left(12 + PITCH * len(shown))[1]
    if len(shown) < len(listed):
        ui.text(f"+{len(listed) - len(shown)}", words, kit.SMALL)
    elif not listed:
        ui.text("Click faces, or type them (L)", words, kit.SMALL)
    return touch.clicked


def _draw_faces(ui: Ui, box: Box, listed: tuple[int, ...], sides: int) -> tuple[int, ...]:
    clear, faces = box.cut_right(36, 4)
    for face, place in enumerate(faces.columns(sides, 2), 1):
        touch = ui.region(f"List a {face}", place, id=f"list_face/{face}")
        ui.rect(place.inset(0, 2), palette.RAISED, palette.GOLD if touch.lit else palette.EDGE, 1.5)
        ui.text(str(face), place, kit.LABEL, "centre")
        if touch.clicked and len(listed) < MOST_LISTED:
            listed += (face,)
    none = "" if listed else "No dice are chosen."
    cleared = kit.icon_button(
        ui, clear.inset(0, 2), "Clear the dice", "cross", id="clear_the_dice", disabled=none
    )
    return () if cleared else listed


def _draw_after(ui: Ui, box: Box, dice: Dice) -> Dice:
    caption, rest = box.cut_left(78, 6)
    again, choice = rest.inset(0, 2).cut_right(36, 6)
    ui.text("then", caption, kit.SMALL.sized(15))
    typed = dice.seed is None
    if kit.segmented(ui, choice, "Later dice", THEN, typed, id="later_dice") != typed:
        return replace(dice, seed=0 if typed else None)
    asked = "You are asked for each roll." if typed else ""
    if kit.icon_button(
        ui, again, "Other random dice", "dice", id="other_random_dice", disabled=asked
    ):
        return replace(dice, seed=((dice.seed or 0) + 1) % 2**53)
    return dice


def _ask_for_list(app: App, text: str, dice: Dice, choose: Choose) -> None:
    def given(text: str) -> None:
        words = re.findall(r"[^\s,;]+", text)
        wrong = [word for word in words if word not in map(str, range(1, D10 + 1))]
        if wrong:
            app.toast(f'"{wrong[0]}" is not a face. Write numbers from 1 to {D10}.', warning=True)
            _ask_for_list(app, text, dice, choose)
        else:
            choose(replace(dice, listed=tuple(map(int, words))))

    app.push(TextDialog(app, "The next dice, such as 6 6 1", given, text, 3 * MOST_LISTED))
