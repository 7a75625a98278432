"""The greedy bot's short cuts, and its openings."""

from game.analysis.bots import BOTS, activation
from game.analysis.bots.fighters import Fighter
from game.rules.controller import Controller
from game.rules.dice import Dice
from tests.analysis.bots.games import opening
from tests.analysis.controllers import controller_after
from tests.rules.random_skills import with_random_skills
from tests.rules.scripted import blue, red


def test_a_remembered_fighter_is_what_the_rules_would_give():
    for seed in range(2):
        game = Controller(with_random_skills(opening(), seed), Dice(seed))
        bot = BOTS["random"](seed)
        while game.decision is not None:
            for who in game.state.miniatures:
                if game.state[who].standing:
                    assert Fighter.of(game.position, who) == Fighter.worked_out(game.position, who)
            game.answer(game.decision.forced or bot.choose(game))


def test_it_keeps_its_plan_only_where_it_meant_to_be(monkeypatch):
    def weighs_again(then):
        bot, game = BOTS["greedy"](0), controller_after(a=red(10), b=blue(16, wounds=1))
        game.answer(bot.choose(game))
        game, asked = then or game, []
        with monkeypatch.context() as patch:
            real = activation.candidate_actions
            patch.setattr(activation, "candidate_actions", lambda *a: asked.append(a) or real(*a))
            assert game.decision.allows(bot.choose(game))
        return bool(asked)

    assert not weighs_again(None)
    assert weighs_again(controller_after("a activate", a=red(3), b=blue(33)))


def test_its_seed_varies_the_first_round_and_no_other():
    def first_turns(round):
        keys = {"a": red(5, 8), "c": red(5, 28), "b": blue(33), "round": round, "reserves": False}
        return {BOTS["greedy"](seed).choose(controller_after(**keys)) for seed in range(12)}

    assert len(first_turns(1)) == 2
    assert len(first_turns(2)) == 1
