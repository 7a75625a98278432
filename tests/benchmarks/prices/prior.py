"""What the weights are taken to be before any game, and how the fit lays them out.

The fit moves a *guess*: the logarithm of each weight, and then one number for each step of each
curve. That is the logarithm of the step's rise in logarithms, so that no guess makes a curve fall.
"""

import numpy as np
from msgspec.structs import asdict

from game.content.pricing.curve import Curve
from game.content.pricing.weights import Curves, PriceWeights

_WOUNDS = 1, 2, 3, 4, 6, 8, 11, 16, 24
_GUARD = 1, 2, 3, 3.8, 5, 7, 11
_MOVE = 0, 4, 6, 7, 8, 9, 10, 12, 15, 22
PRIOR = PriceWeights(
    trooper=60,
    ground=0.6,
    shots=0.45,
    bulk=0.07,
    spent_attacks=0.15,
    spent_dodges=1.0,
    hurry=0.3,
    footing=0.45,
    flying=1.3,
    casting=0.25,
    wound=12,
    retort=12,
    striking=12,
    harrying=3,
    healing=8,
    soul=12,
    soul_cost=50,
    score=45,
    activation=0.45,
    movement=0.7,
    as_action=1,
    as_reaction=1,
    on_itself=0.9,
    on_an_ally=0.8,
    on_others=0.8,
    curves=Curves(
        melee_wounds=Curve(_WOUNDS, (0.45, 0.6, 0.7, 0.8, 1, 1.2, 1.4, 1.8, 2.4)),
        melee_guard=Curve(_GUARD, (0.6, 0.8, 0.9, 1, 1.1, 1.25, 1.5)),
        melee_move=Curve(_MOVE, (0.2, 0.4, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4)),
        melee_attack=Curve(
            (0, 1.5, 2.5, 3.3, 4.2, 5.5, 7.5, 10, 13), (0.65, 0.8, 0.9, 0.95, 1, 1.1, 1.2, 1.3, 1.4)
        ),
        ground_wounds=Curve(_WOUNDS, (0.35, 0.5, 0.6, 0.75, 1, 1.25, 1.6, 2.2, 3)),
        ground_guard=Curve(_GUARD, (0.6, 0.8, 0.9, 1, 1.1, 1.3, 1.6)),
        ground_move=Curve(_MOVE, (0.05, 0.15, 0.5, 0.65, 0.8, 1, 1.1, 1.3, 1.4, 1.6)),
        shot_attack=Curve(
            (0, 2, 3, 4, 4.7, 5.4, 6.5, 8, 11, 16),
            (0.15, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2.2, 3.4, 4.5),
        ),
        shot_range=Curve((0, 4, 8, 12, 16, 24, 36), (0.2, 0.45, 0.75, 1, 1.2, 1.4, 1.55)),
        shot_move=Curve(_MOVE, (0.5, 0.75, 0.85, 0.9, 0.95, 1, 1.03, 1.06, 1.1, 1.15)),
        size=Curve(
            (0, 0.2, 0.4, 0.6, 0.8, 1, 1.3, 1.8, 2.6),
            (0.04, 0.1, 0.3, 0.55, 0.8, 1, 1.35, 1.9, 2.8),
        ),
    ),
)
"""Round figures. A weight stays near its own until the games say otherwise."""
WEIGHT_NAMES = [name for name in asdict(PRIOR) if name != "curves"]
SPREAD = 0.5
"""Of each number of a guess."""
SPREAD_OF_BEND = 0.5
"""Of the difference between a curve's neighbouring steps, which keeps it smooth."""
SKILL_WEIGHTS = {"wound", "retort", "striking", "healing", "soul", "score", "activation"}
SKILL_WEIGHTS |= {"movement", "on_itself", "on_an_ally", "on_others", "footing", "flying"}
SKILL_SPREAD_BELOW = 0.3
"""These fall less readily than they rise, since a player would seek out a skill that is cheap."""


def guess_of(weights):
    """Some weights as a guess."""
    steps = (np.log(np.diff(np.log(curve.gives))) for curve in asdict(weights.curves).values())
    return np.concatenate([np.log([getattr(weights, name) for name in WEIGHT_NAMES]), *steps])


def weights_of(guess, digits=17):
    """A guess as weights, to so many digits. Each curve gives 1 where its prior does."""

    def rounded(logarithms):
        return tuple(float(f"{each:.{digits}g}") for each in np.exp(logarithms))

    singles, by_curve = _parts(guess)
    curves = {}
    for (name, prior), steps in zip(asdict(PRIOR.curves).items(), by_curve, strict=True):
        heights = np.concatenate([[0], np.cumsum(np.exp(steps))])
        curves[name] = Curve(prior.at, rounded(heights - heights[prior.gives.index(1)]))
    named = dict(zip(WEIGHT_NAMES, rounded(singles), strict=True))
    return PriceWeights(**named, curves=Curves(**curves))


def surprises(guess):
    """How far a guess is from the prior in each respect, in standard deviations."""
    singles, by_curve = _parts(guess - guess_of(PRIOR))
    spreads = [
        SKILL_SPREAD_BELOW if name in SKILL_WEIGHTS and change < 0 else SPREAD
        for name, change in zip(WEIGHT_NAMES, singles, strict=True)
    ]
    steps = (each / (2 * SPREAD) for each in by_curve)  # The bends hold them too.
    bends = (np.diff(each) / SPREAD_OF_BEND for each in by_curve)
    return np.concatenate([singles / spreads, *steps, *bends])


def as_toml(weights):
    """Each curve as two rows, so that it reads as a table."""
    lines = [f"{name} = {getattr(weights, name)}" for name in WEIGHT_NAMES]
    for name, curve in asdict(weights.curves).items():
        lines += ["", f"[curves.{name}]"]
        for key, row in asdict(curve).items():
            lines.append(f"{key:5} = [{', '.join(f'{each:7g}' for each in row)}]")
    return "\n".join(lines) + "\n"


def _parts(guess):
    sizes = [len(WEIGHT_NAMES), *(len(curve.at) - 1 for curve in asdict(PRIOR.curves).values())]
    singles, *by_curve = np.split(guess, np.cumsum(sizes)[:-1])
    return singles, by_curve
