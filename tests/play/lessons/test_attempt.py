"""Trying lessons and puzzles, with no window."""

import random

import pytest

from game.content.finder import ContentFinder
from game.content.lesson import read_lesson
from game.play.lessons.attempt import Attempt
from game.rules.answers import SpotAnswer
from game.rules.ids import Refusal
from tests.play.lessons.built_in import LESSONS, lesson, say

PUZZLES = {
    "keep-the-point": {
        "solution": [["scout flee"], ["scout to 21,14"]],
        "running straight back": [["scout flee"], ["scout to 23.8,18"]],
        "a step aside": [["scout flee"], ["scout to 18,15"]],
        "standing": [["scout hold", "scout stand-and-shoot"]],
    },
    "out-of-reach": {
        "solution": [["raider charge bulwark"]],
        "moving": [["raider move 16,18"]],
        "the easy kill": [["raider charge scout"]],
    },
    "the-bodyguard": {
        "solution": [["crossbow shoot raider"]],
        "the plain shot": [["crossbow shoot warlord"]],
        "getting closer": [["crossbow move 18,16"], ["crossbow shoot warlord"]],
    },
    "down-the-barrel": {
        "solution": [["raider charge scout"], ["raider redirect crossbow"]],
        "the direct way": [["raider charge crossbow"]],
    },
    "pin-it-down": {
        "solution": [
            ["javelineer activate", "javelineer shoot spearman"],
            ["raider charge spearman"],
        ],
        "charging first": [
            ["raider activate", "raider charge spearman"],
            ["javelineer move 19,20"],
            ["javelineer shoot spearman"],
        ],
    },
}


def asked(name, number=1):
    """An attempt at the first, or some later, step of a lesson that asks something."""
    asks = [index for index, step in enumerate(lesson(name).steps) if step.ask]
    return Attempt(lesson(name), asks[number - 1])


def refusal_of(attempt, *lines):
    before = attempt.index, attempt.events()
    with pytest.raises(Refusal) as refused:
        say(attempt, *lines)
    assert (attempt.index, attempt.events()) == before
    return refused.value


@pytest.mark.parametrize("spot", ["17.5,19.5", "18.2,18.6", "16.3,19.9"])
def test_any_spot_in_the_ring_will_do(spot):
    attempt = asked("moving")
    say(attempt, "raider activate", f"raider move {spot}")
    assert attempt.index == 2
    assert attempt.match.state["raider"].at == tuple(map(float, spot.split(",")))


def test_a_legal_answer_that_misses_the_goal_gets_the_hint_and_changes_nothing():
    attempt = asked("moving")
    refusal = refusal_of(attempt, "raider activate", "raider move 13,18")
    assert (refusal.rule, refusal.reason) == ("move.route", attempt.step.hint)
    refusal_of(attempt, "berserker activate", "berserker move 17.5,19.5")
    refusal_of(attempt, "berserker activate")


@pytest.mark.parametrize(
    ("spot", "rule"),
    [("15,16", "flee.away"), ("22.5,18", "flee.control-point"), ("20.5,20.49", "flee.contact")],
)
def test_an_illegal_answer_gets_the_rule_that_forbids_it(spot, rule):
    assert refusal_of(asked("where-to-flee"), f"scout to {spot}").rule == rule


def test_a_flight_must_end_somewhere_safe():
    attempt = asked("flee", 2)
    assert refusal_of(attempt, "scout to 19,18").reason == attempt.step.hint
    say(attempt, "scout to 21,21")
    assert attempt.step.card == "crossbow"


def test_activating_first_and_acting_afterwards_is_the_same_answer():
    attempt = asked("charge")
    say(attempt, "raider activate")
    assert attempt.index == 0
    say(attempt, "raider charge swordsman at 22,17")
    assert attempt.index == 1


def test_both_halves_of_one_choice_are_judged():
    attempt = asked("stand-and-shoot")
    refusal_of(attempt, "crossbow hold", "crossbow dodge")
    say(attempt, "crossbow hold", "crossbow stand-and-shoot")
    assert attempt.finished


def test_the_soul_die_is_part_of_the_answer():
    refusal_of(asked("souls-and-skills", 2), "warlord charge captain")
    assert refusal_of(asked("control"), "swordsman charge binder ensoul").rule == "dice.ensoul"


def test_a_good_answer_that_spoils_the_next_step_is_no_dead_end(tmp_path):
    path = tmp_path / "it.toml"
    path.write_text("""
        miniatures.archer = { side = "red", at = [10, 18], range = 6 }
        miniatures.scout = { side = "blue", at = [24, 18] }
        [[steps]]
        say = "."
        ask = "Move anywhere."
        goal = {}
        play = ["archer move 19,18"]
        [[steps]]
        say = "."
        ask = "Shoot."
        play = ["archer shoot scout", "scout dodge"]
    """)
    attempt = Attempt(read_lesson(path, ContentFinder()))
    say(attempt, "archer move 2,18")
    assert attempt.match.state["archer"].at == (19, 18)
    say(attempt, "archer shoot scout")
    assert attempt.finished


def test_every_puzzle_has_its_answers_here():
    assert set(PUZZLES) == {name for name in LESSONS if lesson(name).file.puzzle}


@pytest.mark.parametrize(("name", "way"), [(n, way) for n in PUZZLES for way in PUZZLES[n]])
def test_a_puzzle_yields_to_its_solution_and_not_to_what_is_tempting(name, way):
    attempt = asked(name)
    for choice in PUZZLES[name][way]:
        assert attempt.asking
        say(attempt, *choice)
    assert (attempt.finished, attempt.missed) == (way == "solution", way != "solution")


def test_a_missed_puzzle_can_still_show_its_answer():
    attempt = asked("out-of-reach")
    say(attempt, "raider move 16,18")
    attempt.go_on()
    assert attempt.finished
    assert attempt.match.state.owners == ("red",)


def any_answer(decision, chance):
    offer = chance.choice(decision.offers)
    if not isinstance(offer, SpotAnswer):
        return offer
    (x, y), far = decision.position[offer.who].centre, decision.destinations.mover.allowance
    return offer.at((x + chance.uniform(-far, far), y + chance.uniform(-far, far)))


@pytest.mark.parametrize("name", LESSONS)
def test_a_learner_who_blunders_about_can_always_go_on(name):
    attempt, chance = Attempt(lesson(name)), random.Random(name)
    while not attempt.finished:
        index = attempt.index
        for _ in range(6):
            if attempt.asking and attempt.index == index:
                assert attempt.match.decision.side is attempt.side
                try:
                    attempt.answer(any_answer(attempt.match.decision, chance))
                except Refusal as refusal:
                    assert refusal.rule and refusal.reason
        if attempt.index == index:
            attempt.go_on()
        assert attempt.index == index + 1
