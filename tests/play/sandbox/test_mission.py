"""The sandbox keeps a position's mission, and what that places."""

import pytest
from msgspec.structs import replace

from game.content.finder import ContentFinder
from game.play.sandbox import Sandbox, SandboxMatch, game, terrain
from game.play.sandbox.draft import Draft
from game.play.sandbox.edits import InvalidEdit
from game.rules.state import Token
from tests.rules.scripted import blue, red, situation


def on_the_village():
    staged = situation(reserves=False, map="village", a=red(2))
    return Draft(staged.state, staged.map)


def test_the_maps_control_points_go_and_come_back_with_the_mission():
    draft = on_the_village()
    bare = game.with_mission(draft, "last-stand")
    assert draft.state.owners and not bare.state.layout.control_points
    assert game.with_mission(bare, "hold").state == draft.state


def test_the_players_control_points_come_back_after_editing_from_a_played_position():
    staged = situation(reserves=False, map="village", a=red(2), b=blue(4))
    added = Draft(terrain.with_point(staged.state, (9, 9), None), staged.map)
    played = SandboxMatch(game.with_mission(added, "last-stand")).draft_from_here
    assert game.with_mission(played, "hold").state.layout == added.state.layout


def test_a_mission_without_control_points_gets_none_from_a_map_or_a_tool():
    draft = game.with_mission(on_the_village(), "last-stand")
    assert terrain.on_map(draft, draft.map)[0].state == draft.state
    with pytest.raises(InvalidEdit, match="Last Stand has no Control Points"):
        terrain.with_point(draft.state, (9, 9), None)


def test_a_token_stays_behind_when_its_bearer_is_removed():
    state = situation(a=red(9), tokens=[{"id": "gem", "bearer": "a"}]).state
    sandbox = Sandbox(Draft(state), ContentFinder())
    others = {id: m for id, m in state.miniatures.items() if id != "a"}
    sandbox.edit(replace(state, miniatures=others))
    assert sandbox.state.tokens == (Token("gem", (9, 18)),)


def test_a_mission_brings_its_length_unless_the_player_has_set_one():
    usual = on_the_village()
    assert game.with_mission(usual, "last-stand").state.last_round == 10
    short = Draft(game.in_round(usual.state, 1, 2))
    assert game.with_mission(short, "last-stand").state.last_round == 2
