"""The two sides, and a count kept for each."""

from enum import StrEnum

from msgspec.structs import replace

from game.table.layout import Value


class Side(StrEnum):
    """One of the two players."""

    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Side":
        """The opponent."""
        return Side.BLUE if self is Side.RED else Side.RED

    @property
    def label(self) -> str:
        """The side's name in a sentence."""
        return self.value.capitalize()


class Tally(Value, frozen=True):
    """A number for each side, such as its score or its Soul dice."""

    red: int = 0
    blue: int = 0

    def __getitem__(self, side: Side) -> int:
        return self.red if side is Side.RED else self.blue

    def having(self, side: Side, count: int) -> "Tally":
        """The same tally with one side's number changed."""
        return replace(self, **{side.value: count})

    @property
    def leader(self) -> Side | None:
        """The side with more, or None on a tie."""
        if self.red == self.blue:
            return None
        return Side.RED if self.red > self.blue else Side.BLUE
