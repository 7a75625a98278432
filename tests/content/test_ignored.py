"""`check` passes a file only if all of it takes effect. The game opens it either way."""

import re
from pathlib import Path

import pytest

from game.content.campaign import read_campaign
from game.content.finder import ContentFinder
from game.content.ignored.warbands import sculpts
from game.content.lesson import read_lesson
from game.content.problems import BadFile
from game.content.scenario import read_scenario
from game.content.warband import read_warband
from game.play.checking import check
from game.play.sandbox.draft import Draft
from game.play.sandbox.files import read_draft, write_draft
from tests.play.sandbox.test_files import between_turns, random_game

FF, WITHDRAWAL = 'modules = ["fight-or-flight"]', 'modules = ["withdrawal"]'
ACTION, REACTION = 'use = "action", cost = 1', 'use = "reaction", cost = 1'
FLY = 'effects = [{ effect = "fly" }]'
PROWESS = 'vitality = 5\nmemories = [{ name = "prowess", aimline = 2 }]'
ON_PROWESS = '{ aimline = 2, memory = "prowess 1" }'


def skill(*keys, key="skills"):
    return f'{key} = [{{ name = "S", {", ".join(keys)} }}]'


def effect(kind, keys=""):
    return f'effects = [{{ effect = "{kind}"{keys and ", "}{keys} }}]'


def warband(keys):
    return f'name = "Band"\n[miniatures.b]\n[miniatures.a]\n{keys}'


def scenario(keys="", red='{ warband = "reavers" }'):
    return f'title = "T"\nmap = "green"\nred = {red}\nblue.warband = "wardens"\n{keys}'


def campaign(keys="", red="reavers"):
    stage = '[[encounters]]\ntitle = "E"\nmap = "field"\n'
    return f'title = "T"\nred = "{red}"\nblue = "wardens"\n{stage}{keys}\n{stage}'


def situation(keys="", a=""):
    return (
        f"{keys}\n[miniatures]\n"
        'b = { side = "blue", at = [9, 18] }\nc = { side = "red", at = [5, 5] }\n'
        f'[miniatures.a]\nside = "red"\nat = [5, 18]\n{a}\n'
    )


def lesson(step, keys=""):
    return situation(keys) + f'[[steps]]\nsay = "Hello."\n{step}'


@pytest.fixture
def write(tmp_path):
    def write(text, name="it.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def refused_at(path):
    with pytest.raises(BadFile) as bad:
        check(path)
    return [problem.place for problem in bad.value.problems]


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ('sculpt = "swordman"', "sculpt"),
        ('sculpt = ""', "sculpt"),
        ('role = "leeder"', "role"),
        ('role = "melee"\n[miniatures.melee]', "role"),
        ("reflex = 1", "reflex"),
        (skill(effect("boost"), key="latent"), "latent[1].effects[1]"),
        (skill(ACTION, "effects = []"), "skills[1].effects"),
        (skill(REACTION, "effects = []"), "skills[1].effects"),
        (skill(effect("boost")), "skills[1].effects[1]"),
        (skill(ACTION, effect("heal", "wounds = 0")), "skills[1].effects[1]"),
        (skill(REACTION, effect("ward", "successes = 0")), "skills[1].effects[1]"),
        (skill(REACTION, effect("retort", "wounds = 0")), "skills[1].effects[1]"),
        (skill(effect("boost", "range = 2")), "skills[1].effects[1]"),
        (skill(effect("bonus", 'on = "shot"')), "skills[1].effects[1]"),
        ("range = 9\n" + skill(effect("bonus", 'on = "charge"')), "skills[1].effects[1]"),
        ("range = 9\n" + skill(effect("bonus", 'on = "melee"')), "skills[1].effects[1]"),
        (skill(ACTION, FLY, "range = 6"), "skills[1].range"),
        (skill(ACTION, FLY, "damage = 0"), "skills[1].damage"),
        (skill(ACTION, effect("control"), 'aim = "enemy", damage = 3'), "skills[1].damage"),
        (skill(FLY, "strain = {}"), "skills[1].strain"),
        (skill(ACTION, FLY, "strain = { on = 3 }"), "skills[1].strain"),
        (skill(ACTION, FLY, 'strain = { cause = "enemy" }'), "skills[1].strain"),
    ],
)
def test_in_a_warband(write, keys, place):
    path = write(warband(keys))
    assert refused_at(path) == [f"miniatures.a.{place}"]
    assert "a" in read_warband(path).roster


def test_a_latent_skill_needs_no_other_since_it_can_be_learnt(write):
    check(write(warband(skill(FLY, key="latent"))))


@pytest.mark.parametrize(
    ("keys", "a", "place"),
    [
        ("round = 5\nrounds = 4", "", "rounds"),
        ("dice = [6, 11]", "", "dice[2]"),
        ('avoidable = true\nsurprised = ["red", "red"]', "", "surprised"),
        ('avoidable = true\nsurprised = ["red"]\nstart = "round"', "", "surprised"),
        (f"{FF}\nhardship.weather = 2", "", "hardship"),
        ('picture = "nowhere"', "", "picture"),
        ('picture = ""', "", "picture"),
        (
            'terrain = [{ kind = "obstacle", polygon = [[40, 0], [44, 0], [44, 4]] }]',
            "",
            "terrain[1]",
        ),
        ("zones = [[[40, 0], [44, 0], [44, 4]]]", "", "zones[1]"),
        ("zones_taken = [1, 1]", "", "zones_taken"),
        ("zones_taken = [9]", "", "zones_taken"),
        ('script = ["a shoot b"]', "", 'script line 1 ("a shoot b")'),
        (
            'script = ["b done", "a done"]\nexpect.refused = "round.turns"',
            "",
            'script line 2 ("a done")',
        ),
        ("", 'sculpt = "swordman"', "miniatures.a.sculpt"),
        ("", "wounds_left = 4", "miniatures.a.wounds_left"),
        (FF, "wounds_left = 1", "miniatures.a.wounds_left"),
        ("", "facing = [1, 1]\nheading = 0", "miniatures.a.facing"),
        ("", "facing = [5, 18]", "miniatures.a.facing"),
        ("", 'cast = ["firebolt"]', "miniatures.a.cast"),
        ("", skill(ACTION, effect("heal", "wounds = 1"), key="under"), "miniatures.a.under[1]"),
        ("", "ff = [3]", "miniatures.a.ff"),
        ("", "damage_taken = 1", "miniatures.a.damage_taken"),
        ("", "withdrew = true", "miniatures.a.withdrew"),
        (WITHDRAWAL, 'guard = "b"', "miniatures.a.guard"),
        (WITHDRAWAL, 'withdrew = true\nguard = "a"', "miniatures.a.guard"),
        (FF, 'ff = [{ aimline = 1, source = "control" }]', "miniatures.a.ff[1]"),
        (FF, 'ff = [{ aimline = 1, controller = "b" }]', "miniatures.a.ff[1]"),
        (
            FF,
            'ff = [{ aimline = 1, source = "control", controller = "c" }]',
            "miniatures.a.ff[1].controller",
        ),
        (FF, f"{PROWESS}\nff = [2, {ON_PROWESS}]", "miniatures.a.ff[2].memory"),
        (FF, f"{PROWESS}\nff = [{ON_PROWESS.replace('2', '3')}]", "miniatures.a.ff[1].memory"),
    ],
)
def test_in_a_situation(write, keys, a, place):
    path = write(situation(keys, a))
    assert refused_at(path) == [place]
    assert len(read_draft(path, ContentFinder())[0].state.miniatures) == 3


TASK = 'ask = "Rest."\nplay = ["a done"]\n'


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (lesson("", 'chapter = ""'), "chapter"),
        (lesson('diagram = "A picture."'), "steps[1].diagram"),
        (lesson(TASK + 'goal.result.refused = "none"'), "steps[1].goal.result"),
        (lesson(TASK + 'turns = 1\ngoal = {}\nreplies = ["c done"]'), "steps[1].replies[1]"),
        (situation('leads_to = "nowhere"'), "leads_to"),
    ],
)
def test_in_a_lesson(write, text, place):
    path = write(text)
    assert refused_at(path) == [place]
    assert read_lesson(path, ContentFinder()).steps


@pytest.mark.parametrize(
    ("text", "read", "place"),
    [
        (scenario("hardship.fatigue = 2"), read_scenario, "hardship"),
        (scenario(f"{FF}\nhardship.weather = 2"), read_scenario, "hardship"),
        (scenario(red='{ warband = "band.toml" }'), read_scenario, "miniatures.a.sculpt"),
        (campaign("hardship.preparedness = 1"), read_campaign, "encounters[1].hardship"),
        (campaign(red="band.toml"), read_campaign, "miniatures.a.sculpt"),
    ],
)
def test_in_a_scenario_or_campaign_and_the_warbands_that_it_cites(write, text, read, place):
    write(warband('sculpt = "swordman"'), "band.toml")
    path = write(text)
    assert refused_at(path) == [place]
    assert read(path, ContentFinder()).title == "T"


@pytest.mark.parametrize(
    "text",
    [
        warband('count = 0\nrole = ""\nmove = 0\nrange = 0\ndamage = 0\nskills = []\nitems = []'),
        warband('[miniatures.""]'),
        warband(skill("effects = []")),
        warband(skill(ACTION, effect("boost", "range = 2"), 'aim = "ally"')),
        warband(skill(REACTION, effect("counter", "bonuses = 0"), "damage = 3")),
        scenario('modules = ["withdrawal", "withdrawal"]\ndescription = ""'),
        scenario(red='{ warband = "reavers", field = [] }'),
        scenario(red='{ warband = "band.toml", field = ["Standard bearer"] }'),
        campaign('story = ""\nhardship = {}'),
        situation('round = 5\ntitle = ""\nowners = []\nzones = []\ndice = []\nscript = []'),
        situation('script = ["b done"]\nexpect.refused = "Round.Turns"'),
        situation(a="wounds_left = 0\nheading = 0\ncast = []\nff = []\ndamage_taken = 0"),
    ],
)
def test_a_zero_an_empty_value_or_a_repeat_that_means_what_it_says_passes(write, text):
    write(warband('role = "standard-bearer"'), "band.toml")
    assert check(write(text)).startswith("a ")


def test_a_line_with_two_spots_is_refused(write):
    with pytest.raises(BadFile, match='"at" twice'):
        check(write(situation('script = ["a charge b at 8,18 at 9,17"]')))


def test_a_mistyped_sculpt_gets_a_suggestion(write, command):
    code, _, err = command("check", write(warband('sculpt = "swordman"')))
    assert code == 2
    assert 'Did you mean "swordsman"?' in err


def test_the_manual_lists_every_sculpt():
    manual = (Path(__file__).parents[2] / "docs" / "warbands.md").read_text(encoding="utf-8")
    section = manual.partition("### Sculpts")[2].partition("\n#")[0]
    assert re.findall(r"`(\w+)`", section) == sculpts()


def test_what_the_sandbox_saves_of_a_real_game_passes(tmp_path):
    states = between_turns(random_game(0, "both"))[::4]
    assert any(m.ff for state in states for m in state.miniatures.values())
    for state in states:
        write_draft(Draft(state), tmp_path / "saved.toml", ContentFinder())
        assert check(tmp_path / "saved.toml").startswith("a situation")


def test_an_empty_file_is_called_empty(write):
    with pytest.raises(BadFile, match="is empty"):
        check(write("# Nothing yet.\n"))
