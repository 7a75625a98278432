import json
import subprocess
import sys

import pytest

CHARGE = """
dice = [2, 3, 4]
script = ["raider charge scout", "scout flee", "scout to {to}"]

[miniatures]
raider = {{ side = "red", at = [5, 18] }}
scout = {{ side = "blue", at = [15, 18] }}
{more}
"""


@pytest.fixture
def charge(tmp_path):
    def write(to="22,18", more="", name="charge.toml"):
        (tmp_path / name).write_text(CHARGE.format(to=to, more=more), encoding="utf-8")
        return tmp_path / name

    return write


def test_the_log_is_sentences_with_rule_ids(command, charge):
    code, out, err = command("run", charge())
    assert (code, err) == (0, "")
    assert "Raider advances 6″, with 6″ left. [charge.first-leg]" in out


def test_json_is_one_line_a_file_and_nothing_else(charge, tmp_path):
    on_a_map = tmp_path / "map.toml"
    on_a_map.write_text('map = "meadow"\n' + charge().read_text())
    command = [sys.executable, "-m", "game", "run", "--json", charge(), on_a_map]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    assert [json.loads(line)["miniatures"]["scout"]["at"] for line in lines] == [[22, 18]] * 2


def test_a_refusal_exits_1_unless_it_is_expected(command, charge):
    code, _, err = command("run", charge(to="12,21"))
    assert code == 1
    assert "line 3 was refused (flee.away)" in err
    assert command("run", charge("12,21", '[expect]\nrefused = "flee.away"'))[0] == 0
    assert command("run", charge("12,21", '[expect]\nrefused = "flee.who"'))[0] == 1


def test_a_wrong_expectation_is_named(command, charge):
    code, _, err = command("run", charge(more="[expect]\nminiatures.scout.at = [22.04, 18]"))
    assert code == 1
    assert "miniatures.scout.at: expected [22.04,18.0], found [22.0,18.0]" in err
    assert command("run", charge(more="[expect]\nminiatures.scout.at = [22.02, 18]"))[0] == 0


def test_a_bad_file_exits_2_and_the_rest_still_run(command, charge, tmp_path):
    code, out, err = command("run", tmp_path / "missing.toml", charge())
    assert code == 2
    assert "missing.toml: does not exist" in err
    assert "Scout flees 7″" in out


def test_names_cannot_steer_the_terminal(command, charge):
    named = 'guard = { side = "blue", at = [30, 5], name = "[red]Zoë\\u001b[2J" }'
    assert "Blue activates [red]Zoë\\x1b[2J." in command("run", charge(more=named))[1]
