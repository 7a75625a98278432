"""A position as the networks see it: numbers near 0 to 1 for each miniature, point and side.

Each thing is described as its own side sees it, so Red and Blue are judged alike. Nothing here
names a mission, a map or a skill. After any change, train the networks again.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.analysis.bots.candidates import longest_range
from game.analysis.bots.control import ControlForecast
from game.analysis.bots.escape_values import forecast_escape, inches_beyond
from game.analysis.bots.evaluator import Evaluator
from game.analysis.bots.learned.exposure import Exposure, Pairs
from game.analysis.bots.learned.network import Floats
from game.analysis.bots.terrain_estimate import Numbers, Spots
from game.analysis.bots.token_values import ramp
from game.rules.goals import Escape
from game.rules.missions import mission_of
from game.rules.profile import Use

SIDE_SIGNS = np.array([1.0, -1.0])
_USUAL_WARBAND, _USUAL_WOUNDS, _USUAL_BLOW = 7, 6, 3


class Things(NamedTuple):
    """Some things of one kind, in each variation."""

    features: Floats
    """By variation, thing and feature."""
    sign: Numbers
    """1 for Red's, -1 for Blue's and 0 for one that has fallen or is leaving."""


class Features(NamedTuple):
    """The things of each kind. A Control Point is there twice, once for each side."""

    miniatures: Things
    control_points: Things
    sides: Things
    exposure: Exposure


class Placing(NamedTuple):
    """How each miniature stands to the goal of its mission, whichever that is."""

    at_goal: Numbers
    """1 on a Control Point, or with the token."""
    leaving: Numbers | float
    """1 if it will be off the table when the turn ends."""
    features: list[ArrayLike]


class FeatureReader:
    """Describes the variations of one position. `next_up` is the sign of the side to move."""

    def __init__(self, evaluator: Evaluator, next_up: float) -> None:
        self._evaluator, self._next_up = evaluator, next_up
        position, fighters = evaluator.position, evaluator.fighters
        ranges = np.array([longest_range(position, who) for who in evaluator.column])
        self._pairs = Pairs(evaluator, ranges)
        self._side_of = (fighters.sign < 0).astype(np.intp)
        standing = [position[who] for who in evaluator.column]
        enemies = np.maximum(fighters.sides.sum(1), 1)[1 - self._side_of]
        self._time = [1, evaluator.rounds_after == 0, min(evaluator.rounds_after, 6) / 3]
        slots, score = mission_of(position.state).track, position.state.score
        filled = np.array([[score.red, score.blue]]) / slots if slots else np.zeros((1, 2))
        self._track = [slots > 0, filled, filled[:, ::-1]]
        """Where the score is a track, it has ends beyond which nothing counts."""
        self._lasting: list[ArrayLike] = [
            *self._time,
            position.hooks.health_track.marked,
            len(evaluator.terrain.points) / 5,
            np.array([m.at is None for m in standing]),
            np.array([min(len(m.profile.skills), 4) / 3 for m in standing]),
            np.minimum(fighters.power, 3),
            fighters.ranged,
            np.minimum(ranges, 30) / 15,
            np.minimum(fighters.stride, 20) / 10,
            np.minimum(fighters.reach, 30) / 15,
            fighters.blows[1].sum(1) / enemies / _USUAL_BLOW,
            fighters.blows[0].sum(0) / enemies / _USUAL_BLOW,
        ]
        casts = [sum(skill.use is Use.ACTION for skill in m.profile.skills) for m in standing]
        self._casts = np.sqrt(np.minimum(casts, 2))

    def read(self, at: Spots, left: Numbers, fresh: Numbers, control: ControlForecast) -> Features:
        """Each array has a row for each variation, or one row for all."""
        fighters, rows = self._evaluator.fighters, max(len(at), len(left), len(fresh))
        wounds, up = np.minimum(left * self._evaluator.unit, 24), np.sign(left)
        placing = self._placing(at, left, fresh, control)
        exposure = self._pairs.exposure(
            at, *(each.astype(np.float32) for each in (wounds, fresh, placing.at_goal))
        )
        to_act = fresh @ fighters.sides.T / _USUAL_WARBAND
        # Nobody moves next once all have acted.
        next_up = self._next_up * np.sign(to_act.sum(1, keepdims=True)) * SIDE_SIGNS
        # The side with more to act has the last word, or with as many, the one that is not next.
        last_word = np.tanh((to_act - to_act[:, ::-1]) * _USUAL_WARBAND - next_up / 2)
        miniatures: list[ArrayLike] = [
            *self._lasting,
            *placing.features,
            *_of_miniature(wounds, fresh, exposure),
            next_up[:, self._side_of],
            next_up[:, self._side_of] * fresh,
            last_word[:, self._side_of],
            to_act[:, self._side_of],
            to_act[:, 1 - self._side_of],
            self._casts,
            self._casts * fresh,
        ]
        of_turn = [*self._time, next_up, last_word, to_act, to_act[:, ::-1]]
        sides = [*of_turn, *self._track, *self._of_sides(wounds, exposure, placing, control)]
        points = [
            *(each[:, :, None] if isinstance(each, np.ndarray) else each for each in of_turn),
            *self._of_control_points(wounds, fresh, exposure, control),
        ]
        count = control.held.shape[1]
        staying = up * (1 - placing.leaving)
        return Features(
            Things(_stacked(miniatures, rows, len(fighters.sign)), staying * fighters.sign),
            Things(_stacked(points, rows, 2, count), SIDE_SIGNS.repeat(count)[None]),
            Things(_stacked(sides, rows, 2), SIDE_SIGNS[None]),
            exposure,
        )

    def _placing(
        self, at: Spots, left: Numbers, fresh: Numbers, control: ControlForecast
    ) -> Placing:
        on, by_points = self._by_control_points(control)
        bears, by_token = self._by_token(at, left, fresh)
        leaving, by_exit = self._by_exit(at, left, fresh)
        at_goal = np.maximum(on, bears)
        return Placing(at_goal, leaving, [at_goal, *by_points, *by_token, *by_exit])

    def _by_control_points(self, control: ControlForecast) -> tuple[Numbers, list[ArrayLike]]:
        fighters = self._evaluator.fighters
        if not control.held.shape[1]:
            return np.zeros((1, len(fighters.sign))), [0] * 4
        reaches = ramp(fighters.move[:, None] - control.walk, 3)
        near = _closeness(control.walk, fighters.stride[:, None])
        to_win = (1 - control.held[:, None] * fighters.sign[:, None]) / 2
        in_doubt = 1 - np.abs(control.later[:, None])
        features: list[ArrayLike] = [
            near.max(2),
            (near * in_doubt).sum(2) / 2,
            (reaches * to_win).max(2),
            (control.on * to_win).sum(2),
        ]
        return control.on.any(2).astype(float), features

    def _by_token(
        self, at: Spots, left: Numbers, fresh: Numbers
    ) -> tuple[Numbers | float, list[ArrayLike]]:
        if not self._evaluator.goals.tokens:
            return 0.0, [0] * 5
        token, fighters = self._evaluator.goals.tokens[0], self._evaluator.fighters
        bears, spot = token.whereabouts(*np.broadcast_arrays(at, left, fresh))
        from_token = np.abs(at - spot[:, None]) - fighters.radius
        outside = np.abs(at - complex(*token.goal.centre)) - fighters.radius - token.goal.radius
        return bears.astype(float), [
            (bears @ fighters.sign)[:, None] * fighters.sign,
            _closeness(from_token, 3),
            ramp(fighters.reach - from_token, 8),
            bears * (outside <= 0),
            _closeness(outside + token.goal.radius, token.goal.radius),
        ]

    def _by_exit(
        self, at: Spots, left: Numbers, fresh: Numbers
    ) -> tuple[Numbers | float, list[ArrayLike]]:
        evaluator, fighters = self._evaluator, self._evaluator.fighters
        goal = next((goal for goal in evaluator.goals.goals if isinstance(goal, Escape)), None)
        if goal is None:
            return 0.0, [0] * 6
        at, left, fresh = np.broadcast_arrays(at, left, fresh)
        escape = forecast_escape(goal, evaluator.position.state, fighters, at, left, fresh)
        of_runners = np.zeros((5, *at.shape))
        of_runners[:, :, fighters.of_side[goal.side]] = np.broadcast_arrays(
            1, escape.chance, np.tanh(escape.moves / 2), np.tanh(escape.spare), escape.guards / 3
        )
        return np.floor(of_runners[1]), [*of_runners, _closeness(inches_beyond(goal, at), 12)]

    def _of_control_points(
        self, wounds: Numbers, fresh: Numbers, exposure: Exposure, control: ControlForecast
    ) -> list[ArrayLike]:
        sides = self._evaluator.fighters.sides

        def of_those_on(each: Numbers | Floats) -> Numbers:
            return np.asarray(sides @ (control.on * each[:, :, None]))

        reaches = ramp(self._evaluator.fighters.move[:, None] - control.walk, 2) * ~control.on
        may_come = reaches * fresh[:, :, None]
        could_bring = sides @ (may_come * wounds[:, :, None])
        in_a_round = control.present + sides @ (reaches * wounds[:, :, None])
        lead = control.present - control.present[:, ::-1]
        each_side = [
            np.tanh(sides @ may_come / 2),
            np.tanh((lead + could_bring) / 4),
            np.tanh(in_a_round / 20),
            np.tanh(control.present / 10),
            control.comes,
            control.comes * np.minimum(control.brings, 16) / _USUAL_WOUNDS,
            np.tanh(control.pull / 15),
            np.tanh(of_those_on(exposure.danger) / _USUAL_WOUNDS),
            np.tanh(of_those_on(exposure.danger_later) / _USUAL_WOUNDS),
            np.tanh(of_those_on(fresh)),
        ]
        owners = control.owner, control.held, control.later
        return [
            *(each[:, None] * SIDE_SIGNS[:, None] for each in owners),
            np.tanh(lead / 4),
            np.tanh((lead + could_bring - could_bring[:, ::-1]) / 6),
            *each_side,
            *(each[:, ::-1] for each in each_side),
        ]

    def _of_sides(
        self, wounds: Numbers, exposure: Exposure, placing: Placing, control: ControlForecast
    ) -> list[ArrayLike]:
        fighters = self._evaluator.fighters

        def best(each: Floats) -> Numbers:
            return np.asarray((each[:, None] * fighters.sides).max(2))

        each_side = [
            np.sign(wounds) * fighters.power @ fighters.sides.T / _USUAL_WARBAND,
            np.sign(wounds) @ fighters.sides.T / _USUAL_WARBAND,
            wounds @ fighters.sides.T / (_USUAL_WARBAND * _USUAL_WOUNDS),
            placing.at_goal * np.sign(wounds) @ fighters.sides.T / 3,
            best(exposure.blow) / _USUAL_BLOW,
            best(exposure.blow_at_goal) / _USUAL_BLOW,
            best(exposure.felling),
            best(exposure.charge),
            best(exposure.charge_later),
        ]
        return [
            control.held.sum(1, keepdims=True) * SIDE_SIGNS / 3,
            control.later.sum(1, keepdims=True) * SIDE_SIGNS / 3,
            *each_side,
            *(each[:, ::-1] for each in each_side),
        ]


def _of_miniature(wounds: Numbers, fresh: Numbers, exposure: Exposure) -> list[ArrayLike]:
    frailty = 2 / (1 + wounds)
    return [
        fresh,
        wounds / (2 * _USUAL_WOUNDS),
        frailty,
        exposure.engaged,
        np.tanh(exposure.targets / 2),
        exposure.blow / _USUAL_BLOW,
        exposure.felling,
        exposure.blow_at_goal / _USUAL_BLOW,
        exposure.charge,
        np.tanh(exposure.danger / _USUAL_BLOW),
        np.tanh(exposure.worst_danger * frailty / 2),
        exposure.charged,
        exposure.charged * fresh,
        exposure.blow_later / _USUAL_BLOW,
        exposure.charge_later,
        np.tanh(exposure.danger_later / _USUAL_BLOW),
        np.tanh(exposure.charged_later),
        np.tanh(exposure.comrades / 2),
        np.tanh(exposure.enemies / 3),
    ]


def _closeness(inches: Numbers, half: Numbers | float) -> Numbers:
    """1 at no distance, and a half at `half`."""
    return np.asarray(1 / (1 + (inches / half) ** 2))


def _stacked(features: list[ArrayLike], rows: int, *things: int) -> Floats:
    stacked = np.empty((len(features), rows, *things), np.float32)
    for number, feature in enumerate(features):
        stacked[number] = feature
    return stacked.reshape(len(features), rows, -1).transpose(1, 2, 0)
