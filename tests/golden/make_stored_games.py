"""Makes a release's folder of games: `python -m tests.golden.make_stored_games VERSION`.

They use the built-in content. `shown.json` holds what that release showed of each.
"""

import json
import os
import sys
from pathlib import Path

from msgspec.structs import replace

from game.analysis.bots import GreedyBot
from game.content.campaign import load_encounters, read_campaign
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.play.campaign import Campaign
from game.play.folders import HOME_VARIABLE, Folder
from game.play.headers import header_of
from game.play.match import Match
from game.recording.lines import Seat
from game.recording.reading import read_recording
from game.rules.core.charge import FleeOrHold
from game.rules.core.spot import ChooseSpot
from game.rules.dice import Dice
from game.rules.state import Module, Phase
from game.rules.withdrawal.avoid import DeclareAvoid
from tests.golden.shown import STORED_GAMES, shown

GAMES = {
    "core": ("skirmish", ()),
    "withdrawal": ("lanterns-in-the-ruin", (Module.WITHDRAWAL,)),
    "fight-or-flight": ("the-drowned-road", (Module.FIGHT_OR_FLIGHT,)),
    "both-modules": ("first-game", tuple(Module)),
}
STOPS = {
    "finished": lambda match: False,
    "charged": lambda match: isinstance(match.decision, FleeOrHold | ChooseSpot),
    "round-2": lambda match: match.state.round == 2 and match.state.phase is Phase.TURN,
}


def play(match, stop):
    while match.decision is not None and not stop(match):
        if isinstance(match.decision, DeclareAvoid):
            match.answer(match.decision.side, match.decision.decline)
        else:
            match.answer(match.decision.side, GreedyBot().choose(match.controller))


def store_games(finder):
    for seed, (name, (scenario, modules)) in enumerate(GAMES.items()):
        plain = read_scenario(finder.find(ContentKind.SCENARIO, scenario), finder)
        header = header_of(load_scenario(replace(plain, modules=modules), finder), Dice(seed))
        for moment, stop in STOPS.items():
            match = Match.begin(header, Folder.RECORDINGS.path / f"{name}-{moment}.jsonl")
            play(match, stop)
            match.close()


def store_campaign(finder, title, stop):
    """The first encounter is settled, and the second is played until `stop`."""
    definition = read_campaign(finder.find(ContentKind.CAMPAIGN, "the-abbey-bell"), finder)
    scenarios = load_encounters(definition, finder, {})
    campaign = Campaign.begin(title, scenarios, (Seat(), Seat()), False)
    play(campaign.enter(), STOPS["finished"])
    campaign.move_on()
    play(campaign.enter(), stop)
    campaign.close()


def main(version):
    folder, finder = STORED_GAMES / version, ContentFinder()
    folder.mkdir(parents=True)
    os.environ[HOME_VARIABLE] = str(folder)
    store_games(finder)
    store_campaign(finder, "In battle", STOPS["round-2"])
    store_campaign(finder, "In camp", lambda match: match.state.phase is Phase.INTERLUDE)
    games = {
        path.name: shown(read_recording(path).recording)
        for path in sorted(Folder.RECORDINGS.path.glob("*.jsonl"))
    }
    Path(folder, "shown.json").write_text(json.dumps(games, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
