"""No outcome that happens was shown as impossible, for any miniature on the table.

For more games: ODDS_SEEDS=100:400 pytest tests/analysis/odds/test_random_games.py
"""

import dataclasses
import os
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.analysis.odds import Forecast, attacks, forecast
from game.content.finder import ContentFinder, ContentKind
from game.content.warband import read_warband
from game.rules.effects.wound import Wound
from game.rules.memories import Hardship
from game.rules.missions import missions
from game.rules.parts.when import When
from game.rules.profile import Aim, Skill, Use
from game.rules.state import STANDARD_MISSION
from tests.analysis.odds import forecast_checker
from tests.rules.random_skills import with_random_skills
from tests.rules.scripted import FF, WITHDRAWAL, piece, situation

SEEDS = range(*map(int, os.environ.get("ODDS_SEEDS", "0:12").split(":")))
MODULES = [WITHDRAWAL + FF, FF, WITHDRAWAL, WITHDRAWAL + FF, FF, []]
WARBANDS = "hollow", "rangers", "reavers", "wardens"
MISSIONS = sorted(missions())
ANSWERS = 90
A_SIDE, SPACING = 5, 3.2


@cache
def profiles():
    finder = ContentFinder()
    found = {name: read_warband(finder.find(ContentKind.WARBAND, name)) for name in WARBANDS}
    return [f"{name}/{key}" for name, warband in found.items() for key in warband.profiles]


def brawl(seed, mission=STANDARD_MISSION):
    """Miniatures of every warband at close quarters, where a random choice soon draws blood."""
    random, modules = Random(seed), MODULES[seed % len(MODULES)]
    avoidable = WITHDRAWAL[0] in modules and random.random() < 0.5
    miniatures, apart = {}, random.choice([2.5, 5])
    for side, row in (("red", -1), ("blue", 1)):
        places = [(x, y) for x in range(4) for y in range(2)]
        for number, (x, y) in enumerate(random.sample(places, A_SIDE)):
            at = [13 + x * SPACING, 18 + row * (apart + y * SPACING)]
            keys = {"side": side, "at": at, "profile": random.choice(profiles())}
            miniatures[f"{side}{number}"] = keys
    state = situation(
        reserves=False,
        start="round",
        mission=mission,
        modules=modules,
        avoidable=avoidable,
        souls={"red": 6, "blue": 6},
        terrain=[piece("obstacle", 8, 17.8, 11, 18.2), piece("impassable", 26, 15, 28, 21)],
        **miniatures,
    ).state
    if FF[0] in modules:
        state = replace(state, hardship=Hardship(2, 2, 1))
        state = state.having(*map(with_latent_skills, state.miniatures.values()))
    return state


def with_latent_skills(miniature):
    """Most skills that strain, heal or control begin as latent."""
    profile = miniature.profile
    skills = profile.skills + profile.latent
    return replace(miniature, profile=replace(profile, skills=skills, latent=()))


def watched(seed):
    return forecast_checker.ForecastChecker(brawl(seed), seed).play(ANSWERS)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_that_happens_was_shown_as_impossible(seed):
    game = watched(seed)
    assert game.surprises == []
    assert game.checked


def with_bursts(state, seed, moments=tuple(When)):
    """Gives everyone a skill that harms bystanders, so that a moment which is missed shows."""
    random = Random(seed)
    for m in state.miniatures.values():
        parts = {"when": random.choice(moments), "aim": random.choice([Aim.ALLIES, Aim.ENEMIES])}
        burst = Skill("Burst", (Wound(1),), use=Use.TRIGGERED, range=4.0, **parts)
        state = state.changing(m.id, profile=replace(m.profile, skills=(*m.profile.skills, burst)))
    return state


def skilled_brawl(seed):
    """The missions turn against the modules, so that in time each meets each."""
    mission = MISSIONS[(seed + seed // len(MODULES)) % len(MISSIONS)]
    return with_bursts(with_random_skills(brawl(seed, mission), seed, each=2), seed)


@pytest.mark.parametrize("seed", SEEDS[: len(SEEDS) // 3])
def test_nor_in_any_mission_with_skills_put_together_at_random(seed):
    start = skilled_brawl(seed)
    answers = ANSWERS // (4 if FF[0] in start.modules else 2)  # F/F multiplies the dice to follow.
    game = forecast_checker.ForecastChecker(start, seed).play(answers)
    assert game.surprises == []
    assert game.checked


def test_a_forecast_that_leaves_a_skill_out_is_found(monkeypatch):
    monkeypatch.setattr(attacks, "triggered", lambda position, trigger: False)
    start = with_bursts(brawl(5), 5, [When.ATTACKED])
    assert forecast_checker.ForecastChecker(start, 5).play(ANSWERS // 2).surprises


def test_a_forecast_that_leaves_a_miniature_out_is_found(monkeypatch):
    def without_its_own_risk(decision, answer):
        odds = forecast(decision, answer) or Forecast()
        risks = {who: risk for who, risk in odds.risks.items() if who != answer.who}
        return dataclasses.replace(odds, risks=risks)

    monkeypatch.setattr(forecast_checker, "forecast", without_its_own_risk)
    assert any("came to" in surprise for surprise in watched(5).surprises)
