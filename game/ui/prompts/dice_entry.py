"""Typing in the faces of real dice."""

from game.rules.answers import Faces
from game.rules.dice import D10, Throw
from game.rules.ids import Refusal
from game.ui import kit
from game.ui.aids.tool import BUTTON_HEIGHT, Guide, plate, plate_height
from game.ui.hud.dice_tray import purpose_words
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.prompt import AnswerChannel, Prompt

DIE, ROW_GAP = 40, 10


class DicePrompt(Prompt[Throw]):
    """Collects a face for each die, by button or by number key."""

    steered = False
    dice = True

    def __init__(self, decision: Throw, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._faces: list[int] = []

    def guide(self) -> Guide:
        throw = self.decision
        need = "" if throw.target is None else f", needing {throw.target}+"
        purpose = purpose_words(throw.purpose).capitalize()
        title = f"{purpose}: enter your {throw.count}D{throw.sides}{need}"
        return Guide(title, "Click each face, or type it.", rule=throw.rule)

    def height(self, ui: Ui, width: float) -> float:
        return plate_height(ui, width, self.guide()) + 3 * (BUTTON_HEIGHT + ROW_GAP)

    def draw(self, ui: Ui, box: Box) -> None:
        throw = self.decision
        rows, head = plate(ui, box, throw.side).cut_bottom(3 * BUTTON_HEIGHT + 2 * ROW_GAP)
        self.guide().draw(ui, head)
        dice, keys, buttons = rows.rows(3, ROW_GAP)
        self._draw_dice(ui, dice)
        erase, accept = buttons.cut_left(110, 8)
        before = len(self._faces)
        self._draw_faces(ui, keys)
        if before < len(self._faces) == throw.count:
            ui.focus = None  # Enter now accepts, even if Tab had gone to a face.
        nothing = "" if self._faces else "No die is entered yet."
        if kit.button(ui, erase, "Erase", id="erase", disabled=nothing) or ui.key("backspace"):
            del self._faces[-1:]
        missing = "Enter a face for every die." if len(self._faces) < throw.count else ""
        accent = palette.team(throw.side).main
        if kit.button(
            ui,
            accept,
            "Accept",
            id="accept",
            key="enter",
            look="primary",
            accent=accent,
            disabled=missing,
        ):
            self.channel.give(Faces(throw.side, tuple(self._faces)))

    def back(self) -> bool:
        had, self._faces = self._faces, []
        return bool(had)

    def _draw_dice(self, ui: Ui, box: Box) -> None:
        throw = self.decision
        pitch = min(DIE + 8, box.w / throw.count)
        for index in range(throw.count):
            place = Box(box.x + index * pitch, box.cy - (pitch - 8) / 2, pitch - 8, pitch - 8)
            if index < len(self._faces):
                kit.die(
                    ui,
                    place.centre,
                    self._faces[index],
                    throw.side,
                    size=place.w,
                    sides=throw.sides,
                )
            else:
                ui.rect(place, None, palette.TEXT if index == len(self._faces) else palette.EDGE, 2)

    def _draw_faces(self, ui: Ui, box: Box) -> None:
        sides = self.decision.sides
        places = box.columns(sides, 4)
        for face, place in enumerate(places, 1):
            if kit.button(ui, place, str(face), id=f"face/{face}"):
                self._add(face)
        for face in range(1, D10 + 1):
            if ui.key(str(face % D10)):
                self._add(face)

    def _add(self, face: int) -> None:
        throw = self.decision
        if isinstance(refusal := throw.check(Faces(throw.side, (face,) * throw.count)), Refusal):
            self.channel.refuse(refusal)
        elif len(self._faces) < throw.count:
            self._faces.append(face)
