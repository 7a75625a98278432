"""A controller that stands where a script leaves it."""

from game.play import runner
from game.recording.rerun import controller_at
from game.rules.dice import Dice
from tests.rules.scripted import situation


def controller_after(script="", **keys):
    """Keywords are as for `situation`. The script's last line must leave a real choice open."""
    run = runner.run(situation(script, **keys))
    assert run.refusal is None, run.refusal
    return controller_at(run.recording, len(run.recording.plays), Dice(None))


def acting(who, **keys):
    """A controller at the start of a miniature's activation."""
    return controller_after(f"{who} activate", **keys)
