"""Makes the golden recordings of this format and these rules: `python -m tests.recordings.make`.

Those of earlier formats and rules keep their own folders, and are never made again.
"""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from game.play.match import Match, header_of
from game.recording.lines import FORMAT, RULES, Note
from game.rules.dice import Dice
from game.rules.events.combat import Fell
from game.rules.events.fight_or_flight import Fatigued, FFGained
from game.rules.events.movement import Fled
from game.rules.events.withdrawal import Withdrew
from tests.recording.games import any_answer, mustered, play, saved
from tests.recording.schema import schema

GOLDEN = Path(__file__).parent
CURRENT = GOLDEN / f"format-{FORMAT}-rules-{RULES}"
SCHEMA = GOLDEN / f"format-{FORMAT}.txt"
MUST_SHOW = {
    "core": {Fled, Fell},
    "withdrawal": {Withdrew},
    "fight-or-flight": {FFGained, Fell},
    "campaign-encounter": {Fatigued, FFGained},
}


def golden_game(variant, seed):
    """A random game with every kind of line in it."""
    header = header_of(mustered(variant), Dice(seed))
    match = Match.begin(replace(header, created=datetime(2026, 1, 1, tzinfo=UTC)), None)
    play(match, 8, seed)
    while match.decision is not None and not match.can_undo:
        match.answer(any_answer(match, seed))
    match.undo()
    match.use_dice(Dice(seed + 1))
    match.recording.add(Note(match.recording.moments[-1], "New dice from here, Zoë."))
    return play(match, seed=seed).recording


def main():
    SCHEMA.write_text(schema(), encoding="utf-8", newline="\n")
    for variant, wanted in MUST_SHOW.items():
        games = (golden_game(variant, seed) for seed in count(1))
        game = next(game for game in games if wanted <= set(map(type, game.events())))
        print(saved(game, CURRENT / f"{variant}.jsonl"))


if __name__ == "__main__":
    main()
