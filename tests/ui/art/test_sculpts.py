from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.content.ignored.warbands import sculpts
from game.ui.art.sculpts import SIDE_COLOURS, fallen_figure, figure, tinted

ROSTER = (
    *("captain", "bulwark", "halberdier", "lamplighter", "swordsman", "crossbow"),
    *("warlord", "breaker", "berserker", "firecaller", "raider", "javelineer"),
    *("pathfinder", "bear", "falconer", "mosswitch", "spearman", "scout"),
    *("wight", "ogre", "harpy", "binder", "skeleton", "bonebow"),
)


def colours(surface):
    return pygame.surfarray.array3d(surface).astype(float)


def solid(surface):
    return pygame.surfarray.array_alpha(surface) > 240


def centre_of(surface):
    """Where the opaque part lies, from the middle of the surface."""
    return pygame.Vector2(*np.argwhere(solid(surface)).mean(axis=0) + 0.5 - surface.width / 2)


def test_every_warband_has_its_six_sculpts():
    assert sculpts() == sorted(ROSTER)


@pytest.mark.parametrize("name", ROSTER)
def test_a_sculpt_uses_only_what_the_loader_draws(name):
    root = ElementTree.fromstring((files("assets") / "miniatures" / f"{name}.svg").read_bytes())
    tags = {element.tag.rpartition("}")[2] for element in root.iter()}
    assert tags <= {"svg", "defs", "radialGradient", "stop", "g", "path", "circle", "ellipse"}
    layers = [layer.get("id") for layer in root[1:]]
    assert len(set(layers)) == len(layers)
    assert {"prone", "head"} <= set(layers)


@pytest.mark.parametrize("name", ROSTER)
def test_a_sculpt_shows_plenty_of_its_sides_colour(name):
    red, blue = (figure(name, side, 50, 0) for side in ("red", "blue"))
    bluer = (colours(blue) - colours(red))[..., 2] > 50
    assert bluer[solid(red)].mean() > 0.18


@pytest.mark.parametrize("name", ROSTER)
def test_no_sculpt_or_shadow_is_cut_off(name):
    for heading in (45, 135, 225, 315):
        alpha = pygame.surfarray.array_alpha(figure(name, "red", 50, heading))
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 12


def test_no_two_sculpts_share_a_silhouette():
    shapes = {name: solid(figure(name, "red", 44, 0)) for name in ROSTER}
    for (one, a), (other, b) in combinations(shapes.items(), 2):
        assert (a & b).sum() / (a | b).sum() < 0.75, (one, other)


@pytest.mark.parametrize("name", ["dragon", "", "../portraits/scout", "scout.svg", "a\0b"])
def test_an_unknown_sculpt_is_a_swordsman(name):
    assert figure(name, "red", 40, 0) is figure("swordsman", "red", 40, 0)
    assert fallen_figure(name, "red", 40, 0) is fallen_figure("swordsman", "red", 40, 0)


@pytest.mark.parametrize("diameter", [16, 50, 120, 400])
@pytest.mark.parametrize("heading", [3, 45, 90, 201, -60])
def test_a_figure_turns_clockwise_about_the_centre_of_its_base(diameter, heading):
    upright = centre_of(figure("swordsman", "red", 400, 0)) * diameter / 400
    turned = centre_of(figure("swordsman", "red", diameter, heading))
    assert turned.distance_to(upright.rotate(heading)) < 1 + diameter / 200


@pytest.mark.parametrize("diameter", [16, 82, 84, 166, 168, 400])
def test_a_figure_grows_with_its_base(diameter):
    wings = pygame.mask.from_surface(figure("harpy", "red", diameter, 0), 200)
    span = max(rect.width for rect in wings.get_bounding_rects())
    assert span == pytest.approx(1.6 * diameter, rel=0.03, abs=2)


@pytest.mark.parametrize("heading", [0, 100, 180, 290])
def test_the_shadow_falls_to_the_bottom_right_at_any_heading(heading):
    surface = figure("bear", "red", 60, heading)
    alpha = pygame.surfarray.array_alpha(surface)
    shadow = np.argwhere((alpha > 30) & (alpha < 120)).mean(axis=0)
    assert (shadow > np.argwhere(solid(surface)).mean(axis=0) + 5).all()


@pytest.mark.parametrize("heading", [0, 90, 180, 300])
def test_a_fallen_figure_is_grey_and_lies_across_the_screen(heading):
    up, down = (draw("captain", "red", 60, heading) for draw in (figure, fallen_figure))
    vivid, grey = (np.ptp(colours(s)[solid(s)], axis=1).mean() for s in (up, down))
    assert grey < vivid / 3
    across, along = np.argwhere(solid(down)).std(axis=0)
    assert across > along


def test_nearly_equal_requests_share_a_surface():
    assert figure("scout", "blue", 50.2, 360.4) is figure("scout", "blue", 50, 0)


def test_tinting_changes_reds_colours_in_either_case_and_no_others():
    red, blue = (" ".join(SIDE_COLOURS[side]) for side in ("red", "blue"))
    assert tinted(f"{red} {red.lower()} #17120F", "blue") == f"{blue} {blue} #17120F"
    assert tinted(red, "red") == red
