import pytest

from game.table import EMPTY_TABLE, Layout
from game.ui.board.camera import CLOSEST, Camera
from game.ui.kit import Box

BOX, CLEAR = Box(0, 48, 1260, 852), Box(0, 130, 1260, 540)
CORNERS = [(0, 0), (36, 0), (0, 36), (36, 36)]


def settled(camera, box=BOX, clear=CLEAR, layout=EMPTY_TABLE):
    for _ in range(300):
        camera.place(box, layout, clear)
        if not camera.moving:
            return camera
        camera.update(1 / 60)
    raise AssertionError("the camera never came to rest")


def shows(camera, points):
    return all(camera.clear.holds(camera.to_screen(point)) for point in points)


@pytest.fixture
def camera():
    return settled(Camera())


def test_it_opens_on_the_whole_table_clear_of_the_panels(camera):
    assert shows(camera, CORNERS)
    assert camera.zoom * 36 > 0.9 * CLEAR.h


def test_table_and_screen_are_inverses(camera):
    assert camera.to_table(camera.to_screen((7, 29))) == pytest.approx((7, 29))


def test_zooming_holds_the_point_under_the_cursor_all_the_way(camera):
    spot = 700, 300
    under = camera.to_table(spot)
    camera.zoom_by(2.5, spot)
    for _ in range(60):
        camera.update(1 / 60)
        assert camera.to_table(spot) == pytest.approx(under)


def test_zoom_and_pan_have_limits(camera):
    camera.zoom_by(1000)
    assert settled(camera).zoom == CLOSEST
    camera.pan(1e6, 1e6)
    assert BOX.holds(camera.to_screen((0, 0)))
    camera.zoom_by(0.0001)
    assert settled(camera).zoom > 10


def test_revealing_what_shows_moves_nothing(camera):
    before = camera.to_screen((0, 0)), camera.zoom
    camera.reveal([(18, 18), (0.5, 35.5)])
    assert (settled(camera).to_screen((0, 0)), camera.zoom) == before


@pytest.mark.parametrize("points", [[(1, 35)], [(30, 2), (33, 6)], CORNERS])
def test_revealed_points_come_clear_of_the_panels(camera, points):
    camera.frame([(18, 18)])
    assert not shows(settled(camera), points)
    camera.reveal(points)
    assert shows(settled(camera), points)


def test_a_frame_asked_for_before_the_first_drawing_is_kept():
    camera = Camera()
    camera.frame([(4, 4), (8, 6)])
    camera.place(BOX, Layout(24, 24), CLEAR)
    assert camera.zoom > 40
    assert shows(camera, [(4, 4), (8, 6)])


def test_a_fitted_table_is_fitted_again_when_the_window_changes(camera):
    small = Box(0, 0, 400, 300)
    assert shows(settled(camera, small, small), CORNERS)


def test_a_table_that_fits_once_revealed_is_centred(camera):
    camera.frame([(3, 3)])
    settled(camera).reveal(CORNERS)
    assert settled(camera).to_screen((18, 18)) == pytest.approx(CLEAR.centre)


def is_full_of_table(camera):
    (left, top), (right, bottom) = (
        camera.to_table(BOX[:2]),
        camera.to_table((BOX.right, BOX.bottom)),
    )
    return min(left, top) > -0.01 and max(right, bottom) < 36.01


@pytest.mark.parametrize("needed", [[], [(18, 18)], [(3, 10), (3, 20)], [(30, 25), (33, 22)]])
def test_attending_fills_the_view_rather_than_show_all_that_is_wanted(camera, needed):
    camera.attend(needed, CORNERS, 1)
    assert shows(settled(camera), needed)
    assert is_full_of_table(camera)


def test_what_is_needed_shows_even_if_the_view_cannot_be_full(camera):
    camera.attend([(18, 2), (18, 34)], [], 1)
    assert shows(settled(camera), [(18, 2), (18, 34)])


def test_attending_to_something_near_by_moves_nothing(camera):
    camera.attend([(16, 18), (20, 18)], [], 2)
    before = settled(camera).to_screen((0, 0)), camera.zoom
    camera.attend([(14, 15), (19, 20)], [], 2)
    settled(camera)
    assert (camera.to_screen((0, 0)), camera.zoom) == (pytest.approx(before[0]), before[1])
