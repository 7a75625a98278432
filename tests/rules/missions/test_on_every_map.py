"""Random games of the missions that are fought over Control Points."""

import pytest

from game.rules.campaign.carry import next_encounter
from game.rules.memories import Hardship
from game.rules.missions.domination import SLOTS
from game.rules.state import Module
from tests.rules.test_random_games import MAPS, MODULES, WARBANDS, play_watched, start_of


@pytest.mark.parametrize("seed", range(len(MAPS)))
@pytest.mark.parametrize("mission", ["run-down", "domination"])
def test_a_random_game_ends_holds_the_invariants_and_verifies(mission, seed):
    warbands = WARBANDS[seed % len(WARBANDS)], WARBANDS[0]
    start = start_of(seed, warbands, modules=MODULES[seed % len(MODULES)], mission=mission)
    score = play_watched(start, seed).score
    assert mission != "domination" or score.red + score.blue <= SLOTS


def test_a_campaign_passes_from_one_mission_to_another():
    keys = {"modules": tuple(Module), "avoidable": True, "hardship": Hardship(1)}
    last = play_watched(start_of(0, WARBANDS[:2], mission="run-down", **keys), 0)
    start = next_encounter(last, start_of(4, WARBANDS[:2], mission="domination", **keys))
    assert (start.mission, start.score.red, start.score.blue) == ("domination", 0, 0)
    play_watched(start, 1)
