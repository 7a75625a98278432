"""The built program has no terminal, so what would have been printed there is shown instead."""

import sys

import pytest

from game.cli import double_click
from game.cli.output import fail, safe_output
from game.ui import alert


def failing():
    with safe_output():
        fail("Zoë's file cannot be read.")


@pytest.fixture
def shown(monkeypatch):
    alerts = []
    monkeypatch.setattr(alert, "alert", lambda title, words: alerts.append(words))
    monkeypatch.setattr(sys, "argv", ["Stand or Flee"])
    # Python gives these no stream at all in a program without a console.
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    return alerts


@pytest.mark.parametrize(
    ("run", "words"), [(failing, "Zoë's file cannot be read."), (lambda: 1 / 0, "division by zero")]
)
def test_a_failure_is_shown_in_a_message_box(shown, monkeypatch, run, words):
    monkeypatch.setattr(double_click, "command_line", run)
    with pytest.raises(SystemExit, match="1"):
        double_click.main()
    assert len(shown) == 1 and shown[0].endswith(words)


def test_quitting_shows_nothing(shown, monkeypatch):
    monkeypatch.setattr(double_click, "command_line", sys.exit)
    double_click.main()
    assert shown == []
