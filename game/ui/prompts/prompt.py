"""What every prompt is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from game.analysis.spending import Spending
from game.rules.answers import Answer, Ensoulable
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal
from game.rules.state import Id, Miniature
from game.table import Point
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.route import RoutePlotter
from game.ui.aids.tool import Tool
from game.ui.board.marks import Circle, Mark
from game.ui.kit import Box, Ui, palette

D = TypeVar("D", bound=AnyDecision, covariant=True)
SOUL_WIDTH = 170


@dataclass(frozen=True)
class AnswerChannel:
    """A prompt's way to the match."""

    submit: Callable[[Sequence[Answer]], object]
    look_ahead: Callable[..., AnyDecision | None]
    refuse: Callable[[Refusal], None]
    """Tell the player why something that they tried is not allowed."""
    spending: Callable[[Sequence[Answer]], Spending]
    """Whom some answers would leave spent."""
    lead: tuple[Answer, ...] = ()
    """Answers that are given only when the prompt's own is."""
    chances: bool = True
    """Whether the next die is left to chance. While dice are listed, odds would be untrue."""

    def give(self, *answers: Answer) -> None:
        """Answer the Decision, and those that follow from it."""
        self.submit((*self.lead, *answers))

    def peek(self, *answers: Answer) -> AnyDecision | None:
        """The Decision that some answers would lead to."""
        return self.look_ahead(*self.lead, *answers)

    def after(self, answer: Answer) -> "AnswerChannel":
        """The channel for the Decision that an answer would lead to."""
        return replace(self, lead=(*self.lead, answer))


class Prompt(Tool, Generic[D]):
    """Puts one Decision to a person."""

    def __init__(self, decision: D, channel: AnswerChannel) -> None:
        super().__init__(decision.position)
        self.decision, self.channel = decision, channel
        self.ensoul = False

    @property
    def in_hand(self) -> AnyDecision:
        """The Decision whose answers are on offer: its own, or one that it looks ahead to."""
        return self.decision

    @property
    def question(self) -> str:
        """What the banner asks."""
        return self.in_hand.question

    @property
    def subject(self) -> Id | None:
        """The miniature whose card should show."""
        return self.decision.subject

    @property
    def home(self) -> Point:
        at = None if self.subject is None else self.position[self.subject].at
        return at or super().home

    def prepare(self) -> None:
        """Work out whatever is slow and is needed for the first drawing. No frame waits for it."""

    @property
    def complete(self) -> bool:
        """Whether it has all its figures. It can be shown without them, if they are slow."""
        return True

    def centres(self, ids: Iterable[Id | None]) -> list[Point]:
        """Where some miniatures stand."""
        return [at for id in ids if id is not None and (at := self.position[id].at) is not None]

    def take_waypoint(self, plotter: RoutePlotter, cursor: Cursor) -> None:
        """Add a waypoint to a route, if the player has just asked for one."""
        if cursor.pinned and cursor.at is not None:
            try:
                plotter.pin(cursor.at)
            except Refusal as refusal:
                self.channel.refuse(refusal)

    def souled(self, answer: Answer, decision: AnyDecision | None = None) -> Answer:
        """The answer with a Soul die, if the toggle is on and it can take one."""
        if self.ensoul and takes_soul(decision or self.decision, answer):
            assert isinstance(answer, Ensoulable)
            return answer.ensouled()
        return answer

    def soul_toggle(self, ui: Ui, box: Box) -> None:
        """The switch that commits a Soul die with the answer."""
        side = self.decision.side
        left = self.position.state.souls[side]
        tip = f"Turns one die of the roll into a 6. {side.label} has {left}."
        accent = palette.team(side).main
        self.ensoul = kit.toggle(
            ui, box, "Soul die", self.ensoul, id="soul_die", key="x", accent=accent, tip=tip
        )


def choice_ring(miniature: Miniature) -> Mark:
    """A ring, plain from afar, round a miniature that the player may choose."""
    colour = palette.mix(palette.team(miniature.side).light, palette.WHITE, 0.5)
    return Circle(miniature.centre, miniature.radius + 0.45, colour, "solid", width=3.5)


def takes_soul(decision: AnyDecision, answer: Answer) -> bool:
    """Whether a Soul die may go with an answer."""
    return isinstance(answer, Ensoulable) and decision.allows(answer.ensouled())
