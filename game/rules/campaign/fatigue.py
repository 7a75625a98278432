"""Fatigue after an encounter, and the load that adds to it."""

from game.rules.dice import D10
from game.rules.events.fight_or_flight import Fatigued
from game.rules.fight_or_flight.mind import working
from game.rules.fight_or_flight.points import gain, pick
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.memories import Faculty, Hardship, Item, Source
from game.rules.sides import Side
from game.rules.state import Id, Miniature, State, Status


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


def stretchers(state: State) -> dict[Id, Item]:
    """Who carries whom off the table: the strongest take the largest, one each."""
    carried = {}
    for side in Side:
        fought = (m for m in state.standing(side) if m.at)
        bearers = sorted(fought, key=lambda m: -m.profile.physique)
        down = (m for m in state.miniatures.values() if m.status is Status.INCAPACITATED and m.at)
        casualties = sorted((m for m in down if m.side is side), key=lambda m: -m.profile.size)
        for bearer, casualty in zip(bearers, casualties, strict=False):
            carried[bearer.id] = Item(casualty.name, casualty.profile.size)
    return carried


def reckon(miniature: Miniature, hardship: Hardship, burden: Item | None) -> Fatigued:
    """Work out one survivor's fatigue."""
    profile = miniature.profile
    carried = (*profile.items, burden) if burden is not None else profile.items
    weighed = ((item.name, load(item.size, profile.size)) for item in carried)
    loads = tuple((name, weight) for name, weight in weighed if weight and hardship.fatigue)
    total = hardship.fatigue + hardship.weather + hardship.preparedness - profile.physique
    total += sum(weight for _, weight in loads)
    return Fatigued(Rule.FF_FATIGUE, miniature.id, hardship, loads, profile.physique, max(0, total))


async def tire(game: Game, who: Id) -> None:
    """Land one point of fatigue, on the first faculty that has a memory left."""
    left = working(game[who])
    for faculty in Faculty:
        memory = await pick(game, who, [m for m in left if m.faculty is faculty])
        if memory is not None:
            await gain(game, who, memory.aimline, Source.FATIGUE, memory)
            return
    await gain(game, who, await game.die(who, Rule.FF_FATIGUE, D10), Source.FATIGUE, None)
