"""Fatigue after an encounter, and the load that adds to it."""

from game.rules.dice import D10
from game.rules.events.fight_or_flight import Fatigued
from game.rules.fight_or_flight.points import gain, pick
from game.rules.fight_or_flight.working_memories import working
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.kinds import RollPurpose
from game.rules.memories import Faculty, Hardship, Item, Source
from game.rules.state import Id, State, Status


def load(size: float, bearer: float) -> int:
    """What a thing of some size weighs on its bearer."""
    over_half = round(size - bearer / 2, 6)  # Or 4.1 on a bearer of 4.2 would be under 2 above.
    return 0 if over_half < 0 else 1 + int(over_half // 2)


def hardship_of(state: State) -> Hardship:
    """What a finished encounter takes out of its survivors."""
    assert state.outcome is not None and state.hardship is not None
    hardship = state.hardship
    if not state.outcome.fought:
        hardship = Hardship(int(state.outcome.pursued), hardship.weather, hardship.preparedness)
    return hardship if hardship.fatigue else Hardship()


def due_fatigue(state: State) -> list[Id]:
    """The survivors that did not sit the encounter out."""
    return [m.id for m in state.miniatures.values() if m.status is not Status.DEAD and m.took_part]


def work_out_fatigue(state: State, who: Id, carrying: Id | None) -> Fatigued:
    """Work out the fatigue of one survivor, who may be carrying a comrade."""
    profile, hardship = state[who].profile, hardship_of(state)
    carried = profile.items
    if carrying is not None:
        carried += (Item(state[carrying].name, state[carrying].profile.size),)
    weighed = ((item.name, load(item.size, profile.size)) for item in carried)
    loads = tuple((name, weight) for name, weight in weighed if weight and hardship.fatigue)
    total = hardship.total + sum(weight for _, weight in loads) - profile.physique
    return Fatigued(Rule.FF_FATIGUE, who, hardship, loads, profile.physique, max(0, total))


async def take_fatigue(game: Game, who: Id, carrying: Id | None) -> None:
    """Land all of one survivor's fatigue, or as much of it as it lives through."""
    fatigue = work_out_fatigue(game.state, who, carrying)
    game.emit(fatigue)
    for _ in range(fatigue.total):
        if game[who].status is not Status.DEAD:
            await _tire(game, who)


async def _tire(game: Game, who: Id) -> None:
    """Land one point of fatigue, on the first faculty that has a memory left."""
    left = working(game[who])
    for faculty in Faculty:
        memory = await pick(game, who, [m for m in left if m.faculty is faculty])
        if memory is not None:
            await gain(game, who, memory.aimline, Source.FATIGUE, memory)
            return
    await gain(
        game,
        who,
        await game.die(who, Rule.FF_FATIGUE, D10, purpose=RollPurpose.AIMLINE),
        Source.FATIGUE,
        None,
    )
