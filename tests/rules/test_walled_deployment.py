"""Nobody deploys in a pocket: not the default line, nor a bot, nor a person."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.analysis.bots.deployment import deployment_options
from game.analysis.bots.evaluator import Evaluator
from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.rules.answers import Deploy
from game.rules.core.deployment import Deployment
from game.rules.ids import Refusal
from game.rules.modules import position_of
from game.rules.sides import Side
from game.table import Piece, Terrain, rectangle
from game.table.objectives import reaches_objectives

POCKET = (3, 8, 4, 29), (0, 8, 3, 9), (0, 28, 3, 29)
OUR_MAPS = sorted(path.stem for path in (Path(__file__).parents[2] / "maps").glob("*.tmx"))


def deployment(*walls, map="meadow"):
    finder = ContentFinder()
    scenario = read_scenario(finder.find(ContentKind.SCENARIO, "skirmish"), finder)
    state = load_scenario(replace(scenario, map=map), finder).state
    if walls:
        terrain = tuple(Piece(Terrain.IMPASSABLE, rectangle(*wall)) for wall in walls)
        layout = replace(state.layout, terrain=terrain, control_points=((18.0, 18.0),))
        state = replace(state, layout=layout, owners=(None,))
    return Deployment(position_of(state), Side.RED, (0, 1))


def stranded(decision, spots):
    position = decision.position
    layout = position.state.layout
    return [id for id, at in spots if not reaches_objectives(layout, at, position[id].radius)]


def test_the_default_line_keeps_out_of_a_pocket():
    decision = deployment(*POCKET)
    assert not stranded(decision, decision.default_spots(0).items())


def test_a_bot_keeps_out_of_a_pocket():
    decision = deployment(*POCKET)
    west, _ = deployment_options(Evaluator(decision.position), decision)
    assert not stranded(decision, west.answers[0].spots)


def test_a_spot_in_a_pocket_is_refused():
    decision = deployment(*POCKET)
    spots = decision.default_spots(0) | {decision.warband[0]: (1.5, 18.0)}
    with pytest.raises(Refusal, match="walled off from the objectives"):
        decision.plan(Deploy(Side.RED, 0, tuple(spots.items())))


def test_a_warband_that_fits_no_other_way_is_let_off():
    """So a game that was saved before its deployment can always go on."""
    decision = deployment((3, 1.5, 4, 36), (0, 1.5, 3, 2))
    assert stranded(decision, decision.plan(Deploy(Side.RED, 0)).spots.items())


@pytest.mark.parametrize("map", OUR_MAPS)
def test_on_our_maps_everybody_reaches_every_objective(map):
    decision = deployment(map=map)
    for zone in (0, 1):
        assert not stranded(decision, decision.default_spots(zone).items())
