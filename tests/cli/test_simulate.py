import json

import pytest

from game.play.series import rate
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from game.rules.events.combat import SkillCast
from game.rules.state import Module


def simulate(command, *options):
    code, out, err = command("simulate", "--scenario", "first-game", "--json", *options)
    assert (code, err) == (0, "")
    return json.loads(out)


def test_the_json_adds_up(command):
    result = simulate(command, "--games", 6)
    assert result["games"] == sum(result["wins"].values()) == 6
    assert result["wins"].keys() == {"red", "blue", "draw"}
    assert result["decisions"] > 6 * 20
    assert result["seconds"] > 0


def test_a_seed_gives_the_same_results_at_any_number_of_jobs(command):
    one, two, other = (
        simulate(command, "--games", 4, "--swap", *options) | {"seconds": None}
        for options in (["--seed", 7], ["--seed", 7, "--jobs", 2], ["--seed", 8])
    )
    assert one == two != other


def test_the_mission_is_played_from_both_seats(command, tmp_path):
    simulate(command, "--games", 2, "--swap", "--mission", "Run Down", "--record", tmp_path / "new")
    games = [read_recording(path).recording for path in tmp_path.glob("new/*.jsonl")]
    assert [game.state.mission for game in games] == ["run-down", "run-down"]


def test_recorded_games_verify_and_have_what_was_asked_for(command, tmp_path):
    options = ["--module", "Fight or Flight", "--red-warband", "hollow", "--map", "ruin", "--swap"]
    result = simulate(command, "--games", 2, "--record", tmp_path / "new", *options)
    games = [read_recording(path).recording for path in sorted(tmp_path.glob("new/*.jsonl"))]
    assert [first_difference(game) for game in games] == [None, None]
    assert [game.header.red.warband for game in games] == ["Hollow Court", "Lantern Wardens"]
    assert games[0].state.modules == (Module.FIGHT_OR_FLIGHT,)
    assert games[0].header.map.name == "ruin"
    hollow_wins = [
        game.state.outcome.winner == side for game, side in zip(games, ["red", "blue"], strict=True)
    ]
    assert result["wins"]["red"] == sum(hollow_wins)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--red", "randm"], 'Did you mean "random"?'),
        (["--module", "withdraw"], 'Did you mean "withdrawal"?'),
        (["--scenario", "skirmsh"], 'Did you mean "skirmish"?'),
        (["--games", "0"], "--games"),
        (["--red-never", "fle"], 'Did you mean "flee"?'),
        (["--games", "1", "--record", __file__], "cannot be saved"),
    ],
)
def test_a_wrong_option_is_explained(command, options, said):
    code, out, err = command("simulate", *options)
    assert (code, out) == (2, "")
    assert said in err


def test_intervals_are_wilsons():
    assert (rate(16, 20).low, rate(16, 20).high) == (0.584, 0.9193)
    assert (rate(0, 10).low, rate(10, 10).high) == (0, 1)


def test_a_ban_follows_its_player_from_seat_to_seat(command, tmp_path):
    options = "--scenario", "skirmish", "--red-never", " Cast", "--swap", "--record", tmp_path
    result = simulate(command, "--games", 2, *options)
    casters = []
    for path in sorted(tmp_path.glob("*.jsonl")):
        game = read_recording(path).recording
        casts = [e for play in game.plays for e in play.events if isinstance(e, SkillCast)]
        casters.append([game.state[cast.who].side for cast in casts if cast.skill.cost])
    assert [set(sides) for sides in casters] == [{"blue"}, {"red"}]
    assert result["casts"]["mean"] == sum(map(len, casters)) / 2


def test_with_both_told_never_to_flee_there_is_no_flight(command):
    options = "--scenario", "skirmish", "--games", 4
    free = simulate(command, *options)
    banned = simulate(command, *options, "--red-never", "flee", "--blue-never", "flee")
    assert free["charges"]["mean"] >= free["flights"]["mean"] > banned["flights"]["mean"] == 0
    assert banned["no_flight"]["rate"] == 1
    assert banned["flee_share"]["rate"] == 0


def test_one_game_is_not_called_games(command):
    code, out, _ = command("simulate", "--scenario", "first-game", "--games", 1)
    assert code == 0 and out.startswith("1 game of ")


def test_a_failure_of_the_system_is_not_blamed_on_recordings_that_nobody_asked_for(
    command, monkeypatch
):
    def no_processes(games, jobs):
        raise OSError(24, "Too many open files")

    monkeypatch.setattr("game.play.simulation.play_series", no_processes)
    code, _, err = command("simulate", "--scenario", "first-game", "--games", 1)
    assert (code, err.strip()) == (2, "The games could not be played: Too many open files.")
