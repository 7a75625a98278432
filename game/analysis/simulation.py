"""Whole games between bots."""

import signal
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.analysis.bots import BOTS, Bot
from game.recording.lines import SUFFIX, Header, Play
from game.recording.recording import Recording
from game.recording.writing import Writer
from game.rules.controller import Controller
from game.rules.core.answering import AnswerAttack
from game.rules.core.charge import FleeOrHold
from game.rules.dice import Dice
from game.rules.events.rounds import Deployed
from game.rules.sides import Side


def play_out(game: Controller, bots: Mapping[Side, Bot]) -> Iterator[Play]:
    """Play a new game to its end, giving each play as a recording would hold it."""
    yield Play(None, game.opening)
    while (decision := game.decision) is not None:
        forced = decision.forced
        answer = bots[decision.side].choose(game) if forced is None else forced
        yield Play(answer, game.answer(answer), decision.side if forced is None else None)


@dataclass(frozen=True)
class Fixture:
    """One game of a series. All that happens in it follows from these."""

    header: Header
    """Its seats name the bots. Its dice are replaced."""
    seed: int
    number: int
    swapped: bool = False
    """Whether the series' first player has the Blue seat."""
    record: Path | None = None


@dataclass(frozen=True)
class Played:
    """What a series counts of one game."""

    winner: Side | None
    """Red for the series' first player, whichever seat it had."""
    winning_zone: int | None
    reached_last_round: bool
    decisions: int
    seconds: float
    offered: Counter[str]
    chosen: Counter[str]


def play_fixture(fixture: Fixture) -> Played:
    """Play one game, and save it if the fixture says where. Raises OSError if it cannot."""
    seeds = Random(f"{fixture.seed}:{fixture.number}")
    header = replace(fixture.header, dice=Dice(seeds.getrandbits(53)))
    bots = {side: BOTS[header.seat(side).bot or "random"](seeds.getrandbits(53)) for side in Side}
    offered, chosen, plays = Counter[str](), Counter[str](), []
    began = time.perf_counter()
    game, faced = Controller(header.start, header.dice), None
    for play in play_out(game, bots):
        reaction = isinstance(faced, FleeOrHold | AnswerAttack)
        if faced is not None and reaction and play.answer is not None and not faced.only_offer:
            offered.update({offer.verb for offer in faced.offers})
            chosen[play.answer.verb] += 1
        plays.append(play)
        faced = game.decision
    seconds = time.perf_counter() - began
    if fixture.record is not None:
        _save(header, plays, fixture.record / f"game-{fixture.seed}-{fixture.number:04}{SUFFIX}")
    state = game.state
    winner = None if state.outcome is None else state.outcome.winner
    zones = {e.side: e.zone for play in plays for e in play.events if isinstance(e, Deployed)}
    return Played(
        winner.other if winner is not None and fixture.swapped else winner,
        None if winner is None else zones.get(winner),
        state.round == state.last_round,
        sum(play.chooser is not None for play in plays),
        seconds,
        offered,
        chosen,
    )


def _save(header: Header, plays: list[Play], path: Path) -> None:
    recording = Recording(header)
    for play in plays:
        recording.add(play)
    Writer.create(path, recording).close()


def play_series(fixtures: Sequence[Fixture], jobs: int = 1) -> Iterator[Played]:
    """Play games in so many processes, and give their results in order."""
    if jobs == 1:
        yield from map(play_fixture, fixtures)
        return
    pool = ProcessPoolExecutor(min(jobs, len(fixtures)), get_context("spawn"), _ignore_ctrl_c)
    try:
        yield from pool.map(_play_in_worker, fixtures)
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_in_worker(fixture: Fixture) -> Played:
    """Ctrl+C abandons a game. Between games it would print a traceback, so it is ignored."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return play_fixture(fixture)
    finally:
        _ignore_ctrl_c()
