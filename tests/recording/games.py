"""Games for the tests of recordings."""

from datetime import UTC, datetime
from functools import cache
from itertools import count
from random import Random

from msgspec.structs import replace

from game.analysis.bots.random_bot import RandomBot
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.play.headers import header_of
from game.play.match import Match
from game.recording.lines import Note, encode
from game.rules.answers import Faces, Flee
from game.rules.dice import Dice, Throw
from game.rules.events.combat import Fell
from game.rules.events.fight_or_flight import Fatigued, FFGained
from game.rules.events.movement import Fled
from game.rules.events.withdrawal import Withdrew
from game.rules.memories import Hardship
from game.rules.state import Module

VARIANTS = {
    "core": {},
    "withdrawal": {"modules": (Module.WITHDRAWAL,), "avoidable": True},
    "fight-or-flight": {"modules": (Module.FIGHT_OR_FLIGHT,)},
    "campaign-encounter": {"modules": tuple(Module), "hardship": Hardship(3, 1)},
}
MUST_SHOW = {
    "core": {Flee, Fled, Fell},
    "withdrawal": {Withdrew},
    "fight-or-flight": {FFGained, Fell},
    "campaign-encounter": {Fatigued, FFGained},
}


@cache
def loaded_scenario(variant, scenario="first-game"):
    finder = ContentFinder()
    plain = read_scenario(finder.find(ContentKind.SCENARIO, scenario), finder)
    return load_scenario(replace(plain, **VARIANTS[variant]), finder)


def begin(path=None, seed=1, variant="core", typed=False):
    return Match.begin(header_of(loaded_scenario(variant), Dice(None if typed else seed)), path)


def any_answer(match, seed=0):
    """A legal answer that depends only on the seed and on how far the game has come."""
    asked, seed = match.decision, seed * 10_000 + len(match.recording.plays)
    if isinstance(asked, Throw):
        dice = Random(seed)
        return Faces(asked.side, tuple(dice.randint(1, asked.sides) for _ in range(asked.count)))
    return RandomBot(seed).answer(asked)


def play(match, answers=10_000, seed=0):
    for _ in range(answers):
        if match.decision is not None:
            match.answer(match.decision.side, any_answer(match, seed))
    return match


@cache
def finished(seed=1, variant="core", typed=False):
    """The recording of a whole random game. It is shared, so leave it as it is."""
    return play(begin(None, seed, variant, typed), seed=seed).recording


@cache
def eventful(variant="core"):
    """A whole random game in which the variant's own rules come up. It is shared."""
    games = (_with_every_line(variant, seed) for seed in count(1))
    return next(game for game in games if MUST_SHOW[variant] <= _kinds_in(game))


def _kinds_in(game):
    return set(map(type, [*game.events(), *(play.answer for play in game.plays)]))


def _with_every_line(variant, seed):
    header = header_of(loaded_scenario(variant), Dice(seed))
    match = Match.begin(replace(header, created=datetime(2026, 1, 1, tzinfo=UTC)), None)
    play(match, 8, seed)
    while match.decision is not None and not match.can_undo:
        match.answer(match.decision.side, any_answer(match, seed))
    match.undo()
    match.use_dice(Dice(seed + 1))
    match.recording.add(Note(match.recording.moments[-1], "New dice from here, Zoë."))
    return play(match, seed=seed).recording


def stored(recording):
    return b"".join(map(encode, (recording.header, *recording.lines)))


def saved(recording, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(stored(recording))
    return path


def asked(decision):
    """What tells one Decision from another."""
    return decision and (type(decision), decision.side, decision.question, decision.position.state)
