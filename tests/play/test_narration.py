"""The log's sentences."""

import pytest

from game.play.narration import sentence
from game.play.narration.registry import point_name, tell
from game.play.narration.rounds import verdict
from game.rules.events import EVENTS, Event
from game.rules.events.rounds import Activated, Scored
from game.rules.sides import Side
from game.rules.state import Ending, Outcome
from tests.rules.scripted import FF, MISS, blue, play, red, situation


def test_every_kind_of_event_has_its_telling():
    assert [kind for kind in EVENTS if tell.dispatch(kind) is tell.dispatch(Event)] == []


def test_a_caught_flight_is_told_step_by_step():
    scene = play(
        "raider charge scout; scout flee; scout to 17,18",
        raider=red(5),
        scout=blue(15),
        dice=[6, 1, 1, 4, 5, 1, 4, 4, 1, 2],
    )
    assert scene.log == [
        "Red activates Raider. [round.turns]",
        "Raider charges Scout. [charge.declare]",
        "Raider rolls 6 and may charge 10 + 6 = 16″. [charge.distance]",
        "Raider advances 8″, with 8″ left. [charge.first-leg]",
        "Scout chooses to Flee. [flee.who]",
        "Scout rolls 1 + 1 and may run 2″. [flee.distance]",
        "Scout flees 2″. [flee.distance]",
        "Scout is caught by Raider, and must Dodge. [flee.caught]",
        "Raider runs it down in 3″. [flee.caught]",
        "Raider attacks Scout. [flee.caught]",
        "Scout Dodges. [dodge.cancel]",
        "Raider rolls 4, 5, 1 on 4+ and has 1 bonus six (charge): 4 successes. [flee.caught]",
        "Scout rolls 4, 4, 1, 2 on 4+: 2 successes. [dodge.cancel]",
        "Scout takes 2 wounds, and has 1 left. [dodge.cancel]",
        "Raider is now Defensive. [combat.spent]",
        "Scout is now Defensive. [combat.spent]",
    ]


def test_an_injury_is_told_with_its_working():
    scout = blue(15, memories=[{"name": "block", "aimline": 7}])
    table = {"raider": red(14), "scout": scout, "modules": FF, "dice": [6, 1, 1, 1, *MISS, 7]}
    log = play("raider attack scout; scout dodge", **table).log
    assert "Scout takes 3 damage after blocking 1, 3 this round: 1 new injury. [ff.damage]" in log
    assert "Scout gains 1 F/F from injury on aimline 7, in place of Block. [ff.injury]" in log


def test_a_name_is_told_as_it_was_written():
    scene = play("raider move 8,18", raider=red(5, name="{far} <b>[x]"))
    assert "{far} <b>[x] moves 3″. [move.route]" in scene.log


def test_a_sentence_knows_whose_it_is():
    state = situation(scout=blue(15)).state
    assert sentence(Activated("round.turns", "scout"), state).side is Side.BLUE
    assert sentence(Scored("control.score", Side.RED, 1, 1), state).side is Side.RED


@pytest.mark.parametrize(
    ("at", "name"), [([18, 18], "central"), ([9, 9], "north-western"), ([18, 30], "southern")]
)
def test_a_control_point_is_named_by_where_it_lies(at, name):
    assert point_name(situation(control_points=[at]).state, 0) == f"the {name} Control Point"


@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        (Outcome(Side.BLUE, Ending.SCORE), "Blue wins, 5 to 2."),
        (Outcome(Side.RED, Ending.WIPE_OUT), "Red wins: Blue has nobody standing."),
        (Outcome(None, Ending.TIE), "It is a draw: score and Wounds are level."),
        (Outcome(None, Ending.AVOIDED, (Side.RED,)), "Red gets away. The encounter has no winner."),
    ],
)
def test_a_verdict_says_why(outcome, said):
    assert verdict(outcome, situation(score={"red": 2, "blue": 5}).state) == said
