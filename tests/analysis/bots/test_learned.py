"""The learned evaluation, and the program that trains it."""

from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from game.analysis.bots.evaluator import plain_evaluator
from game.analysis.bots.learned.evaluator import trained_judge
from game.analysis.bots.learned.network import networks_from, networks_text, trained_networks
from game.rules.modules import position_of
from game.rules.sides import Side, Tally
from game.rules.state import Phase
from tests.analysis.bots.games import opening
from tests.benchmarks.training import fitting
from tests.benchmarks.training.self_play import examples, play

JUDGE = trained_judge(for_play=False)


@cache
def game():
    return play(opening(), 3, dict.fromkeys(Side, plain_evaluator))


def value(state):
    return JUDGE.as_it_stands(position_of(state)).value(Side.RED)


def test_red_and_blue_are_judged_alike():
    for state in [s for s in game().states if s.phase is Phase.TURN][::4]:
        swapped = replace(
            state.having(*(replace(m, side=m.side.other) for m in state.miniatures.values())),
            owners=tuple(owner and owner.other for owner in state.owners),
            turn=state.turn.other,
            souls=Tally(state.souls.blue, state.souls.red),
            score=Tally(state.score.blue, state.score.red),
        )
        assert value(swapped) == pytest.approx(-value(state), abs=1e-3)


def test_a_variation_is_worth_what_its_position_is():
    state = next(s for s in game().states if s.round == 2 and s.phase is Phase.TURN)
    mover, evaluator = state.aggressive(state.turn)[0], JUDGE(position_of(state))
    variations = evaluator.variations(2)
    variations.at[1, evaluator.column[mover.id]] = 12 + 12j
    moved = evaluator.of(position_of(state.changing(mover.id, at=(12, 12))))
    expected = [evaluator.value(Side.RED), moved.value(Side.RED)]
    assert evaluator.values(variations, Side.RED) == pytest.approx(expected, abs=1e-3)


def test_no_variations_have_no_values():
    evaluator = JUDGE(position_of(opening()))
    assert evaluator.values(evaluator.variations(0), Side.RED).shape == (0,)


def test_training_fits_the_value_that_the_game_uses():
    networks = trained_networks()
    learned = fitting.values_of(networks, fitting.batches(examples([game()], networks)))
    used = [value(state) for state in game().states if not state.wiped_out]
    assert learned == pytest.approx(used, abs=0.02)


def test_the_slopes_are_those_of_the_error():
    networks = networks_from(networks_text(trained_networks()))
    (batch,) = fitting.batches(examples([game()], networks))
    ones = np.ones(len(batch.steps))
    slopes = batch.slopes(networks, ones, ones)
    for array, slope in zip(fitting.parameters(networks), slopes, strict=True):
        steepest, errors = np.unravel_index(np.abs(slope).argmax(), slope.shape), []
        for step in (1e-3, -2e-3):
            array[steepest] += step
            errors.append(((batch.values(networks)[0] - 1) ** 2).sum() / 2)
        array[steepest] += 1e-3
        assert (errors[0] - errors[1]) / 2e-3 == pytest.approx(slope[steepest], rel=0.1)


def test_a_random_turn_teaches_nothing_of_the_steps_before_it():
    steps = {
        "explored": np.array([False, True, False]),
        "last": np.array([False, False, True]),
        "margin": np.full(3, 9.0),
        "luck": np.zeros(3),
    }
    assert fitting.targets_of(np.array([1.0, 2.0, 3.0]), steps, 1.0).tolist() == [2, 2, 9]


def test_the_luck_of_a_step_is_taken_off_it_and_off_those_before_it():
    steps = {
        "explored": np.zeros(3, bool),
        "last": np.array([False, False, True]),
        "margin": np.full(3, 9.0),
        "luck": np.array([0, 4 / fitting.LUCK, 0]),
    }
    assert fitting.targets_of(np.zeros(3), steps, 1.0) == pytest.approx([5, 5, 9])
