"""A hint's reason is a way in which its advice beats the next best thing."""

import re

import pytest

from game.analysis.bots import BOTS
from game.analysis.bots.hints import hint
from game.analysis.bots.merits import reasons_to_prefer
from game.analysis.odds import forecast
from game.rules.answers import Activate, Move
from game.rules.core.activation import ChooseAction
from game.rules.core.turn import ChooseMiniature
from game.rules.wording import percent
from tests.analysis.bots.games import opening, played
from tests.analysis.controllers import acting
from tests.rules.scripted import blue, piece, red

ENOUGH = 4
FIGURE = re.compile(
    r"(?P<otherwise>otherwise )?(?P<name>[A-Z][\w ]*?) (?P<verb>falls|takes) (?P<figure>\S+) "
    r"[^,(.]*(?:\(against (?P<against>\S+)\))?"
)


def test_a_hint_gives_its_reason_and_the_next_best_thing():
    advice = hint(acting("a", a=red(10), control_points=[[18, 18]]), budget=0)
    assert re.fullmatch(
        r"Have A move [\d.]+″ [a-z-]+: that takes a Control Point.*\. The next best is to .+\.",
        advice.sentence,
    )


@pytest.mark.parametrize(("x", "answer"), [(14, "strike back"), (20, "hold and strike back")])
def test_a_hint_names_the_answer_that_its_odds_assume(x, answer):
    advice = hint(acting("a", a=red(10), b=blue(x, wounds=1)), budget=0)
    assert advice.sentence.startswith("Have A charge B")
    assert f"of the time if they {answer}" in advice.why


def test_nearing_a_control_point_is_no_reason_to_pass_up_taking_it():
    decision = acting("a", a=red(10), control_points=[[18, 18]]).decision
    nears, takes = (Move("a", (14, 18)),), (Move("a", (17, 18)),)
    assert reasons_to_prefer(decision, nears, takes) == []
    assert [each.words for each in reasons_to_prefer(decision, takes, nears)] == [
        "that takes a Control Point"
    ]


@pytest.mark.parametrize(("reach", "reasons"), [(20, ["it has cover there from B"]), (5, [])])
def test_cover_is_a_reason_if_an_enemy_could_shoot_there(reach, reasons):
    fence, shooter = piece("obstacle", 16, 14, 17, 22), blue(30, range=reach, mode="defensive")
    decision = acting("a", a=red(10), b=shooter, terrain=[fence]).decision
    behind, short = (Move("a", (15.49, 18)),), (Move("a", (15, 18)),)
    assert [each.words for each in reasons_to_prefer(decision, behind, short)] == reasons


def on_the_card(decision, line, verb):
    """Each miniature's name, side and figure, as the card of a line's one action has them."""
    if isinstance(line[0], Activate):
        decision, line = ChooseAction(decision.position, line[0].who), line[1:]
    odds = forecast(decision, line[0])
    return [
        (decision.position.name(who), risk.side, risk.falls if verb == "falls" else risk.mean)
        for who, risk in ({} if odds is None else odds.risks).items()
    ]


class Advised:
    """Plays like a beginner, having checked the hint's figures against the odds."""

    def __init__(self, seed):
        self.bot, self.checked = BOTS["easy"](seed), 0

    def choose(self, game):
        # Hints are dear, so none is asked for on the march, nor twice for one activation.
        marching = game.state.round == 1 and isinstance(game.decision, ChooseMiniature)
        if marching or isinstance(game.decision, ChooseAction) or self.checked >= ENOUGH:
            return self.bot.choose(game)
        advice = hint(game, budget=0)
        actions = [a for a in advice.line + advice.rival if not isinstance(a, Activate)]
        for claim in FIGURE.finditer(advice.why) if len(actions) == 2 else ():
            self.check(game.decision, advice, claim)
        return self.bot.choose(game)

    def check(self, decision, advice, claim):
        shown = percent if claim["verb"] == "falls" else lambda mean: f"{float(mean):.1f}"
        advised, rival = (
            on_the_card(decision, x, claim["verb"]) for x in (advice.line, advice.rival)
        )
        card = rival if claim["otherwise"] else advised
        (side, *_) = [
            s for name, s, n in card if (name, shown(n)) == (claim["name"], claim["figure"])
        ]
        ours, theirs = (max((n for _, s, n in c if s is side), default=0) for c in (advised, rival))
        assert ours < theirs if side is decision.side else ours > theirs, advice.sentence
        if claim["against"]:
            assert claim["against"] in [shown(n) for _, s, n in rival if s is side]
        self.checked += 1


def test_every_figure_in_a_reason_is_on_a_card_and_favours_the_advice():
    checked = 0
    for seed in range(2):
        player = Advised(seed)
        played(opening(), seed, player, player)
        checked += player.checked
    assert checked >= 2 * ENOUGH
