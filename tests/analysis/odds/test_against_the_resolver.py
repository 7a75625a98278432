"""The odds must equal what the controller does, over every face of every die."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

import pytest

from game.analysis.odds import forecast
from game.content.script import parse_line
from game.rules.answers import Faces
from game.rules.core.turn import ChooseMiniature
from game.rules.dice import Dice, Throw
from game.rules.ids import Rule
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import FF, WITHDRAWAL, blue, effect, red, skill

SMALL = {"aggressive": "2/4+", "defensive": "1/5+", "wounds": 2}
ARCHER = SMALL | {"range": 12, "aggressive": "3/4+"}
TINY = {"aggressive": "1/4+", "defensive": "1/5+"}
SOULS = {"red": 2, "blue": 2}


def every_ending(game, answer, reply=lambda decision: decision.only_offer):
    """Each position in which the step can end, with its chance."""
    pending = [(game, answer, Fraction(1))]
    while pending:
        game, answer, chance = pending.pop()
        start = game.moment[0]
        game = game.fork(Dice(None), pause=lambda state, start=start: state is not start)
        game.answer(answer)
        decision = game.decision
        if isinstance(decision, Throw) and decision.rule is not Rule.ROUND_INITIATIVE:
            rolls = list(product(range(1, decision.sides + 1), repeat=decision.count))
            pending += [(game, Faces(decision.side, roll), chance / len(rolls)) for roll in rolls]
        elif decision is not None and (following := reply(decision)) is not None:
            pending.append((game, following, chance))
        else:
            yield game.position, chance


def assert_agrees(game, line, reply=lambda decision: decision.only_offer, against=None):
    answer = parse_line(line, game.state.miniatures)
    odds = forecast(game.decision, answer)
    odds = odds if against is None else odds.replies[against]
    seen = defaultdict(Counter)
    for position, chance in every_ending(game, answer, reply):
        for who, m in position.state.miniatures.items():
            seen[who][position.hooks.wounds_left(m), m.status] += chance
    assert odds.risks
    for who, fates in seen.items():
        if who not in odds.risks:
            assert len(fates) == 1
            continue
        shown = Counter()
        for fate, chance in odds.risks[who].fates.items():
            shown[fate.left, fate.status] += chance
        assert shown == fates, who


def reaction(*effects):
    return {"skills": [skill("Trick", *effects, use="reaction")]}


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("b dodge", {}),
        ("b dodge ensoul", {}),
        ("b strike-back", {}),
        ("b strike-back ensoul", {}),
        ("b cast trick", reaction(effect("evade", bonuses=1))),
        (
            "b cast trick ensoul",
            reaction(effect("counter", bonuses=0), effect("ward", successes=1)),
        ),
        ("b cast trick", reaction(effect("ward", successes=2), effect("retort", wounds=1))),
    ],
)
def test_each_answer_in_melee(line, keys):
    pair = {"a": red(10, **SMALL), "b": blue(11, **SMALL, **keys)}
    assert_agrees(controller_after("a attack b", souls=SOULS, **pair), line)


@pytest.mark.parametrize("line", ["b dodge", "b return-fire", "b return-fire ensoul"])
def test_each_answer_to_a_shot_through_a_screen(line):
    keys = {"a": red(5, **ARCHER), "b": blue(15, **ARCHER | {"aggressive": "2/4+"})}
    game = controller_after("a shoot b", souls=SOULS, screen=blue(10, wounds=2), **keys)
    assert_agrees(game, line)


def test_stand_and_shoot():
    keys = {"a": red(5, **SMALL), "b": blue(10, **ARCHER | {"aggressive": "2/4+"})}
    assert_agrees(
        controller_after("a charge b", dice=[6], souls=SOULS, **keys), "b stand-and-shoot"
    )


def test_injury_incapacity_and_death():
    frail = TINY | {"vitality": 1, "memories": [{"name": "block", "aimline": 3}]}
    pair = {"a": red(10, **TINY, vitality=3), "b": blue(11, **frail)}
    game = controller_after("a attack b", modules=FF, **pair)
    assert_agrees(game, "b dodge")
    assert 0 < forecast(game.decision, game.decision.offers[0]).risks["b"].dies < 1


@pytest.mark.parametrize("kind", ["strike", "control"])
def test_a_skill_attack(kind):
    caster = TINY | {"skills": [skill("Hex", effect(kind), aim="enemy", range=9)]}
    game = acting("a", a=red(10, **caster), b=blue(15, **TINY), souls={"red": 1}, modules=FF)
    assert_agrees(game, "a cast hex b")


def choosing(line):
    """Gives the line wherever it is legal, and otherwise declines or does what it must."""

    def reply(decision):
        if isinstance(decision, ChooseMiniature):
            return None
        answer = parse_line(line, decision.position.state.miniatures)
        return answer if decision.allows(answer) else decision.decline or decision.only_offer

    return reply


@pytest.mark.parametrize("reply", ["b dodge", "b strike-back"])
def test_a_charge_that_may_fall_short(reply):
    game = acting("a", a=red(5, **SMALL), b=blue(19.5, **SMALL))
    assert_agrees(game, "a charge b", choosing(reply), parse_line(reply, ["b"]))


@pytest.mark.parametrize("line", ["b ambush", "c reaction-shot"])
def test_the_reactions_to_a_move(line):
    keys = {"a": red(5, **TINY), "b": blue(10, 20, **TINY), "c": blue(20, **ARCHER)}
    game = controller_after("a move 14,18", **keys)
    assert_agrees(game, line, choosing("a dodge"), parse_line("a dodge", ["a"]))


@pytest.mark.parametrize("line", ["a flee-melee", "a fall-back b"])
def test_the_free_attacks_of_a_withdrawal(line):
    keys = {"a": red(10, **TINY, wounds=4), "b": blue(11, **TINY)}
    game = controller_after(modules=WITHDRAWAL, start="round", **keys)
    assert_agrees(game, line)


def test_a_second_free_attack_meets_what_the_first_has_left():
    memories = [{"name": "block", "aimline": 3}]
    leaver = red(10, **TINY, vitality=3, memories=memories)
    keys = {"a": leaver, "b": blue(11, **TINY), "c": blue(10, 19, **TINY)}
    game = controller_after(modules=WITHDRAWAL + FF, start="round", **keys)
    odds = forecast(game.decision, parse_line("a fall-back b", keys))
    assert [blow.attack.who for blow in odds.exchanges] == ["b", "c"]
    without = controller_after(
        modules=WITHDRAWAL + FF, start="round", **keys | {"a": red(10, **TINY, vitality=3)}
    )
    unblocked = forecast(without.decision, parse_line("a fall-back b", keys))
    assert odds.risks["a"].wounds == unblocked.risks["a"].wounds
    assert 0 < odds.risks["a"].mean < unblocked.risks["a"].mean


def test_two_free_attacks():
    keys = {
        "a": red(10, **TINY, wounds=2, range=6),
        "b": blue(11, **TINY),
        "c": blue(10, 19, **TINY),
    }
    assert_agrees(controller_after(modules=WITHDRAWAL, start="round", **keys), "a fall-back b")
