import pytest

from game.content.problems import BadFile
from game.content.warband import read_warband

BAND = """
name = "Carters"
miniatures.carter = {}
[[skills]]
name = "Brisk"
effects = [{ effect = "boost", move = 1 }]
"""


def test_a_shared_skill_that_says_it_is_not_the_warbands_is_refused(tmp_path):
    path = tmp_path / "carters.toml"
    path.write_text(BAND)
    assert read_warband(path).profiles["carter"].skills[0].warband
    path.write_text(BAND + "warband = false\n")
    with pytest.raises(BadFile, match="take out `warband`"):
        read_warband(path)
