"""What every test shares: no real window, no sound, no real data folder, and seeded properties."""

import gc
import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
# The tests already use every core, so numpy's own threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


def pytest_collection_finish():
    """Spare the garbage collector from going through every module and test, again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def _home_of_wider_fixtures(tmp_path_factory):
    os.environ["STAND_OR_FLEE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's own empty data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("STAND_OR_FLEE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _repeatable_fresh_dice(request, monkeypatch):
    """Fresh dice differ from one another, but are the same on every run of a test."""
    monkeypatch.setattr("secrets.randbelow", Random(request.node.nodeid).randrange)


@pytest.fixture(autouse=True)
def _only_the_loopback_address(monkeypatch):
    """No test, not even one that clicks at random, can host on another interface."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture
def driver(home):
    """The real app in a 1600 × 900 window that nobody sees, with no screen open yet."""
    from tests.ui.driver import Driver

    with Driver() as driver:
        yield driver


@pytest.fixture
def command(monkeypatch, capfd):
    """Runs `stand-or-flee` in this process, and gives its exit code, output and errors."""
    from game.cli import main

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["stand-or-flee", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        return (exit.value.code or 0, *capfd.readouterr())

    return run
