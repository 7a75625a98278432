"""An edited recording, or another computer, may give an answer in anybody's name."""

from msgspec.structs import replace

from game.analysis.bots.random_bot import RandomBot
from game.rules.answers import Activate, Ambush, FallBack
from game.rules.controller import Controller
from game.rules.dice import Dice
from game.rules.ids import Refusal
from tests.analysis.bots.games import opening


def test_a_side_cannot_give_a_miniatures_answer():
    start, tried = opening("cut-and-run"), set()
    for seed in range(3):
        game, bot = Controller(start, Dice(seed)), RandomBot(seed)
        while (decision := game.decision) is not None:
            for offer in (o for o in decision.offers if o.who in game.state.miniatures):
                if type(offer) in decision.takes and decision.subject is None:
                    tried.add(type(offer))
                    assert isinstance(decision.check(replace(offer, who=decision.side)), Refusal)
            game.answer(bot.choose(game))
    assert tried >= {Activate, Ambush, FallBack}
