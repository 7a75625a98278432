from random import Random

import pytest
from msgspec.structs import replace

from game.content.ignored.warbands import in_warband
from game.content.pricing.list_limits import STANDARD_POINTS, ListLimits, broken_limits, is_uneven
from game.content.pricing.prices import list_price, warband_price
from game.content.pricing.rating import TROOPER
from game.content.reader import read_toml
from game.content.recruits import RECRUITS_FOLDER, factions
from game.content.warband import warband_of
from game.rules.profile import Pool
from tests.benchmarks.prices.lists import random_list, uniform_list, varied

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
