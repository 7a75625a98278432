"""The commands at a game's end, when the other computer has gone."""

import pytest

from game.cli import network
from game.play.network import unattended
from game.play.network.tickets import guest_ticket, open_hosting
from game.play.setup import Setup


@pytest.fixture
def conceded(game, monkeypatch):
    """Gives a function: one side concedes and both stop, before the other has heard of it."""
    monkeypatch.setattr(unattended, "LAST_WORD_SECONDS", -1)

    def concede(quitter):
        while game.until_choice() is not quitter:
            game.play(1)
        game.proxy.cut()
        quitter.agreements.conceding = True
        game.until(lambda: quitter.over, only=quitter)
        game.stop(game.host)
        game.stop(game.guest)

    return concede


def test_host_prints_the_result_before_it_lets_another_game_begin(
    game, conceded, command, monkeypatch
):
    conceded(game.host)
    closed_when_said = []
    say = network.say

    def watching(text, **options):
        closed_when_said.append('"closed": true' in game.host.ticket.path.read_text())
        say(text, **options)

    monkeypatch.setattr(network, "say", watching)
    with game.at("host"):
        code, out, _ = command("host", "--listen", "127.0.0.1:0", "--bot", "random")
        assert (code, out.splitlines()[0]) == (0, str(game.host.invitation))
        assert "The recording is" in out
        assert not any(closed_when_said)
        assert open_hosting(Setup(), None) is None


def test_a_guest_offers_the_end_however_long_the_host_is_away(game, conceded, command):
    conceded(game.guest)
    invitation = game.guest.ticket.invitation
    with game.at("guest"):
        assert command("join", invitation, "--bot", "random")[0] == 0
        assert not guest_ticket(invitation).closed
    game.proxy.restore()
    game.start_host()
    game.start_guest()
    game.until(lambda: game.host.settled)
    game.recordings()
