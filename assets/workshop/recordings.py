"""Makes the example recordings: `python -m assets.workshop.recordings`.

Each is the most eventful of some games between greedy bots. The wording of the notes is
model-written; their names and figures come from the game, so they stay true when it is made again.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.bots import BOTS
from game.analysis.odds import Contingency, forecast
from game.analysis.score_history import score_history
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.content.whole_files import write_atomically
from game.play.headers import header_of
from game.play.library import EXAMPLES, verdict_so_far
from game.play.match import Match
from game.recording.glance import SUFFIX
from game.recording.lines import Note, Seat, encode
from game.recording.timeline import Timeline
from game.rules.answers import Dodge, Flee, Hold, StrikeBack
from game.rules.core.charge import FleeOrHold
from game.rules.core.defence import AnswerAttack
from game.rules.dice import Dice
from game.rules.events import combat, fight_or_flight, movement, rounds, withdrawal
from game.rules.sides import Side
from game.rules.state import Ending, Module
from game.rules.wording import count, percent

GAMES = 16
BOT = Seat(bot="greedy")
SIGHTS = (
    *(movement.Fled, movement.Escaped, movement.Caught, movement.Redirected, movement.Ambushed),
    *(combat.Fell, combat.SkillCast, withdrawal.Withdrew, withdrawal.FreeAttack),
    *(fight_or_flight.InstinctTook, fight_or_flight.Strained),
)
Notes = Iterator[tuple[int, str]]


class Example(NamedTuple):
    """What to play, and how to introduce it."""

    name: str
    title: str
    scenario: str
    modules: tuple[Module, ...]
    introduction: str


WANTED = (
    Example(
        "1-three-a-side",
        "Three a side",
        "first-game",
        (),
        "A short game, and a good one to watch first. Only Control Points score, so a miniature "
        "that runs and lives can be worth more than one that stands and falls.",
    ),
    Example(
        "2-the-market-square",
        "The market square",
        "skirmish",
        (),
        "Whole warbands and five Control Points. Keep an eye on who is still Aggressive: only "
        "they can Flee, so the order in which miniatures act decides who can be pinned down.",
    ),
    Example(
        "3-nerve-in-the-ruin",
        "Nerve in the ruin",
        "lanterns-in-the-ruin",
        tuple(Module),
        "A game with both modules. Injuries take away what a miniature knows, and leaving a "
        "melee has a price. Click a miniature to see what it has lost.",
    ),
)


def played(example: Example, seed: int) -> Timeline:
    """One game between greedy bots."""
    finder = ContentFinder()
    scenario = read_scenario(finder.find(ContentKind.SCENARIO, example.scenario), finder)
    scenario = replace(scenario, title=example.title, modules=example.modules)
    header = header_of(load_scenario(scenario, finder), Dice(seed), (BOT, BOT))
    header = replace(header, created=datetime(2026, 1, 1, tzinfo=UTC))
    match, bot = Match.begin(header, None), BOTS["greedy"](seed)
    while match.decision is not None:
        match.answer(match.decision.side, bot.choose(match.controller))
    return Timeline(match.recording)


def interest(game: Timeline) -> float:
    """More for flights, for variety, for a comeback and for a close finish on points."""
    end, kinds = game.recording.state, [type(event) for event in game.events]
    if end.outcome.ending is not Ending.SCORE:
        return 0
    scores = {game.state_at(span.stop).score.leader for span in game.rounds.values()}
    flights = min(3, kinds.count(movement.Escaped) + kinds.count(movement.Caught))
    comeback = end.outcome.winner.other in scores
    margin = abs(end.score.red - end.score.blue)
    return 10 + 2 * flights + len(set(SIGHTS) & set(kinds)) + 3 * comeback - margin / 2


def on_choices(game: Timeline) -> Notes:
    """Each choice between standing and fleeing, and the first of each answer to a blow."""
    unexplained = {Dodge, StrikeBack}
    for choice in game.choices:
        decision, answer = game.decision(choice.plays), choice.answer
        if isinstance(decision, FleeOrHold) and isinstance(answer, Flee):
            yield choice.moment, _stand_or_flee(decision, answer.who)
        elif isinstance(decision, AnswerAttack) and type(answer) in unexplained:
            dodging, striking = (
                forecast(decision, kind(answer.who)) for kind in (Dodge, StrikeBack)
            )
            if dodging and striking:
                unexplained.remove(type(answer))
                yield choice.moment, _dodge_or_strike(decision, answer, dodging, striking)


def _often(chance) -> str:
    return "every time" if chance == 1 else f"{percent(chance)} of the time"


def _stand_or_flee(decision, who) -> str:
    fleeing, holding = forecast(decision, Flee(who)), forecast(decision, Hold(who))
    away = _often(fleeing.contingencies[Contingency.GETS_AWAY])
    words = f"Stand or flee? {decision.position.name(who)} gets away {away} if it runs."
    if who not in holding.risks:
        return words
    hurt, falls = 1 - holding.risks[who].unharmed, holding.risks[who].falls
    if falls > 0.5:
        return f"{words} If it holds, it falls {_often(falls)}."
    fall = f", and falls {_often(falls)}" if falls > 0.05 else ""
    return f"{words} If it holds, it is hurt {_often(hurt)}{fall}."


def _dodge_or_strike(decision, answer, dodging, striking) -> str:
    name = decision.position.name(answer.who)
    safe, bold = (float(each.risks[answer.who].mean) for each in (dodging, striking))
    dealt = float(next(r for who, r in striking.risks.items() if who != answer.who).mean)
    unit = "Vitality" if Module.FIGHT_OR_FLIGHT in decision.position.state.modules else "Wounds"
    taken = "It Dodges." if isinstance(answer, Dodge) else "It strikes back."
    return (
        f"On average {name} loses {safe:.1f} {unit} if it Dodges. Striking back it loses "
        f"{bold:.1f}, but deals {dealt:.1f}. {taken}"
    )


def on_events(game: Timeline) -> Notes:
    """The first of each thing that a newcomer might wonder at, and the score after each round."""
    seen = set()
    for moment, event, state in game.walk():
        name = state[event.who].name if getattr(event, "who", None) else ""
        if type(event) in LESSONS and type(event) not in seen:
            seen.add(type(event))
            yield moment, LESSONS[type(event)].format(name=name)
        elif isinstance(event, rounds.RoundEnded) and event.round < state.last_round:
            yield moment, _standing(state)


LESSONS = {
    movement.Escaped: "{name} is out of reach. The price is its own turn this round.",
    movement.Caught: "Not far enough. {name} is caught, and a fleeing miniature can only Dodge.",
    movement.Redirected: "A flight can leave a friend exposed: {name} spends the rest of its "
    "Charge on someone else.",
    movement.Ambushed: "{name} was still Aggressive, so moving close to it invited an Ambush.",
    withdrawal.Withdrew: "{name} wants out of the melee, and must risk a free attack to leave.",
    fight_or_flight.FFGained: "{name} takes the game’s first F/F. Each point lands on an aimline "
    "and may put a memory there out of use.",
    fight_or_flight.InstinctTook: "{name} carries enough F/F for instinct to take over. Its "
    "player chooses only between fight and flight.",
}


def _standing(state) -> str:
    score, leader = state.score, state.score.leader
    left = count(state.last_round - state.round, "round")
    red, blue = (state.owners.count(side) for side in Side)
    lead = f"Level at {score.red}"
    if leader is not None:
        lead = f"{leader.label} leads {score[leader]} to {score[leader.other]}"
    return f"{lead}, with {left} to play. Red holds {count(red, 'Control Point')} and Blue {blue}."


def on_the_end(game: Timeline) -> str:
    """The result, and whether it followed the fighting."""
    state, wounds = game.recording.state, score_history(game)[-1].wounds
    winner = state.outcome.winner
    moral = "Now pick a decision, press P, and see whether you can turn the game round."
    if wounds.leader is winner.other:
        moral = f"{winner.other.label} has more Wounds left, but Wounds do not score. {moral}"
    return f"{verdict_so_far(state)} {moral}"


def main() -> None:
    """Play, pick, annotate and save each example."""
    for example in WANTED:
        game = max((played(example, seed) for seed in range(GAMES)), key=interest)
        notes = dict([*on_events(game), *on_choices(game)])
        notes |= {0: example.introduction, game.end: on_the_end(game)}
        lines = [game.recording.header, *game.recording.lines]
        lines += [Note(moment, text) for moment, text in sorted(notes.items())]
        write_atomically(EXAMPLES / f"{example.name}{SUFFIX}", b"".join(map(encode, lines)))
        print(f"{example.name}: {len(notes)} notes. {verdict_so_far(game.recording.state)}")


if __name__ == "__main__":
    main()
