"""A mistake on the table, beside the better choice, with a way to try it again."""

from collections.abc import Callable, Sequence

from game.analysis.bots.wording import deed
from game.analysis.review.mistakes import Mistake
from game.rules.answers import Activate, Answer, SpotAnswer
from game.rules.decision import AnyDecision
from game.table import Point
from game.ui import kit
from game.ui.board.marks import Arrow, Callout, Mark
from game.ui.hud.column import Panel
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.kit.palette import Colour
from game.ui.prompts.line_marks import line_marks
from game.ui.prompts.wording import target_of

MADE, BETTER = palette.WARNING, palette.GOOD
STYLE = kit.BODY.sized(15)
PADDING, TOP, BUTTON = 12, 32, 150


def _first_deed(decision: AnyDecision, line: Sequence[Answer]) -> str:
    return next((deed(decision, each) for each in line if not isinstance(each, Activate)), "act")


class MistakeView:
    """Both choices, each in its own colour on the table and in the panel."""

    def __init__(self, mistake: Mistake, decision: AnyDecision) -> None:
        self.mistake, self._decision = mistake, decision
        self.marks: list[Mark] = []
        self.points: list[Point] = []
        """What the camera must show."""
        made = self._add(mistake.choice.line, MADE)
        better = self._add(mistake.choice.better, BETTER)
        words = ["Chosen", "Better"]
        if made == better:  # The table cannot tell the two apart, so words must.
            lines = mistake.choice.line, mistake.choice.better
            words = [
                f"{w}: {_first_deed(decision, line)}" for w, line in zip(words, lines, strict=True)
            ]
        self.marks += [Callout(made, words[0], MADE), Callout(better, words[1], BETTER)]

    def _add(self, line: Sequence[Answer], colour: Colour) -> Point:
        """Draw a line of play. Returns where to point at it."""
        miniatures = self._decision.position.state.miniatures
        self.marks += line_marks(self._decision, line, colour)
        # A pass names no miniature, so it is shown where the other choice would have begun.
        named = (
            answer.who for answer in (*line, *self.mistake.choice.better, *self.mistake.choice.line)
        )
        actor = next(miniatures[who] for who in named if who in miniatures)
        at = shown = actor.centre
        self.points.append(at)
        for answer in line:
            if isinstance(answer, SpotAnswer) and answer.to is not None:
                at = shown = answer.to
            elif (who := target_of(answer)) is not None and who != actor.id:
                target = miniatures[who]
                trim = actor.radius, target.radius
                self.marks.append(Arrow((at, target.centre), colour, "dashed", trim=trim))
                self.points.append(target.centre)
                shown = (at[0] + target.centre[0]) / 2, (at[1] + target.centre[1]) / 2
            self.points.append(at)
        return shown

    def panel(self, try_again: Callable[[], None]) -> Panel:
        """The two choices in words."""
        mistake = self.mistake
        prose = [
            TextRun("Chosen: ", bold=True, colour=MADE),
            TextRun(f"{mistake.chosen}.\n"),
            TextRun("Better: ", bold=True, colour=BETTER),
            TextRun(f"{mistake.better}."),
        ]

        def height(ui: Ui, width: float) -> float:
            words = kit.paragraph_height(ui, prose, width - 2 * PADDING, STYLE)
            return TOP + 4 + words + 2 * PADDING

        def draw(ui: Ui, box: Box) -> None:
            kit.panel(ui, box, MADE, width=1.5, cut=10)
            top, words = box.inset(PADDING).cut_top(TOP, 4)
            button, title = top.cut_right(BUTTON, 8)
            ui.text(mistake.title, title, kit.LABEL.tinted(palette.team(mistake.choice.side).light))
            kit.paragraph(ui, prose, words, STYLE)
            if kit.button(ui, button, "Try it again", id="try_again", icon="branch"):
                try_again()

        return Panel(height, draw)
