"""One line of text that the player types."""

from contextlib import suppress
from dataclasses import dataclass

import pygame

from game.ui.kit import fonts
from game.ui.kit.box import Box
from game.ui.kit.fonts import BODY
from game.ui.kit.palette import EDGE, FAINT, GOLD, INK, MUTED, TEXT, WHITE, fade
from game.ui.kit.ui import Ui, WidgetState


@dataclass
class LineEditor:
    """A line of text with a caret, and a selection from the anchor to the caret."""

    text: str = ""
    caret: int = 0
    anchor: int = 0
    shift: float = 0
    """How far the text is scrolled, in points."""
    active: bool = False

    @property
    def span(self) -> slice:
        return slice(*sorted((self.caret, self.anchor)))

    def move(self, to: int, *, selecting: bool = False) -> None:
        """Move the caret."""
        self.caret = max(0, min(to, len(self.text)))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        """Select the whole line."""
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, typed: str, limit: int) -> None:
        """Replace the selection with as much of the typed text as there is room for."""
        before, after = self.text[: self.span.start], self.text[self.span.stop :]
        room = max(len(before), limit - len(after))
        before = fonts.printable(before + typed[: 2 * limit])[:room]
        self.text = before + after
        self.move(len(before))

    def press(self, key: str, limit: int) -> bool:
        """Carry out an editing key. Returns whether it was one."""
        name, selecting = key.replace("shift+", ""), "shift+" in key
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if name in places:
            self.move(places[name], selecting=selecting)
        elif name in ("backspace", "delete"):
            if self.caret == self.anchor:
                self.move(places["left" if name == "backspace" else "right"], selecting=True)
            self.insert("", limit)
        elif key == "ctrl+a":
            self.select_all()
        elif key in ("ctrl+c", "ctrl+x", "ctrl+v"):
            with suppress(pygame.error):  # some desktops have no clipboard
                self._use_clipboard(key, limit)
        else:
            return False
        return True

    def _use_clipboard(self, key: str, limit: int) -> None:
        if key == "ctrl+v":
            self.insert(" ".join(pygame.scrap.get_text().splitlines()), limit)
        elif self.text[self.span]:
            pygame.scrap.put_text(self.text[self.span])
            if key == "ctrl+x":
                self.insert("", limit)


def text_entry(
    ui: Ui,
    box: Box,
    label: str,
    text: str,
    *,
    id: str,
    placeholder: str = "",
    limit: int = 200,
    autofocus: bool = False,
    select_on_click: bool = False,
) -> str:
    """The text as the player has edited it. Enter, Escape and Tab are left for the screen.

    With `select_on_click`, the first click selects it all, so that typing replaces it.
    """
    touch = ui.region(label, box, id=id, autofocus=autofocus)
    editor = ui.remember(touch.id, LineEditor)
    if editor.text != text:
        editor.text = text
        editor.move(len(text))
    if touch.pressed:
        ui.focus = touch.id
    was_active, editor.active = editor.active, ui.focus == touch.id
    room = box.inset(12, 0)
    if editor.active:
        ui.typist = touch.id
        if not was_active:
            editor.select_all()
        if was_active or not (select_on_click and touch.pressed):
            _edit(ui, editor, touch, room, limit)
    edge = WHITE if editor.active else MUTED if touch.hovered else EDGE
    ui.rect(box, INK, edge, 2 if editor.active else 1.5, 7)
    if not editor.text:
        ui.text(placeholder, room, BODY.tinted(FAINT))
    if editor.active:
        _draw_editing(ui, editor, room)
    else:
        ui.text(editor.text, room)
    return editor.text


def _edit(ui: Ui, editor: LineEditor, touch: WidgetState, room: Box, limit: int) -> None:
    if touch.double_clicked:
        editor.select_all()
    elif touch.pressed or (touch.held and touch.dragged):
        x = ui.mouse[0] - room.x + editor.shift + 4
        editor.move(fonts.fitting(editor.text, BODY, ui.scale, x), selecting=not touch.pressed)
    if ui.input.typed:
        editor.insert(ui.input.typed, limit)
    elif editor.press(ui.input.key, limit):
        ui.take_key()


def _draw_editing(ui: Ui, editor: LineEditor, room: Box) -> None:
    caret, anchor = (ui.measure(editor.text[:index]) for index in (editor.caret, editor.anchor))
    furthest = max(0, ui.measure(editor.text) - room.w)
    editor.shift = min(max(editor.shift, caret - room.w), caret, furthest)
    left = room.x - editor.shift
    with ui.clipped(room.inset(-2, 0)):
        selection = Box(left + min(caret, anchor), room.cy - 11, abs(caret - anchor), 22)
        ui.fill(selection, fade(GOLD, 0.4))
        ui.letters(editor.text, (left, room.cy), BODY)
        ui.fill(Box(left + caret, room.cy - 11, 1.5, 22), TEXT)
    ui.note(editor.text, room)
