import pytest

from game.table import EMPTY_TABLE, Layout, rectangle
from game.ui.board.camera import CLOSEST, Camera
from game.ui.kit import Box

BOX = Box(300, 48, 870, 852)
CORNERS = [(0, 0), (36, 0), (0, 36), (36, 36)]


def settled(camera, box=BOX, layout=EMPTY_TABLE):
    for _ in range(300):
        camera.place(box, layout)
        if not camera.moving:
            return camera
        camera.update(1 / 60)
    raise AssertionError("the camera never came to rest")


def shows(camera, points):
    return all(camera.box.holds(camera.to_screen(point)) for point in points)


def view_of(camera):
    return camera.to_screen((0, 0)), camera.zoom


@pytest.fixture
def camera():
    return settled(Camera())


def test_it_opens_on_the_whole_table(camera):
    assert shows(camera, CORNERS)
    assert camera.zoom * 36 > 0.9 * BOX.h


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
    assert camera.to_table(BOX[:2]) == pytest.approx((-0.5, -0.5))
    camera.zoom_by(0.0001)
    assert view_of(settled(camera)) == view_of(settled(Camera()))


def test_revealing_what_shows_moves_nothing(camera):
    before = camera.to_screen((0, 0)), camera.zoom
    camera.reveal([(18, 18), (0.5, 35.5)])
    assert (settled(camera).to_screen((0, 0)), camera.zoom) == before


@pytest.mark.parametrize("points", [[(1, 35)], [(30, 2), (33, 6)], CORNERS])
def test_revealed_points_come_into_view(camera, points):
    camera.frame([(18, 18)])
    assert not shows(settled(camera), points)
    camera.reveal(points)
    assert shows(settled(camera), points)


def test_a_frame_asked_for_before_the_first_drawing_is_kept():
    camera = Camera()
    camera.frame([(4, 4), (8, 6)])
    camera.place(BOX, Layout(24, 24))
    assert camera.zoom > 40
    assert shows(camera, [(4, 4), (8, 6)])


def test_a_fitted_table_is_fitted_again_when_the_window_changes(camera):
    small = Box(0, 0, 400, 300)
    assert shows(settled(camera, small), CORNERS)


def test_a_table_that_fits_once_revealed_is_centred(camera):
    camera.frame([(3, 3)])
    settled(camera).reveal(CORNERS)
    assert settled(camera).to_screen((18, 18)) == pytest.approx(BOX.centre)


def test_the_whole_table_cannot_be_dragged_aside(camera):
    before = view_of(camera)
    camera.pan(80, -60)
    assert view_of(settled(camera)) == before


@pytest.mark.parametrize("zoom", [1, 1.4, 3.5])
@pytest.mark.parametrize("at_once", [False, True])
def test_a_close_up_shows_the_fight_and_gives_the_players_view_back(camera, zoom, at_once):
    camera.zoom_by(zoom, (400, 100))
    own, fight = view_of(settled(camera)), [(30, 30), (31, 30)]
    camera.close_in(fight)
    for _ in range(90):
        camera.update(1 / 60)
    assert camera.away and shows(camera, fight) and camera.zoom >= max(own[1], 40)
    camera.come_back(at_once=at_once)
    assert view_of(settled(camera)) == own


def test_a_player_who_steers_during_a_close_up_keeps_that_view(camera):
    camera.close_in([(18, 18)])
    camera.update(1)
    camera.pan(30, 0)
    steered = view_of(camera)
    camera.come_back()
    assert view_of(settled(camera)) == steered


def test_a_huge_table_opens_on_the_part_that_is_fought_over():
    zones = rectangle(100, 100, 103, 136), rectangle(133, 100, 136, 136)
    layout = Layout(200, 200, zones=zones)
    camera = settled(Camera(), layout=layout)
    assert shows(camera, [*zones[0], *zones[1]])
    assert camera.zoom > 15
    camera.fit()
    assert shows(settled(camera, layout=layout), [(0, 0), (200, 200)])
