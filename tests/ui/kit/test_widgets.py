import pygame
import pytest

from game.ui import kit
from game.ui.kit import Box
from game.ui.navigation import ToRulebook
from tests.ui.kit.gallery import Gallery

HERE = Box(100, 100, 200, 40)
THERE = Box(100, 200, 200, 40)


@pytest.fixture
def gallery(driver):
    return driver.open(Gallery(driver.app))


def presses(driver, **options):
    """Shows one button, and returns the list that grows with each press."""
    pressed = []
    driver.show(
        lambda ui: kit.button(ui, HERE, "Go", id="go", key="g", **options) and pressed.append(1)
    )
    return pressed


def test_a_button_answers_to_mouse_hotkey_enter_and_space(driver):
    pressed = presses(driver)
    driver.click("Go")
    driver.press("g", "tab", "enter", "space")
    assert len(pressed) == 4


def test_a_press_must_begin_and_end_on_the_button(driver):
    pressed = presses(driver)
    driver.drag("Go", THERE.centre)
    driver.drag(THERE.centre, "Go")
    driver.click("Go", button=pygame.BUTTON_RIGHT)
    driver.press("ctrl+g", "enter")
    assert not pressed


def test_a_disabled_button_gives_its_reason_to_mouse_and_keyboard(driver):
    pressed = presses(driver, disabled="Too far.")
    assert not driver.sees("Too far.")
    driver.click("Go")
    assert driver.sees("Too far.")
    driver.hover(THERE.centre)
    driver.press("g", "tab", "enter")
    assert driver.sees("Too far.")
    assert not pressed


def test_a_panel_shields_the_table_but_a_card_does_not_shield_itself(driver):
    clicks = []

    def draw(ui):
        table = ui.region("Table", ui.box, id="table")
        kit.panel(ui, HERE)
        clicks.extend(
            touch.id for touch in (table, kit.card(ui, THERE, "Flee", id="flee")) if touch.clicked
        )

    driver.show(draw)
    for spot in (HERE.centre, THERE.centre, (900, 500)):
        driver.click(spot)
    assert clicks == ["flee", "table"]


def test_a_drag_is_reported_in_points_at_any_size(driver):
    touches = []
    driver.show(lambda ui: touches.append(ui.region("Table", ui.box, id="table")))
    driver.resize(1280, 720)
    driver.drag((100, 100), (300, 150))
    assert [sum(touch.drag[axis] for touch in touches) for axis in (0, 1)] == [200, 50]
    assert [touch.dragged for touch in touches if touch.clicked] == [True]


def test_autofocus_comes_with_each_appearance(driver):
    question = ["First"]

    def draw(ui):
        if kit.button(ui, HERE, question[0], id=question[0], autofocus=True):
            question[0] = "Second" if question[0] == "First" else "First"

    driver.show(draw)
    for expected in ("First", "Second", "First"):
        assert driver.focused() == expected
        driver.press("enter")


def test_arrows_move_the_focus_to_the_nearest_widget(driver, gallery):
    driver.tab_to("Undo")
    for key, label in (("right", "Charge"), ("down", "Rules"), ("left", "Shoot"), ("up", "Undo")):
        driver.press(key)
        assert driver.focused() == label
    driver.press("shift+tab")
    assert driver.focused() == "Back"


def test_values_by_mouse_alone(driver, gallery):
    driver.click("Spend a Soul die")
    driver.click("Fast")
    for _ in range(4):
        driver.click("Next Rounds")
    driver.drag("Level", (1500, 10))
    driver.click("Game 3")
    assert (gallery.on, gallery.pace, gallery.count) == (False, 2, 6)
    assert (gallery.level, gallery.row) == (1, 3)


def test_values_by_keyboard_alone(driver, gallery):
    keys = {"Spend a Soul die": "space", "Pace": "left", "Rounds": "left", "Level": "right"}
    for label, key in (*keys.items(), ("Games", "end")):
        driver.tab_to(label)
        driver.press(key)
    assert (gallery.on, gallery.pace, gallery.count) == (False, 0, 2)
    assert (gallery.level, gallery.row) == (0.45, 29)
    assert driver.sees("Game 29")


def test_a_list_scrolls_by_wheel_and_by_its_bar(driver, gallery):
    driver.wheel("Game 1", -3)
    assert "Game 1" not in driver.labels()
    assert "Game 6" in driver.labels()
    track = driver.find("Games rows scroll bar").box
    driver.drag(track.centre, (track.cx, 890))
    assert "Game 29" in driver.labels()


def test_a_log_follows_its_end_until_scrolled_away(driver):
    lines = [f"Line {n}" for n in range(20)]

    def draw(ui):
        with kit.scroll_area(
            ui, Box(0, 0, 300, 90), "Log", 30 * len(lines), id="log", follow=True
        ) as box:
            for line, row in zip(lines, box.rows(len(lines)), strict=True):
                ui.text(line, row)

    driver.show(draw)
    lines.append("Newer")
    driver.step()
    assert driver.sees("Newer")
    driver.wheel("Log", 2)
    seen = driver.texts()
    lines.append("Newest")
    driver.step()
    assert driver.texts() == seen
    assert not driver.sees("Newer")


def test_the_focus_scrolls_into_view(driver):
    def draw(ui):
        with kit.scroll_area(ui, Box(0, 0, 300, 100), "Form", 500, id="form") as box:
            for index, row in enumerate(box.rows(10, 10)):
                kit.button(ui, row, f"Button {index}", id=f"Button {index}")

    driver.show(draw)
    assert "Button 8" not in driver.labels()
    driver.tab_to("Button 8")
    assert driver.find("Button 8").box.h == pytest.approx(41)


def test_typing_is_not_heard_as_hotkeys(driver, gallery):
    driver.click("Name")
    driver.press("ctrl+a", "d", "space", "shift+d")
    assert (gallery.name, gallery.on) == ("d D", True)


def test_editing_accents_and_pasting(driver, gallery):
    driver.tab_to("Name")
    driver.type("Jose\u0301s")
    driver.press("backspace", "home", "delete", "shift+right", "ctrl+x", "end", "ctrl+v")
    assert gallery.name == "séo"
    pygame.scrap.put_text("two\r\nlines" + "!" * 5000)
    driver.press("ctrl+a", "ctrl+v")
    assert gallery.name == "two lines".ljust(200, "!")


def test_the_focus_stays_with_a_widget_whose_label_changes(driver):
    labels = ["Play", "Play"]

    def draw(ui):
        for index, label in enumerate(labels):
            if kit.button(ui, Box(0, 50 * index, 200, 40), label, id=f"player/{index}"):
                labels[index] = "Pause" if label == "Play" else "Play"

    driver.show(draw)
    driver.press("tab", "enter")
    assert (labels, driver.focused()) == (["Pause", "Play"], "Pause")
    driver.press("enter")
    assert labels == ["Play", "Play"]


def test_links_by_mouse_and_keyboard(driver, gallery):
    followed = driver.requests()
    driver.click("flee.roll")
    driver.tab_to("charge.declare", "shift+tab")
    driver.press("enter")
    assert followed == [ToRulebook("flee.roll"), ToRulebook("charge.declare")]


@pytest.mark.parametrize(
    ("second", "clicks"), [(("Go", "go"), 2), (("Stop", "go"), 1), (("Go", "other"), 1)]
)
def test_a_double_click_counts_twice_only_on_a_button_that_stays(driver, second, clicks):
    heard = []

    def draw(ui):
        label, id = second if heard else ("Go", "go")
        if kit.button(ui, Box(10, 10, 100, 40), label, id=id):
            heard.append(label)

    driver.show(draw)
    driver.double_click("Go")
    assert len(heard) == clicks


def test_quick_clicks_on_two_neighbours_both_count(driver):
    heard = []

    def draw(ui):
        for face in (1, 2):
            if kit.button(ui, Box(24 * face, 10, 22, 40), str(face), id=f"face/{face}"):
                heard.append(face)

    driver.show(draw)
    driver.click("1")
    driver.click("2", clicks=2)  # The system allows a double click to stray so far.
    assert heard == [1, 2]
