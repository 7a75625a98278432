from game.analysis.bots import BOTS
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import FIRST_GAME, read_scenario
from game.content.scenario_loading import load_scenario
from game.rules.controller import Controller
from game.rules.dice import Dice


def test_greedy_takes_either_zone_of_a_symmetric_map_by_its_seed():
    scenario = read_scenario(
        ContentFinder().find(ContentKind.SCENARIO, FIRST_GAME), ContentFinder()
    )
    game = Controller(load_scenario(scenario, ContentFinder()).state, Dice(1))
    game.answer(game.decision.offers[0])
    zones = [BOTS["greedy"](seed).choose(game).zone for seed in (*range(8), 0)]
    assert set(zones) == {0, 1}
    assert zones[0] == zones[-1]
