import pytest

from game.ui import kit
from game.ui.screens.dialogs import TextDialog, confirm, tell
from game.ui.screens.file_dialog import FileDialog


@pytest.fixture
def answers(driver):
    driver.show(lambda ui: None)
    return []


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Old").mkdir()
    for name in ("Old/deep.jsonl", "b.JSONL", "a.jsonl", "other.txt", ".hidden.jsonl"):
        (tmp_path / name).touch()
    return tmp_path


def choose_file(driver, folder, answers, **options):
    return driver.open(
        FileDialog(driver.app, "File", folder, [".jsonl"], answers.append, **options)
    )


@pytest.mark.parametrize(
    ("keys", "done"), [(["enter"], []), (["escape"], []), (["right", "enter"], [1])]
)
def test_confirming_takes_a_deliberate_choice(driver, answers, keys, done):
    confirm(driver.app, "Concede?", "The game ends.", "Concede", lambda: answers.append(1))
    driver.step()
    driver.press(*keys)
    assert answers == done
    assert len(driver.app.screens) == 1


def test_a_long_message_scrolls_and_keeps_its_button(driver, answers):
    tell(driver.app, "Problems", "A problem.\n" * 200)
    driver.step()
    assert not driver.overflowing()
    driver.click("OK")
    assert len(driver.app.screens) == 1


def test_the_hotkey_that_opens_an_entry_is_not_typed_into_it(driver):
    app, notes = driver.app, []
    driver.show(lambda ui: ui.key("n") and app.push(TextDialog(app, "Note", notes.append)))
    driver.press("n", "o", "n", "enter")
    assert notes == ["on"]


def test_folders_come_first_and_other_files_are_left_out(driver, folder, answers):
    dialog = choose_file(driver, folder, answers)
    assert [entry.name for entry in dialog.entries] == ["Old", "a.jsonl", "b.JSONL"]


def test_opening_by_mouse(driver, folder, answers):
    choose_file(driver, folder, answers)
    driver.double_click("Old")
    assert driver.sees("deep.jsonl")
    driver.click("Up one folder")
    driver.click("b.JSONL")
    driver.click("Open")
    assert answers == [folder / "b.JSONL"]


def test_opening_by_keyboard(driver, folder, answers):
    choose_file(driver, folder, answers)
    driver.press("down", "enter", "down", "enter")
    assert answers == [folder / "Old" / "deep.jsonl"]


@pytest.mark.parametrize(
    ("typed", "save_as", "reason"),
    [
        ("gone.jsonl", None, "no file called gone.jsonl"),
        (" ", "x", "Type a name"),
        ("what?", "x", "Try what"),
        ("nowhere/game", "x", "no folder called nowhere"),
        ("x" * 300, "x", "cannot be used"),
    ],
)
def test_a_name_that_will_not_do_says_why(driver, folder, answers, typed, save_as, reason):
    choose_file(driver, folder, answers, save_as=save_as)
    driver.tab_to("File name")
    driver.type(typed)
    driver.press("enter")
    assert driver.sees(reason)
    assert not answers


def test_saving_adds_the_suffix_even_in_a_folder_yet_to_be_made(driver, folder, answers):
    choose_file(driver, folder / "exports", answers, save_as="round 1.5")
    driver.press("enter")
    assert answers == [folder / "exports" / "round 1.5.jsonl"]


def test_saving_asks_before_replacing(driver, folder, answers):
    choose_file(driver, folder, answers, save_as="a")
    driver.press("enter", "enter")
    assert not answers
    driver.click("Save")
    driver.click("Replace")
    assert answers == [folder / "a.jsonl"]
    assert len(driver.app.screens) == 1


def test_a_double_click_does_not_answer_the_dialog_that_follows(driver):
    app = driver.app
    driver.show(lambda ui: None)
    confirm(app, "One", "Sure?", "Yes", lambda: confirm(app, "Two", "Sure?", "Yes", lambda: None))
    driver.post()
    driver.double_click("Yes")
    assert driver.sees("Two") and driver.focused() == "Cancel"


def test_a_double_click_does_not_reach_the_button_under_a_dialog(driver):
    def draw(ui):
        if kit.button(ui, ui.box, "Delete", id="delete"):
            confirm(driver.app, "Delete it?", "It will be gone.", "Yes", lambda: None)

    screen = driver.show(draw)
    driver.click((5, 5))
    driver.double_click("Yes")
    assert driver.screen is screen
