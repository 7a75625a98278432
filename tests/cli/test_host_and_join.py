import socket

import pytest

from tests.benchmarks.two_computers import play_one


def test_two_processes_finish_a_game_though_the_line_is_cut_and_the_host_killed():
    assert play_one(0, seed=0, mishaps=["line cut", "host killed"])["rolls"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["join", "nonsense"], "not an invitation"),
        (["join", "127.0.0.1:9/ABCDEF", "GHIJ"], "cut short"),
        (["host", "--listen", "127.0.0.1"], "HOST:PORT"),
        (["host", "game.jsonl", "--mission", "relic"], "as it began"),
        (["host", "frist-game", "--listen", "127.0.0.1:0"], '"first-game"'),
    ],
)
def test_bad_input_names_its_cause(command, arguments, cause):
    code, out, errors = command(*arguments, "--bot", "random")
    assert (code, out) == (2, "")
    assert cause in errors


def test_a_port_that_is_in_use_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        code, out, errors = command("host", "--listen", address, "--bot", "random")
    assert (code, out) == (2, "")
    assert address in errors
    assert "another port" in errors
