"""What a series of games adds up to."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist

from msgspec import Struct

from game.play.simulation import GameResult
from game.rules.sides import Side
from game.rules.wording import percent

CONFIDENCE = 0.95


class Rate(Struct, frozen=True):
    """A share, with its Wilson confidence interval."""

    rate: float
    low: float
    high: float
    of: int

    def __str__(self) -> str:
        return f"{percent(self.rate)} ({percent(self.low)} to {percent(self.high)})"


def rate(count: float, of: int) -> Rate:
    """So many of so many, which must be more than none."""
    z, share = NormalDist().inv_cdf((1 + CONFIDENCE) / 2), count / of
    middle = (share + z * z / (2 * of)) / (1 + z * z / of)
    spread = z * math.sqrt(share * (1 - share) / of + (z / (2 * of)) ** 2) / (1 + z * z / of)
    return Rate(round(share, 4), round(max(0.0, middle - spread), 4), round(middle + spread, 4), of)


class SeriesSummary(Struct, frozen=True):
    """A series, as `simulate --json` prints it."""

    games: int
    wins: dict[str, int]
    win_rates: dict[str, Rate]
    """A draw counts as half a win for each."""
    zone_wins: dict[str, Rate]
    """Of the games that somebody won, by deployment zone from 1."""
    reached_last_round: Rate
    answers: dict[str, Rate]
    """How often each reaction was chosen, of the decisions that offered it and another."""
    decisions: int
    seconds: float


def summarise(series: Sequence[GameResult]) -> SeriesSummary:
    """Add up at least one game."""
    games = len(series)
    wins = Counter(played.winner or "draw" for played in series)
    zones = Counter(p.winning_zone for p in series if p.winning_zone is not None)
    offered = sum((played.offered for played in series), Counter[str]())
    chosen = sum((played.chosen for played in series), Counter[str]())
    return SeriesSummary(
        games,
        {str(key): wins[key] for key in (*Side, "draw")},
        {str(side): rate(wins[side] + wins["draw"] / 2, games) for side in Side},
        {str(zone + 1): rate(zones[zone], zones.total()) for zone in sorted(zones)},
        rate(sum(played.reached_last_round for played in series), games),
        {verb: rate(chosen[verb], offered[verb]) for verb in sorted(offered)},
        sum(played.decisions for played in series),
        round(sum(played.seconds for played in series), 4),
    )
