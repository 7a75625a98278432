"""A draft being played."""

from collections.abc import Iterable
from dataclasses import replace as redraft

from msgspec.structs import replace

from game.play.headers import art_of
from game.play.match import Match
from game.play.sandbox.draft import Draft, at_rest
from game.recording.lines import Play, new_header
from game.recording.recording import Recording
from game.rules.answers import Answer, Charge, Redirect, SpotAnswer
from game.rules.decision import AnyDecision
from game.rules.dice import Dice
from game.rules.events import Event
from game.rules.events.rounds import Rolled
from game.rules.sides import Side
from game.rules.state import Phase
from game.table import rounded


def faces_rolled(plays: Iterable[Play]) -> tuple[int, ...]:
    """Every die of some plays, in order."""
    events = (event for play in plays for event in play.events)
    return tuple(face for event in events if isinstance(event, Rolled) for face in event.faces)


class SandboxMatch(Match):
    """A match that is kept in no file, and in which any choice can be taken back."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        recording = Recording(
            new_header(draft.state, draft.dice, draft.title, map=art_of(draft.map))
        )
        for play in draft.plays:
            recording.add(play)
        super().__init__(recording)

    @property
    def can_undo(self) -> bool:
        return self.last_choice is not None

    @property
    def draft(self) -> Draft:
        """The draft, with the dice as they now are and all that has been played."""
        plays = tuple(self.recording.plays) if self.can_undo else ()
        return redraft(self._draft, dice=self.recording.dice, plays=plays)

    @property
    def draft_from_here(self) -> Draft:
        """A draft of the present position, with the dice still to come. A turn is cut short."""
        # Any other step would be done twice over, such as the gathering of Soul dice.
        state = self.state if self.state.phase is Phase.TURN else self.controller.moment[0]
        return redraft(self._draft, state=at_rest(state), dice=self.dice_to_come, plays=())

    @property
    def dice_to_come(self) -> Dice:
        """The dice, less those listed that have been rolled."""
        dice = self.recording.dice
        return replace(dice, listed=dice.listed[self.state.dice_rolled :])

    def roll_next(self, dice: Dice) -> list[Event]:
        """Change the dice to come. Gives what happened, if a roll was waiting for them."""
        before = len(self.recording.plays)
        rolled = faces_rolled(self.recording.plays)
        # Typed dice are asked for again after a rewind, unless later ones are listed behind them.
        earlier = rolled if dice.listed else self.recording.dice.listed[: len(rolled)]
        self.use_dice(replace(dice, listed=earlier + dice.listed))
        return [event for play in self.recording.plays[before:] for event in play.events]

    def answer(self, side: Side, answer: Answer) -> list[Event]:
        return super().answer(side, _as_written(answer))

    def peek(self, *answers: Answer) -> AnyDecision | None:
        return super().peek(*map(_as_written, answers))


def _as_written(answer: Answer) -> Answer:
    """An answer with its spots as exact as a script's, so that what is played can be saved."""
    if isinstance(answer, SpotAnswer) and answer.to is not None:
        return answer.at(rounded(answer.to), tuple(map(rounded, answer.via)))
    if isinstance(answer, Charge | Redirect) and answer.at is not None:
        return replace(answer, at=rounded(answer.at))
    return answer
