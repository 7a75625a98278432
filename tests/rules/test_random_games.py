"""Seeded random games hold the invariants. For a longer soak, set RANDOM_GAMES:

RANDOM_GAMES=500 pytest tests/rules/test_random_games.py
"""

import os
from random import Random

import pytest

from game.analysis.bots import RandomBot
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import Force, Scenario
from game.content.scenario_loading import load_scenario
from game.play.narration import sentence
from game.recording.lines import Play, new_header
from game.recording.recording import Recording
from game.recording.rerun import first_difference
from game.rules.answers import Avoid, Pass, SpotAnswer
from game.rules.campaign.carry import next_encounter, total
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.events.combat import Answered, ShotAt, SkillEnded
from game.rules.events.movement import Faced, MoveDeclared
from game.rules.events.rounds import ModeChanged, StepBegan
from game.rules.memories import Hardship, Source
from game.rules.state import Module, Phase, Status
from tests.rules.invariants import InvariantChecker

GAMES = int(os.environ.get("RANDOM_GAMES", "24"))
MOST_DECISIONS = 3000
FINDER = ContentFinder()
WARBANDS, MAPS = list(FINDER.list(ContentKind.WARBAND)), list(FINDER.list(ContentKind.MAP))
MODULES = [(), (Module.WITHDRAWAL,), (Module.FIGHT_OR_FLIGHT,), tuple(Module)]
UNSPOKEN = (StepBegan, MoveDeclared, Faced, ShotAt, Answered, ModeChanged, SkillEnded)


def start_of(seed, warbands, **keys):
    red, blue = map(Force, warbands)
    return load_scenario(
        Scenario("Random", MAPS[seed % len(MAPS)], red, blue, **keys), FINDER
    ).state


def accepts_every_offer(decision):
    assert decision.offers
    for offer in decision.offers:
        decision.plan(
            offer.at(decision.destinations.some_spot) if isinstance(offer, SpotAnswer) else offer
        )


def play_watched(start, seed):
    """Play a game at random, checking all the way, and give its last state."""
    dice, bot, watch, whim = Dice(seed), RandomBot(seed), InvariantChecker(start), Random(seed)
    game, recording = Controller(start, dice), Recording(new_header(start, dice, "Random"))
    play = Play(None, game.opening)
    for _ in range(MOST_DECISIONS):
        recording.add(play)
        for event in play.events:
            assert sentence(event, watch.state) is not None or isinstance(event, UNSPOKEN)
            watch.see(event)
        assert watch.state == game.state
        if (decision := game.decision) is None:
            break
        accepts_every_offer(decision)
        fork = game.fork(dice)
        assert (fork.state, fork.decision.question) == (game.state, decision.question)
        answer = bot.choose(game)
        if isinstance(answer, Avoid) and whim.random() < 0.5:
            answer = Pass(answer.who)  # Or few avoidable encounters would be fought.
        play = Play(answer, game.answer(answer), decision.side)
        assert fork.answer(answer) == play.events
    assert game.state.phase is Phase.OVER and game.state.outcome is not None
    assert first_difference(recording) is None
    return game.state


@pytest.mark.parametrize("seed", range(GAMES))
def test_a_random_game_holds_the_invariants(seed):
    chance = Random(seed)
    warbands = WARBANDS[seed % len(WARBANDS)], chance.choice(WARBANDS)
    modules = MODULES[seed // len(MAPS) % len(MODULES)]
    avoidable = Module.WITHDRAWAL in modules and chance.random() < 0.6
    play_watched(start_of(seed, warbands, modules=modules, avoidable=avoidable), seed)


@pytest.mark.parametrize("seed", range(max(1, GAMES // 10)))
def test_a_random_campaign_holds_the_invariants(seed):
    chance, last, outcomes = Random(seed), None, []
    warbands = chance.sample(WARBANDS, 2)
    for number in range(3):
        hardship = Hardship(chance.randint(0, 4), chance.randint(-1, 2), chance.randint(-1, 1))
        keys = {"modules": tuple(Module), "avoidable": True, "hardship": hardship}
        start = start_of(seed + number, warbands, **keys)
        start = start if last is None else next_encounter(last, start)
        last = play_watched(start, 3 * seed + number)
        outcomes.append(last.outcome)
        for m in last.miniatures.values():
            assert all(point.source is not Source.CONTROL for point in m.ff)
            assert start[m.id].standing or m.at is None
            if m.status is not Status.DEAD:
                assert start[m.id].status is not Status.DEAD
                assert m.standing == (len(m.ff) < m.profile.physique)
    assert total(outcomes).red + total(outcomes).blue <= 9
