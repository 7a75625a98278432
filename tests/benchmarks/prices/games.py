"""Standard games between two lists, played by `greedy`, and the file that keeps their results."""

import lzma
from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.analysis.bots.evaluator import plain_evaluator, sign
from game.content.finder import ContentKind
from game.content.maps import read_map
from game.content.scenario import FULL_SIZE, read_scenario
from game.content.scenario_loading import starting_state
from game.content.warband import Warband
from game.content.whole_files import write_atomically
from game.play.workers import in_workers
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.profile import Profile
from game.rules.sides import Side
from game.rules.state import Ending
from tests.benchmarks.balance_games import FINDER, MAPS
from tests.benchmarks.luck import LuckMeter

CLEAR_WIN = 15
"""A lead in score beyond which more says nothing new."""
LUCK_TELLS = 0.06
"""What a point of luck adds to a game's margin, on average."""


class ListGame(msgspec.Struct, frozen=True, omit_defaults=True):
    """A game between two lists. Each is some profiles, with how many there are of each."""

    first: tuple[tuple[Profile, int], ...]
    second: tuple[tuple[Profile, int], ...]
    seed: int
    """It also picks the map and the seats."""
    won: float = 0.5
    """By the first list: 1, 0, or a half for a draw."""
    lead: int = 0
    """The first list's, in score."""
    wipe_out: bool = False
    luck: float = 0.0
    """What the dice gave the first list, in points, if that was measured."""

    @property
    def margin(self):
        """About -1 to 1: half for who won and half for by how much, less the luck.

        It is much less noisy than a win.
        """
        result = 2 * self.won - 1
        by_score = result if self.wipe_out else max(-1, min(1, self.lead / CLEAR_WIN))
        return (result + by_score) / 2 - LUCK_TELLS * self.luck


def pairing(first, second, seed):
    """A game that is yet to be played."""
    return ListGame(tuple(Counter(first).items()), tuple(Counter(second).items()), seed)


def play_games(games, jobs):
    """Each game, in order, with its result."""
    return map(_play, games) if jobs == 1 else in_workers(_play, games, jobs)


@cache
def battle_map(name):
    """The layout of a built-in map."""
    return read_map(FINDER.find(ContentKind.MAP, name)).layout


def _play(game):
    side = Side.BLUE if game.seed % 2 else Side.RED
    start = starting_state(
        read_scenario(FINDER.find(ContentKind.SCENARIO, FULL_SIZE), FINDER),
        battle_map(MAPS[game.seed // 2 % len(MAPS)]),
        {side: warband_from(game.first), side.other: warband_from(game.second)},
        dict.fromkeys(Side, Path("a random list")),
    )
    controller = Controller(start, Dice(game.seed))
    bots = {each: BOTS["greedy"](game.seed) for each in Side}
    meter, luck = LuckMeter(plain_evaluator), 0.0
    while (decision := controller.decision) is not None:
        luck += meter.answer(controller, decision.forced or bots[decision.side].choose(controller))
    score, outcome = controller.state.score, controller.state.outcome
    return replace(
        game,
        won={side: 1.0, None: 0.5, side.other: 0.0}[outcome.winner],
        lead=score[side] - score[side.other],
        wipe_out=outcome.ending is Ending.WIPE_OUT,
        luck=round(float(sign(side) * luck), 2),
    )


def warband_from(counted):
    """A warband of some profiles, each given with how many there are of it."""
    profiles = {f"kind-{number}": profile for number, (profile, _) in enumerate(counted)}
    counts = (count for _, count in counted)
    roster = (key for key, count in zip(profiles, counts, strict=True) for _ in range(count))
    return Warband("List", "", profiles, tuple(roster))


def read_games(path):
    """Those kept in a file, if there is one."""
    if not path.exists():
        return []
    return msgspec.json.Decoder(ListGame).decode_lines(lzma.decompress(path.read_bytes()))


def write_games(path, games):
    """Keep them, a line of JSON for each."""
    write_atomically(path, lzma.compress(msgspec.json.Encoder().encode_lines(games), preset=4))
