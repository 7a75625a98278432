"""What the search adds to a one-step choice."""

from math import inf

import pytest
from msgspec.structs import replace

from game.analysis.bots import search, strong
from game.analysis.bots.combat_value import wound_costs
from game.analysis.bots.greedy import options
from game.analysis.bots.learned.evaluator import trained_judge
from game.analysis.bots.option import ScoredOption
from game.analysis.bots.rollout import PairedDice, Rollout
from game.rules.answers import Done
from game.rules.controller import Controller
from game.rules.core.charge import FleeOrHold
from game.rules.core.defence import AnswerAttack
from game.rules.core.deployment import Deployment
from game.rules.core.round import ChooseOrder
from game.rules.dice import REROLL, Dice, Throw
from game.rules.memories import Hardship
from game.rules.modules import position_of
from game.rules.sides import Side
from game.rules.state import Phase
from tests.analysis.bots.games import opening
from tests.analysis.controllers import acting, controller_after
from tests.rules.scripted import blue, effect, red, skill

JUDGE = trained_judge(for_play=True)


def test_what_a_rollout_remembers_saves_work_and_changes_no_result():
    game = acting("a", a=red(5), b=blue(16), c=blue(20, range=12), control_points=[[12, 18]])
    option = ScoredOption(0.0, (Done("a"),))
    rollout, others = Rollout(game, option, JUDGE), [Rollout(game, option, JUDGE) for _ in range(6)]
    again = [rollout.play(seed, 2) for seed in range(6)]
    afresh = [other.play(seed, 2) for seed, other in enumerate(others)]
    assert [r.points for r in again] == [r.points for r in afresh]
    assert rollout.work < sum(other.work for other in others)


def test_taking_off_the_luck_steadies_a_rollout():
    game = acting("a", a=red(15), b=blue(16, wounds=2), c=blue(30), control_points=[[16, 18]])
    attack = next(o for o in options(game.decision, judge=JUDGE) if o.answers[0].verb == "attack")
    rollout = Rollout(game, attack, JUDGE)
    results = [rollout.play(seed, 1) for seed in range(12)]
    as_rolled = [JUDGE.as_it_stands(r.end).value(Side.RED) for r in results]
    steadied = [r.points for r in results]
    assert max(steadied) - min(steadied) < (max(as_rolled) - min(as_rolled)) / 2


def test_it_searches_reactions_deployment_and_the_order_of_play(monkeypatch):
    searched, play = set(), Rollout.play

    def noting(rollout, *args):
        searched.add(type(game.decision))
        return play(rollout, *args)

    monkeypatch.setattr(Rollout, "play", noting)
    wanted = {ChooseOrder, Deployment, FleeOrHold, AnswerAttack}
    for seed in range(5):
        game = Controller(opening(), Dice(seed))
        while game.decision is not None and searched < wanted:
            budget = 5 if type(game.decision) in wanted - searched else 0
            game.answer(search.search(game, seed, budget).answers[0])
    assert searched == wanted


def test_in_a_campaign_it_spares_its_miniatures_and_the_chart_does_not():
    state = acting("a", a=red(5), c=red(7), b=blue(30), round=4).state

    def cost_of_falling(judge, hardship):
        return wound_costs(judge(position_of(replace(state, hardship=hardship))), "a")[-1]

    chart = trained_judge(for_play=False)
    assert cost_of_falling(JUDGE, Hardship()) > cost_of_falling(JUDGE, None) + 0.5
    assert cost_of_falling(chart, Hardship()) == cost_of_falling(chart, None)


def test_soul_dice_that_the_last_round_cannot_use_are_free():
    def price(round):
        game = acting("a", a=red(5), b=blue(16), souls={"red": 6}, round=round)
        return JUDGE(game.position).soul_price(Side.RED, 1)

    assert price(4) == 0 < price(3)


def test_paired_dice_repeat_a_roll_but_not_in_its_re_roll():
    position = acting("a", a=red(5), b=blue(16)).position
    first, again = (
        Throw(position, Side.RED, REROLL, 8, who="a", again=each) for each in (False, True)
    )
    dice = PairedDice(1)
    assert dice.throw(first) == dice.throw(first) != dice.throw(again)


def test_a_soul_die_is_dearer_while_a_caster_has_yet_to_act():
    def price(cost=1, **keys):
        healer = red(
            7,
            skills=[skill("Aid", effect("heal", wounds=4), aim="ally", range=3, cost=cost)],
            **keys,
        )
        game = acting("a", a=red(5), c=healer, b=blue(16), souls={"red": 1})
        return JUDGE(game.position).soul_price(Side.RED, 1)

    assert price() > 1.5 * price(mode="defensive")
    assert price(cost=2) == price(mode="defensive")


def test_once_it_has_activated_a_caster_it_moves_into_range_to_cast():
    healer = red(4, skills=[skill("Aid", effect("heal", wounds=5), aim="ally", range=3)])
    hurt = red(4, 28, wounds=6, wounds_left=1, mode="defensive")
    keys = {"souls": {"red": 3}, "control_points": [[34, 18]], "reserves": False}
    game = controller_after(a=healer, b=hurt, c=blue(34), **keys)
    bot = strong.StrongBot(1, budget=0)
    while game.state.turn is Side.RED:
        game.answer(game.decision.forced or bot.choose(game))
    assert game.state["b"].wounds == 6


@pytest.mark.parametrize(("a_side", "to_the_end"), [(2, True), (4, False)])
def test_it_plays_out_the_round_only_when_few_have_yet_to_act(monkeypatch, a_side, to_the_end):
    ends, play = [], Rollout.play

    def noting(rollout, *args):
        result = play(rollout, *args)
        ends.append(result.end.state.phase)
        return result

    monkeypatch.setattr(Rollout, "play", noting)
    reds = {f"r{n}": red(2, 6 * n + 6) for n in range(a_side)}
    blues = {f"b{n}": blue(34, 6 * n + 6) for n in range(a_side)}
    keys = {"control_points": [[18, 12], [18, 24]], "reserves": False}
    search.search(controller_after(**reds, **blues, **keys), 1, budget=5)
    assert set(ends) == {Phase.ROUND_END if to_the_end else Phase.TURN}


def test_a_missed_killing_blow_is_not_rated_far_above_one_that_wins():
    keys = {"mission": "last-stand", "round": 3, "reserves": False}
    game = acting("a", a=red(15), c=red(17), d=red(16, 19), b=blue(16, wounds=5), **keys)
    attack = next(o for o in options(game.decision, judge=JUDGE) if o.answers[0].verb == "attack")
    results = [Rollout(game, attack, JUDGE).play(seed, inf) for seed in range(12)]
    as_rolled = [JUDGE.as_it_stands(result.end).value(Side.RED) for result in results]
    assert {result.end["b"].standing for result in results} == {True, False}
    assert max(result.points for result in results) < max(as_rolled) + 2


def test_a_search_to_the_end_of_the_round_gets_there_though_a_side_passes(monkeypatch):
    phases, play = set(), Rollout.play

    def noting(rollout, *args):
        result = play(rollout, *args)
        phases.add(result.end.state.phase)
        return result

    monkeypatch.setattr(Rollout, "play", noting)
    blues = {f"b{n}": blue(30, 6 * n + 3) for n in range(4)}
    keys = {"control_points": [[12, 14], [12, 22]], "reserves": False}
    search.search(acting("a", a=red(5), **keys, **blues), seed=1)
    assert phases and Phase.TURN not in phases


@pytest.mark.parametrize(("a_side", "counts"), [(2, True), (3, False)])
def test_a_win_counts_only_if_every_rollout_reaches_the_end(a_side, counts):
    reds = {f"r{n}": red(15, 6 * n + 6) for n in range(a_side)}
    blues = {f"b{n}": blue(16, 6 * n + 6) for n in range(a_side)}
    game = controller_after(**reds, **blues, control_points=[[16, 6]], round=4, reserves=False)
    option = search.best_options(game.decision)[0]
    contender = search.Contender(game, option, Rollout(game, option, JUDGE))
    for dice in range(6):
        contender.sample(dice, inf)
    assert any(contender.wins) == counts
