"""Spending experience, on a basic memory or a latent skill."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from game.rules.answers import Answer, Learn, Pass, Train
from game.rules.careers import Deed, HistoryEntry
from game.rules.decision import MiniatureDecision
from game.rules.dice import D10
from game.rules.events.campaign import Advanced
from game.rules.fight_or_flight.working_memories import AGILITY_MOVE, memories
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule
from game.rules.memories import Basic, Memory
from game.rules.profile import MOST_DICE, MOST_INCHES, MOST_MEMORIES, MOST_SKILLS, Profile, Skill
from game.rules.state import Id

MEMORY_COSTS = {Basic.AGILITY: 2, Basic.RESOLVE: 2, Basic.PROWESS: 3, Basic.BLOCK: 5}
SKILL_COST = 2


@dataclass
class ChooseAdvance(MiniatureDecision[Advanced | None]):
    """What a survivor spends its experience on, if anything."""

    who: Id

    rule = Rule.CAMPAIGN_ADVANCE
    takes = (Train, Learn)

    @property
    def subject(self) -> Id:
        return self.who

    @property
    def question(self) -> str:
        veteran = self.position[self.who]
        return f"{veteran.name} has {veteran.experience} experience. What does it learn?"

    @property
    def decline(self) -> Answer:
        return Pass(self.side)

    def concerns(self, answer: Answer) -> bool:
        return super().concerns(answer) and answer.who in (self.who, self.side)

    def candidates(self) -> Iterator[Answer]:
        yield from (Learn(self.who, skill.id) for skill in self.position[self.who].profile.latent)
        yield from (Train(self.who, basic.value) for basic in reversed(MEMORY_COSTS))
        yield Pass(self.side)

    def _plan(self, answer: Answer) -> Advanced | None:
        veteran, ledger = self.position[self.who], self.position.state.ledger
        assert ledger is not None
        if isinstance(answer, Train):
            basic = next((each for each in Basic if each == answer.memory), None)
            if basic is None:
                raise Refusal(self.rule, f"The basic memories are {', '.join(Basic)}.")
            name, cost = basic.capitalize(), MEMORY_COSTS[basic]
            profile = _with_memory(veteran.profile, basic)
        elif isinstance(answer, Learn):
            skill = next((s for s in veteran.profile.latent if s.id == answer.latent), None)
            if skill is None:
                raise Refusal(self.rule, f"{veteran.name} has no such latent skill.")
            name, cost, profile = skill.name, SKILL_COST, _with_skill(veteran.profile, skill)
        else:
            return None
        if cost > veteran.experience:
            has = f"{veteran.name} has {veteran.experience}"
            raise Refusal(self.rule, f"{name} costs {cost} experience, and {has}.")
        entry = HistoryEntry(ledger.encounter, Deed.LEARNT, name)
        return Advanced(self.rule, self.who, entry, cost, profile)


def _emptiest_aimline(profile: Profile) -> int:
    held = Counter(memory.aimline for memory in memories(profile))
    return min(range(1, D10 + 1), key=held.__getitem__)


def _with_memory(profile: Profile, basic: Basic) -> Profile:
    """A new memory gives what its loss would take away."""
    trained = profile.changed(
        aggressive=int(basic is Basic.PROWESS),
        defensive=int(basic is Basic.RESOLVE),
        move=AGILITY_MOVE if basic is Basic.AGILITY else 0,
        range=0,
    )
    dice = max(trained.aggressive.dice, trained.defensive.dice)
    if dice > MOST_DICE or trained.move > MOST_INCHES or len(profile.memories) >= MOST_MEMORIES:
        raise Refusal(Rule.CAMPAIGN_ADVANCE, "That would take it past the limits of a profile.")
    return replace(trained, memories=(*profile.memories, Memory(basic, _emptiest_aimline(profile))))


def _with_skill(profile: Profile, skill: Skill) -> Profile:
    if len(profile.own_skills) >= MOST_SKILLS:
        raise Refusal(Rule.CAMPAIGN_ADVANCE, f"A profile has {MOST_SKILLS} skills at most.")
    learnt = replace(skill, aimline=_emptiest_aimline(profile))
    shared = (each for each in profile.skills if each.warband)
    latent = tuple(each for each in profile.latent if each is not skill)
    return replace(profile, skills=(*profile.own_skills, learnt, *shared), latent=latent)


async def choose_advances(game: Game, in_camp: Iterable[Id]) -> None:
    """Offer each survivor one advance."""
    for who in in_camp:
        if (advanced := await ask(ChooseAdvance(game.now, who))) is not None:
            game.emit(advanced)
