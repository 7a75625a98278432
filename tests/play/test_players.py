import pytest
from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.play.bot_process import BotProcess
from game.play.match import Match
from game.play.players.bots import BackgroundBot, BotPlayer
from game.play.players.person import Person
from game.play.players.player import Player
from game.play.players.players import Players
from game.play.players.seating import seat_bots, seat_players
from game.recording.lines import Seat
from game.rules.controller import Controller
from game.rules.dice import Throw
from game.rules.ids import Refusal
from game.rules.sides import Side
from tests.recording.games import any_answer, begin


def random_bots():
    return seat_bots({side: BOTS["random"](seed) for seed, side in enumerate(Side)})


def test_a_match_refuses_a_legal_answer_from_the_wrong_side():
    match = begin()
    side, answer, lines = match.decision.side, any_answer(match), list(match.recording.lines)
    with pytest.raises(Refusal, match=f"for {side.label} to decide"):
        match.answer(side.other, answer)
    assert match.recording.lines == lines
    match.answer(side, answer)
    assert match.recording.plays[match.last_choice].chooser is side


def test_a_person_cannot_answer_for_a_bot():
    match = begin()
    with pytest.raises(Refusal):
        random_bots().say(match, match.decision.side, any_answer(match))
    assert match.last_choice is None


def test_typed_dice_are_a_persons_to_roll_even_for_a_bot():
    match, players = begin(typed=True), random_bots()
    throw = match.decision
    assert isinstance(throw, Throw) and players.needs_prompt(throw)
    assert players.ask(match) is None
    players.say(match, throw.side, any_answer(match))
    assert match.decision is not throw


def test_each_seat_gets_its_kind_of_player():
    match = begin()
    kinds = {None: Person, "unheard-of": Person, "random": BotPlayer, "strong": BackgroundBot}
    for bot, kind in kinds.items():
        header = replace(match.header, red=Seat(bot=bot), blue=Seat(bot=bot))
        assert type(seat_players(header, BotProcess(), print).deciding(match.decision)) is kind


def test_a_person_is_not_prompted_for_what_they_have_declined_in_advance():
    match, bots, players = begin(), random_bots(), Players({side: Person() for side in Side})
    while match.decision.decline is None:
        bots.ask(match)
    decision = match.decision
    assert players.needs_prompt(decision) and players.ask(match) is None
    players.people[decision.side].declines.add(type(decision))
    assert not players.needs_prompt(decision) and players.ask(match) is not None
    assert match.recording.plays[match.last_choice].answer == decision.decline


def test_only_a_persons_choice_can_be_taken_back():
    match, bots = begin(), random_bots()
    while not match.can_undo:
        bots.ask(match)
    assert not bots.can_undo(match)
    assert Players({side: Person() for side in Side}).can_undo(match)


class SlowPlayer(Player):
    """Has an answer only every third time that it is asked, as one far away might."""

    def __init__(self, seed):
        self.bot, self.asked = BOTS["random"](seed), 0

    def answer(self, game):
        self.asked += 1
        return None if self.asked % 3 else self.bot.choose(game)


def test_a_new_kind_of_player_plays_in_a_match_the_game_that_is_simulated():
    header = begin().header
    match = Match.begin(header, None)
    players = Players({side: SlowPlayer(seed) for seed, side in enumerate(Side)})
    while match.decision is not None:
        players.ask(match)
    simulated = random_bots().play_out(Controller(header.start, header.dice))
    assert match.recording.plays == list(simulated)
