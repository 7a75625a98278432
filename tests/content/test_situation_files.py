"""Situation and warband files as people type them, well or badly."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.finder import ContentFinder, ContentKind
from game.content.problems import BadFile
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario, with_warband
from game.content.script import VERBS, parse_line, write_line
from game.content.situation import read_situation
from game.play import runner
from game.play.checking import check
from game.play.narration import narrate
from game.rules.profile import Pool
from game.rules.sides import Side

TWO = """[miniatures]
raider = { side = "red", at = [5, 18] }
scout = { side = "blue", at = [15, 18] }
"""
SAMPLES = [
    *sorted(Path(__file__).parents[1].glob("situations/[!m]*/*.toml")),
    *ContentFinder().list(ContentKind.WARBAND).values(),
    *ContentFinder().list(ContentKind.SCENARIO).values(),
]


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "it.toml").write_bytes(text.encode())
        return read_situation(tmp_path / "it.toml", ContentFinder())

    return read


def test_case_spaces_accents_a_bom_and_crlf_read_like_a_clean_file(read):
    clean = read(
        'modules = ["fight-or-flight"]\nscript = ["zoë charge scout at 14,17 ensoul"]\n'
        + TWO.replace("raider", '"zoë"')
    )
    typed = read(
        '\ufeffModules = [" Fight or Flight "]\r\n'
        'SCRIPT = ["  Zoe\u0308  CHARGE Scout AT 14 , 17 Ensoul "]\r\n[Miniatures]\r\n'
        '"ZOË" = { Side = " Red", at = [5.0, 18] }\r\nScout = { side = "BLUE", AT = [15, 18] }\r\n'
    )
    assert (typed.state, typed.script) == (clean.state, clean.script)


def test_keys_given_beside_a_profile_change_it(read):
    scout = 'scout = { side = "blue", at = [9, 9], profile = "Rangers/Scout", aggressive = "6/2+" }'
    profile = read(f"[miniatures]\n{scout}").state["scout"].profile
    assert (profile.sculpt, profile.aggressive, profile.ranged) == ("scout", Pool(6, 2), True)


def test_a_miniature_faces_the_nearest_enemy_unless_told(read):
    state = read(TWO.replace("[15, 18]", "[15, 18], facing = [15, 30]")).state
    assert (state["raider"].heading, state["scout"].heading) == (90, 180)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("dcie = [1]\n" + TWO, 'dcie: is not a key here. Did you mean "dice"?'),
        ("dice = [0]\n" + TWO, "dice[1]: must be at least 1"),
        ('turn = "green"\n' + TWO, 'turn: cannot be "green"'),
        ('map = "vilage"\n' + TWO, 'map: there is no map called "vilage". Did you mean "village"?'),
        ('script = ["raider chrage scout"]\n' + TWO, 'Did you mean "charge"?'),
        ('script = ["raider charge scuot"]\n' + TWO, 'Did you mean "scout"?'),
        ('script = ["raider move 1"]\n' + TWO, '"1" is not a position'),
        ('script = ["raider move nan,1"]\n' + TWO, "is not a position"),
        ('script = ["scout flee ensoul"]\n' + TWO, "Write it as: WHO flee"),
        (TWO.replace("[15, 18]", "[5.5, 18]"), "miniatures.scout.at: A base cannot overlap"),
        (TWO.replace("[15, 18]", "[36, 18]"), "miniatures.scout.at: A base cannot leave"),
        (TWO.replace("[15, 18]", "[inf, 18]"), "at[1]: must be an ordinary finite number"),
        (TWO.replace("18] }", '18], defensive = "31/4+" }'), "must be at most 30"),
        (TWO.replace("18] }", '18], profile = "rangers/scuot" }'), 'Did you mean "scout"?'),
        (TWO.replace("scout", "Raider"), "two keys that differ only in case"),
        (TWO.replace("scout", "blue"), "a script could not tell it from a side"),
        (TWO + "[expect.miniatures.scuot]", "expect.miniatures.scuot: is not a miniature here"),
        (TWO + "[expect]\ndice_roled = 1", 'Did you mean "dice_rolled"?'),
        ('terrain = [{kind="obstacle", polygon=[[0,0],[2,2],[2,0],[0,2]]}]\n' + TWO, "crosses"),
        ("title = \n" + TWO, "line 1"),
        ("seed =\xa01\n" + TWO, "It reads 'seed =\\xa01'"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
)
def test_a_mistake_is_named_with_its_place(read, text, said):
    with pytest.raises(BadFile, match=re.escape(said)):
        read(text)


@pytest.mark.parametrize(
    "line",
    [
        "a move 1.5,2 via 3,4 via 5,6.125",
        "a charge b at 1,2 ensoul",
        "a cast firebolt b ensoul",
        "a cast sidestep",
        "a fall-back b",
        "a swap mire poultice",
        "a rest 2",
        "red avoid",
    ],
)
def test_a_line_is_written_as_it_was_read(line):
    assert write_line(parse_line(line, ["a", "b"])) == line


def test_the_manual_has_every_verb():
    manual = (Path(__file__).parents[2] / "docs" / "situations.md").read_text(encoding="utf-8")
    assert [verb for verb in VERBS if not re.search(rf"`\w+ {verb}\b", manual)] == []


def test_a_mirror_match_tells_its_miniatures_apart():
    scenario = read_scenario(
        ContentFinder().find(ContentKind.SCENARIO, "skirmish"), ContentFinder()
    )
    state = load_scenario(
        with_warband(scenario, Side.RED, "wardens", ContentFinder()), ContentFinder()
    ).state
    names = [miniature.name for miniature in state.miniatures.values()]
    assert len(set(names)) == 14
    assert {"Red Swordsman 2", "Blue Captain"} <= set(names)


def test_a_players_file_does_not_hide_a_built_in_one(home):
    (home / "warbands").mkdir()
    (home / "warbands" / "Wardens.TOML").write_text("")
    found = ContentFinder(home).list(ContentKind.WARBAND)
    assert found["my-wardens"].parent.parent == home != found["wardens"].parent.parent


@pytest.mark.parametrize(
    "path", ContentFinder().list(ContentKind.WARBAND).values(), ids=lambda path: path.stem
)
def test_each_warband_has_every_role_and_skills_of_each_use(path):
    scenario = read_scenario(
        ContentFinder().find(ContentKind.SCENARIO, "skirmish"), ContentFinder()
    )
    state = load_scenario(
        with_warband(scenario, Side.RED, path.stem, ContentFinder()), ContentFinder()
    ).state
    profiles = [miniature.profile for miniature in state.standing(Side.RED)]
    roles = {"leader", "brute", "specialist", "caster", "melee", "ranged"}
    assert {profile.role for profile in profiles} == roles
    assert {"action", "triggered"} <= {skill.use for each in profiles for skill in each.skills}
    assert "reaction" in {skill.use for each in profiles for skill in each.skills + each.latent}
    assert all(profile.memories for profile in profiles)
    assert any(profile.latent for profile in profiles)


TOKEN = re.compile(r'"[^"\n]*"|[\w.+-]+|\S')
ODD = (
    "0 -1 0.001 1e9 1e308 nan inf 99999999999999999999999 true 2020-01-01 "
    '"" "x" "\\u0000" "a/b.c" [] {} [[]]'
)


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=False))
def test_a_mutated_file_gives_a_result_or_a_clear_error(tmp_path, sample, random):
    text = re.sub(r"#.*", "", sample.read_text(encoding="utf-8"))
    tokens = list(TOKEN.finditer(text))
    values = [token for token in tokens if token[0][0] in '"0123456789']
    old = random.choice(values if random.random() < 0.8 else tokens)
    new = random.choice([random.choice(ODD.split()), random.choice(values)[0], ""])
    path = tmp_path / "mutant.toml"
    path.write_text(text[: old.start()] + new + text[old.end() :], encoding="utf-8")
    try:
        verdict = check(path)
    except BadFile as bad:
        assert all(problem.message for problem in bad.problems)
        return
    if verdict.startswith("a situation"):
        situation = read_situation(path, ContentFinder())
        assert all(
            said.text for said in narrate(situation.state, runner.run(situation).recording.events())
        )
