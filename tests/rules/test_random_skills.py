"""Games of every mission, with skills put together at random. RANDOM_GAMES sets how many."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from game.content.saving import situation_text
from game.content.situation import read_situation
from game.play.narration.terms import describe_skill
from game.rules.effects import every_effect
from game.rules.missions import missions
from game.rules.parts.conditions import CONDITIONS
from game.rules.parts.duration import Duration
from game.rules.parts.when import When
from game.rules.profile import ActiveSkill, Aim, Skill, Use
from tests.rules.random_skills import random_skill, with_random_skills
from tests.rules.scripted import FF, blue, red, situation
from tests.rules.test_random_games import FINDER, GAMES, MODULES, WARBANDS, play_watched, start_of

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


def test_random_skills_are_saved_in_a_situation_and_read_back(tmp_path):
    plain = situation(a=red(10), b=blue(20), modules=FF)
    state = with_random_skills(plain.state, seed=1, each=12)
    lasting = ActiveSkill.of(random_skill(Random(1), duration=Duration.NEXT_TURN), by="b")
    state = state.changing("a", active_skills=(lasting,), spent=("trick-1",), travelled=2.5)
    path = tmp_path / "saved.toml"
    path.write_text(situation_text(replace(plain, state=state), FINDER), encoding="utf-8")
    assert read_situation(path, FINDER).state.miniatures == state.miniatures


@pytest.mark.parametrize("seed", range(max(len(MISSIONS), GAMES // 2)))
def test_a_game_with_random_skills_ends_holds_the_invariants_and_verifies(seed):
    chance = Random(seed)
    keys = {"mission": MISSIONS[seed % len(MISSIONS)], "modules": chance.choice(MODULES)}
    start = start_of(chance.randrange(100), chance.choices(WARBANDS, k=2), **keys)
    play_watched(with_random_skills(start, seed), seed)
