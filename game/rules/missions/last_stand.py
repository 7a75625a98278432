"""Last Stand: there is no ground to hold, and the last side standing wins."""

from collections.abc import Iterable

from game.rules.events import Event
from game.rules.events.combat import Fell
from game.rules.events.rounds import Scored
from game.rules.game import Game
from game.rules.goals import FellEnemies, MissionGoal
from game.rules.ids import declare_rule
from game.rules.mission import Mission
from game.rules.state import Ending, Outcome, State

POINTS = 1
"""For each enemy felled. The score only settles a fight that outlasts its rounds."""


class LastStand(Mission):
    """A fight to the finish."""

    id = "last-stand"
    title = "Last Stand"
    summary = "The last side standing wins. If time runs out, the side that felled more does."
    rule = declare_rule("mission.last-stand")
    rounds = 10

    def after_event(self, game: Game, event: Event, before: State) -> None:
        if isinstance(event, Fell) and not before[event.who].has_fallen:
            side = game[event.who].side.other
            by_its_own = event.by is not None and game[event.by].side is side
            game.score(side, POINTS, self.rule, event.by if by_its_own else None)

    def goals(self, state: State) -> Iterable[MissionGoal]:
        fallen_before = frozenset(m.id for m in state.miniatures.values() if m.has_fallen)
        return [FellEnemies(POINTS, fallen_before)]

    def score_sentence(self, scored: Scored, before: State) -> str:
        return f"{scored.side.label} has felled {scored.score}."

    def verdict(self, outcome: Outcome, state: State) -> str:
        if outcome.winner is not None and outcome.ending is Ending.WIPE_OUT:
            return f"{outcome.winner.label} is the last side standing, and wins."
        return super().verdict(outcome, state)


MISSION = LastStand()
