"""Threat ranges, the sight tool and the tape measure."""

import pytest
import shapely

from game.rules.answers import Charge, Shoot
from game.rules.core.activation import ChooseAction
from game.table import Base
from game.ui.aids.sight import sight_marks
from game.ui.aids.threat import ThreatTool, strike_area
from game.ui.board.marks import Area, Callout, PolygonOutline
from tests.ui.prompts.match_driver import MatchDriver, situation_match

WALLED = """
terrain = [{ kind = "impassable", polygon = [[14, 8], [16, 8], [16, 14], [14, 14]] }]
[miniatures]
raider = { side = "red", at = [10, 11] }
archer = { side = "red", at = [10, 18], range = 12 }
hidden = { side = "blue", at = [20, 11] }
seen = { side = "blue", at = [20, 24] }
"""


@pytest.fixture
def position(tmp_path):
    return situation_match(tmp_path, WALLED).position


@pytest.mark.parametrize(("who", "attack"), [("raider", Charge), ("archer", Shoot)])
def test_the_threat_range_is_where_the_rules_allow_an_attack(position, who, attack):
    area, verdicts = strike_area(position.supposing("seen", at=None), who), set()
    for spot in ((x + 0.3, y + 0.4) for x in range(1, 35, 3) for y in range(1, 35, 3)):
        point = shapely.Point(spot)
        if (
            position.table.blocked(Base("seen", spot, 0.6, "blue"))
            or area.boundary.distance(point) < 0.1
        ):
            continue
        allowed = ChooseAction(position.supposing("seen", at=spot), who).allows(attack(who, "seen"))
        assert area.contains(point) == allowed, spot
        verdicts.add(allowed)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("other", "said", "outlined"), [("hidden", "out of sight", 1), ("seen", "full view", 0)]
)
def test_sight_outlines_what_is_in_the_way(position, other, said, outlined):
    marks = sight_marks(position.table, "raider", other)
    assert sum(isinstance(mark, PolygonOutline) for mark in marks) == outlined
    assert any(isinstance(mark, Callout) and said in mark.text for mark in marks)


def test_an_aid_takes_the_clicks_until_it_is_put_away(driver, tmp_path):
    player = MatchDriver(driver, situation_match(tmp_path, WALLED))
    player.click("raider")
    player.choose("Tape measure")
    player.hover("hidden")
    assert player.sees("Tape measure: 9″")
    player.click((10, 5))
    player.hover((13, 1))
    assert player.sees("Tape measure: 5″")
    player.press("v")
    player.hover((22, 12))
    assert player.sees("Sight from Raider") and player.sees("out of sight")
    player.press("t", "tab", "tab", "enter")
    assert player.sees("Threat ranges: Archer") and not driver.overflowing()
    player.press("escape")
    assert player.sees("What does Raider do?") and player.match.last_choice is None


def forbidden(tmp_path, who, what):
    skill = f'name = "Hex", use = "passive", effects = [{{ effect = "forbid", what = "{what}" }}]'
    text = WALLED.replace(f"{who} = {{", f"{who} = {{ skills = [{{ {skill} }}],")
    return situation_match(tmp_path, text).position


@pytest.mark.parametrize(
    ("who", "what", "drawn", "said"),
    [
        ("raider", "moving", set(), "Raider cannot move, because of Hex."),
        ("archer", "moving", {"threat"}, "Archer cannot move, because of Hex."),
        ("raider", "attacking", {"reach"}, "Raider cannot attack, because of Hex."),
        ("archer", "attacking", {"reach"}, "Archer cannot attack, because of Hex."),
    ],
)
def test_threat_ranges_leave_out_what_a_skill_forbids(tmp_path, who, what, drawn, said):
    tool = ThreatTool(forbidden(tmp_path, who, what), who)
    assert {m.look for m in tool.marks() if isinstance(m, Area) and not m.shape.is_empty} == drawn
    words = tool.guide().words
    assert words.count(said) == 1 and "engaged" not in words
