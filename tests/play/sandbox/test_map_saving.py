"""Saving the sandbox's table as a map loses nothing, and spoils no map."""

from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from game.content.maps import read_map
from game.content.maps.importing import import_map
from game.content.problems import BadFile
from game.play.sandbox import draft_on_map, opening_draft, terrain
from game.play.sandbox.game import with_mission
from game.play.sandbox.map_saving import own_path, saved_as_map
from game.table import Piece, Terrain, rectangle
from tests.content.maps.small_maps import quarters

POINT = (18, 9)
ZONE = rectangle(1, 2, 6, 22)


@pytest.fixture
def yard(tmp_path):
    quarters(36, 24).save(tmp_path / "yard.png")
    return import_map(tmp_path / "yard.png", tmp_path / "yard.tmx").path


@pytest.fixture
def draft(yard):
    """On the yard, with a Control Point that has been saved."""
    draft = draft_on_map(yard)
    draft = replace(draft, state=terrain.with_point(draft.state, POINT, None))
    return saved_as_map(draft, yard, None)


def test_a_table_that_is_no_map_leaves_the_saved_one_as_it_was(draft, yard):
    before, house = yard.read_bytes(), Piece(Terrain.IMPASSABLE, rectangle(16, 7, 20, 11))
    draft = replace(draft, state=terrain.with_piece_making_room(draft.state, house))
    for path in yard, yard.with_name("other.tmx"):
        with pytest.raises(BadFile, match="Control Point") as bad:
            saved_as_map(draft, path, quarters(36, 24))
        assert [problem.file for problem in bad.value.problems] == [path]
    assert yard.read_bytes() == before and not list(yard.parent.glob("other*"))


def test_control_points_outlast_saving_twice_under_a_mission_with_none(draft, yard):
    draft = saved_as_map(saved_as_map(with_mission(draft, "relic"), yard, None), yard, None)
    assert read_map(yard).layout.control_points == (POINT,)


def test_so_do_those_of_a_map_chosen_under_such_a_mission(draft, yard):
    chosen, _ = terrain.on_map(with_mission(opening_draft(), "relic"), read_map(yard))
    saved_as_map(chosen, yard, None)
    assert read_map(yard).layout.control_points == (POINT,)


def test_a_map_is_its_own_however_its_path_is_spelt(draft, yard, monkeypatch):
    monkeypatch.chdir(yard.parent)
    before, files = read_map(yard), set(yard.parent.iterdir())
    typed = draft_on_map(Path(yard.name))
    assert own_path(typed) is not None
    after = saved_as_map(typed, yard, quarters(72, 48)).map
    assert (after.fingerprint, after.description) == (before.fingerprint, before.description)
    assert set(yard.parent.iterdir()) == files


def test_a_drawn_zone_outlasts_reading_the_map_again(draft, yard):
    draft = replace(draft, state=terrain.with_zone(draft.state, ZONE))
    assert ZONE in terrain.on_map(draft, read_map(yard))[0].state.layout.zones


def test_saving_leaves_a_token_where_it_was_put(draft, yard):
    draft = with_mission(draft, "relic")
    moved = (structs.replace(draft.state.tokens[0], at=(9, 4)),)
    draft = replace(draft, state=structs.replace(draft.state, tokens=moved))
    assert saved_as_map(draft, yard, None).state.tokens == moved
