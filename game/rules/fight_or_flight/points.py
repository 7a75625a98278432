"""Gaining and losing F/F, and what follows: incapacity, death and recovery."""

from collections.abc import Sequence

from game.rules.dice import D10
from game.rules.events.fight_or_flight import FFGained, FFLost, Recovered, Survived
from game.rules.fight_or_flight.working_memories import ProfileMemory, memory_name, working
from game.rules.game import Game
from game.rules.ids import Rule
from game.rules.kinds import RollPurpose
from game.rules.memories import FF, Source
from game.rules.state import Id, Miniature, Status

_RULES = {
    Source.INJURY: Rule.FF_INJURY,
    Source.STRAIN: Rule.FF_STRAIN,
    Source.CONTROL: Rule.FF_CONTROL,
    Source.FATIGUE: Rule.FF_FATIGUE,
}


def threshold(miniature: Miniature, in_combat: bool) -> int:
    """The F/F that incapacitates a miniature, and the dice of its death roll."""
    return miniature.profile.vitality if in_combat else miniature.profile.physique


def is_overcome(miniature: Miniature, in_combat: bool) -> bool:
    """Whether a miniature has the F/F to be incapacitated."""
    return len(miniature.ff) >= threshold(miniature, in_combat)


async def pick(game: Game, who: Id, among: Sequence[ProfileMemory]) -> ProfileMemory | None:
    """One of some memories, at random if there are several."""
    if len(among) > 1:
        face = await game.die(who, Rule.FF_REPLACE, len(among), purpose=RollPurpose.MEMORY)
        return among[face - 1]
    return among[0] if among else None


async def gain_on(game: Game, who: Id, aimline: int, source: Source, by: Id | None = None) -> None:
    """Land a point on an aimline, where it replaces a memory if there is one."""
    there = [memory for memory in working(game[who]) if memory.aimline == aimline]
    await gain(game, who, aimline, source, await pick(game, who, there), by)


async def gain(
    game: Game,
    who: Id,
    aimline: int,
    source: Source,
    memory: ProfileMemory | None,
    by: Id | None = None,
) -> None:
    """Land a point on a living miniature, in place of a memory or of nothing."""
    was_down = game[who].fallen
    key, name = (None, None) if memory is None else (memory.key, memory.name)
    point = FF(aimline, source, key, by if source is Source.CONTROL else None)
    game.emit(FFGained(_RULES[source], who, point, name))
    if was_down:
        await _death_roll(game, who, by)
    else:
        update_status(game, who, by)


async def _death_roll(game: Game, who: Id, by: Id | None) -> None:
    rolled = await game.roll(
        who, Rule.FF_DEATH, threshold(game[who], not game.over), D10, purpose=RollPurpose.DEATH
    )
    if D10 in rolled.faces:
        game.emit(Survived(Rule.FF_DEATH, who))
    else:
        game.knock_down(who, Status.DEAD, by, Rule.FF_DEATH)


def lose(game: Game, who: Id, index: int, rule: Rule, *, rested: bool = False) -> None:
    """Take a point away, so that its memory works again."""
    _remove(game, who, index, rule, rested=rested)
    update_status(game, who)


def _remove(game: Game, who: Id, index: int, rule: Rule, *, rested: bool = False) -> None:
    returns = memory_name(game[who], game[who].ff[index].memory)
    game.emit(FFLost(rule, who, index, returns, rested))


def update_status(game: Game, who: Id, by: Id | None = None) -> None:
    """Lay a miniature down or stand it up, as its F/F now says."""
    miniature = game[who]
    overcome = is_overcome(miniature, not game.over)
    if overcome and not miniature.fallen:
        game.knock_down(who, Status.INCAPACITATED, by, Rule.FF_INCAPACITY)
        release(game, who)
    elif not overcome and miniature.status is Status.INCAPACITATED:
        game.emit(Recovered(Rule.FF_INCAPACITY, who))


def end_encounter(game: Game) -> None:
    """End all control, and only then judge everyone by the measure between encounters."""
    for who in game.state.miniatures:
        for index in reversed(range(len(game[who].ff))):
            if game[who].ff[index].source is Source.CONTROL:
                _remove(game, who, index, Rule.FF_CONTROL)
    for who in game.state.miniatures:
        update_status(game, who)


def release(game: Game, controller: Id, only: Id | None = None) -> None:
    """End a controller's hold on one miniature, or on all."""
    for who in [only] if only is not None else list(game.state.miniatures):
        for index in reversed(range(len(game[who].ff))):
            if game[who].ff[index].controller == controller:
                lose(game, who, index, Rule.FF_CONTROL)
