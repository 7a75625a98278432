import pytest
from msgspec.json import encode

from game.analysis.bots import BOTS, greedy
from game.analysis.bots.hints import hint
from game.analysis.bots.strong import StrongBot
from game.analysis.bots.winning import win_chance, win_chances
from game.analysis.bots.wording import _DEEDS
from game.recording.timeline import Timeline
from game.rules.answers import ANSWERS, Activate, Faces
from game.rules.decision import Decision
from game.rules.memories import Hardship
from game.rules.sides import Side
from game.rules.state import Module, Phase
from tests.analysis.bots.games import opening, played
from tests.analysis.controllers import controller_after
from tests.rules.scripted import FF, WITHDRAWAL, blue, red

GREEDY, RANDOM = BOTS["greedy"](0), BOTS["random"]
CAMPAIGN = {"modules": tuple(Module), "avoidable": True, "hardship": Hardship(3)}


class Advised:
    """Plays at random, having checked what the bots would do in its place."""

    def __init__(self, seed):
        self.random, self.met = RANDOM(seed), set()

    def choose(self, game):
        decision = game.decision
        self.met.add(type(decision).__name__)
        for option in greedy.options(decision):
            decision.plan(option.answers[0])
            encode(option.answers)
        advice = hint(game, budget=0)
        assert decision.allows(advice.answer)
        assert advice.sentence.count(": ") == 1 and "{" not in advice.sentence
        return self.random.choose(game)


def test_the_decisions_of_a_campaign_encounter_get_legal_answers_and_hints():
    """Games are played until each kind has come up, so that no lucky seed is needed."""
    unmet = {"Deployment", "ChooseMiniature", "AnswerAttack", "DeclareAvoid", "ChooseRest"}
    for seed in range(12):
        player = Advised(seed)
        start = opening("first-game" if seed else "chance-meeting", **CAMPAIGN)
        assert played(start, seed, player, player).state.phase is Phase.OVER
        unmet -= player.met
        if seed and not unmet:
            break
    assert not unmet


PAIR = {"a": red(5), "b": blue(15)}
ENGAGED = {"a": red(10), "b": blue(11)}
AVOIDING = {"avoidable": True, "start": "round", "reserves": False, "dice": [6, 6, 4, 3]}
RARE = {
    "FightOrFlee": ("a activate", PAIR | {"a": red(5, ff=[5]), "modules": FF, "dice": [5]}),
    "Pursuit": ("a charge b;b flee;b to 24,18", PAIR | {"c": blue(15, 22), "dice": [6, 5, 5]}),
    "DeclareWithdrawal": ("", ENGAGED | {"modules": WITHDRAWAL, "start": "round"}),
    "PartingShot": ("red avoid;blue pass", PAIR | AVOIDING | {"b": blue(15, range=12, reflex=3)}),
    "DeclarePursuit": ("red avoid;blue pass", PAIR | AVOIDING),
    "ReactToMove": ("a move 14,20", PAIR),
}


@pytest.mark.parametrize("kind", RARE)
def test_so_do_the_rarer_ones(kind):
    script, keys = RARE[kind]
    player = Advised(0)
    player.choose(controller_after(script, **keys))
    assert player.met == {kind}


def test_greedy_only_moves_after_a_failed_avoid_though_it_has_a_shot():
    archers = {"a": red(5, range=30), "c": red(5, 22, range=30), "dice": [6, 6, 1, 6]}
    game = controller_after("red avoid;blue pass;blue second", **PAIR | AVOIDING | archers)
    bot = BOTS["greedy"](0)
    game.answer(bot.choose(game))
    assert game.decision.only_moves and game.decision.allows(bot.choose(game))


def test_every_kind_of_decision_is_weighed_and_every_answer_has_words():
    def leaves(kind):
        return [leaf for each in kind.__subclasses__() for leaf in leaves(each)] or [kind]

    unweighed = {kind.__name__ for kind in leaves(Decision) if kind not in greedy._WEIGHERS}
    assert unweighed == {"Throw", "ChooseMiniature", "ChooseRetreat", "UseSkill"}
    assert set(ANSWERS.values()) - _DEEDS.keys() == {Faces, Activate}


@pytest.mark.parametrize("side", Side)
def test_greedy_beats_random(side):
    bots = (GREEDY, RANDOM(1)) if side is Side.RED else (RANDOM(1), GREEDY)
    assert played(opening(), 1, *bots).state.outcome.winner is side


class Sealed:
    """Dice that fail the test if anything about them is looked at."""

    def __getattribute__(self, name):
        raise AssertionError(f"a bot asked the game's dice for {name}")


class Blindfolded:
    def __init__(self, bot):
        self.bot = bot

    def choose(self, game):
        dice, game.dice = game.dice, Sealed()
        answer = self.bot.choose(game)
        game.dice = dice
        return answer


def test_strong_is_repeatable_and_no_bot_sees_the_seed():
    start = opening(rounds=2, **CAMPAIGN | {"avoidable": False})
    seeing = played(start, 4, StrongBot(7, budget=60), GREEDY)
    blind = played(start, 4, Blindfolded(StrongBot(7, budget=60)), Blindfolded(GREEDY))
    assert blind.plays == seeing.plays


def test_the_chance_of_winning_follows_the_position():
    def chance(**keys):
        return win_chance(controller_after(**{"a": red(10), "b": blue(26)} | keys).position)

    assert chance(a=red(10, wounds=1)) < chance() < chance(score={"red": 2})
    assert chance(score={"red": 2}) < chance(score={"red": 2}, round=4)
    position = controller_after(a=red(10), b=blue(26, wounds=1)).position
    assert win_chance(position, Side.RED) + win_chance(position, Side.BLUE) == pytest.approx(1)


def test_a_game_is_charted_from_its_start_to_its_result():
    timeline = Timeline(played(opening(), 2, RANDOM(2), GREEDY))
    chart = win_chances(timeline)
    assert chart[0][0] == 0 and chart[-1] == (timeline.end, 0) and 0.1 < chart[0][1] < 0.9
