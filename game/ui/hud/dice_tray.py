"""The dice tray: each side's roll, its bonus sixes with their reasons, and what it comes to."""

from collections.abc import Sequence
from math import ceil, pi, sin
from typing import NamedTuple

from game.play.narration.terms import bonus_reasons
from game.rules.dice import D6, successes
from game.rules.events.rounds import Rolled
from game.rules.kinds import RollPurpose
from game.rules.state import State
from game.rules.wording import count, inches, signed
from game.ui import kit
from game.ui.board.visual_effects import eased
from game.ui.hud.column import Panel
from game.ui.kit import Box, Style, Ui, palette

HEIGHT, REASONS_HEIGHT = 88, 14
PAD, RIM = 18, 4
LANDED = 0.62
"""The share of a throw after which the dice lie still."""
CAPTION, RESULT, REASONS = kit.LABEL.sized(14), Style(26, bold=True), Style(12.5, palette.WARNING)
CAPTIONS = {
    RollPurpose.OTHER: "roll",
    RollPurpose.AMOUNT: "skill",
    RollPurpose.FLIGHT: "flee roll",
    RollPurpose.DEATH: "death roll",
    RollPurpose.COUNTER: "answer",
}
"""The purposes whose own names would not do as captions."""


class _RollText(NamedTuple):
    roll: Rolled
    caption: str
    result: str
    working: str
    notes: tuple[str, ...] = ()
    """A line for its bonuses, and one for what else skills did to it."""


def dice_panel(state: State, rolls: Sequence[Rolled], thrown: float = 1) -> Panel:
    """Rolls side by side, in as many rows as they need. The last is `thrown` of the way to rest."""
    told = [_words(state, roll) for roll in rolls]

    def height(ui: Ui, width: float) -> float:
        rows = _rows(ui, told, width)
        return sum(map(_row_height, rows)) + 2 * RIM if rows else 0

    def draw(ui: Ui, box: Box) -> None:
        kit.panel(ui, box, palette.EDGE)
        rest = box.inset(0, RIM)
        for number, row in enumerate(_rows(ui, told, box.w)):
            line, rest = rest.cut_top(_row_height(row))
            if number:
                ui.fill(line.inset(PAD, 0)._replace(h=1), palette.EDGE)
            spare = (line.w - sum(_width(ui, words) for words in row)) / len(row)
            for words in row:
                own, line = line.cut_left(_width(ui, words) + spare)
                with ui.clipped(box):
                    _roll(ui, own.inset(PAD, 0), words, thrown if words is told[-1] else 1)
                if words is not row[-1]:
                    ui.fill(Box(own.right, own.y + 12, 1, own.h - 24), palette.EDGE)

    return Panel(height, draw)


def _rows(ui: Ui, told: Sequence[_RollText], width: float) -> list[list[_RollText]]:
    rows: list[list[_RollText]] = []
    for words in told:
        if rows and sum(_width(ui, each) for each in (*rows[-1], words)) <= width:
            rows[-1].append(words)
        else:
            rows.append([words])
    return rows


def _row_height(row: Sequence[_RollText]) -> float:
    return HEIGHT + REASONS_HEIGHT * max(len(words.notes) for words in row)


def purpose_words(purpose: RollPurpose) -> str:
    """What a roll is for, in a word or two."""
    return CAPTIONS.get(purpose, purpose.value)


def _words(state: State, roll: Rolled) -> _RollText:
    purpose = purpose_words(roll.purpose)
    named = roll.who is not None and not roll.purpose.is_distance
    owner = state[roll.who].name if roll.who is not None and named else roll.side.label
    caption = f"{owner[:21] + '…' if len(owner) > 22 else owner}’s {purpose}"
    dice = " + ".join(map(str, roll.kept + roll.faces))
    notes = _notes(state, roll)
    if roll.target is not None:
        noun = count(roll.result, "success", "successes").split()[1]
        return _RollText(roll, caption, f"{roll.result:g}", noun, notes)
    working = f"{dice}, {signed(roll.plus)}" if roll.plus else dice
    if roll.purpose in (RollPurpose.CHARGE, RollPurpose.PURSUIT) and roll.plus:
        working = f"{'' if roll.skills else 'Move '}{roll.plus:g} + {dice}"
    if roll.purpose.is_distance:
        return _RollText(roll, caption, inches(roll.result), working, notes)
    if roll.skills or roll.purpose is RollPurpose.AMOUNT:
        return _RollText(roll, caption, f"{roll.result:g}", working, notes)
    return _RollText(roll, caption, "", "")


def _notes(state: State, roll: Rolled) -> tuple[str, ...]:
    notes, changes = [], []
    if roll.bonuses and roll.who is not None:
        notes.append(f"Bonus: {bonus_reasons(roll.bonuses, state[roll.who])}")
    if roll.target is not None and roll.plus:
        changes.append(count(roll.plus, "sure success", "sure successes"))
    if roll.rerolled:
        changes.append(f"{count(len(roll.rerolled), 'die', 'dice')} re-rolled")
    if roll.skills:
        notes.append(": ".join(filter(None, (", ".join(roll.skills), ", ".join(changes)))))
    return tuple(notes)


def _grid(roll: Rolled) -> tuple[int, float]:
    """How many dice go in a row, and their size."""
    dice = len(roll.faces) + len(roll.kept) + len(roll.bonuses)
    if dice <= 7:
        return max(1, dice), 42 if roll.target is None and dice <= 2 else 34 if dice <= 5 else 28
    return ceil(dice / 2), 20


def _width(ui: Ui, words: _RollText) -> float:
    roll, (columns, size) = words.roll, _grid(words.roll)
    result = max(ui.measure(words.result, RESULT), ui.measure(words.working, kit.SMALL))
    caption = ui.measure(words.caption, CAPTION) + 26 * (roll.target is not None)
    widest = max(
        columns * size * 1.22 + 6 + result,
        caption,
        *(ui.measure(note, REASONS) for note in words.notes),
    )
    return ceil(widest) + 2 * PAD


def _roll(ui: Ui, box: Box, words: _RollText, thrown: float) -> None:
    roll, (columns, size) = words.roll, _grid(words.roll)
    top, y = box.y + 17, box.y + 55
    end = ui.text(words.caption, (box.x, top), CAPTION.tinted(palette.team(roll.side).light)).right
    if roll.target is not None:
        ui.text(f"{roll.target}+", (end + 8, top), Style(13, palette.MUTED, bold=True))
    faces = (*(D6 for _ in roll.bonuses), *roll.kept, *roll.faces)
    rows = ceil(len(faces) / columns)
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        spot = box.x + size * (0.5 + 1.22 * column), y + size * 1.2 * (row - (rows - 1) / 2)
        if index < len(roll.bonuses):
            kit.die(ui, spot, face, roll.side, size=size, look="bonus", worth=_worth(roll, face))
        else:
            lying = index < len(roll.bonuses) + len(roll.kept)
            _die(ui, spot, size, roll, face, index, 1 if lying else min(1, thrown / LANDED))
    for line, note in enumerate(words.notes):
        ui.text(note, (box.x, box.y + 88 + line * REASONS_HEIGHT), REASONS)
    if thrown >= LANDED:
        x = box.x + columns * size * 1.22 + 6
        ui.text(words.result, (x, y - 10), RESULT)
        ui.text(words.working, (x, y + 15), kit.SMALL)


def _die(
    ui: Ui, rest: kit.Spot, size: float, roll: Rolled, face: int, index: int, share: float
) -> None:
    if share < 1:
        left = 1 - eased(share)
        spot = (
            rest[0] + (50 + 9 * index) * left,
            rest[1] - 46 * abs(sin(2.5 * pi * (1 - share))) * left,
        )
        shown = (face + round(left * (7 + index))) % roll.sides or roll.sides
        angle = 15 * round(left * (26 + 5 * index)) % 90
        kit.die(ui, spot, shown, roll.side, size=size, sides=roll.sides, angle=angle)
        return
    worth = _worth(roll, face)
    look: kit.DieLook = "plain"
    if roll.target is not None:
        look = "success" if worth else "failed"
    tilt = 0 if roll.target is not None or roll.sides != D6 else (-6, 6)[index % 2]
    kit.die(
        ui, rest, face, roll.side, size=size, sides=roll.sides, look=look, angle=tilt, worth=worth
    )


def _worth(roll: Rolled, face: int) -> int:
    """The successes that one die gives."""
    return 0 if roll.target is None else successes([face], roll.target)
