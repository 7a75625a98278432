"""Changing a profile, with no display."""

import pytest
from msgspec.structs import replace

from game.play.profile_editor.profile_edits import problems_of, with_range, with_skill
from game.play.profile_editor.refusals import reason_in_words
from game.rules.effects.fly import Fly
from game.rules.effects.shoot import SkillShot
from game.rules.parts.conditions import IsMarked
from game.rules.parts.when import When
from game.rules.profile import Aim, Profile, Skill

WINGS = Skill("Wings", (Fly(),))
SHOT = Skill("Parting", (SkillShot(),), when=When.FLEEING, aim=Aim.OTHER)


def test_a_warbands_skills_stay_after_its_own():
    shared = replace(WINGS, name="Flock", warband=True)
    profile = with_skill(Profile(skills=(WINGS, shared)), "skills", None, SHOT)
    assert profile.skills == (WINGS, SHOT, shared)
    assert with_skill(profile, "skills", WINGS, None).skills == (SHOT, shared)


def test_taking_away_the_range_names_the_skill_that_needed_it():
    archer = Profile(range=12, reflex=2, skills=(SHOT,))
    assert problems_of(archer) == []
    (problem,) = problems_of(with_range(archer, None))
    assert problem.startswith("Parting: ") and "no range" in problem


def test_names_that_a_file_could_not_hold_are_problems():
    assert problems_of(Profile(name=" ")) == ["It needs a name."]
    assert problems_of(Profile(keywords=tuple("abcdefghijk")))
    assert problems_of(Profile(keywords=("x" * 61,)))


@pytest.mark.parametrize("sculpt", ['aim = "x"', 'aim = "self"', "when", "raidr"])
def test_an_unknown_sculpt_is_named_as_it_was_written(sculpt):
    (problem,) = problems_of(Profile(sculpt=sculpt))
    assert sculpt in problem and not problem.endswith("?.")


@pytest.mark.parametrize("key", ["aim", "use", "when"])
def test_a_marks_name_that_looks_like_a_setting_is_not_taken_for_one(key):
    marked = IsMarked(name=f'{key} = "x"')
    with pytest.raises(ValueError, match="never") as nonsense:
        Skill("Wings", (Fly(),), conditions=(marked, replace(marked, negated=True)))
    assert "marked" in reason_in_words(str(nonsense.value))
