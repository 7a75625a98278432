"""The step between two encounters: control ends, then bearers, fatigue, rest and growth."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.answers import Answer, Pass, Rest, Swap
from game.rules.campaign.advances import ChooseAdvance, choose_advances
from game.rules.campaign.bearers import choose_bearers
from game.rules.campaign.experience import credit_survivors
from game.rules.campaign.fatigue import due_fatigue, take_fatigue
from game.rules.campaign.recruiting import ChooseRecruit, choose_recruits
from game.rules.decision import MiniatureDecision, Plan
from game.rules.events.fight_or_flight import Swapped
from game.rules.fight_or_flight.points import end_encounter, lose
from game.rules.fight_or_flight.working_memories import working
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.profile import Skill
from game.rules.state import Id, Phase, Status


@dataclass
class AboutSurvivor(MiniatureDecision[Plan]):
    """A choice for one survivor."""

    who: Id
    to_rest: tuple[Id, ...]
    """The survivors whose rest is still to come."""

    rule = Rule.CAMPAIGN_BETWEEN

    @property
    def subject(self) -> Id:
        return self.who

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and answer.who in (self.who, self.side)


@dataclass
class ChooseRest(AboutSurvivor[int]):
    """Which F/F a survivor rests off. The plan is its index."""

    takes = (Rest,)

    @property
    def question(self) -> str:
        return f"Which F/F does {self.position.name(self.who)} rest off?"

    def candidates(self) -> Iterator[Answer]:
        points = self.position[self.who].ff
        return (Rest(self.who, points.index(point) + 1) for point in dict.fromkeys(points))

    def _plan(self, answer: Answer) -> int:
        assert isinstance(answer, Rest)
        count = len(self.position[self.who].ff)
        if not 1 <= answer.point <= count:
            raise Refusal(self.rule, f"{self.position.name(self.who)} has {count} F/F.")
        return answer.point - 1


@dataclass
class ChooseSwap(AboutSurvivor[Swapped | None]):
    """Whether a survivor changes a working skill for a latent one."""

    takes = (Swap,)

    @property
    def question(self) -> str:
        return f"Does {self.position.name(self.who)} swap a skill?"

    @property
    def decline(self) -> Answer:
        return Pass(self.side)

    @property
    def _working(self) -> dict[str, Skill]:
        miniature = self.position[self.who]
        keys = {memory.key for memory in working(miniature)}
        return {skill.id: skill for skill in miniature.profile.skills if skill.id in keys}

    def candidates(self) -> Iterator[Answer]:
        yield Pass(self.side)
        for latent in self.position[self.who].profile.latent:
            yield from (Swap(self.who, skill, latent.id) for skill in self._working)

    def _plan(self, answer: Answer) -> Swapped | None:
        if not isinstance(answer, Swap):
            return None
        latent = {skill.id: skill for skill in self.position[self.who].profile.latent}
        old, new = self._working.get(answer.skill), latent.get(answer.latent)
        if old is None or new is None:
            raise Refusal(self.rule, "A swap changes a working skill for a latent one.")
        return Swapped(self.rule, self.who, old, replace(new, aimline=old.aimline))


ChoiceAfterFatigue = ChooseRest | ChooseSwap | ChooseAdvance | ChooseRecruit


async def interlude(game: Game) -> None:
    """The step after a campaign's encounter."""
    end_encounter(game)
    casualties = await choose_bearers(game)
    carrying = {carried.by: carried.who for carried in casualties if carried.by is not None}
    stragglers = {carried.who for carried in casualties if carried.by is None}
    for who in due_fatigue(game.state):
        await take_fatigue(game, who, carrying.get(who))
    survivors = (m.id for m in game.state.miniatures.values() if m.status is not Status.DEAD)
    in_camp = tuple(who for who in survivors if who not in stragglers)
    for index, who in enumerate(in_camp):
        if game[who].ff:
            point = await ask(ChooseRest(game.now, who, in_camp[index:]))
            lose(game, who, point, Rule.CAMPAIGN_BETWEEN, rested=True)
        if (swapped := await ask(ChooseSwap(game.now, who, in_camp[index + 1 :]))) is not None:
            game.emit(swapped)
    if game.state.ledger is not None:
        credit_survivors(game, casualties)
        await choose_advances(game, in_camp)
        await choose_recruits(game)
    game.next_step(Phase.OVER, game.state.turn, Rule.CAMPAIGN_BETWEEN)
