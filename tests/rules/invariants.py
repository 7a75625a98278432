"""What must hold after every event, measured afresh with plain geometry."""

from functools import cache
from itertools import pairwise
from math import dist

import shapely

from game.rules.events.combat import Attacked, Weapon
from game.rules.events.movement import ChargeDeclared, Fled, Moved, MoveDeclared
from game.rules.events.rounds import Activated, Rolled, StepBegan
from game.rules.events.withdrawal import Withdrew
from game.rules.ids import Rule, all_rules
from game.rules.kinds import MoveKind
from game.rules.modules import position_of
from game.rules.state import Module, Phase, Status

GIVE = 0.006
"""Room for positions that are rounded to 0.001, and for bases that graze."""
TOUCH = 0.02
INTO_CONTACT = {
    Rule.CHARGE_FIRST_LEG,
    Rule.CHARGE_CONTACT,
    Rule.FLEE_CAUGHT,
    Rule.FLEE_REDIRECT,
    Rule.AMBUSH_FIGHT,
}
SPENT_ON = {
    Rule.MOVE_ROUTE: {Rule.MOVE_ROUTE, Rule.AMBUSH_RESUME},
    Rule.WITHDRAW_FALL_BACK: {Rule.WITHDRAW_FALL_BACK},
    Rule.WITHDRAW_FLEE_MELEE: {Rule.WITHDRAW_FLEE_MELEE},
    Rule.CHARGE_DISTANCE: {Rule.CHARGE_FAILED, Rule.FLEE_ESCAPED, *INTO_CONTACT},
    Rule.FLEE_DISTANCE: {Rule.FLEE_DISTANCE, Rule.FF_INSTINCT, Rule.AMBUSH_RESUME},
    Rule.SHOOT_FLEE_UNDER_FIRE: {Rule.SHOOT_FLEE_UNDER_FIRE},
    Rule.AMBUSH_FIGHT: {Rule.AMBUSH_FIGHT},
}
"""For each rule that gives a distance, the kinds of movement that may spend it."""


@cache
def terrain(layout, *kinds):
    pieces = [shapely.Polygon(piece.polygon) for piece in layout.terrain if piece.kind in kinds]
    return shapely.union_all(pieces)


def gap(one, other):
    return dist(one.at, other.at) - one.radius - other.radius


def on_table(state):
    return [m for m in state.miniatures.values() if m.at is not None]


class InvariantChecker:
    """Follows a game's events, and asserts at each."""

    def __init__(self, state):
        self.state = state
        self._distances = {}
        """For each miniature, the last distance that it was given: why, and what is left."""
        self._threat = {}

    def see(self, event):
        before, self.state = self.state, event.apply(self.state)
        assert event.rule in all_rules()
        for m in on_table(self.state):
            if m.at != before[m.id].at:
                self._rests_legally(m)
        self._counts_are_sound()
        match event:
            case Moved():
                self._goes_legally(event, before)
                self._keeps_its_allowance(event)
                self._ends_legally(event, before)
            case Rolled(target=None) if event.purpose.is_distance and event.who is not None:
                why = self._distances[event.who][0] if event.rerolled else event.rule
                self._distances[event.who] = why, event.result
            case MoveDeclared() | Withdrew() if event.rule in SPENT_ON:
                share = 0.5 if event.rule == Rule.WITHDRAW_FALL_BACK else 1
                self._distances[event.who] = event.rule, share * self._move(event.who)
            case Fled():
                self._threat[event.who] = event.threat
            case Activated():
                assert before[event.who].aggressive
                assert before[event.who].side is before.turn or before[event.who].acts_next
            case Attacked() | ChargeDeclared():
                one, other = before[event.who], before[event.target]
                assert one.standing and other.standing and one.side is not other.side
                if getattr(event, "weapon", None) is Weapon.MELEE:
                    assert gap(one, other) <= TOUCH + 1e-6
            case StepBegan():
                self._distances.clear()
                assert not any(m.fleeing for m in on_table(self.state))
                if event.phase is Phase.ROUND_END:
                    assert not any(m.aggressive for m in on_table(self.state))

    def _rests_legally(self, m):
        layout, (x, y) = self.state.layout, m.at
        assert min(x, y, layout.width - x, layout.height - y) >= m.radius - GIVE
        assert all(gap(m, other) >= -GIVE for other in on_table(self.state) if other.id != m.id)
        solid = terrain(layout, "impassable", "obstacle")
        assert not shapely.dwithin(solid, shapely.Point(m.at), m.radius - GIVE)

    def _counts_are_sound(self):
        state = self.state
        assert min(state.souls.red, state.souls.blue) >= 0
        for m in state.miniatures.values():
            assert 0 <= m.wounds <= m.profile.wounds
            replaced = [point.memory for point in m.ff if point.memory is not None]
            assert len(replaced) == len(set(replaced))
            if Module.FIGHT_OR_FLIGHT in state.modules:
                assert m.status is not Status.WASTED and m.wounds == m.profile.wounds
            else:
                assert not m.ff and m.status in (Status.STANDING, Status.WASTED)

    def _goes_legally(self, moved, before):
        m, path = before[moved.who], shapely.LineString(moved.path)
        assert m.standing and moved.path[0] == m.at
        if moved.flying:
            return
        assert not shapely.dwithin(terrain(before.layout, "impassable"), path, m.radius - GIVE)
        for other in on_table(before):
            if other.standing and other.id != m.id:
                assert path.distance(shapely.Point(other.at)) >= m.radius + other.radius - GIVE

    def _keeps_its_allowance(self, moved):
        length = sum(dist(*leg) for leg in pairwise(moved.path))
        assert length - GIVE <= moved.cost <= moved.allowance + TOUCH + GIVE
        if moved.kind is MoveKind.SKILL:
            return
        if moved.rule == Rule.AVOID_CONDITIONS:
            assert moved.cost <= self._move(moved.who) + GIVE
            return
        why, left = self._distances[moved.who]
        assert moved.rule in SPENT_ON[why]
        assert moved.cost <= left + TOUCH * (moved.rule in INTO_CONTACT) + GIVE
        self._distances[moved.who] = why, left - moved.cost

    def _move(self, who):
        return position_of(self.state).profile(who).move

    def _ends_legally(self, moved, before):
        m = self.state[moved.who]
        enemies = self.state.standing(m.side.other)
        touched = [enemy for enemy in enemies if gap(m, enemy) <= TOUCH - 1e-6]
        assert len(touched) <= (moved.rule in INTO_CONTACT)
        if moved.rule == Rule.FLEE_DISTANCE:
            charger = self.state[self._threat[m.id]]
            assert gap(m, charger) >= gap(before[m.id], charger) - GIVE
            points = self.state.layout.control_points
            assert all(dist(m.at, point) - 1.5 - m.radius > TOUCH - 1e-6 for point in points)
