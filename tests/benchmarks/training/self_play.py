"""Plays games with some networks on both sides, and notes what there is to learn from each step."""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis.bots.evaluator import plain_evaluator, sign
from game.analysis.bots.greedy import GreedyBot
from game.analysis.bots.learned.evaluator import LEAST_WIPE_OUT, LearnedJudge
from game.analysis.bots.random_bot import RandomBot
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.dice import Dice
from game.rules.missions import mission_of
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Ending, Phase
from tests.benchmarks.luck import LuckMeter
from tests.benchmarks.training.tables import random_games

AT_RANDOM, OUT_OF_ORDER = 0.05, 0.05
"""The shares of turns that are played at random, and played well but by a random miniature.

Without them, the positions that a bot passes over would never be learned.
"""
TIE_BREAK = 0.5
"""The margin of a win on Wounds."""
A_ROUND_TO_SPARE = 3
"""What each round that is left adds to a win by filling a track, whose end hides the lead."""
KINDS = "miniatures", "control_points", "sides"


class PlayedGame(NamedTuple):
    """A game, step by step."""

    states: list
    """At the start of each step."""
    explored: list
    """Whether chance had a hand in its choices."""
    luck: list
    """What its dice gave Red."""
    end: object


def play(start, seed, judges):
    """A game in which each side looks one step ahead, by its own judge."""
    states, left_to_chance = [], []
    chance, meter = Random(seed), LuckMeter(judges[Side.RED])
    ways = (), (ChooseMiniature,), (ChooseMiniature, ChooseAction)
    shares = 1 - OUT_OF_ORDER - AT_RANDOM, OUT_OF_ORDER, AT_RANDOM

    def note(state):
        if state.phase is not Phase.GAME_END:
            states.append(state)
            left_to_chance.append(
                chance.choices(ways, shares)[0] if state.phase is Phase.TURN else ()
            )
        return False

    game = Controller(start, Dice(seed), pause=note)
    bots, explorer = {side: GreedyBot(seed, judge=judges[side]) for side in Side}, RandomBot(seed)
    luck = Counter()
    while (decision := game.decision) is not None:
        bot = explorer if isinstance(decision, left_to_chance[-1]) else bots[decision.side]
        step = len(states) - 1
        luck[step] += meter.answer(game, bot.choose(game))
    explored = [bool(each) for each in left_to_chance]
    return PlayedGame(states, explored, [luck[step] for step in range(len(states))], game.state)


def margin(end):
    """By how much Red won."""
    lead, outcome = end.score.red - end.score.blue, end.outcome
    if outcome.winner is None:
        return 0.0
    least = LEAST_WIPE_OUT if outcome.ending is Ending.WIPE_OUT else TIE_BREAK
    return sign(outcome.winner) * max(least, sign(outcome.winner) * lead)


def _lead(end):
    """The margin as the networks learn it."""
    to_spare = end.last_round - end.round if mission_of(end).track else 0
    return margin(end) + np.sign(margin(end)) * A_ROUND_TO_SPARE * to_spare


def examples(games, networks):
    """Named arrays, with a row for each step of some games or for each thing in those steps."""
    columns, judge = {}, LearnedJudge(networks, for_play=False)

    def add(**values):
        for name, value in values.items():
            columns.setdefault(name, []).append(value)

    for game in games:
        steps = [step for step in zip(*game[:3], strict=True) if not step[0].wiped_out]
        for number, (state, explored, luck) in enumerate(steps, 1):
            evaluator = judge.as_it_stands(position_of(state))
            count, features, stakes = evaluator.appraise(evaluator.variations(1))
            add(count=count, stakes=stakes, luck=[luck])
            add(doubts=[evaluator.doubts()], explored=[explored], last=[number == len(steps)])
            add(margin=[_lead(game.end)], scale=[_scale(evaluator.stakes)])
            for kind, things in zip(KINDS, features[:3], strict=True):
                signs = things.sign[0]
                add(**{kind: things.features[0].astype(np.float16)})
                add(**{f"{kind}_sign": signs, f"{kind}_count": [len(signs)]})
    return {name: np.concatenate(parts) for name, parts in columns.items()}


def _scale(stakes):
    """Roughly how far a step may move the margin, so that no mission outweighs the rest."""
    return 1 + float(np.linalg.norm(stakes)) / 4


def play_table(number, networks, by_hand):
    """The examples from one game of each mission. The first games are played `by_hand`."""
    judge, label = LearnedJudge(networks, for_play=True), f"training:{number}"
    seeds = Random(label)
    games = [
        play(
            start, seeds.getrandbits(53), dict.fromkeys(Side, plain_evaluator if by_hand else judge)
        )
        for start in random_games(label)
    ]
    return examples(games, networks)
