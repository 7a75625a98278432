import os
import subprocess
import sys

import pytest

from game.cli import main
from game.content.finder import ContentFinder, ContentKind
from game.recording.reading import read_recording
from game.rules.dice import Dice
from game.rules.state import Module
from game.ui.app import App


@pytest.fixture
def command(monkeypatch):
    """Runs the command line up to its loop. Gives its exit code and the screens it opened."""

    def run(*arguments):
        opened = []
        monkeypatch.setattr(App, "run", lambda app: opened.extend(app.screens))
        monkeypatch.setattr(sys, "argv", ["stand-or-flee", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, [type(screen).__name__ for screen in opened]

    return run


def saved_header(home):
    (path,) = home.glob("recordings/*.jsonl")
    return read_recording(path).recording.header


def test_no_command_opens_the_title(command):
    assert command() == (0, ["TitleScreen"])


def test_play_goes_straight_into_the_first_game(command, home):
    assert command("play") == (0, ["TitleScreen", "MatchScreen"])
    assert saved_header(home).title == "First game"


def test_play_takes_its_options(command, home):
    marsh = ContentFinder().find(ContentKind.MAP, "marsh")
    command(
        "play",
        "Skirmish",
        "--seed",
        0,
        "--map",
        marsh,
        "--blue",
        "Random",
        "--module",
        "withdrawal",
        "--mission",
        "Domination",
    )
    header = saved_header(home)
    assert (header.title, header.dice, header.map.name) == ("Skirmish", Dice(0), "marsh")
    assert (header.red.bot, header.blue.bot) == (None, "random")
    assert header.start.modules == (Module.WITHDRAWAL,)
    assert header.start.mission == "domination"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["skirmsh"], 'Did you mean "skirmish"?'),
        (["--map", "nowhere.tmx"], "does not exist"),
        (["--mission", "rundown"], 'Did you mean "run-down"?'),
        (["--red", "randm"], 'Did you mean "random"?'),
        (["--module", "withdrawl"], 'Did you mean "withdrawal"?'),
    ],
)
def test_bad_input_is_reported_before_a_window_opens(
    command, capsys, monkeypatch, arguments, words
):
    monkeypatch.delattr(App, "open")
    assert command("play", *arguments) == (2, [])
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [[], ["play"]])
def test_with_no_display_it_points_to_the_other_commands(home, arguments):
    environment = os.environ | {"SDL_VIDEODRIVER": "none-such"}
    line = [sys.executable, "-m", "game", *arguments]
    done = subprocess.run(line, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "stand-or-flee run" in done.stderr and "stand-or-flee simulate" in done.stderr
    assert not list(home.iterdir())


def test_sandbox_opens_on_its_own_position_or_on_a_file(command, tmp_path):
    assert command("sandbox") == (0, ["TitleScreen", "EditorScreen"])
    lesson = next(iter(ContentFinder().list(ContentKind.LESSON).values()))
    assert command("sandbox", lesson) == (0, ["TitleScreen", "EditorScreen", "SandboxMatchScreen"])
    assert command("sandbox", tmp_path / "missing.toml") == (2, [])


def test_version_opens_no_window(command, capsys):
    assert command("--version") == (0, [])
    assert capsys.readouterr().out.startswith("Stand or Flee ")
