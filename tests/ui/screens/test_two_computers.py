"""The window as one of two computers. The other is a session with no display."""

import pygame
import pytest

from game.play.network.invitation import Invitation
from game.recording.reading import read_recording
from game.rules.state import Ending
from game.ui.navigation import ToTitle
from game.ui.screens.network.match import SharedMatchScreen
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.title import TitleScreen
from tests.play.network.computers import TwoComputers
from tests.systems import posix_only


@pytest.fixture
def far(tmp_path, monkeypatch):
    with TwoComputers(tmp_path, monkeypatch) as computers:
        yield computers


def until(driver, far, holds):
    far.until(lambda: driver.step(1) or holds())
    driver.post()


def at_table(driver):
    return isinstance(driver.screen, SharedMatchScreen) and driver.screen.session.connected


def host_in_window(driver, far):
    driver.app.go(ToTitle())
    driver.post()
    driver.click("Host")
    driver.click("Invite a friend")
    driver.double_click("Port")
    driver.type("0")
    driver.click("Start hosting")
    driver.click("Copy it")
    assert not driver.overflowing()
    invitation = Invitation.parse(pygame.scrap.get_text())
    far.proxy.target = invitation.address
    far.start_guest(secret=invitation.secret, name="Ann")
    until(driver, far, lambda: at_table(driver))
    return driver.screen.session


def test_hosting_chatting_a_cut_line_and_conceding(driver, far):
    session = host_in_window(driver, far)
    assert not driver.find("Hint").enabled
    assert driver.screen.advice.forbidden
    driver.click("Chat")
    driver.type("good luck")
    driver.press("enter")
    until(driver, far, lambda: far.guest.chat.remarks)
    far.guest.chat.say("and you")
    until(driver, far, lambda: len(far.guest.chat.remarks) == 2)
    assert driver.sees("Ann: and you")

    far.proxy.cut()
    until(driver, far, lambda: not session.connected)
    assert driver.sees("The line is down")
    far.proxy.restore()
    until(driver, far, lambda: session.connected)

    driver.click("Menu")
    driver.click("Concede")
    driver.click("Concede")
    until(driver, far, lambda: isinstance(driver.screen, ResultScreen) and far.guest.settled)
    assert far.guest.match.state.outcome.ending is Ending.CONCEDED
    assert "Rematch" not in driver.labels()
    driver.click("Leave the table")
    assert isinstance(driver.screen, TitleScreen)


def test_joining_waiting_consenting_and_continuing(driver, far):
    host = far.start_host()
    driver.app.go(ToTitle())
    driver.post()
    driver.click("Join")
    driver.type("127.0.0.1:1/abc")
    driver.press("enter")
    assert driver.sees("cut short")
    pygame.scrap.put_text(f" {str(host.invitation).lower()}\n")
    driver.click("Paste")
    driver.click("Join")
    until(driver, far, lambda: at_table(driver))
    session = driver.screen.session
    while True:
        until(driver, far, lambda: host.may_choose or session.may_choose)
        mover = host if host.may_choose else session
        if mover is host:
            until(driver, far, lambda: driver.sees("WAITING FOR RED"))
        far.choose(mover)
        if mover is host and not host.match.rolling:
            break
    host.agreements.ask_to_take_back()
    keep = host.agreements.asked.plays
    until(driver, far, lambda: "Allow it" in driver.labels())
    driver.click("Allow it")
    until(driver, far, lambda: len(host.match.recording.plays) == keep)

    driver.click("Menu")
    driver.click("Leave the game")
    driver.click("Continue")
    until(driver, far, lambda: at_table(driver) and host.connected)
    assert driver.screen.match.transcript.heads == host.match.transcript.heads


@posix_only
def test_a_finished_game_whose_file_has_gone_is_not_left_without_asking(driver, far, tmp_path):
    host = far.start_host()
    driver.app.go(ToTitle())
    driver.post()
    driver.click("Join")
    driver.type(str(host.invitation))
    driver.press("enter")
    until(driver, far, lambda: at_table(driver))
    session = driver.screen.session
    driver.click("Help")
    host.agreements.conceding = True
    until(driver, far, lambda: session.settled)
    session.match.path.unlink()
    driver.click("Close")
    until(driver, far, lambda: isinstance(driver.screen, ResultScreen))
    driver.click("Leave the table")
    assert driver.sees("The game is not saved")
    driver.click("Save elsewhere")
    driver.drop(tmp_path / "kept.jsonl")
    assert isinstance(driver.screen, TitleScreen)
    assert read_recording(tmp_path / "kept.jsonl").recording.state.outcome is not None
