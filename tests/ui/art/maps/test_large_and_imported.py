"""Pictures of maps that are scaled down, or that the game made."""

import os
import shutil
from pathlib import Path

import PIL.Image
import pygame
import pytest

from game.content import limits
from game.content.finder import ContentFinder, ContentKind
from game.content.maps import read_art, read_map
from game.content.maps.importing import import_map
from game.content.starters import write_random_map
from game.play.folders import HOME_VARIABLE
from game.play.headers import art_of
from game.ui.art.maps.tiled import paint_map
from game.ui.board.ground import ground_picture
from tests.content.maps.small_maps import quarters, write_map, write_showcase
from tests.ui.art.maps.rasterizer import difference

BROUGHT = Path(__file__).parents[3] / "content" / "maps" / "brought"


def test_a_print_size_picture_is_scaled_down():
    art = read_map(BROUGHT / "print-size.tmx").art
    picture = paint_map(art)
    assert (picture.size, art.pixels_per_inch) == ((3600, 3600), 100)
    with PIL.Image.open(BROUGHT / "print-36in-200ppi.png") as own:
        assert picture.get_at((3599, 3599)) == (*[own.getpixel((7199, 7199))] * 3, 255)


def test_a_map_that_is_scaled_down_looks_the_same(tmp_path, monkeypatch):
    path = write_showcase(tmp_path)
    expected = pygame.transform.smoothscale(paint_map(read_art(path)), (60, 60))
    monkeypatch.setattr(limits, "MAX_IMAGE_PIXELS", 100 * 100)
    monkeypatch.setattr(limits, "REDUCED_PIXELS", 60 * 60)
    picture = paint_map(read_art(path))
    assert picture.size == (60, 60)
    ours, theirs = (pygame.surfarray.array3d(each).astype(int) for each in (picture, expected))
    assert abs(ours - theirs).mean() < 12
    assert pygame.surfarray.array_alpha(picture).min() == 255


def test_sixteen_bit_grey_is_grey(tmp_path):
    path = write_map(tmp_path, '<imagelayer><image source="grey.png"/></imagelayer>')
    PIL.Image.new("I;16", (120, 120), 0x4000).save(tmp_path / "grey.png")
    assert paint_map(read_art(path)).get_at((60, 60)) == (64, 64, 64, 255)


@pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("tmxrasterizer")), reason="needs Tiled"
)
def test_imported_maps_look_as_tiled_draws_them(tmp_path):
    quarters(400, 300).save(tmp_path / "quarters.webp")
    for source, inches in (BROUGHT / "room.dd2vtt", None), (tmp_path / "quarters.webp", 10.5):
        assert difference(import_map(source, tmp_path / "table.tmx", inches).path) < 0.001


@pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("tmxrasterizer")), reason="needs Tiled"
)
def test_a_random_map_looks_as_tiled_draws_it(tmp_path):
    assert difference(write_random_map(2, tmp_path)) < 0.005


def test_a_random_map_has_its_art_on_a_computer_that_never_saw_it(tmp_path, monkeypatch):
    found = read_map(ContentFinder().find(ContentKind.MAP, "random-5"))
    art = art_of(found)
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "elsewhere"))
    picture, painted = ground_picture(found.layout, art), paint_map(found.art)
    middle = painted.get_rect().center
    assert (picture.size, picture.get_at(middle)[:3]) == (painted.size, painted.get_at(middle)[:3])
