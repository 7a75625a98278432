"""A table that says what a number is worth."""

from bisect import bisect_right

from game.table.layout import Value


class Curve(Value, frozen=True):
    """Some numbers, and what each gives. Both rise, and about a trooper's number gives 1."""

    at: tuple[float, ...]
    gives: tuple[float, ...]

    def __call__(self, number: float) -> float:
        """On a straight line between two entries.

        The table ends where the fitted lists do, and nothing is known to be saved beyond them. So
        a lower number counts as the first, and a higher one costs in proportion.
        """
        above = bisect_right(self.at, number)
        if above == 0:
            return self.gives[0]
        if above == len(self.at):
            return self.gives[-1] * number / self.at[-1]
        below = above - 1
        along = (number - self.at[below]) / (self.at[above] - self.at[below])
        return self.gives[below] + along * (self.gives[above] - self.gives[below])
