"""The games behind the balance figures. Each is played once, however many figures it serves."""

from itertools import combinations, product
from math import ceil
from random import Random
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.analysis.bots.bans import Ban
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import FULL_SIZE, Force, read_scenario
from game.content.scenario_loading import load_scenario
from game.play.headers import header_of
from game.play.players.seating import seat_bots
from game.play.simulation import SeriesGame, play_series
from game.play.workers import in_workers
from game.recording.lines import Header, Seat
from game.rules.campaign.carry import next_encounter
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.fight_or_flight import Fatigued
from game.rules.sides import Side
from game.rules.state import State

FINDER = ContentFinder()
WARBANDS = list(FINDER.list(ContentKind.WARBAND))
PAIRINGS = list(combinations(WARBANDS, 2))
MAPS = "field", "village", "marsh", "ruin"
SEATINGS = len(MAPS) * len(Side)
"""How many games take a pairing through every battle map in both seats."""


class Setting(NamedTuple):
    """A game, less its dice. Settings with different labels get different dice."""

    label: str
    header: Header
    warbands: dict[Side, str]
    map: str


class EncounterEnd(NamedTuple):
    """How an encounter left things."""

    state: State
    fatigue: list[int]
    """The F/F that it gave each survivor."""


def scenarios():
    """Every built-in scenario, by name."""
    found = FINDER.list(ContentKind.SCENARIO)
    return {name: read_scenario(path, FINDER) for name, path in found.items()}


def setting(label, scenario):
    header = header_of(load_scenario(scenario, FINDER), Dice(0), (Seat(),) * 2)
    return Setting(label, header, {s: scenario.force(s).warband for s in Side}, scenario.map)


def skirmishes(label, **changes):
    """`skirmish` for every pairing, on every battle map, in both seats."""
    skirmish, settings = replace(scenarios()[FULL_SIZE], **changes), []
    for map_name, swapped, pairing in product(MAPS, (False, True), PAIRINGS):
        red, blue = map(Force, reversed(pairing) if swapped else pairing)
        settings.append(setting(label, replace(skirmish, map=map_name, red=red, blue=blue)))
    return settings


class BalanceGames:
    """Plays a bot against itself, and remembers. A longer run begins with a shorter one."""

    def __init__(self, seed, jobs, bot):
        self.seed, self.jobs, self.bot, self._played = seed, jobs, bot, {}

    def play(self, settings, games):
        """So many games, through the settings in turn: each one's setting and result."""
        wanted = [(settings[number % len(settings)], number, ()) for number in range(games)]
        return [
            (each, result) for (each, _, _), result in zip(wanted, self._play(wanted), strict=True)
        ]

    def play_banned(self, settings, games, never):
        """At least so many games, in pairs on the same dice: the result with each side banned."""
        pairs = ceil(games / len(Side) / len(settings)) * len(settings)
        wanted = [
            (settings[number % len(settings)], number, (Ban(side, never),))
            for number, side in product(range(pairs), Side)
        ]
        results = iter(self._play(wanted))
        return [{side: next(results) for side in Side} for _ in range(pairs)]

    def _play(self, wanted):
        seat = Seat(bot=self.bot)
        new = {
            (each.label, number, bans): SeriesGame(
                replace(each.header, red=seat, blue=seat),
                crc32(f"{self.seed}:{each.label}".encode()),
                number,
                bans=bans,
            )
            for each, number, bans in wanted
            if (each.label, number, bans) not in self._played
        }
        self._played.update(zip(new, play_series(list(new.values()), self.jobs), strict=True))
        return [self._played[each.label, number, bans] for each, number, bans in wanted]

    def play_campaign(self, label, starts, runs):
        """So many runs through some encounters: for each, how every encounter ended."""
        tasks = [(starts, f"{self.seed}:{label}:{number}", self.bot) for number in range(runs)]
        return list(in_workers(_play_through, tasks, self.jobs))


def _play_through(task):
    """Some encounters, with the warbands carried from one to the next."""
    starts, seed, bot = task
    seeds, ends = Random(seed), []
    for start in starts:
        state = next_encounter(ends[-1].state, start) if ends else start
        bots = {side: BOTS[bot](seeds.getrandbits(53)) for side in Side}
        game = Controller(state, Dice(seeds.getrandbits(53)))
        events = (event for play in seat_bots(bots).play_out(game) for event in play.events)
        fatigue = [event.total for event in events if isinstance(event, Fatigued)]
        ends.append(EncounterEnd(game.state, fatigue))
    return ends
