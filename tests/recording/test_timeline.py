from random import Random

import pytest

from game.recording.lines import Note
from game.recording.timeline import MarkerKind, SeekUnit, Timeline
from game.rules.events.combat import Fell
from game.rules.events.movement import ChargeDeclared
from game.rules.events.rounds import Activated, Claimed, RoundBegan
from game.rules.game import Game
from tests.recording.games import VARIANTS, any_answer, asked, begin, finished, play


@pytest.mark.parametrize("variant", VARIANTS)
def test_seeking_anywhere_in_any_order_gives_the_state_that_live_play_had(variant, monkeypatch):
    live, emit = [], Game.emit

    def watched(game, event):
        emit(game, event)
        live.append(game.state)

    monkeypatch.setattr(Game, "emit", watched)
    for seed in (5, 6):
        live.clear()
        timeline = Timeline(play(begin(None, seed, variant), seed=seed).recording)
        states = [timeline.recording.header.start, *live]
        assert timeline.end == len(live)
        for moment in Random(seed).sample(range(len(states)), len(states)):
            assert timeline.state_at(moment) == states[moment]


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_decision_at_each_choice_is_the_one_that_was_faced(variant, typed):
    match, faced = begin(None, 3, variant, typed), []
    while match.decision is not None:
        faced.append(asked(match.decision))
        match.answer(match.decision.side, any_answer(match, 3))
    timeline = Timeline(match.recording)
    assert [asked(timeline.decision(choice.plays)) for choice in timeline.choices] == faced
    assert timeline.decision(len(match.recording.plays)) is None


@pytest.mark.parametrize("unit", SeekUnit)
def test_stepping_back_retraces_stepping_forward(unit):
    timeline, stops = Timeline(finished()), [0]
    while stops[-1] < timeline.end:
        stops.append(timeline.after(stops[-1], unit))
    assert [timeline.before(stop, unit) for stop in stops] == [0, *stops[:-1]]
    assert timeline.after(timeline.end, unit) == timeline.end


def test_a_round_holds_its_own_beginning_and_a_turn_one_chosen_activation_at_most():
    timeline = Timeline(finished())
    for number, (start, stop) in timeline.rounds.items():
        began = [e.round for e in timeline.events[start:stop] if isinstance(e, RoundBegan)]
        assert began == [number]

    def chosen(span=None):
        """The activations, less those that a skill calls up within the same turn."""
        walk = timeline.walk(span)
        return sum(isinstance(e, Activated) and not state[e.who].acts_next for _, e, state in walk)

    each = [chosen(span) for span in timeline.turns.values()]
    assert max(each) == 1 and sum(each) == chosen()
    assert [timeline.turn_at(span.start) for span in timeline.turns.values()] == [*timeline.turns]
    assert timeline.turn_at(0) is None


def test_a_mark_comes_just_after_its_event():
    timeline = Timeline(finished())
    kinds = {MarkerKind.CHARGE: ChargeDeclared, MarkerKind.FALL: Fell, MarkerKind.CAPTURE: Claimed}
    assert timeline.marks
    for marker_kind, kind in kinds.items():
        wanted = [n for n, event in enumerate(timeline.events, 1) if isinstance(event, kind)]
        assert [mark.moment for mark in timeline.marks if mark.marker_kind is marker_kind] == wanted


def test_between_choices_the_one_being_played_out_is_meant():
    timeline = Timeline(finished())
    first, second = timeline.choices[:2]
    assert timeline.choice_at(0) is None
    assert timeline.choice_at(first.moment) == timeline.choice_at(second.moment - 1) == first
    assert timeline.choice_at(timeline.end) == timeline.choices[-1]


def test_a_note_goes_with_the_play_that_is_undone():
    match = play(begin(), 3)
    match.recording.add(Note(1, "stays"))
    match.recording.add(Note(match.recording.moments[-1], "goes"))
    match.rewind(1)
    assert match.recording.notes == {1: "stays"}
