from itertools import combinations

import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.rules.state import Status
from game.table import Layout, Piece, Terrain, rectangle
from game.ui.board import areas, marks
from game.ui.board.animator import Animator
from game.ui.board.board import Board
from game.ui.board.ground import ground_picture
from game.ui.board.labels import STRONG
from game.ui.kit import Canvas
from tests.ui.board.games import random_game, situation


@pytest.fixture
def state():
    return situation("core/flee-is-caught")[0].start


def drawn(board, state, shown=(), animator=None, flags=0, **options):
    canvas = Canvas(pygame.Surface((600, 500), flags, 32))
    board.draw(canvas, canvas.box, state, shown, animator, **options)
    return canvas


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def colour(canvas, board, point):
    return canvas.surface.get_at(board.camera.to_screen(point))


def test_a_standing_miniature_is_hit_before_a_fallen_one_under_it(state):
    first, second, *_ = state.miniatures.values()
    x, y = first.at
    state = state.changing(second.id, at=(x + 0.3, y), status=Status.WASTED)
    assert Board().miniature_at(state, (x + 0.3, y)) == first.id
    assert Board().miniature_at(state, (x + 0.75, y)) == second.id
    assert Board().miniature_at(state, (x, y + 2)) is None


def test_the_most_hindering_terrain_is_named(state):
    marsh = Piece(Terrain.DIFFICULT, rectangle(0, 0, 9, 9))
    wall = Piece(Terrain.IMPASSABLE, rectangle(2, 2, 4, 4))
    state = replace(state, layout=Layout(36, 36, (marsh, wall)))
    assert [Board().terrain_at(state, (n, n)) for n in (3, 6, 12)] == [wall, marsh, None]


def test_art_that_is_gone_or_changed_gives_way_to_the_geometry():
    header, _ = random_game("first-game")
    layout, art = header.start.layout, header.map
    plain = pixels(ground_picture(layout, None))
    assert pixels(ground_picture(layout, art)) != plain
    for wrong in (replace(art, fingerprint="other"), replace(art, name="nowhere")):
        assert pixels(ground_picture(layout, wrong)) == plain


def test_extra_terrain_is_painted_on_the_art():
    header, _ = random_game("first-game")
    layout = header.start.layout
    wall = Piece(Terrain.IMPASSABLE, rectangle(1, 1, 3, 3))
    bare = ground_picture(layout, header.map)
    walled = ground_picture(replace(layout, terrain=(*layout.terrain, wall)), header.map)
    inch = round(bare.width / layout.width)
    near, far = (inch, inch, inch, inch), (9 * inch, 9 * inch, inch, inch)
    assert pixels(bare.subsurface(near)) != pixels(walled.subsurface(near))
    assert pixels(bare.subsurface(far)) == pixels(walled.subsurface(far))


def test_an_area_leaves_its_holes_bare_and_shows_an_island_in_one(state):
    centre = shapely.Point(18, 8)
    shape = (centre.buffer(7) - centre.buffer(4)) | centre.buffer(1.5)
    board = Board()
    bare, shaded = drawn(board, state), drawn(board, state, [marks.Area(shape, "safe")])
    changed = [
        colour(bare, board, p) != colour(shaded, board, p)
        for p in ((18, 8), (21, 8), (23.5, 8), (27, 8))
    ]
    assert changed == [True, False, True, False]


def test_an_area_is_painted_once_however_the_table_is_panned(state, monkeypatch):
    painted, paint = [], areas._paint
    monkeypatch.setattr(areas, "_paint", lambda *given: painted.append(1) or paint(*given))
    board, shape = Board(), shapely.Point(18, 18).buffer(6)
    for _ in range(5):
        drawn(board, state, [marks.Area(shape, "danger")])
        board.camera.pan(11, 7)
    assert len(painted) == 1


def test_marks_with_nothing_to_them_draw_nothing(state):
    nothing = [
        marks.Area(shapely.Polygon()),
        marks.Area(shapely.Point(3, 3), "danger"),
        marks.Area(shapely.LineString([(1, 1), (9, 9)]), "threat"),
        marks.Arrow(()),
        marks.Arrow([(5, 5)]),
        marks.Arrow([(5, 5), (5.5, 5)], trim=(1, 1)),
        marks.PolygonOutline(()),
    ]
    assert pixels(drawn(Board(), state, nothing).surface) == pixels(drawn(Board(), state).surface)


def test_labels_stay_on_screen_and_off_each_other(state):
    shown = [marks.Callout((18, 33), f"Call-out {n}") for n in range(3)]
    shown += [marks.Label((18, 33), "Label"), marks.Label((-40, 2), "Far off")]
    canvas = drawn(Board(), state, shown)
    labels = canvas.written[-len(shown) :]
    boxes = [written.box for written in labels]
    assert [written.text for written in labels] == [mark.text for mark in shown]
    assert all(
        box.w == pytest.approx(canvas.measure(m.text, STRONG))
        for box, m in zip(boxes, shown, strict=True)
    )
    assert not any(a.overlap(b).w and a.overlap(b).h for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_after_a_zoom_the_picture_is_as_good_as_a_fresh_one(state, flags):
    shown = [marks.Area(shapely.Point(12, 18).buffer(4), "danger")]
    glided, cut = Board(), Board()
    drawn(glided, state, shown)
    drawn(cut, state)
    glided.camera.frame([(12, 18)])
    cut.camera.frame([(12, 18)], at_once=True)
    while glided.camera.moving:
        glided.camera.update(0.1)
        last = drawn(glided, state, shown, flags=flags)
    assert pixels(last.surface) == pixels(drawn(cut, state, shown, flags=flags).surface)


def test_the_same_times_give_the_same_frames():
    header, events = situation("core/both-are-wasted")

    def frames():
        board, animator = Board(), Animator(header.start)
        animator.play(events)
        while animator.animating:
            animator.update(0.3)
            yield hash(pixels(drawn(board, animator.state, animator=animator).surface))

    first = list(frames())
    assert first == list(frames())
    assert len(set(first)) > 5
