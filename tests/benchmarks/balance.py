"""Measures the built-in warbands, maps, missions, scenarios and campaign. See docs/balance.md.

python -m tests.benchmarks.balance [PART...] [--games N] [--campaigns N] [--seed S] [--jobs N]
    [--mission M]
"""

import argparse
import sys
from collections import Counter
from functools import cached_property
from itertools import cycle, permutations
from math import inf
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.analysis.bots.bans import Never
from game.content.campaign import load_encounters, read_campaign
from game.content.finder import ContentKind
from game.content.scenario import FIRST_GAME, FULL_SIZE, Force
from game.play.series import Average, Rate, average, rate, share_of_win, summarise
from game.play.simulation import SeriesGame, play_series
from game.rules.campaign.carry import next_encounter, score_so_far
from game.rules.memories import Source
from game.rules.missions import missions
from game.rules.sides import Side
from game.rules.state import Ending, Module, Status
from tests.benchmarks.balance_games import (
    FINDER,
    MAPS,
    PAIRINGS,
    SEATINGS,
    WARBANDS,
    BalanceGames,
    scenarios,
    setting,
    skirmishes,
)

MISSIONS = "hold", "domination", "run-down", "relic", "rearguard"
"""Those that must have a scenario."""
ANSWERS = "dodge", "strike-back", "stand-and-shoot"
EVEN = 0.4, 0.6


class Figure(NamedTuple):
    """A measurement, and its target if it has one. With nothing to measure, a target is missed."""

    what: str
    measured: Rate | Average | None
    least: float = -inf
    most: float = inf

    @property
    def missed(self):
        if self.measured is None:
            return bool(self.target)
        value = self.measured.rate if isinstance(self.measured, Rate) else self.measured.mean
        return not self.least <= value <= self.most

    @property
    def target(self):
        show = "{:g}".format if isinstance(self.measured, Average) else "{:.0%}".format
        if self.least == -inf:
            return "" if self.most == inf else f"at most {show(self.most)}"
        if self.most == inf:
            return f"at least {show(self.least)}"
        return f"{show(self.least)} to {show(self.most)}"

    def __str__(self):
        measured, of = ("none", 0) if self.measured is None else (self.measured, self.measured.of)
        target = self.target + (": MISSED" if self.missed else "")
        return f"{self.what:<52}{measured!s:>23} of {of:<6} {target}".rstrip()


class Run:
    """What the parts share."""

    def __init__(self, options):
        self.player = BalanceGames(options.seed, options.jobs, options.bot)
        self.games, self.campaigns = options.games, options.campaigns
        self.changes = {"mission": options.mission} if options.mission else {}

    @cached_property
    def skirmishes(self):
        return skirmishes(FULL_SIZE, **self.changes)

    def base(self):
        """The games of `skirmish`, each with its setting."""
        return self.player.play(self.skirmishes, self.games * len(PAIRINGS))

    def results(self, each):
        """A row's games of one setting."""
        return [result for _, result in self.player.play([each], self.games)]

    def wins_if_never(self, settings, never):
        """The banned side's rate. A pair of games shares its dice, so the interval is by pairs."""
        pairs = self.player.play_banned(settings, self.games, never)
        wins = average([fmean(share_of_win(pair[s], s) for s in Side) for pair in pairs])
        return Rate(wins.mean, wins.low, min(1.0, wins.high), len(Side) * len(pairs))


def share(count, of):
    return rate(count, of) if of else None


def share_of(flags):
    flags = list(flags)
    return share(sum(flags), len(flags))


def red_won(results):
    return share_of(share_of_win(result, Side.RED) for result in results)


def sides_of(results):
    return [counts for result in results for counts in result.counts.sides.values()]


def seats_of(games, warband):
    """Each game that a warband played, as its setting, its result and the warband's seat."""
    return [
        (each, result, s) for each, result in games for s in Side if each.warbands[s] == warband
    ]


def pairing_won(games, first, second):
    return share_of(
        share_of_win(result, side)
        for each, result, side in seats_of(games, first)
        if each.warbands[side.other] == second
    )


def scenario_for(suits):
    """The plainest battle scenario that suits, as a setting, or None if there is none."""
    found = {
        name: each
        for name, each in scenarios().items()
        if suits(each) and not each.avoidable and name != FIRST_GAME
    }

    def plainness(name):
        # `rearguard` has unequal sides, and `skirmish` has rows of its own.
        return len(found[name].modules), found[name].mission == "rearguard", name == FULL_SIZE, name

    return setting(name := min(found, key=plainness), found[name]) if found else None


def skirmish(run):
    """The standard game: the Charge and the flight, the lead, each pairing and each map's zones."""
    games = run.base()
    summary = summarise([result for _, result in games])
    yield Figure("Charges a game", summary.charges)
    yield Figure("flights from a Charge a game", summary.flights, 2)
    yield Figure("games with no such flight", summary.no_flight, most=0.15)
    yield Figure("Flee's share of the real choices", summary.flee_share, 0.3, 0.7)
    yield Figure("casts a game", summary.casts)
    yield Figure("lead changes a game", summary.lead_changes)
    yield Figure("the leader after round 2 won", summary.round_2_leader_won, most=0.7)
    for first, second in PAIRINGS:
        yield Figure(f"{first} beat {second}", pairing_won(games, first, second), 0.44, 0.56)
    for name in MAPS:
        zones = (r.winning_zone for each, r in games if each.map == name and r.winner is not None)
        yield Figure(f"{name}: won from zone 1", share_of(zone == 0 for zone in zones), 0.43, 0.57)
    yield Figure("reached the last round", summary.reached_last_round, 0.6)
    for verb in ANSWERS:
        yield Figure(f"chose {verb}", summary.answers.get(verb), 0.1)


def skills(run):
    """Each skill that costs Soul dice: the share of its warband's games in which it is cast."""
    for warband in WARBANDS:
        seats = seats_of(run.base(), warband)
        each, _, side = seats[0]
        fielded = [m for m in each.header.start.miniatures.values() if m.side is side]
        casts = [result.counts.sides[side].casts for _, result, side in seats]
        known = {skill.id for m in fielded for skill in m.profile.skills if skill.cost}
        for skill in sorted(known.union(*casts)):
            yield Figure(f"{warband}: cast {skill}", share_of(skill in c for c in casts), 0.1)


def warbands(run):
    """For tuning: what each warband does in a game of `skirmish`, on average."""
    columns = "won", "Charges", "charged", "choices", "flights", "sixes"
    yield f"{'a game':<10}" + "".join(f"{column:>8}" for column in columns) + "  casts"
    for warband in WARBANDS:
        seats, rows, casts = seats_of(run.base(), warband), [], Counter()
        for _, result, side in seats:
            ours, theirs = result.counts.sides[side], result.counts.sides[side.other]
            charges = ours.charges, theirs.charges, ours.offered["flee"], ours.flights
            rows.append((share_of_win(result, side), *charges, ours.sixes))
            casts += ours.casts
        means = "".join(f"{fmean(column):8.2f}" for column in zip(*rows, strict=True))
        by_skill = ", ".join(f"{id} {times / len(seats):.2f}" for id, times in casts.most_common())
        yield f"{warband:<10}{means}  {by_skill}"


def never_flee(run):
    """What the choice to Flee is worth in `skirmish`."""
    wins = run.wins_if_never(run.skirmishes, Never.FLEE)
    yield Figure("a side that never Flees won", wins, most=0.42)


def never_cast(run):
    """What the cast skills are worth in `skirmish`."""
    wins = run.wins_if_never(run.skirmishes, Never.CAST)
    yield Figure("a side that never casts won", wins, most=0.4)


def each_mission(run):
    """Whether each mission's scenario is fair."""
    for mission in MISSIONS:
        if (found := scenario_for(lambda each, id=mission: each.mission == id)) is None:
            yield Figure(f"{mission}: no scenario", None, *EVEN)
        else:
            yield Figure(
                f"{mission}, in {found.label}: Red won", red_won(run.results(found)), *EVEN
            )


def withdrawal(run):
    """Whether withdrawing matters, in the scenario that is built for it."""
    if (found := scenario_for(lambda each: Module.WITHDRAWAL in each.modules)) is None:
        yield Figure("Withdrawal: no scenario", None, *EVEN)
        return
    results, name = run.results(found), found.label
    sides = sides_of(results)
    yield Figure(f"{name}: Red won", red_won(results), *EVEN)
    each_game = [sum(side.withdrawals for side in sides_of([result])) for result in results]
    yield Figure("  withdrawals a game", average(each_game))
    fell_back = share(sum(side.fall_backs for side in sides), sum(each_game))
    yield Figure("  Fall Back's share of them", fell_back, 0.25)
    wins = run.wins_if_never([found], Never.WITHDRAW)
    yield Figure("  a side that never withdraws won", wins, most=0.44)


def fight_or_flight(run):
    """Whether strain and control matter, in the scenario that is built for them."""
    if (found := scenario_for(lambda each: Module.FIGHT_OR_FLIGHT in each.modules)) is None:
        yield Figure("Fight or Flight: no scenario", None, *EVEN)
        return
    results = run.results(found)
    ff = sum((side.ff for side in sides_of(results)), Counter())
    yield Figure(f"{found.label}: Red won", red_won(results), *EVEN)
    for source in Source.STRAIN, Source.CONTROL:
        yield Figure(f"  F/F from {source}", share(ff[source], ff.total()))
    both = share(ff[Source.STRAIN] + ff[Source.CONTROL], ff.total())
    yield Figure("  F/F from strain and control", both, 0.15)


def first_game(run):
    """The game that a new player meets."""
    results = run.results(setting(FIRST_GAME, scenarios()[FIRST_GAME]))
    yield Figure(f"{FIRST_GAME}: Red won", red_won(results), *EVEN)
    for side in Side:
        offered = share_of(result.counts.sides[side].offered["flee"] > 0 for result in results)
        yield Figure(f"  {side.label} had the choice to Flee", offered, 0.8)


def fight_or_flight_pairings(run):
    """Each pairing under Fight or Flight, and what it costs in lives. They share a row's games."""
    settings = skirmishes(Module.FIGHT_OR_FLIGHT, modules=(Module.FIGHT_OR_FLIGHT,), **run.changes)
    games = run.player.play(settings, max(1, run.games // len(settings)) * len(settings))
    for first, second in PAIRINGS:
        won = pairing_won(games, first, second)
        yield Figure(f"Fight or Flight: {first} beat {second}", won, 0.33, 0.67)
    dead = sum(side.deaths for side in sides_of(result for _, result in games))
    fielded = sum(len(each.header.start.miniatures) for each, _ in games)
    yield Figure("  miniatures dead", share(dead, fielded), most=0.25)


def chance_meeting(run):
    """What the outmatched side can expect from a fight, and from an Avoid."""
    meeting = scenarios()["chance-meeting"]
    fought = run.results(setting("fought", replace(meeting, avoidable=False)))
    won = share_of(share_of_win(result, Side.BLUE) for result in fought)
    yield Figure("chance-meeting: Blue won, when made to fight", won, most=0.2)
    free = run.results(setting("avoidable", meeting))
    escaped = share_of(Side.BLUE in result.outcome.escaped for result in free)
    yield Figure("chance-meeting: Blue escaped, when free to Avoid", escaped, 0.33)


def campaign(run):
    """Who wins each campaign, and how much of the warbands is left for each encounter."""
    for name, path in FINDER.list(ContentKind.CAMPAIGN).items():
        starts = [game.state for game in load_encounters(read_campaign(path, FINDER), FINDER, {})]
        runs = run.player.play_campaign(name, starts, run.campaigns)
        scores = [score_so_far(ends[-1].state) for ends in runs]
        won = share_of(0.5 if s.red == s.blue else s.red > s.blue for s in scores)
        yield Figure(f"{name}: Red won", won, 0.33, 0.67)
        yield Figure("  drawn", share_of(score.leader is None for score in scores))
        firsts = (ends[0].state.outcome.winner for ends in runs)
        came_back = (s.leader is won.other for s, won in zip(scores, firsts, strict=True) if won)
        yield Figure("  the loser of the first encounter won", share_of(came_back), 0.3)
        endings = (end.state.outcome.ending for ends in runs for end in ends)
        routs = share_of(ending in (Ending.WIPE_OUT, Ending.FORFEIT) for ending in endings)
        yield Figure("  encounters ended by a wipe-out or a forfeit", routs, most=0.1)
        for index, start in enumerate(starts[1:]):
            label = f"  after encounter {index + 1}"
            tired = share_of(points > 0 for ends in runs for points in ends[index].fatigue)
            left = [next_encounter(ends[index].state, start) for ends in runs]
            statuses = [m.status for state in left for m in state.miniatures.values()]
            yield Figure(f"{label}: survivors fatigued", tired, 0.1)
            yield Figure(f"{label}: places empty", share_of(s is Status.DEAD for s in statuses))
            fit = share_of(status is Status.STANDING for status in statuses)
            yield Figure(f"{label}: miniatures fit", fit, 0.5)


def random_maps(run):
    """Each game has a table of its own."""
    skirmish = scenarios()[FULL_SIZE]
    games = [
        SeriesGame(run.skirmishes[0].header, run.player.seed, number, on_random_map=scenario)
        for number, (red, blue) in zip(range(run.games), cycle(permutations(WARBANDS, 2)))
        for scenario in [replace(skirmish, red=Force(red), blue=Force(blue))]
    ]
    won = [each for each in play_series(games, run.player.jobs) if each.winner is not None]
    first_zone = share_of(each.winning_zone == 0 for each in won)
    yield Figure("random maps: won from zone 1", first_zone, 0.44, 0.56)


PARTS = {
    "skirmish": skirmish,
    "skills": skills,
    "warbands": warbands,
    "never-flee": never_flee,
    "never-cast": never_cast,
    "missions": each_mission,
    "withdrawal": withdrawal,
    "fight-or-flight": fight_or_flight,
    "first-game": first_game,
    "fight-or-flight-pairings": fight_or_flight_pairings,
    "chance-meeting": chance_meeting,
    "campaign": campaign,
    "random-maps": random_maps,
}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.balance")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=400, help="for each row (default 400)")
    parser.add_argument("--campaigns", type=int, default=200, help="to play (default 200)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2, help="processes to use (default 2)")
    parser.add_argument("--bot", choices=BOTS, default="greedy", help="plays both sides")
    parser.add_argument("--mission", choices=missions(), help="try `skirmish` with another")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    if options.games < SEATINGS or options.games % SEATINGS:
        parser.error(f"--games is a multiple of {SEATINGS}, to share out maps and seats")
    if min(options.jobs, options.campaigns) < 1:
        parser.error("--jobs and --campaigns are 1 or more")
    run, missed = Run(options), 0
    for name in options.parts or PARTS:
        for line in PARTS[name](run):
            print(line, flush=True)
            missed += isinstance(line, Figure) and line.missed
    sys.exit(f"Targets missed: {missed}." if missed else 0)


if __name__ == "__main__":
    main()
