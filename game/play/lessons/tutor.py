"""Which tip a player should be told now."""

from collections.abc import Callable, Collection, Iterable

from game.content.tips import Tip, tips
from game.play.lessons.judge import cited_rules
from game.play.lessons.progress import ProgressFile
from game.rules.answers import Ensoulable
from game.rules.decision import AnyDecision
from game.rules.events import Event


def is_due(tip: Tip, decision: AnyDecision, cited: Collection[str]) -> bool:
    """Whether a Decision, or the rules cited before it, bring up what a tip explains."""
    state, offers = decision.position.state, decision.offers
    if type(decision).__name__ in tip.decisions or any(o.verb in tip.offers for o in offers):
        return True
    if tip.soul_die:
        return any(isinstance(o, Ensoulable) and decision.allows(o.ensouled()) for o in offers)
    in_battle = state.outcome is None
    return in_battle and (state.mission in tip.missions or any(r in cited for r in tip.happens))


class Tutor:
    """Tells each tip once. One that was still waiting its turn comes up again another time."""

    def __init__(self, warn: Callable[[str], object]) -> None:
        self._warn, self._warned = warn, False
        self._file = ProgressFile()
        self._told: set[str] = set()
        self._unsaved: set[str] = set()
        self._decision: AnyDecision | None = None
        self._queue: list[str] = []
        self.reload()

    @property
    def tip(self) -> Tip | None:
        """The tip to show."""
        return tips()[self._queue[0]] if self._queue else None

    @property
    def waiting(self) -> int:
        """How many more are due after it."""
        return len(self._queue[1:])

    def reload(self) -> None:
        """Read what has been told, which the settings may have reset."""
        told = {*self._file.read()[0].tips, *self._unsaved}
        if not told.issuperset(self._told):
            self.meet(None)
        self._told = told

    def meet(self, decision: AnyDecision | None, events: Iterable[Event] = ()) -> None:
        """Follow the Decision that is before a person, if any is, after a game's events."""
        if decision is self._decision:
            return
        before, self._decision = self._decision, decision
        if decision is None:
            self._queue = []
            return
        cited = cited_rules(list(events))
        new = (name for name in tips() if name not in self._told)
        due = [name for name in new if is_due(tips()[name], decision, cited)]
        # Looking from one miniature to another must not snatch away what is being read.
        browsing = type(before) is type(decision) and self._still_due(decision, cited)
        self._queue = [*self._queue[:1], *due] if browsing else due
        self._remember()

    def dismiss(self) -> None:
        """Go on to the next tip that is due, if there is one."""
        del self._queue[:1]
        self._remember()

    def _still_due(self, decision: AnyDecision, cited: Collection[str]) -> bool:
        return self.tip is not None and is_due(self.tip, decision, cited)

    def _remember(self) -> None:
        if not self._queue or (name := self._queue[0]) in self._told:
            return
        self._told.add(name)
        if (notice := self._file.add_tip(name)) is not None:
            self._unsaved.add(name)
            if not self._warned:
                self._warned = True
                self._warn(notice)
