"""Fits the networks to self-play by temporal differences, and the chance of winning to results."""

import numpy as np

from game.analysis.bots.learned.network import Network, Networks
from game.analysis.bots.learned.stakes import PointsAtStake
from tests.benchmarks.training.self_play import KINDS

FEATURES = 56, 32, 30
HIDDEN = 48, 32, 20
DOUBTS = 18
TRACE = 0.7
"""TD(lambda)'s lambda: how much of a step's target comes from the steps after the next."""
LUCK = 0.85
"""How much of the measured luck is taken off a target. The measure has its own error."""
BATCH = 512
RATE, DECAY = 2e-2, 0.6
"""Adam's first step size, and its weight decay."""
MOMENTUM, SMOOTHING = 0.9, 0.999


def untrained():
    """Networks that leave the plain count as it is."""
    chance, stakes = np.random.default_rng(0), len(PointsAtStake._fields)
    networks = (
        Network(
            _floats(chance.normal(0, n**-0.5, (n, hidden))), _floats(np.zeros((hidden, stakes)))
        )
        for n, hidden in zip(FEATURES, HIDDEN, strict=True)
    )
    return Networks(*networks, _floats(np.full(DOUBTS, 0.1)))


def _floats(array):
    return array.astype(np.float32)


class Batch:
    """Some steps, with the things that are in them."""

    def __init__(self, examples, starts, steps):
        self.steps = steps
        self.count, self.stakes = examples["count"][steps], examples["stakes"][steps]
        self.things = []
        for kind in KINDS:
            counts = examples[f"{kind}_count"][steps]
            step_of = np.repeat(np.arange(len(steps)), counts)
            rows = (
                np.arange(len(step_of)) + (starts[kind][steps] - counts.cumsum() + counts)[step_of]
            )
            stakes = _floats(examples[f"{kind}_sign"][rows, None] * self.stakes[step_of])
            self.things.append((_floats(examples[kind][rows]), step_of, stakes))

    def values(self, networks):
        """What LearnedEvaluator gives each step, and the hidden units on the way."""
        values, hiddens = self.count, []
        for network, (features, step_of, stakes) in zip(networks[:3], self.things, strict=True):
            hiddens.append(network.hidden(features))
            each = np.einsum("ij,ij->i", hiddens[-1] @ network.outer, stakes)
            values = values + np.bincount(step_of, each, len(values))
        return values, hiddens

    def slopes(self, networks, targets, weights):
        """The gradient of half the weighted squared error, in the order of `parameters`."""
        values, hiddens = self.values(networks)
        errors, slopes = _floats((values - targets) * weights), []
        for network, things, hidden in zip(networks[:3], self.things, hiddens, strict=True):
            features, step_of, stakes = things
            outputs = errors[step_of, None] * stakes
            slopes += [features.T @ (outputs @ network.outer.T * (hidden > 0)), hidden.T @ outputs]
        return slopes


def parameters(networks):
    """The arrays that the value depends on."""
    return [array for network in networks[:3] for array in network]


def batches(examples):
    """Every step once, in a fixed random order."""
    counts = {kind: examples[f"{kind}_count"] for kind in KINDS}
    starts = {kind: each.cumsum() - each for kind, each in counts.items()}
    order = np.random.default_rng(0).permutation(len(examples["count"]))
    return [Batch(examples, starts, order[n : n + BATCH]) for n in range(0, len(order), BATCH)]


def values_of(networks, all_batches):
    """Each step's value, in the order played."""
    values = np.empty(sum(len(batch.steps) for batch in all_batches))
    for batch in all_batches:
        values[batch.steps] = batch.values(networks)[0]
    return values


def targets_of(values, examples, trace):
    """What each step led to, without its luck. What followed a random turn says nothing of it."""
    targets, following = np.empty(len(values)), 0.0
    columns = values, examples["explored"], examples["last"], examples["margin"], examples["luck"]
    steps = list(zip(*(column.tolist() for column in columns), strict=True))
    for step in reversed(range(len(steps))):
        value, explored, last, margin, luck = steps[step]
        outcome = (margin if last else following) - LUCK * luck
        targets[step] = target = value if explored else outcome
        following = value + trace * (target - value)
    return targets


def fitted(examples, epochs, trace=TRACE):
    """New networks. The first targets are the games' results, and later ones lean on the fit."""
    # Gradient descent goes far better on features that average nothing. The first is the constant.
    centres = [_floats(np.append(0, examples[kind][:, 1:].mean(0, np.float64))) for kind in KINDS]
    centred = {kind: examples[kind] - centre for kind, centre in zip(KINDS, centres, strict=True)}
    networks, all_batches = untrained(), batches(examples | centred)
    chance = np.random.default_rng(0)
    weights = ~examples["explored"] / examples["scale"] ** 2
    arrays, step = parameters(networks), 0
    means, squares = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    for epoch in range(epochs):
        now = max(trace, 1 - (epoch + 1) * 3 * (1 - trace) / epochs)
        targets = targets_of(values_of(networks, all_batches), examples, now)
        for number in chance.permutation(len(all_batches)):
            batch, step = all_batches[number], step + 1
            rate = RATE * (1 - step / (epochs * len(all_batches)))
            slopes = batch.slopes(networks, targets[batch.steps], weights[batch.steps])
            for array, slope, mean, square in zip(arrays, slopes, means, squares, strict=True):
                mean += (1 - MOMENTUM) * (slope - mean)
                square += max(1 - SMOOTHING, 1 / step) * (slope**2 - square)
                array -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * array)
    doubt = _doubt(values_of(networks, all_batches), examples)
    for network, centre in zip(networks[:3], centres, strict=True):
        network.inner[0] -= centre @ network.inner
    return networks._replace(doubt=doubt)


def _doubt(values, examples):
    """The variances with which the values best predict who won."""
    from scipy.optimize import minimize  # The tests use this file, and do not install scipy.

    won, doubts = (1 + np.sign(examples["margin"])) / 2, examples["doubts"]

    def surprise(logs):
        variance = doubts @ np.exp(logs)
        odds = values / np.sqrt(variance)
        errors = (1 + np.tanh(odds / 2)) / 2 - won
        slopes = (-errors * odds / variance / 2) @ doubts * np.exp(logs)
        return np.sum(np.logaddexp(0, odds) - won * odds), slopes

    bounds = [(-6, 3)] * DOUBTS
    return _floats(np.exp(minimize(surprise, np.full(DOUBTS, -2.0), jac=True, bounds=bounds).x))


def unexplained(networks, examples):
    """The root mean square by which some networks miss the margins of some games."""
    misses = values_of(networks, batches(examples)) - examples["margin"]
    return float(np.sqrt(np.mean(misses**2)))
