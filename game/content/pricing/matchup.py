"""How the two sides of a game compare, as they are fielded."""

from typing import NamedTuple

from game.content.pricing.list_limits import broken_limits, is_uneven
from game.content.pricing.prices import list_price
from game.content.scenario_loading import LoadedScenario
from game.rules.sides import Side


class Matchup(NamedTuple):
    """Each side's points, and the scenario's limits that it breaks."""

    points: dict[Side, int]
    broken: dict[Side, list[str]]

    @classmethod
    def of(cls, game: LoadedScenario) -> "Matchup":
        """The sides of a game that is about to start, reserves included."""
        lists = {side: [m.profile for m in game.state.warband(side)] for side in Side}
        return cls(
            {side: list_price(lists[side]) for side in Side},
            {side: broken_limits(lists[side], game.scenario.limits) for side in Side},
        )

    @property
    def uneven(self) -> bool:
        """Whether one side has clearly more."""
        return is_uneven(*self.points.values())

    def verdict(self) -> str:
        """A sentence that gives both totals, and says whether the game is even."""
        ahead = max(Side, key=self.points.__getitem__)
        more, fewer = self.points[ahead], self.points[ahead.other]
        totals = f"{ahead.label} has {more} points to {ahead.other.label}’s {fewer}"
        if self.uneven:
            return f"This game is uneven: {totals}, which is {more / fewer - 1:.0%} more."
        return f"An even game: {totals}."
