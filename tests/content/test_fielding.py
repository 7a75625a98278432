"""Who takes the field, and as what: every miniature of a warband, as its file has it."""

from pathlib import Path

import pytest

from game.cli.choices import chosen_game
from game.content.finder import ContentFinder
from game.content.problems import BadFile
from game.content.scenario import Force, Scenario
from game.content.scenario_loading import load_scenario
from game.content.script import parse_line
from game.content.situation import read_situation
from game.content.warband import read_warband
from game.play import runner
from game.play.setup import Setup, SideSetup
from game.rules.answers import Cast
from game.rules.core.deployment import Deployment
from game.rules.modules import position_of
from game.rules.sides import Side


@pytest.fixture
def band(tmp_path):
    def band(*profiles):
        path = tmp_path / "band.toml"
        path.write_text("\n".join(['name = "Band"', "[miniatures]", *profiles]), encoding="utf-8")
        return path

    return band


def loaded(path, *field, **keys):
    scenario = Scenario("Test", "field", Force(str(path), field), Force("wardens"), **keys)
    return load_scenario(scenario, ContentFinder()).state


def names(state):
    return [miniature.name for miniature in state.standing(Side.RED)]


def test_a_key_that_looks_like_a_numbered_miniature_takes_nobodys_place(band):
    veteran = 'archer-2 = { name = "Veteran archer", range = 18 }'
    state = loaded(band("archer = { count = 3, range = 12 }", veteran, "spearman.count = 2"))
    assert names(state) == [
        *("Archer 1", "Archer 2", "Archer 3"),
        *("Veteran archer", "Spearman 1", "Spearman 2"),
    ]
    assert len(Deployment(position_of(state), Side.RED, (0, 1)).default_spots(0)) == 6


@pytest.mark.parametrize(
    ("profiles", "called"),
    [
        (["archer.count = 2", "archer-2 = {}"], ["Archer 1", "Archer 3", "Archer 2"]),
        (['a.name = "Guard"', 'b.name = "Guard"'], ["Guard 1", "Guard 2"]),
        (['a = { name = "Trooper", count = 2 }'], ["Trooper 1", "Trooper 2"]),
        (["old_hand = {}", "spare.count = 0"], ["Old hand"]),
    ],
)
def test_each_miniature_has_a_name_of_its_own(band, profiles, called):
    assert names(loaded(band(*profiles))) == called


def test_a_range_of_0_is_melee(band, tmp_path):
    assert not read_warband(band("a.range = 0")).profiles["a"].ranged
    (path := tmp_path / "it.toml").write_text(
        'script = ["a charge b"]\n[miniatures]\n'
        'a = { side = "red", at = [5, 18], range = 0 }\n'
        'b = { side = "blue", at = [9, 18], profile = "rangers/scout", range = 0 }\n'
    )
    situation = read_situation(path, ContentFinder())
    assert [m.profile.range for m in situation.state.miniatures.values()] == [None, None]
    assert situation.state["a"].profile.sculpt == "swordsman"
    assert runner.run(situation).refusal is None


def test_a_shot_at_a_range_of_0_that_the_first_release_saved_plays_as_it_did(command):
    code, log, _ = command("run", Path(__file__).with_name("released-range-of-0.toml"))
    assert code == 0 and "A takes 2 wounds" in log


def test_a_sculpt_and_a_role_are_read_in_any_letter_case(band):
    profile = read_warband(band('a = { sculpt = " Ogre", role = "BRUTE" }')).profiles["a"]
    assert (profile.sculpt, profile.role) == ("ogre", "brute")


def test_a_named_profile_keeps_its_sculpt(band, tmp_path):
    band('a = { sculpt = "swordsman", range = 8 }')
    text = 'miniatures.a = { side = "red", at = [5, 5], profile = "band.toml/a" }'
    (tmp_path / "it.toml").write_text(text)
    assert (
        read_situation(tmp_path / "it.toml", ContentFinder()).state["a"].profile.sculpt
        == "swordsman"
    )


@pytest.mark.parametrize("avoidable", [False, True])
def test_a_base_too_wide_to_deploy_is_named(band, avoidable):
    path = band("giant.base = 3.5")
    with pytest.raises(BadFile) as bad:
        loaded(path, avoidable=avoidable)
    (problem,) = bad.value.problems
    assert (problem.file, problem.place) == (path, "Giant")
    assert "base = 3.5 is too wide" in problem.message


def test_check_says_what_a_wide_base_needs(band, command):
    assert "Giant has a base of 3.5 inches" in command("check", band("giant.base = 3.5"))[1]


def test_profiles_that_share_a_role_take_its_places_in_turn(band):
    path = band('axe = { role = "melee", count = 2 }', 'pike.role = "melee"')
    assert names(loaded(path, *["melee"] * 4)) == ["Axe 1", "Axe 2", "Pike", "Axe 3"]


@pytest.mark.parametrize("wanted", ["caster", ""])
def test_a_scenarios_own_warband_must_have_what_it_fields(band, wanted):
    with pytest.raises(BadFile, match="no role or key here is that"):
        loaded(band("a = {}"), wanted)


@pytest.mark.parametrize(
    ("profiles", "fielded"),
    [
        (["pike.count = 4", "bow = { count = 2, range = 9 }", "chief = {}"], "Pike, Chief, Bow"),
        (["pike.count = 4", "axe.count = 2", 'boss.role = "leader"'], "Axe, Boss, Pike"),
        (["pike.count = 5"], "Pike 1, Pike 2, Pike 3"),
        (["giant = {}", "spare.count = 0"], "Giant"),
    ],
)
def test_a_warband_that_lacks_roles_fields_the_same_mix_everywhere(band, profiles, fielded):
    path = str(band(*profiles))
    in_window = Setup(red=SideSetup(path)).load_scenario(ContentFinder()).state
    assert names(in_window) == fielded.split(", ")
    assert chosen_game("first-game", None, None, {"red": path}).state == in_window


def test_a_skill_may_be_called_ensoul():
    assert parse_line("a cast ensoul", ["a"]) == Cast("a", "ensoul")
    assert parse_line("a cast ensoul ensoul", ["a"]) == Cast("a", "ensoul", ensoul=True)
