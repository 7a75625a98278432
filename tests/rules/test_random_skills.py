"""Games of every mission, with skills put together at random. RANDOM_GAMES sets how many."""

from random import Random

import msgspec
import pytest

from game.play.narration.terms import describe_skill
from game.rules.effects import every_effect
from game.rules.missions import missions
from game.rules.parts.conditions import CONDITIONS
from game.rules.parts.duration import Duration
from game.rules.parts.when import When
from game.rules.profile import Aim, Skill, Use
from tests.rules.random_skills import random_skill, with_random_skills
from tests.rules.test_random_games import GAMES, MODULES, WARBANDS, play_watched, start_of

MISSIONS = sorted(missions())


def test_random_skills_use_every_part_and_each_is_described_and_stored():
    chance = Random(0)
    skills = [random_skill(chance) for _ in range(1200)]
    assert {s.use for s in skills} == set(Use)
    assert {s.when for s in skills} == {None, *When}
    assert {s.aim for s in skills} == set(Aim)
    assert {s.duration for s in skills} == {None, *Duration}
    assert {type(c) for s in skills for c in s.conditions} == set(CONDITIONS)
    assert {type(e) for s in skills for e in s.effects} == set(every_effect())
    for skill in skills:
        assert describe_skill(skill).endswith(".")
        assert msgspec.json.decode(msgspec.json.encode(skill), type=Skill) == skill


@pytest.mark.parametrize("seed", range(max(len(MISSIONS), GAMES // 2)))
def test_a_game_with_random_skills_ends_holds_the_invariants_and_verifies(seed):
    chance = Random(seed)
    keys = {"mission": MISSIONS[seed % len(MISSIONS)], "modules": chance.choice(MODULES)}
    start = start_of(chance.randrange(100), chance.choices(WARBANDS, k=2), **keys)
    play_watched(with_random_skills(start, seed), seed)
