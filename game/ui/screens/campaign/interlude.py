"""The interlude's question and dice, and what has come of it so far."""

from dataclasses import dataclass, field

from game.play.narration import Sentence, sentence
from game.recording.recording import Recording
from game.rules.answers import Faces
from game.rules.decision import AnyDecision
from game.rules.dice import D6, Throw
from game.rules.events.fight_or_flight import Fatigued
from game.rules.state import Id
from game.ui import kit
from game.ui.kit import Box, Prose, Ui, palette
from game.ui.prompts.interlude import TEXT
from game.ui.screens.menus.faces import bust, ground


@dataclass
class InterludeLog:
    """What has happened since the battle ended."""

    log: list[Sentence] = field(default_factory=list)
    fatigue: dict[Id, Fatigued] = field(default_factory=dict)

    @classmethod
    def of(cls, recording: Recording) -> "InterludeLog":
        """From an encounter's recording."""
        account, state = cls(), recording.header.start
        for event in recording.events():
            if state.outcome is not None and (said := sentence(event, state)) is not None:
                account.log.append(said)
                if isinstance(event, Fatigued):
                    account.fatigue[event.who] = event
            state = event.apply(state)
        return account


def draw_log(ui: Ui, box: Box, account: InterludeLog, from_the_top: bool = False) -> None:
    """Every line of the interlude, with its rule."""
    top, rest = box.cut_top(20, 6)
    kit.heading(ui, "Fatigue, line by line" if from_the_top else "Around the fire", top)
    lines: list[Prose] = [[f"{said.text}  ", kit.rule_link(said.rule)] for said in account.log]
    heights = [kit.paragraph_height(ui, line, rest.w - kit.GUTTER - 24, TEXT) + 5 for line in lines]
    label = "Fatigue" if from_the_top else "Interlude"
    with kit.scroll_area(
        ui,
        rest,
        label,
        sum(heights),
        id="fatigue" if from_the_top else "interlude",
        follow=not from_the_top,
    ) as content:
        for said, line, height in zip(account.log, lines, heights, strict=True):
            row, content = content.cut_top(height)
            if ui.shows(row):
                if said.side is not None:
                    kit.emblem(ui, said.side, (row.x + 8, row.y + 10), 13)
                kit.paragraph(ui, line, row.cut_left(24)[1], TEXT, focusable=False)


def draw_question(ui: Ui, box: Box, decision: AnyDecision, player: str) -> None:
    """Who decides what, beside the miniature that it is about."""
    ground(ui, box, decision.side, 8)
    picture, words = box.inset(1).cut_right(box.h * 1.1)
    if decision.subject is not None:
        bust(ui, picture, decision.position[decision.subject].profile, decision.side)
    who, question = words.inset(14, 10).cut_top(24, 4)
    kit.emblem(ui, decision.side, (who.x + 10, who.cy), 20, disc=True)
    style = kit.LABEL.tinted(palette.team(decision.side).light)
    ui.text(f"{player} decides", who.cut_left(28)[1], style)
    kit.paragraph(ui, decision.question, question, kit.STAT.sized(19), max_lines=2)


def draw_throw(ui: Ui, box: Box, throw: Throw, faces: list[int]) -> Faces | None:
    """Takes real dice one at a time into `faces`. Gives the answer once it has them all."""
    line, rest = box.cut_top(36, 8)
    asked: Prose = [
        f"Click what die {len(faces) + 1} of {throw.count} shows.  ",
        kit.rule_link(throw.rule),
    ]
    kit.paragraph(ui, asked, line.moved(0, 8))
    rows = rest.cut_top(150)[0].rows(3, 6)
    cells = [cell for row in rows[:2] for cell in row.columns(max(5, -(-throw.sides // 2)), 6)]
    for face, cell in zip(range(1, throw.sides + 1), cells, strict=False):
        if kit.button(ui, cell, str(face), id=f"face/{face}", autofocus=face == 1) or ui.key(
            str(face % 10)
        ):
            faces.append(face)
    for index, face in enumerate(faces):
        centre = rows[2].x + 24 + 48 * index, rows[2].cy + 4
        kit.die(ui, centre, face, throw.side, size=36, sides=max(D6, throw.sides))
    return Faces(throw.side, tuple(faces)) if len(faces) >= throw.count else None
