"""Replacing the dead, and those who would sit the next encounter out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from game.rules.answers import Answer, Pass, ReplacedBy
from game.rules.campaign.carry import carried_over, score_so_far
from game.rules.careers import Deed, HistoryEntry, Ledger, Recruit, Successor
from game.rules.decision import MiniatureDecision
from game.rules.events.campaign import Funded, Recruited
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side
from game.rules.state import Id, Miniature, State, Status

POINTS_FOR_RECRUITS = 200
MORE_WHEN_BEHIND = 75


@dataclass
class ChooseRecruit(MiniatureDecision[Recruited | None]):
    """Who takes the place of a miniature that is dead or would sit out, if anybody does."""

    who: Id

    rule = Rule.CAMPAIGN_RECRUITS
    takes = (ReplacedBy,)

    @property
    def subject(self) -> Id:
        return self.who

    @property
    def question(self) -> str:
        name = self.position.name(self.who)
        if self.is_dead:
            return f"Who takes the place of {name}?"
        return f"{name} must sit out. Does a recruit take its place for good?"

    @property
    def is_dead(self) -> bool:
        """Whether it is dead, rather than due to sit out."""
        return self.position[self.who].status is Status.DEAD

    @property
    def decline(self) -> Answer:
        return Pass(self.side)

    @property
    def purse(self) -> int:
        """The points that the side has to spend."""
        return self._ledger.purse[self.side]

    @property
    def places(self) -> int:
        """How many of the side's places are still to be asked about, this one included."""
        waiting = [m.id for m in _vacancies(self.position.state, self.side)]
        return len(waiting) - waiting.index(self.who)

    @property
    def recruits(self) -> tuple[Recruit, ...]:
        """The side's whole list, be they within its means or not."""
        return self._ledger.recruits(self.side)

    @property
    def _ledger(self) -> Ledger:
        assert self.position.state.ledger is not None
        return self.position.state.ledger

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and answer.who in (self.who, self.side)

    def candidates(self) -> Iterator[Answer]:
        dearest_first = sorted(self.recruits, key=lambda recruit: -recruit.price)
        yield from (ReplacedBy(self.who, recruit.key) for recruit in dearest_first)
        yield Pass(self.side)

    def _plan(self, answer: Answer) -> Recruited | None:
        if not isinstance(answer, ReplacedBy):
            return None
        recruit = next((each for each in self.recruits if each.key == answer.recruit), None)
        if recruit is None:
            raise Refusal(self.rule, f"{self.side.label}’s recruit list has no such profile.")
        self._require_allowed(recruit)
        joined = HistoryEntry(self._ledger.encounter, Deed.JOINED, self.position.name(self.who))
        name = _unused_name(self.position.state, recruit.profile.name)
        successor = Successor(name, recruit.profile, joined)
        return Recruited(self.rule, self.who, successor, recruit.price)

    def _require_allowed(self, recruit: Recruit) -> None:
        profile, state = recruit.profile, self.position.state
        if recruit.price > self.purse:
            has = f"{self.side.label} has {self.purse}"
            raise Refusal(self.rule, f"{profile.name} costs {recruit.price} points, and {has}.")
        # The deployment zones were chosen to hold the warband as it set out.
        if profile.base > state[self.who].profile.base:
            raise Refusal(self.rule, "A recruit’s base is no wider than the one that it replaces.")
        own = (carried_over(m) for m in state.warband(self.side))
        staying = (m for m in own if m.id != self.who and m.status is not Status.DEAD)
        in_role = sum(m.profile.role == profile.role for m in staying)
        if recruit.most_in_role is not None and in_role >= recruit.most_in_role:
            raise Refusal(self.rule, f"The warband has no room for another {profile.role}.")


def _vacancies(state: State, side: Side) -> list[Miniature]:
    """Those of a side who will miss the next encounter, the dead first."""
    missing = (m for m in state.warband(side) if carried_over(m).fallen)
    return sorted(missing, key=lambda m: m.status is not Status.DEAD)


def _unused_name(state: State, name: str) -> str:
    """A profile's name, numbered if a miniature has it or a history tells of one that had."""
    used: set[str] = set()
    for m in state.miniatures.values():
        used |= {m.name, carried_over(m).name, *(entry.about for entry in m.history)}
    used |= {each.removeprefix(f"{side.label} ") for each in used for side in Side}
    if not used & {name, f"{name} 1", f"{name} 2"}:
        return name
    return next(f"{name} {n}" for n in count(2) if f"{name} {n}" not in used)


async def choose_recruits(game: Game) -> None:
    """Give each side its points, and ask about each of its empty places."""
    leader = score_so_far(game.state).leader
    for side in Side:
        behind = leader is side.other
        points = POINTS_FOR_RECRUITS + (MORE_WHEN_BEHIND if behind else 0)
        game.emit(Funded(Rule.CAMPAIGN_RECRUITS, side, points, behind))
        for missing in _vacancies(game.state, side):
            if (recruited := await ask(ChooseRecruit(game.now, missing.id))) is not None:
                game.emit(recruited)
