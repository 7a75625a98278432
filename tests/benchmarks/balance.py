"""Measures the built-in warbands, maps, scenarios and campaign. See docs/balance.md.

python -m tests.benchmarks.balance [PART...] [--games N] [--seed S] [--jobs N]
"""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, count, cycle, islice, product
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.content.campaign import load_encounters, read_campaign
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import FIRST_GAME, FULL_SIZE, Force, read_scenario
from game.content.scenario_loading import load_scenario
from game.play.headers import header_of
from game.play.players.seating import seat_bots
from game.play.series import Rate, rate, summarise
from game.play.simulation import SeriesGame, play_series
from game.recording.lines import Seat
from game.rules.campaign.carry import next_encounter, total
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.fight_or_flight import Fatigued
from game.rules.sides import Side
from game.rules.state import Module, State, Status

FINDER = ContentFinder()
PAIRINGS = list(combinations(FINDER.list(ContentKind.WARBAND), 2))
MAPS = "field", "village", "marsh", "ruin"
ANSWERS = "flee", "dodge", "strike-back", "stand-and-shoot"
EVEN = 0.4, 0.6


class Share(NamedTuple):
    """A measured rate, and its target if it has one."""

    what: str
    measured: Rate
    least: float = 0
    most: float = 1

    @property
    def missed(self):
        return not self.least <= self.measured.rate <= self.most

    def __str__(self):
        line = f"{self.what:<52}{self.measured!s:>20} of {self.measured.of:<6}"
        if (self.least, self.most) == (0, 1):
            return line.rstrip()
        return (
            f"{line} target {self.least:.0%} to {self.most:.0%}{': MISSED' if self.missed else ''}"
        )


class End(NamedTuple):
    """How an encounter left things."""

    state: State
    fatigue: list[int]
    """The F/F that it gave each survivor."""


def scenario(name, **changes):
    return load_scenario(
        replace(read_scenario(FINDER.find(ContentKind.SCENARIO, name), FINDER), **changes), FINDER
    )


def settings(pairing, games, modules=()):
    """A pairing's games, through each map and both seats in turn: map, swapped, and scenario."""
    each = []
    for name, swapped in product(MAPS, (False, True)):
        red, blue = map(Force, reversed(pairing) if swapped else pairing)
        game = scenario(FULL_SIZE, map=name, red=red, blue=blue, modules=modules)
        each.append((name, swapped, game))
    return list(islice(cycle(each), games))


def play_through(starts, seed):
    """Some encounters, with the warbands carried from one to the next."""
    seeds, bots, ends = Random(seed), dict.fromkeys(Side, BOTS["greedy"](0)), []
    for start in starts:
        state = next_encounter(ends[-1].state, start) if ends else start
        game = Controller(state, Dice(seeds.getrandbits(53)))
        events = (event for play in seat_bots(bots).play_out(game) for event in play.events)
        fatigue = [event.total for event in events if isinstance(event, Fatigued)]
        ends.append(End(game.state, fatigue))
    return ends


def play_all(series, label, options):
    """`play_through` for each list of starting states, on dice that no other label has."""
    seeds = (f"{options.seed}:{label}:{number}" for number in range(len(series)))
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        return list(pool.map(play_through, series, seeds))


def play_games(starts, label, options):
    return [end.state for (end,) in play_all([[start] for start in starts], label, options)]


def share_of(flags):
    flags = list(flags)
    return rate(sum(flags), len(flags))


def result(state, side):
    return {side: 1, None: 0.5, side.other: 0}[state.outcome.winner]


def with_status(states, status):
    return share_of(m.status is status for state in states for m in state.miniatures.values())


def pairings(options):
    """The core rules: each pairing, each map's zones, the length of a game and the reactions."""
    seats, by_map = (Seat(bot="greedy"),) * 2, defaultdict(list)
    for index, pairing in enumerate(PAIRINGS):
        # Numbered so that a longer run begins with the games of a shorter one.
        games, numbers = settings(pairing, options.games), count(index, len(PAIRINGS))
        series_games = [
            SeriesGame(header_of(game, Dice(0), seats), options.seed, number, swapped)
            for number, (_, swapped, game) in zip(numbers, games, strict=False)
        ]
        series = list(play_series(series_games, options.jobs))
        for (name, _, _), played in zip(games, series, strict=True):
            by_map[name].append(played)
        yield Share(" beat ".join(pairing), summarise(series).win_rates[Side.RED], *EVEN)
    for name, series in by_map.items():
        zones = (played.winning_zone for played in series if played.winner is not None)
        yield Share(f"{name}: won from zone 1", share_of(zone == 0 for zone in zones), 0.43, 0.57)
    summary = summarise([played for series in by_map.values() for played in series])
    yield Share("reached the last round", summary.reached_last_round, 0.6)
    for verb, chosen in summary.answers.items():
        yield Share(f"chose {verb}", chosen, 0.1 if verb in ANSWERS else 0)


def fight_or_flight(options):
    """Each pairing again, under Fight or Flight, and what it costs in lives."""
    for pairing in PAIRINGS:
        games = settings(pairing, options.games // 2, (Module.FIGHT_OR_FLIGHT,))
        ends = play_games([game.state for _, _, game in games], pairing, options)
        seats = (Side.BLUE if swapped else Side.RED for _, swapped, _ in games)
        label = f"Fight or Flight: {' beat '.join(pairing)}"
        yield Share(label, share_of(map(result, ends, seats)), 0.33, 0.67)
        yield Share("  miniatures dead", with_status(ends, Status.DEAD), most=0.25)


def first_game(options):
    """The game that a new player meets."""
    ends = play_games([scenario(FIRST_GAME).state] * options.games, FIRST_GAME, options)
    yield Share("first-game: Red won", share_of(result(end, Side.RED) for end in ends), *EVEN)


def chance_meeting(options):
    """What the outmatched side can expect from a fight, and from an Avoid."""
    start, games = scenario("chance-meeting").state, options.games // 2
    fought = play_games([replace(start, avoidable=False)] * games, "fought", options)
    won = share_of(result(end, Side.BLUE) for end in fought)
    yield Share("chance-meeting: Blue won, when made to fight", won, most=0.2)
    ends = play_games([start] * games, "avoidable", options)
    escaped = share_of(Side.BLUE in end.outcome.escaped for end in ends)
    yield Share("chance-meeting: Blue escaped, when free to Avoid", escaped, 0.33)


def campaign(options):
    """Who wins each campaign, and how much of the warbands is left for each encounter."""
    for name, path in FINDER.list(ContentKind.CAMPAIGN).items():
        starts = [game.state for game in load_encounters(read_campaign(path, FINDER), FINDER, {})]
        runs = play_all([starts] * (options.games // 2), name, options)
        scores = (total(end.state.outcome for end in ends) for ends in runs)
        won = share_of(0.5 if s.red == s.blue else s.red > s.blue for s in scores)
        yield Share(f"{name}: Red won", won, 0.33, 0.67)
        for index, start in enumerate(starts[1:]):
            label = f"  after encounter {index + 1}"
            tired = share_of(points > 0 for ends in runs for points in ends[index].fatigue)
            left = [next_encounter(ends[index].state, start) for ends in runs]
            yield Share(f"{label}: survivors fatigued", tired, 0.1)
            yield Share(f"{label}: miniatures dead", with_status(left, Status.DEAD))
            yield Share(f"{label}: miniatures fit", with_status(left, Status.STANDING), 0.5)


PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (pairings, fight_or_flight, first_game, chance_meeting, campaign)
}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.balance")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=240, help="for each pairing (default 240)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2, help="processes to use (default 2)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    if options.games < 16 or options.games % 16 or options.jobs < 1:
        parser.error(
            "--games is a multiple of 16, to share out maps and seats; --jobs is 1 or more"
        )
    missed = 0
    for name in options.parts or PARTS:
        for share in PARTS[name](options):
            print(share, flush=True)
            missed += share.missed
    sys.exit(f"Targets missed: {missed}." if missed else 0)


if __name__ == "__main__":
    main()
