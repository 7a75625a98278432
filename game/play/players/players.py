"""The players of one game, and which of them answers each Decision."""

from collections.abc import Iterator, Mapping

from game.play.match import Match, out_of_turn
from game.play.players.person import Person
from game.play.players.player import Player
from game.play.take_back import TakeBack, latest_move
from game.recording.lines import Play
from game.rules.answers import Answer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.dice import Throw
from game.rules.events import Event
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side


class Players:
    """A player for each side, and a roller for the dice that the game cannot roll itself.

    The roller is a person unless another is given, so a bot never chooses its own faces.
    """

    def __init__(self, seated: Mapping[Side, Player], roller: Player | None = None) -> None:
        self._seated = dict(seated)
        self._roller = roller or Person()
        self._everyone = list(dict.fromkeys([*seated.values(), self._roller]))
        self.people = {side: each for side, each in seated.items() if isinstance(each, Person)}
        """The sides that are played at this computer."""

    @classmethod
    def solo(cls, player: Player) -> "Players":
        """One player that speaks for both sides and the dice, as a script does."""
        return cls(dict.fromkeys(Side, player), player)

    def deciding(self, decision: AnyDecision) -> Player:
        """Who answers a Decision."""
        return self._roller if isinstance(decision, Throw) else self._seated[decision.side]

    def needs_prompt(self, decision: AnyDecision) -> bool:
        """Whether a screen must put a Decision to a person."""
        return self.deciding(decision).needs_prompt(decision)

    def can_undo(self, match: Match) -> bool:
        """Whether the latest choice was a person's, and the match lets it be taken back."""
        last = match.last_choice
        return (
            last is not None
            and match.can_undo
            and match.recording.plays[last].chooser in self.people
        )

    def move_to_take_back(self, match: Match) -> TakeBack:
        """The latest move of anyone at this computer. Raises Refusal if it must stand."""
        return latest_move(match.recording, self.people)

    def take_back(self, match: Match, request: TakeBack) -> bool | None:
        """Ask the other side's player, and take the move back if it consents.

        Gives its reply, which is None while it has none. Raises Refusal if the move must stand.
        """
        if latest_move(match.recording, [request.side]) != request:
            raise Refusal(Rule.GAME_TAKE_BACK, "The game has moved on since that was asked.")
        consent = self._seated[request.side.other].consents(request)
        if consent:
            match.rewind(request.plays, agreed=True)
        return consent

    def follow(self, match: Match) -> None:
        """Let every player keep up with a match that is on show. Call it every frame."""
        for player in self._everyone:
            player.follow(match)

    def ask(self, match: Match) -> list[Event] | None:
        """Play the deciding player's answer, or give None if it has none. Raises Refusal."""
        decision = match.decision
        if decision is None or (answer := self.deciding(decision).answer(match.controller)) is None:
            return None
        return match.answer(decision.side, answer)

    def say(self, match: Match, side: Side, answer: Answer) -> list[Event]:
        """Play what a person has chosen at a prompt for a side. Raises Refusal."""
        decision = match.decision
        if decision is not None and not isinstance(self.deciding(decision), Person):
            raise out_of_turn(decision)
        return match.answer(side, answer)

    def play_out(self, game: Controller) -> Iterator[Play]:
        """Play a new game that nobody watches, until it ends or a player has no answer.

        Unlike a match, it keeps nothing and puts forced Decisions to the players too.
        """
        yield Play(None, game.opening)
        while (decision := game.decision) is not None:
            if (answer := self.deciding(decision).answer(game)) is None:
                return
            chooser = decision.side if decision.forced is None else None
            yield Play(answer, game.answer(answer), chooser)

    def close(self) -> None:
        """Stop any thinking."""
        for player in self._everyone:
            player.close()
