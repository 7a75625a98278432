"""Domination: Control Points push the sides along one track, from its opposite ends."""

from collections.abc import Iterable

from game.rules.events.rounds import Scored
from game.rules.game import Game
from game.rules.goals import HoldControlPoints, MissionGoal
from game.rules.ids import RuleId, declare_rule
from game.rules.missions.hold import POINTS, HoldMission
from game.rules.sides import Side, Tally
from game.rules.state import Ending, Id, Outcome, State
from game.rules.wording import count

SLOTS = 7
PUSH = declare_rule("mission.domination-push")


def _filled(held: Tally) -> bool:
    return max(held.red, held.blue) >= SLOTS


def advanced(held: Tally, points: Tally) -> Tally:
    """The slots that each side holds once both have advanced by their points."""
    if _filled(held):  # The game is won, though a turn or a round has yet to end.
        return held
    empty = max(0, SLOTS - held.red - held.blue)
    # Neither side goes first: points that match fill the track evenly, and then cancel.
    together = min(points.red, points.blue, empty // 2)
    held = Tally(held.red + together, held.blue + together)
    if (ahead := points.leader) is None:
        return held
    reached = min(SLOTS, held[ahead] + points[ahead] - points[ahead.other])
    return held.having(ahead, reached).having(ahead.other, min(held[ahead.other], SLOTS - reached))


class Domination(HoldMission):
    """A tug of war. A side's score is the number of slots that it holds."""

    id = "domination"
    title = "Domination"
    summary = f"Control Points push you along a track of {SLOTS} slots. Fill it to win at once."
    rule = declare_rule("mission.domination")
    track = SLOTS

    def due(self, state: State, side: Side) -> int:
        points = Tally(*(POINTS * state.owners.count(each) for each in Side))
        return advanced(state.score, points)[side] - state.score[side]

    async def on_round_end(self, game: Game) -> None:
        changes = {side: self.due(game.state, side) for side in Side}
        # A side gives way before the other advances, so that no slot is ever held by both.
        for side in sorted(Side, key=changes.__getitem__):
            game.score(side, changes[side], PUSH if changes[side] < 0 else self.rule)

    def score_for_skill(self, game: Game, who: Id, points: int, rule: RuleId) -> None:
        side, held = game[who].side, game.state.score
        after = advanced(held, Tally().having(side, points))
        if pushed := after[side.other] - held[side.other]:
            game.score(side.other, pushed, PUSH)
        super().score_for_skill(game, who, after[side] - held[side], rule)

    def is_over(self, state: State) -> bool:
        return _filled(state.score) or super().is_over(state)

    def goals(self, state: State) -> Iterable[MissionGoal]:
        # Once the sides have met, a slot that one gains is also a slot that the other loses.
        meet_now = state.score.red + state.score.blue + POINTS * len(state.owners) > SLOTS
        return [HoldControlPoints(2 * POINTS if meet_now else POINTS, later=2 * POINTS)]

    def score_sentence(self, scored: Scored, before: State) -> str:
        slots = count(abs(scored.points), "slot")
        did = f"is pushed back {slots}" if scored.points < 0 else f"advances {slots}"
        did = did if scored.points else "does not advance"
        return f"{scored.side.label} {did}, and holds {scored.score} of {SLOTS}."

    def verdict(self, outcome: Outcome, state: State) -> str:
        winner = outcome.winner
        if winner is not None and outcome.ending is Ending.SCORE and state.score[winner] >= SLOTS:
            return f"{winner.label} fills the track, and wins."
        return super().verdict(outcome, state)


MISSION = Domination()
