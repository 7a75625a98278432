"""The review agrees with the chart and the log, and parts error from luck."""

import re
from functools import cache
from pathlib import Path

import pytest

from game.analysis.bots import BOTS
from game.analysis.bots.winning import win_chances
from game.analysis.bots.wording import in_words
from game.analysis.review.accounts import account_for, greatest_swings, only_put_off
from game.analysis.review.mistakes import accuracy, closer_look, suspects
from game.analysis.review.steps import steps_to_review
from game.recording.reading import read_recording
from game.recording.timeline import Timeline
from game.rules.answers import Activate, Move, Shoot
from game.rules.events.movement import Moved
from game.rules.events.rounds import Rolled
from game.rules.sides import Side
from game.rules.wording import inches
from tests.analysis.bots.games import opening, played
from tests.rules.scripted import FF, blue, effect, play, red, skill


def accounts_of(timeline):
    return [account_for(step) for step in steps_to_review(timeline)]


@cache
def stored():
    """A game of release 0.1.0, whose review contradicted its chart and its log."""
    timeline = Timeline(
        read_recording(Path(__file__).with_name("review-disagrees.jsonl")).recording
    )
    return timeline, accounts_of(timeline)


@cache
def lopsided():
    timeline = Timeline(played(opening(), 2, BOTS["random"](2), BOTS["greedy"](0)))
    return timeline, [account_for(step) for step in steps_to_review(timeline)[:10]]


@pytest.mark.parametrize("game", [stored, lopsided])
def test_luck_and_both_sides_choices_add_up_to_each_move_of_the_chart(game):
    timeline, accounts = game()
    chart = dict(win_chances(timeline))
    for account in accounts:
        start, stop = account.span
        chosen = sum(account.errors_of(side) + account.play_of(side) for side in Side)
        assert account.luck + chosen == pytest.approx(chart[stop] - chart[start])
        assert account.errors_of(Side.RED) <= 0 <= account.errors_of(Side.BLUE)
        if not any(isinstance(event, Rolled) for event in timeline.events[start:stop]):
            assert account.luck == 0


def test_a_move_that_was_made_a_turn_later_is_not_held_against_its_side():
    timeline, accounts = stored()
    assert accounts[-1].span.stop == timeline.end
    steps = {step.span: step for step in steps_to_review(timeline)}
    for account in accounts:
        for choice in account.choices:
            assert choice.loss <= max(0, -choice.change)
            assert not (choice.better and only_put_off(choice.better, steps[account.span].later))
    line = Activate("a"), Move("a", (10, 10)), Shoot("a", "b")
    assert only_put_off(line, [Move("a", (11, 10)), Shoot("a", "b", ensoul=True)])
    assert not only_put_off(line, [Move("a", (11, 10)), Shoot("a", "c")])
    assert not only_put_off(line, [Move("a", (15, 10)), Shoot("a", "b")])


def test_a_move_is_told_with_the_distance_that_the_log_gives():
    timeline, accounts = stored()
    told = []
    for account in accounts:
        logged = [e for e in timeline.events[slice(*account.span)] if isinstance(e, Moved)]
        for choice in account.choices if len(logged) == 1 else ():
            if said := re.search(r"move ([\d.]+″)", in_words(choice.decision(), choice.line)):
                assert said[1] == inches(logged[0].cost)
                told.append(said[1])
    assert "7.1″" in told


def test_a_roll_that_changed_nothing_is_not_luck():
    def telling(dice):
        keys = {"a": red(5, range=12), "b": blue(15), "c": blue(30), "dice": dice}
        timeline = Timeline(play("a shoot b;b dodge", **keys).run.recording)
        (swing,) = accounts_of(timeline)[0].swings
        return [timeline.events[moment - 1].who for moment in swing.rolls]

    assert "b" in telling([5] * 12)
    timeline, accounts = stored()
    for swing in greatest_swings(accounts, most=99):
        rolls = [timeline.events[moment - 1] for moment in swing.rolls]
        assert all(isinstance(roll, Rolled) for roll in rolls)
    futile = [
        moment + 2
        for moment, (shot, dodge) in enumerate(
            zip(timeline.events, timeline.events[1:], strict=False)
        )
        if isinstance(shot, Rolled) and isinstance(dodge, Rolled)
        if shot.target and dodge.target and not shot.result and dodge.result > 3
    ]
    assert futile and not {m for a in accounts for s in a.swings for m in s.rolls} & set(futile)


@pytest.mark.parametrize("face", [2, 5, 9])
def test_a_d10_that_settles_a_strain_is_luck(face):
    haste = skill("Haste", effect("boost", move=2), strain={"on": 7})
    keys = {"a": red(5, skills=[haste]), "b": blue(30), "souls": {"red": 1}, "modules": FF}
    timeline = Timeline(play("a cast haste;a done", dice=[face, 1], **keys).run.recording)
    (swing,) = accounts_of(timeline)[0].swings
    assert (face,) in [timeline.events[moment - 1].faces for moment in swing.rolls]


def test_the_careless_side_is_the_less_accurate():
    (sound, choices), (well, of) = (accuracy(lopsided()[1], side) for side in Side)
    assert sound / choices < well / of


def blunder(dice):
    """Red attacks when a step would have won it the last round's Control Point."""
    keys = {"a": red(10, wounds=9), "b": blue(11, wounds=2), "dice": dice, "round": 4}
    keys |= {"control_points": [[13, 18]], "owners": ["blue"]}
    return play("a attack b;b strike-back", **keys).run.recording


def test_a_mistake_costs_the_same_however_its_dice_fell():
    def review(dice):
        return [closer_look(each) for each in suspects(accounts_of(Timeline(blunder(dice))))]

    lucky, unlucky = review([1] * 4 + [6] * 4), review([6] * 4 + [1] * 4)
    assert lucky == unlucky and "better to have A move" in lucky[0].sentence
    assert 0 < lucky[0].cost <= -lucky[0].choice.change


def test_the_closer_look_clears_a_choice_whose_rival_is_no_better():
    (choice,) = suspects(accounts_of(Timeline(blunder([6] * 8))))
    assert closer_look(choice._replace(line=choice.better, better=choice.line)) is None
