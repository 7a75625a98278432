from typer.testing import CliRunner

from game.cli import app
from game.content.rulebook import rulebook


def rules(*words):
    return CliRunner().invoke(app, ["rules", *words])


def test_each_match_starts_with_its_id_and_the_best_is_first():
    result = rules("run", "away")
    ids = [line.split()[0] for line in result.output.splitlines() if line[:1].strip()]
    assert result.exit_code == 0 and ids[0] == "flee.who"
    assert 1 < len(ids) <= 5 and all(rulebook().rule(id) for id in ids)


def test_an_id_prints_its_rule_whole():
    rule, printed = (
        rulebook().rule("table.measure"),
        " ".join(rules("table.measure").output.split()),
    )
    assert printed.startswith(f"table.measure Measuring {rule.text} Our ruling: {rule.rulings[0]}")


def test_no_match_says_so():
    result = rules("zebra")
    assert result.exit_code == 1 and 'No rule matches "zebra"' in result.output
