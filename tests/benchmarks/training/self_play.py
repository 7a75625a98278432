"""Plays games with some networks on both sides, and notes what there is to learn from each step."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.analysis.bots.evaluator import plain_evaluator, sign
from game.analysis.bots.greedy import GreedyBot
from game.analysis.bots.learned.evaluator import LearnedJudge
from game.analysis.bots.random_bot import RandomBot
from game.rules.controller import Controller
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.dice import Dice
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Ending, Phase
from tests.benchmarks.training.tables import random_games

EXPLORES = 0.06
"""The share of turns that are played at random, so that bad positions are learned as well."""
TIE_BREAK = 0.5
"""The margin of a win on Wounds."""
WIPE_OUT = 3
"""The least margin of a wipe-out."""
KINDS = "miniatures", "control_points", "sides"


class PlayedGame(NamedTuple):
    """The state at the start of each step, whether that step was played at random, and the end."""

    states: list
    explored: list
    end: object


def play(start, seed, judge):
    """A game in which each side looks one step ahead."""
    states, explored, chance = [], [], Random(seed)

    def note(state):
        if state.phase is not Phase.GAME_END:
            states.append(state)
            explored.append(state.phase is Phase.TURN and chance.random() < EXPLORES)
        return False

    game = Controller(start, Dice(seed), pause=note)
    bots, explorer = {side: GreedyBot(seed, judge=judge) for side in Side}, RandomBot(seed)
    while (decision := game.decision) is not None:
        explores = explored[-1] and isinstance(decision, ChooseMiniature | ChooseAction)
        game.answer((explorer if explores else bots[decision.side]).choose(game))
    return PlayedGame(states, explored, game.state)


def margin(end):
    """By how much Red won."""
    lead, outcome = end.score.red - end.score.blue, end.outcome
    if outcome.winner is None:
        return 0.0
    least = WIPE_OUT if outcome.ending is Ending.WIPE_OUT else TIE_BREAK
    return sign(outcome.winner) * max(least, sign(outcome.winner) * lead)


def examples(games, networks):
    """Named arrays, with a row for each step of some games or for each thing in those steps."""
    columns, judge = {}, LearnedJudge(networks, for_play=False)

    def add(**values):
        for name, value in values.items():
            columns.setdefault(name, []).append(value)

    for game in games:
        steps = [(s, e) for s, e in zip(game.states, game.explored, strict=True) if not s.wiped_out]
        for number, (state, explored) in enumerate(steps, 1):
            evaluator = judge.as_it_stands(position_of(state))
            count, features, stakes = evaluator.appraise(evaluator.variations(1))
            add(count=count, stakes=stakes)
            add(doubts=[evaluator.doubts()], explored=[explored], last=[number == len(steps)])
            add(margin=[margin(game.end)], scale=[_scale(evaluator.stakes)])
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
        play(start, seeds.getrandbits(53), plain_evaluator if by_hand else judge)
        for start in random_games(label)
    ]
    return examples(games, networks)
