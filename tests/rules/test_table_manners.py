"""Taking back, conceding and the clock, which need a match around the rules."""

from contextlib import closing

import pytest

from game.play.headers import header_of, rematch
from game.play.match import Match
from game.play.players.person import Person
from game.play.players.players import Players
from game.play.take_back import latest_move
from game.recording.irregularities import irregularities
from game.recording.lines import Seat, TimeUsed
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from game.rules.answers import Concede, Pass
from game.rules.campaign.carry import WIN, points
from game.rules.dice import Dice
from game.rules.events.rounds import Rolled
from game.rules.ids import Refusal
from game.rules.sides import Side
from game.rules.state import Ending, Outcome
from tests.play.test_players import random_bots
from tests.recording.games import VARIANTS, asked, begin, eventful, loaded_scenario, play, saved

PEOPLE = Seat(), Seat()


def timed(path=None, seats=PEOPLE, dice=None):
    return Match.begin(header_of(loaded_scenario("core"), dice or Dice(1), seats, clock=60), path)


def remarks(recording):
    assert first_difference(recording) is None
    return [remark for _, remark in irregularities(recording)]


def dice_of(match):
    return [event for event in match.recording.events() if isinstance(event, Rolled)]


def after_a_passed_reaction():
    """A match whose last two choices are a move that met no die, and the other side's pass."""
    for seed in range(50):
        match = begin(seed=seed)
        while match.decision is not None:
            plays = play(match, 1, seed).recording.plays
            last = plays[match.last_choice]
            if isinstance(last.answer, Pass) and match.last_choice > match.recording.beyond_recall:
                mover = last.chooser.other
                if any(p.chooser is mover for p in plays[match.recording.beyond_recall :]):
                    return match, mover
    raise AssertionError("nobody passed")


def test_game_take_back_goes_past_a_bots_pass_unasked():
    match, mover = after_a_passed_reaction()
    bot = random_bots().deciding(match.decision)
    players = Players({mover: Person(), mover.other: bot})
    request = players.move_to_take_back(match)
    assert players.take_back(match, request) is True
    assert match.decision.side is mover and len(match.recording.plays) == request.plays
    assert [(each.side, each.agreed) for each in match.recording.taken_back] == [(mover, True)]
    assert remarks(play(match, 10).recording) == []


def test_game_take_back_waits_for_a_persons_consent_which_counts_once():
    match, _ = after_a_passed_reaction()
    players = Players({side: Person() for side in Side})
    request, lines = players.move_to_take_back(match), len(match.recording.lines)
    other = players.people[request.side.other]
    assert players.take_back(match, request) is None
    other.reply(request, False)
    assert players.take_back(match, request) is False
    assert players.take_back(match, request) is None and len(match.recording.lines) == lines
    other.reply(request, True)
    assert players.take_back(match, request) is True and match.decision.side is request.side
    with pytest.raises(Refusal):
        players.take_back(match, request)


@pytest.mark.parametrize("variant", VARIANTS)
def test_game_take_back_never_shows_or_changes_a_die(variant):
    match, twin, taken = begin(variant=variant), begin(variant=variant), 0
    for step in range(70):
        if play(match, 1).decision is None:
            break
        play(twin, 1)
        try:
            request = latest_move(match.recording, [list(Side)[step % 2]])
        except Refusal:
            continue
        rolled, taken = dice_of(match), taken + 1
        match.rewind(request.plays, agreed=True)
        assert dice_of(match) == rolled and match.decision.side is request.side
        while len(match.recording.plays) < len(twin.recording.plays):
            play(match, 1)
        assert match.recording.plays == twin.recording.plays
    assert taken > 1 and remarks(match.recording) == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_game_concede_ends_the_battle_at_any_decision_for_either_side(variant, tmp_path):
    source = eventful(variant)
    choices = [n for n, each in enumerate(source.plays) if each.chooser]
    fought = [n for n in choices if source.state_after(n).outcome is None]
    for count, plays in enumerate(fought):
        match, side = Match(source.up_to(plays, source.header)), list(Side)[count % 2]
        match.concede(side)
        assert match.state.outcome == Outcome(side.other, Ending.CONCEDED)
        assert points(match.state.outcome)[side.other] == WIN and not match.can_undo
        with pytest.raises(Refusal):
            match.concede(side.other)
        assert play(match).decision is None  # A campaign's camp follows, as after any battle.
        if count % 10 == 0:
            read = read_recording(saved(match.recording, tmp_path / "game.jsonl"))
            assert read.damage is None and first_difference(read.recording) is None


def test_game_concede_is_only_for_oneself_and_undoing_it_is_irregular():
    match = play(begin(), 5)
    side = match.decision.side
    match.answer(side, Concede(side.other))
    assert match.state.outcome.winner is side.other and remarks(match.recording) == []
    match.rewind(len(match.recording.plays) - 1, agreed=True)
    assert remarks(match.recording) == ["an undo past a concession"]


def test_game_clock_runs_for_the_deciding_side_and_survives_quitting(tmp_path):
    with closing(timed(tmp_path / "game.jsonl")) as match:
        side, question = match.decision.side, asked(match.decision)
        match.spend_time(1.5)
        play(match, 1).undo()
        match.spend_time(2)
    with closing(Match.resume(tmp_path / "game.jsonl")) as match:
        assert asked(match.decision) == question
        assert (match.clocks.left(side), match.clocks.left(side.other)) == (56.5, 60)
        match.spend_time(6)  # It is never closed before this is read, as after a kill.
        assert read_recording(match.path).recording.time_used[side] == 9.5
    assert rematch(match.header).clock == 60


def test_game_clock_running_out_loses_the_game():
    match = play(timed(), 8)
    side = match.decision.side
    assert match.spend_time(59.9) == [] and match.spend_time(0.2) != []
    assert match.state.outcome == Outcome(side.other, Ending.OUT_OF_TIME)
    assert match.clocks.left(side) == 0 and remarks(match.recording) == []


def test_game_clock_stands_for_bots_dice_and_untimed_games():
    bots = Seat(bot="random"), Seat(bot="random")
    for match in (timed(seats=bots), timed(dice=Dice(None)), begin()):
        assert match.spend_time(1000) == [] and match.state.outcome is None


def test_game_clock_tampering_is_irregular():
    match = timed()
    side = match.decision.side
    match.recording.add(TimeUsed(side, 60))
    play(match, 1).recording.add(TimeUsed(side, 10))
    assert remarks(match.recording) == [
        f"a choice by {side.label} with no time left",
        f"{side.label}'s clock put back",
    ]
