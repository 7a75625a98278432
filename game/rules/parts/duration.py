"""How long: when a skill that stays on a miniature ends."""

from enum import StrEnum

from game.rules.parts.when import When


class Duration(StrEnum):
    """How long lasting effects hold. The values are a file's words."""

    ROLL = "roll"
    """Until its next combat has been rolled, and at most until this turn ends."""
    TURN = "turn"
    ROUND = "round"
    NEXT_TURN = "next-turn"
    """Until the caster is next activated, or has fallen."""
    GAME = "game"

    @property
    def words(self) -> str:
        """The end of a sentence about a lasting effect."""
        return _WORDS[self]

    @property
    def ends_with_turn(self) -> bool:
        """Whether it is over once this turn is."""
        return self in (Duration.ROLL, Duration.TURN)

    @property
    def outlasts_round(self) -> bool:
        """Whether a new round leaves it in place."""
        return self in (Duration.NEXT_TURN, Duration.GAME)

    def is_over_at(self, when: When) -> bool:
        """Whether nothing could come of it, if it began at that moment."""
        if when is When.ROUND_END:
            return not self.outlasts_round
        return self.ends_with_turn and when in (When.TURN_END, When.ROUND_START)


_WORDS = {
    Duration.ROLL: "for this roll",
    Duration.TURN: "for this turn",
    Duration.ROUND: "this round",
    Duration.NEXT_TURN: "until the user’s next turn",
    Duration.GAME: "for the rest of the game",
}
