"""A hint calls an answer what its button calls it."""

import pytest

from game.analysis.bots.wording import in_words
from game.rules.answers import Done
from game.ui.prompts.wording import words_for
from tests.analysis.bots.test_games import PAIR, RARE
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import blue, red

CARDS = RARE | {
    "ChooseOrder": ("", PAIR | {"start": "round", "dice": [6, 1]}),
    "FleeOrHold": ("a charge b", PAIR | {"dice": [6]}),
    "AnswerAttack": ("a shoot b", {"a": red(5, range=12), "b": blue(15, range=12)}),
}


@pytest.mark.parametrize("kind", CARDS)
def test_on_every_card(kind):
    script, keys = CARDS[kind]
    decision = controller_after(script, **keys).decision
    assert type(decision).__name__ == kind and len(decision.offers) > 1
    for offer in decision.offers:
        assert words_for(decision, offer).title.lower() in in_words(decision, (offer,)).lower()


def test_in_declining_a_triggered_skill():
    skill = {
        "name": "Brace",
        "when": "charged",
        "cost": 1,
        "effects": [{"effect": "boost", "dice": 1}],
    }
    keys = {"a": red(5), "b": blue(15, skills=[skill]), "dice": [6], "souls": {"blue": 1}}
    decision = controller_after("a charge b", **keys).decision
    assert words_for(decision, decision.decline).title == "Not now"
    assert in_words(decision, (decision.decline,)) == "say “Not now” to Brace"


def test_at_the_end_of_an_activation():
    decision = acting("a", **PAIR).decision
    assert in_words(decision, (Done("a"),)) == "have A end its activation"
