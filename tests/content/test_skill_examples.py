"""Every skill in docs/warbands.md loads, passes `check`, and does in play what the page says."""

import re
import tomllib
from pathlib import Path

import pytest

from game.content.problems import BadFile
from game.content.warband import read_warband
from game.play.checking import check
from game.rules.effects import every_effect
from game.rules.events.rounds import Rolled
from game.rules.kinds import RollPurpose
from game.rules.modules import position_of
from game.rules.parts.conditions import CONDITIONS
from game.rules.parts.duration import Duration
from game.rules.parts.when import When
from game.rules.profile import Aim
from tests.rules.scripted import MISS, blue, play, red, refused, situation

PAGE = (Path(__file__).parents[2] / "docs" / "warbands.md").read_text(encoding="utf-8")
SECTION = re.search(r"^## Skills$.*?(?=^## )", PAGE, re.DOTALL | re.MULTILINE)[0]
EXAMPLES = re.findall(r"```toml\n(.*?)```", SECTION, re.DOTALL)
ONES = [1] * 20
FLIGHT = "raider charge hare; hare flee; hare to 33,18"
"""On dice of 6, 6 and 6, the hare gets away from a raider that has 8″ left, at 18,18."""


def skills_in(example):
    file = tomllib.loads(example)
    holders = file, *file["miniatures"].values()
    return [skill["name"] for holder in holders for skill in holder.get("skills", ())]


def written(folder, example):
    path = folder / "example.toml"
    path.write_text(f'name = "Example"\n{example}', encoding="utf-8")
    return path


def stand_to(of):
    table = {"a": red(10, **of("captain")), "b": red(14, mode="defensive"), "souls": {"red": 3}}
    assert play("a cast stand-to b", **table).modes("b") == ["aggressive"]


def light_feet(of):
    table = {"raider": red(10), "hare": blue(22, mode="defensive", **of("slinger"))}
    scene = play(FLIGHT, **table, dice=[6, 6, 6])
    assert (scene["hare"].at, scene.modes("hare")) == ((33, 18), ["defensive"])
    table["hare"]["cast"] = ["light-feet"]
    assert refused("raider charge hare; hare flee", **table, dice=[6]) == "flee.who"


def feigned_flight(of):
    table = {
        "raider": red(10),
        "hare": blue(22, **of("decoy")),
        "b": blue(33, 25, mode="defensive"),
    }
    scene = play(f"{FLIGHT}; hare cast feigned-flight b", **table, souls={"blue": 1}, dice=[6] * 3)
    assert scene.modes("b") == ["aggressive"]


def parthian_shot(of):
    table = {"raider": red(10, wounds=9), "hare": blue(22, **of("archer"))}
    scene = play(FLIGHT, **table, dice=[6, 1, *MISS, 6, 6])
    assert scene["raider"].wounds < 9 and scene["hare"].at == (33, 18)


def run_them_down(of):
    table = {"a": red(10, **of("hound")), "b": blue(22, wounds=9), "dice": [6, *ONES]}
    assert "skill.lasting" in play("a charge b; b flee; b to 23,18; b dodge", **table).bonuses("a")
    assert "skill.lasting" not in play("a charge b; b hold; b dodge", **table).bonuses("a")


def blood_scent(of):
    for wounds, distance in ((3, 11), (2, 14)):
        table = {"a": red(10, **of("hound")), "b": blue(22, wounds_left=wounds), "dice": ONES}
        (roll,) = play("a charge b", **table).of(Rolled)
        assert (roll.purpose, roll.result) == (RollPurpose.CHARGE, distance)


def redirects(guard):
    """A flight that leaves a guard and its neighbour in the charger's reach."""
    table = {"raider": red(10), "hare": blue(22), "guard": blue(20, 22, **guard)}
    return table | {"weakling": blue(23, 22), "dice": [6, 6, 6, *ONES]}


def shield_wall(of):
    assert play(FLIGHT, **redirects(of("warden"))).options == {
        "raider redirect guard",
        "raider stay",
    }


def face_me(of):
    table = redirects(of("champion"))
    assert play(FLIGHT, **table).options == {"raider redirect guard", "raider stay"}


def braced(of):
    scene = play(f"{FLIGHT}; raider redirect guard; guard dodge", **redirects(of("pikeman")))
    assert scene.pools("guard") == ["6/4+"]
    assert "raider redirect weakling" in play(FLIGHT, **redirects(of("pikeman"))).options


def frenzy(of):
    for dice, mode in (([6] * 4 + MISS, "aggressive"), (ONES, "defensive")):
        scene = play("a attack b; b dodge", a=red(10, **of("berserker")), b=blue(11), dice=dice)
        assert scene.modes("a") == [mode]


def pack_hunters(of):
    pack = {"a": red(10, **of("wolf")), "b": red(12, **of("handler")), "c": red(25, **of("wolf"))}
    position = position_of(situation(**pack).state)
    assert [position.profile(id).move for id in pack] == [12, 10, 10]


def hold_the_shrine(of):
    table = {"a": red(10, **of("wolf")), "b": red(12, mode="defensive", **of("handler"))}
    table |= {"c": blue(30, mode="defensive"), "control_points": [[11, 18]], "reserves": False}
    scene = play("a done; red first", **table, dice=[6, 1])
    assert scene.souls == (1 + 2, 2 + 1)  # Round 2 gives 2 each, and 1 for losing the initiative.


TRIALS = {
    "Stand To": stand_to,
    "Light Feet": light_feet,
    "Feigned Flight": feigned_flight,
    "Parthian Shot": parthian_shot,
    "Run Them Down": run_them_down,
    "Blood Scent": blood_scent,
    "Shield Wall": shield_wall,
    "Face Me": face_me,
    "Braced": braced,
    "Blooded": frenzy,
    "Frenzy": frenzy,
    "Pack Hunters": pack_hunters,
    "Hold the Shrine": hold_the_shrine,
}


@pytest.mark.parametrize(
    ("name", "example"),
    [pytest.param(name, each, id=name) for each in EXAMPLES for name in skills_in(each)],
)
def test_an_example_passes_check_and_takes_effect(name, example, tmp_path):
    path = written(tmp_path, example)
    check(path)
    TRIALS[name](lambda key: {"profile": f"{path.as_posix()}/{key}"})


def test_the_page_names_every_part():
    tags = (kind.__struct_config__.tag for kind in (*CONDITIONS, *every_effect()))
    assert [word for word in (*When, *Aim, *Duration, *tags) if f"`{word}`" not in SECTION] == []


def test_a_warbands_skills_follow_each_profiles_own(tmp_path):
    own = '[[miniatures.handler.skills]]\nname = "Wings"\neffects = [{ effect = "fly" }]'
    warband = read_warband(written(tmp_path, EXAMPLES[-1] + own))
    assert warband.profiles["handler"].skills[1:] == warband.skills
    with pytest.raises(BadFile, match="two skills of one name"):
        read_warband(written(tmp_path, EXAMPLES[-1] + own.replace("Wings", "pack hunters")))
