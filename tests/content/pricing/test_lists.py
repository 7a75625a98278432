from random import Random

import pytest
from msgspec.structs import replace

from game.content.ignored.warbands import in_warband
from game.content.pricing.list_limits import (
    STANDARD_LIMITS,
    STANDARD_POINTS,
    ListLimits,
    broken_limits,
    is_uneven,
)
from game.content.pricing.prices import list_price, warband_price
from game.content.pricing.rating import TROOPER
from game.content.reader import read_toml
from game.content.recruits import RECRUITS_FOLDER, factions
from game.content.warband import profile_of, warband_of
from game.rules.profile import Pool
from tests.benchmarks.prices.lists import INVENTORS, random_list, uniform_list, varied
from tests.content.pricing.test_prices import WEAKEST, WOUND, skill

SCENARIO = """title = "Raid"
map = "village"
red = { warband = "reavers" }
blue = { warband = "wardens", field = ["leader"] }
"""


@pytest.mark.parametrize("name", factions())
def test_a_built_in_warband_is_a_standard_list_within_2_percent_of_the_limit(name):
    warband = warband_of(factions()[name].warband)
    assert warband_price(warband) == pytest.approx(STANDARD_POINTS, rel=0.02)
    assert broken_limits(warband.profiles[key] for key in warband.roster) == []


@pytest.mark.parametrize("name", factions())
def test_a_faction_has_ten_sound_recruits_and_repeats_none(name):
    sheet, recruits = factions()[name]
    assert not sheet.miniatures.keys() & read_toml(RECRUITS_FOLDER / f"{name}.toml")["miniatures"]
    everyone = warband_of(replace(sheet, miniatures=recruits))
    assert len({replace(p, name="Any") for p in everyone.profiles.values()}) >= 10
    assert list(in_warband(everyone)) == []


def test_each_broken_limit_is_named():
    boss = replace(TROOPER, name="Boss", role="leader", aggressive=Pool(20, 2), wounds=40)
    too_dear, too_few, dearest, role = broken_limits([boss, boss])
    assert too_dear.startswith(f"{list_price([boss, boss])} points is")
    assert too_few == "It has 2 miniatures, and needs at least 4."
    assert dearest.startswith("Boss costs")
    assert role == "It has 2 in the role of leader, and may have 1."
    assert broken_limits([TROOPER] * 3, ListLimits(most=2)) == [
        "It has 3 miniatures, and may have 2 at most."
    ]
    assert broken_limits([boss] * 50, ListLimits()) == []


def test_a_list_may_be_2_percent_over_and_no_more():
    fielded = [TROOPER] * 8
    total = list_price(fielded)
    assert not broken_limits(fielded, ListLimits(points=round(total / 1.015)))
    assert broken_limits(fielded, ListLimits(points=round(total / 1.025)))


def test_the_dearest_and_the_cheapest_standard_lists_are_not_called_uneven():
    assert not is_uneven(490, 510)
    assert is_uneven(500, 440) and is_uneven(440, 500)


def test_the_lists_that_try_the_prices_are_legal_and_full():
    chance = Random(1)
    drawn = [random_list(chance), uniform_list(chance, 4), uniform_list(chance, 12)]
    for fielded in (*drawn, varied(chance, drawn[0])):
        assert broken_limits(fielded) == [] and list_price(fielded) >= 490


def test_check_gives_a_warbands_points_and_passes_one_that_is_over(command, tmp_path):
    path = tmp_path / "giants.toml"
    path.write_text('name = "Giants"\n[miniatures.giant]\ncount = 7\nwounds = 20\nmove = 9\n')
    code, out, _ = command("check", path)
    assert code == 0
    assert f"Giants, {list_price([replace(TROOPER, wounds=20)] * 7)} points." in out
    assert "is not a standard list" in out


@pytest.mark.parametrize(
    ("limits", "complaint"),
    [
        ("{ points = 600, roles = { leader = 1 } }", None),
        ("{ points = 300 }", "over the limit of 300"),
        ('{ roles = { " Caster" = 0 } }', "in the role of caster, and may have 0"),
        ("{ roles = { castor = 1 } }", "castor"),
        ("{ points = -1 }", "limits.points"),
        ("{ fewest = 5, most = 3 }", "fewest"),
    ],
)
def test_check_holds_a_scenario_to_its_own_limits(command, tmp_path, limits, complaint):
    path = tmp_path / "raid.toml"
    path.write_text(f"{SCENARIO}limits = {limits}\n")
    code, _, errors = command("check", path)
    assert (code != 0) == (complaint is not None)
    assert (complaint or "") in errors


def test_a_skill_that_is_too_strong_is_named_once_however_cheap_its_limits_make_it():
    wound = {"effect": "wound", "wounds": 7}
    doom = skill(wound, name="Doom", use="action", aim="enemies", range=99, cost=10, per_game=1)
    fielded = [replace(TROOPER, skills=(doom,), wounds=wounds) for wounds in (5, 6)]
    (message,) = broken_limits(fielded, ListLimits(strongest_skill=60))
    assert message.startswith("One use of Doom is worth ") and "60 at most" in message


@pytest.mark.parametrize("warband", [False, True])
def test_a_body_that_only_carries_skills_breaks_the_limit_on_their_share(warband):
    bolt = skill(WOUND, use="action", aim="enemy", range=12, cost=1, warband=warband, each=warband)
    imp, limits = replace(WEAKEST, name="Imp", skills=(bolt,)), ListLimits(skill_share=50)
    assert broken_limits([replace(TROOPER, skills=(bolt,))], limits) == []
    (message,) = broken_limits([imp], limits)
    assert message.startswith("Imp’s skills are ") and "50% at most" in message


@pytest.mark.parametrize("faction", factions())
def test_no_recruit_breaks_a_standard_limit_by_itself(faction):
    alone = replace(STANDARD_LIMITS, fewest=None)
    for entry in factions()[faction].recruits.values():
        assert broken_limits([profile_of(entry)], alone) == []


@pytest.mark.parametrize("invent", INVENTORS)
def test_the_lists_that_the_search_starts_from_are_legal(invent):
    assert broken_limits(random_list(Random(2), share_recruited=0, invent=invent)) == []
