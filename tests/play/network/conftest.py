import pytest

from tests.play.network.computers import TwoComputers


@pytest.fixture
def pair(tmp_path, monkeypatch):
    """Two computers, of which neither is hosting or joining yet."""
    with TwoComputers(tmp_path, monkeypatch) as computers:
        yield computers


@pytest.fixture
def game(pair):
    """Two computers on the line, at the first choice of the first game."""
    pair.start_host()
    pair.start_guest()
    pair.until_choice()
    return pair
