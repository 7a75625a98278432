"""What a series of games adds up to."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

from game.play.simulation import GameResult
from game.rules.sides import Side
from game.rules.wording import percent

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
HALFWAY = 2
"""The round after which a series asks who leads."""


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
    z, share = _Z, count / of
    middle = (share + z * z / (2 * of)) / (1 + z * z / of)
    spread = z * math.sqrt(share * (1 - share) / of + (z / (2 * of)) ** 2) / (1 + z * z / of)
    return Rate(round(share, 4), round(max(0.0, middle - spread), 4), round(middle + spread, 4), of)


class Average(Struct, frozen=True):
    """A mean, with its confidence interval by the normal approximation."""

    mean: float
    low: float
    high: float
    of: int

    def __str__(self) -> str:
        return f"{self.mean:.2f} ({self.low:.2f} to {self.high:.2f})"


def average(counts: Sequence[float]) -> Average:
    """The mean of at least one count. One alone has no spread to show."""
    mean, of = fmean(counts), len(counts)
    spread = _Z * stdev(counts) / math.sqrt(of) if of > 1 else 0.0
    return Average(round(mean, 4), round(max(0.0, mean - spread), 4), round(mean + spread, 4), of)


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
    charges: Average
    flights: Average
    """From a Charge."""
    casts: Average
    """Of skills that cost Soul dice."""
    no_flight: Rate
    flee_share: Rate | None
    """Of the Charges whose target had the choice, if any had."""
    lead_changes: Average
    round_2_leader_won: Rate | None
    """Of the games that had a leader then and went on, if any did. A draw counts as half."""
    decisions: int
    seconds: float


def summarise(series: Sequence[GameResult]) -> SeriesSummary:
    """Add up at least one game."""
    games = len(series)
    wins = Counter(played.winner or "draw" for played in series)
    zones = Counter(p.winning_zone for p in series if p.winning_zone is not None)
    counts = [played.counts for played in series]
    sides = [side for game in counts for side in game.sides.values()]
    offered = sum((side.offered for side in sides), Counter[str]())
    chosen = sum((side.chosen for side in sides), Counter[str]())
    answers = {verb: rate(chosen[verb], offered[verb]) for verb in sorted(offered)}
    return SeriesSummary(
        games,
        {str(key): wins[key] for key in (*Side, "draw")},
        {str(side): rate(wins[side] + wins["draw"] / 2, games) for side in Side},
        {str(zone + 1): rate(zones[zone], zones.total()) for zone in sorted(zones)},
        rate(sum(played.reached_last_round for played in series), games),
        answers,
        average([sum(side.charges for side in game.sides.values()) for game in counts]),
        average([game.flights for game in counts]),
        average([sum(side.casts.total() for side in game.sides.values()) for game in counts]),
        rate(sum(not game.flights for game in counts), games),
        answers.get("flee"),
        average([game.lead_changes for game in counts]),
        _leader_won(series),
        sum(played.decisions for played in series),
        round(sum(played.seconds for played in series), 4),
    )


def share_of_win(played: GameResult, seat: Side) -> float:
    """1 if a seat won, 0 if it lost, and a half for a draw."""
    winner = played.outcome.winner
    return 0.5 if winner is None else float(winner is seat)


def _leader_won(series: Sequence[GameResult]) -> Rate | None:
    wins = [
        share_of_win(played, leader)
        for played in series
        if (leader := played.counts.leader_after(HALFWAY)) is not None
    ]
    return rate(sum(wins), len(wins)) if wins else None
