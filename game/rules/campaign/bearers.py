"""Who carries the incapacitated off the table."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules.answers import Answer, Carry, Pass
from game.rules.campaign.fatigue import hardship_of
from game.rules.decision import MiniatureDecision
from game.rules.events.fight_or_flight import Carried
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side
from game.rules.state import Id, Miniature, State, Status


@dataclass
class ChooseBearer(MiniatureDecision[Carried]):
    """Which comrade carries a casualty, if any does."""

    casualty: Id
    bearers: tuple[Id, ...]
    """Those who are free to carry it, the strongest first."""

    rule = Rule.CAMPAIGN_BEARERS
    takes = (Carry,)

    @property
    def subject(self) -> Id:
        return self.casualty

    @property
    def question(self) -> str:
        return f"Who carries {self.position.name(self.casualty)}?"

    @property
    def decline(self) -> Answer:
        return Pass(self.side)

    def concerns(self, answer: Answer) -> bool:
        about_another = isinstance(answer, Carry) and answer.target != self.casualty
        return super().concerns(answer) and not about_another

    def candidates(self) -> Iterator[Answer]:
        yield from (Carry(bearer, self.casualty) for bearer in self.bearers)
        yield Pass(self.side)

    def _plan(self, answer: Answer) -> Carried:
        if not isinstance(answer, Carry):
            return Carried(self.rule, self.casualty, None)
        if answer.who not in self.bearers:
            raise Refusal(self.rule, "A bearer is a standing comrade that fought, and carries one.")
        return Carried(self.rule, self.casualty, answer.who)


def _casualties(state: State, side: Side) -> list[Miniature]:
    """A side's incapacitated on the table, the largest first."""
    own = (m for m in state.warband(side) if m.at is not None)
    down = (m for m in own if m.status is Status.INCAPACITATED)
    return sorted(down, key=lambda m: -m.profile.size)


async def choose_bearers(game: Game) -> list[Carried]:
    """Ask about each casualty while a comrade is free. With no fatigue there is no load."""
    chosen: list[Carried] = []
    if not hardship_of(game.state).fatigue:
        return chosen
    for side in Side:
        fought = (m for m in game.state.survivors(side) if m.took_part)
        free = [m.id for m in sorted(fought, key=lambda m: -m.profile.physique)]
        for casualty in _casualties(game.state, side):
            if not free:
                break
            carried = await ask(ChooseBearer(game.now, casualty.id, tuple(free)))
            game.emit(carried)
            chosen.append(carried)
            if carried.by is not None:
                free.remove(carried.by)
    return chosen
