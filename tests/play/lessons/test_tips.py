"""Every kind of choice has its tip, and each is told once."""

import re
import tomllib
from importlib import import_module
from importlib.resources import files
from pkgutil import walk_packages

import pytest

import game.rules
from game.content.finder import ContentKind
from game.content.rulebook import rulebook
from game.content.script import ANSWERS
from game.content.tips import tips
from game.play.lessons.progress import ProgressFile
from game.play.lessons.tutor import Tutor, is_due
from game.rules.decision import Decision
from game.rules.missions import missions
from tests.analysis.bots.test_games import PAIR
from tests.analysis.controllers import controller_after
from tests.rules.scripted import blue, red

SHOOTERS = {"a": red(5, range=12), "b": blue(15, range=12)}


def named(key):
    return {name for tip in tips().values() for name in getattr(tip, key)}


def kinds_under(kind):
    own = (each for each in kind.__subclasses__() if each.__module__.startswith("game."))
    return {found for each in own for found in (each, *kinds_under(each))}


def test_every_kind_of_decision_and_every_mission_has_a_tip():
    for module in walk_packages(game.rules.__path__, "game.rules."):
        import_module(module.name)
    asked = {kind.__name__ for kind in kinds_under(Decision) if not kind.__abstractmethods__}
    assert named("decisions") == asked
    assert named("missions") == set(missions())


def test_tips_name_only_lessons_rules_and_answers_that_exist():
    assert {tip.lesson for tip in tips().values()} <= {
        path.stem for path in ContentKind.LESSON.built_in.glob("*.toml")
    }
    assert named("happens") <= {rule.id for rule in rulebook().rules}
    assert named("offers") <= set(ANSWERS)


def test_each_is_two_sentences():
    lengths = {name: len(re.findall(r"[.?!](?: |$)", tip.say)) for name, tip in tips().items()}
    assert {name for name, length in lengths.items() if length != 2} == set()


@pytest.mark.parametrize(
    ("name", "script", "with_it", "without"),
    [
        ("return-fire", "a shoot b", SHOOTERS, SHOOTERS | {"b": blue(15)}),
        ("ambush", "a move 14,20", PAIR, PAIR | {"b": blue(24, range=20)}),
    ],
)
def test_an_option_is_explained_only_when_it_is_on_offer(name, script, with_it, without):
    assert is_due(tips()[name], controller_after(script, **with_it).decision, ())
    assert not is_due(tips()[name], controller_after(script, **without).decision, ())


def test_what_the_other_side_did_is_explained_too():
    decision = controller_after("", **PAIR).decision
    assert is_due(tips()["crossfire"], decision, {"shoot.crossfire"})
    assert not is_due(tips()["crossfire"], decision, {"shoot.who"})


def test_only_a_tip_that_was_shown_is_remembered():
    decision = controller_after("", **PAIR).decision
    for title in ("Mission: Hold", "Your turn"):
        tutor = Tutor(pytest.fail)
        tutor.meet(decision)
        assert tutor.tip.title == title
    assert ProgressFile().load()[0].tips == ("hold", "turn")


def test_a_folder_that_cannot_be_written_is_told_of_once(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("STAND_OR_FLEE_HOME", str(home / "file" / "inside"))
    warnings = []
    tutor = Tutor(warnings.append)
    tutor.meet(controller_after("", **PAIR).decision)
    tutor.dismiss()
    tutor.meet(None)
    tutor.reload()
    tutor.meet(controller_after("", **PAIR).decision)
    assert tutor.tip is None and len(warnings) == 1


def test_the_tip_on_deploying_does_not_say_where_zones_are():
    tips = tomllib.loads((files("assets") / "tips.toml").read_text(encoding="utf-8"))
    assert "edge" not in tips["deployment"]["say"]  # An avoidable encounter's are mid-table.
