"""Typing in the faces of real dice."""

from game.rules.answers import Faces
from game.rules.dice import D10, Throw
from game.rules.ids import Refusal
from game.ui import kit
from game.ui.aids.tool import plate
from game.ui.hud.dice_tray import purpose_words
from game.ui.hud.table_view import Dock
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.prompt import AnswerChannel, Prompt

DIE = 40


class DicePrompt(Prompt[Throw]):
    """Collects a face for each die, by button or by number key."""

    steered = new_scene = False
    dice = True

    def __init__(self, decision: Throw, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._faces: list[int] = []

    def dock(self, ui: Ui, room: float) -> Dock:
        return Dock(max(760, min(room, 46 * self.decision.sides + 320)), 166)

    def draw(self, ui: Ui, box: Box) -> None:
        throw = self.decision
        head, rest = plate(ui, box, throw.side).cut_top(30, 8)
        need = "" if throw.target is None else f", needing {throw.target}+"
        link, head = head.cut_right(170)
        purpose = purpose_words(throw.purpose).capitalize()
        title = f"{purpose}: enter your {throw.count}D{throw.sides}{need}"
        ui.text(title, head, kit.STAT.sized(18))
        kit.paragraph(ui, [kit.rule_link(throw.rule)], link, align="right")
        dice, keys = rest.rows(2, 10)
        self._draw_dice(ui, dice)
        accept, keys = keys.cut_right(150, 8)
        erase, keys = keys.cut_right(100, 16)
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
        places = box._replace(w=min(box.w, 50 * sides)).columns(sides, 4)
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
