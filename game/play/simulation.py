"""Whole games between bots."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.analysis.bots.bans import Ban
from game.content.random_maps import FRESH_SEEDS, random_map_name
from game.content.scenario import Scenario
from game.content.scenario_loading import load_scenario
from game.content.whole_files import write_new
from game.play.game_counts import GameCounts
from game.play.headers import art_of, content_finder
from game.play.players.seating import seat_bots
from game.play.workers import in_workers
from game.recording.glance import SUFFIX
from game.recording.lines import Header
from game.recording.writing import encoded
from game.rules.controller import Controller
from game.rules.core.charge import FleeOrHold
from game.rules.core.defence import AnswerAttack
from game.rules.dice import Dice
from game.rules.events.rounds import Deployed
from game.rules.sides import Side
from game.rules.state import Outcome


@dataclass(frozen=True)
class SeriesGame:
    """One game of a series. All that happens in it follows from these."""

    header: Header
    """Its seats name the bots. Its dice are replaced."""
    seed: int
    number: int
    swapped: bool = False
    """Whether the series' first player has the Blue seat."""
    record: Path | None = None
    bans: tuple[Ban, ...] = ()
    """By the seats of this game, one at most for each."""
    on_random_map: Scenario | None = None
    """What to set up on a table of its own, in place of the header's start."""


@dataclass(frozen=True)
class GameResult:
    """What a series counts of one game."""

    winner: Side | None
    """Red for the series' first player, whichever seat it had."""
    winning_zone: int | None
    reached_last_round: bool
    decisions: int
    seconds: float
    outcome: Outcome
    counts: GameCounts
    """This and the outcome go by the seats of this game."""


def play_series_game(series_game: SeriesGame) -> GameResult:
    """Play one game, and save nothing."""
    return _play(series_game)[0]


def _play(series_game: SeriesGame) -> tuple[GameResult, bytes]:
    """A game's result, and its recording if one is wanted."""
    seeds = Random(f"{series_game.seed}:{series_game.number}")
    header = replace(series_game.header, dice=Dice(seeds.getrandbits(53)))
    if series_game.on_random_map is not None:
        name = random_map_name(seeds.randrange(FRESH_SEEDS))
        loaded = load_scenario(replace(series_game.on_random_map, map=name), content_finder())
        header = replace(header, start=loaded.state, map=art_of(loaded.map))
    bans = {ban.side: ban for ban in series_game.bans}
    bots = {
        side: BOTS[header.seat(side).bot or "random"](seeds.getrandbits(53), ban=bans.get(side))
        for side in Side
    }
    counts, plays = GameCounts(), []
    began = time.perf_counter()
    game, faced = Controller(header.start, header.dice), None
    for play in seat_bots(bots).play_out(game):
        reaction = isinstance(faced, FleeOrHold | AnswerAttack)
        if faced is not None and reaction and play.answer is not None and not faced.only_offer:
            counts.sides[faced.side].offered.update({offer.verb for offer in faced.offers})
            counts.sides[faced.side].chosen[play.answer.verb] += 1
        plays.append(play)
        faced = game.decision
    seconds = time.perf_counter() - began
    state = game.state
    assert state.outcome is not None
    winner, events = state.outcome.winner, [event for play in plays for event in play.events]
    zones = {event.side: event.zone for event in events if isinstance(event, Deployed)}
    counts.add_events(header.start, events)
    played = GameResult(
        winner.other if winner is not None and series_game.swapped else winner,
        None if winner is None else zones.get(winner),
        state.round == state.last_round,
        sum(play.chooser is not None for play in plays),
        seconds,
        state.outcome,
        counts,
    )
    return played, b"" if series_game.record is None else encoded(header, *plays)


def play_series(
    series_games: Sequence[SeriesGame], jobs: int = 1
) -> Generator[GameResult, None, None]:
    """Play games in so many processes, and give their results in order.

    Recordings are saved here, so that a worker may be stopped at any moment. Raises OSError if one
    cannot be, and WorkerLost.
    """
    games = (
        (_play(each) for each in series_games)
        if jobs == 1
        else in_workers(_play, series_games, jobs)
    )
    with closing(games):
        for series_game, (played, recorded) in zip(series_games, games, strict=True):
            if series_game.record is not None:
                name = f"game-{series_game.seed}-{series_game.number:04}{SUFFIX}"
                write_new(series_game.record / name, recorded)
            yield played
