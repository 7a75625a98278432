"""Whatever is refused, it is said why, and the game goes on or stays saved."""

import socket
import ssl
from contextlib import ExitStack, suppress

import pytest
from msgspec.structs import replace

from game.content.warband import Warband, read_warband
from game.play.network import hosting, link, session, switchboard
from game.play.network.messages import OUR_VERSIONS, Declined, NextLine, Remarks, Versions, pack
from game.recording.lines import Chose, MapArt, Reveal, Rewind
from game.rules.answers import Activate, Concede, Faces
from game.rules.dice import Dice
from game.rules.sides import Side
from tests.play.network.test_playing import HOLLOW


def refused(game, cheat, message):
    """Why the other side hangs up on a message. Its file is as it was."""
    honest = game.other(cheat)
    saved = honest.match.path.read_bytes()
    game.send(cheat, message)
    game.until(lambda: honest.trouble, only=honest)
    assert honest.match.path.read_bytes() == saved
    return honest.trouble


def goes_on(game):
    """The guest comes back, and some more is played."""
    game.restart(game.guest)
    plays = len(game.host.match.recording.plays)
    game.play(2)
    assert len(game.host.match.recording.plays) > plays
    game.recordings()


def line_from(cheat, statement):
    return NextLine(cheat.match.sign(statement))


def test_a_wrong_secret_takes_no_seat(pair):
    host = pair.start_host()
    stranger = pair.start_guest("stranger", secret=bytes(15))
    pair.until(lambda: stranger.stopped and host.turned_away)
    assert "secret is wrong" in stranger.trouble
    assert host.turned_away == switchboard.NO_SECRET
    assert not host.begun
    pair.start_guest()
    assert pair.play(2)


def test_a_caller_that_trusts_the_host_but_has_no_secret_hears_nothing(pair):

    host = pair.start_host()
    careless = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    careless.check_hostname, careless.verify_mode = False, ssl.CERT_NONE
    with careless.wrap_socket(socket.create_connection(host.ticket.address)) as caller:
        pair.until(lambda: host.turned_away)
        heard = b""
        with suppress(OSError):
            heard = caller.recv(100)
    assert (host.turned_away, heard) == (switchboard.NO_SECRET, b"")


def test_a_second_guest_with_the_invitation_finds_the_seat_taken(game):
    second = game.start_guest("second")
    game.until(lambda: second.stopped)
    assert "Another guest has taken the seat" in second.trouble
    assert game.in_step
    assert not second.begun


def test_silent_connections_hold_nobody_up_and_are_turned_away(pair, monkeypatch):
    host = pair.start_host()
    with ExitStack() as stack:
        crowd = [
            stack.enter_context(socket.create_connection(host.ticket.address, timeout=30))
            for _ in range(switchboard.MOST_CALLERS + 8)
        ]
        pair.start_guest()
        assert pair.play(2)
        assert crowd[0].recv(1) == b""
        monkeypatch.setattr(switchboard, "HANDSHAKE_SECONDS", 0.05)
        last = stack.enter_context(socket.create_connection(host.ticket.address, timeout=30))
        pair.until(lambda: host.turned_away == switchboard.SAID_NOTHING)
        assert last.recv(1) == b""
        assert pair.in_step


def test_a_line_that_goes_silent_is_given_up(game, monkeypatch):
    monkeypatch.setattr(link, "LONGEST_SILENCE", 0.05)
    game.proxy.up = False
    game.send(game.guest, Declined(0))  # It has no reply, and then nothing more comes.
    game.until(lambda: game.host.trouble, only=game.host)
    assert game.host.trouble == link.SILENT
    monkeypatch.setattr(link, "LONGEST_SILENCE", 15)
    goes_on(game)


@pytest.mark.parametrize("cheat_is_host", [True, False])
def test_an_illegal_answer_is_refused(game, cheat_is_host):
    cheat = game.host if cheat_is_host else game.guest
    while game.until_choice() is not cheat:
        game.play(1)
    why = refused(game, cheat, line_from(cheat, Chose(Activate("nobody"))))
    assert "refused as illegal" in why
    goes_on(game)


def test_an_answer_out_of_turn_is_refused(game):
    deciding = game.until_choice()
    cheat = game.other(deciding)
    legal = game.bot.choose(deciding.match.controller)
    assert "out of turn" in refused(game, cheat, line_from(cheat, Chose(legal)))
    goes_on(game)


def test_nobody_concedes_or_takes_back_without_the_other_sides_signature(game):
    cheat = game.play(1)
    conceded = Chose(Concede(cheat.side.other))
    assert "out of turn" in refused(game, cheat, line_from(cheat, conceded))
    game.restart(game.guest)
    cheat = game.until_choice()
    line = cheat.match.sign(Rewind(len(cheat.match.recording.plays) - 1))
    forged = replace(line, signatures=dict.fromkeys(Side, line.signatures[cheat.side]))
    assert "did not sign" in refused(game, cheat, NextLine(forged))


@pytest.mark.parametrize(
    ("instead", "cause"),
    [
        (lambda side: Reveal(bytes(32)), "the reveal is false"),
        (lambda side: Chose(Faces(side, (6,))), "a roll must be finished first"),
        (lambda side: Rewind(1), "a roll must be finished first"),
    ],
)
def test_the_roller_can_only_reveal_what_it_committed_to(pair, instead, cause):
    host = pair.start_host()
    guest = pair.start_guest()
    # Red rolls first for the initiative. Its honest reveal is held back.
    pair.until(lambda: host.begun and len(host.match.transcript.lines) == 1)
    pair.until(lambda: len(guest.match.transcript.lines) == 2, only=guest)
    host.match.add(guest.match.transcript.lines[1])
    assert cause in refused(pair, host, line_from(host, instead(host.side)))
    goes_on(pair)


def test_a_line_that_is_sent_again_is_refused(game):
    own = next(line for line in game.guest.match.transcript.lines if Side.BLUE in line.signatures)
    assert "repeats an earlier line" in refused(game, game.guest, NextLine(own))
    goes_on(game)


def test_a_message_replayed_on_the_wire_is_refused(game):
    game.guest.chat.say("once")
    game.until(lambda: game.guest.chat.remarks)
    game.proxy.repeat_last_piece()
    game.until(lambda: game.host.trouble, only=game.host)
    assert game.host.trouble == link.TAMPERED
    assert game.play(2)
    assert [remark.text for remark in game.host.chat.remarks] == ["once"]


def test_a_whole_connection_replayed_is_turned_away(game):
    with socket.create_connection(game.host.ticket.address) as caller:
        caller.sendall(b"".join(game.proxy.calls[0]))
        game.until(lambda: game.host.turned_away)
    assert game.host.turned_away == switchboard.NO_SECRET
    assert game.in_step


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (lambda: bytes(link.LARGEST_MESSAGE + 1), link.TOO_LARGE),
        (lambda: pack(Remarks(())) + b" " * 70_000, "more than 64 KB"),
        (lambda: b'{"message":"run","path":"x"}', link.MALFORMED),
        (lambda: b"\xff" + b"[" * 9_000, link.MALFORMED),
    ],
)
def test_an_oversized_or_senseless_message_is_refused(game, monkeypatch, message, cause):
    monkeypatch.setattr(link, "BURST", 10_000)  # The sender does not hold it back.
    game.restart(game.guest)
    game.until_choice()
    assert cause in refused(game, game.guest, message())
    goes_on(game)


def test_a_flood_is_refused(game, monkeypatch):
    flooding, burst = game.guest._link, b"\x89\x80\0\0\0\0" * 2 * link.BURST  # Empty pings.
    flooding._loop.call_soon_threadsafe(flooding._writer.write, burst)
    game.until(lambda: game.host.trouble, only=game.host)
    assert game.host.trouble == link.FLOOD
    assert game.play(2)


def test_replies_do_not_pile_up_without_limit(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(link, "LARGEST_BACKLOG", 1_000_000)
        for _ in range(1_000):  # More than the line may carry at once.
            game.send(game.host, pack(Declined(0)) + b" " * 4_000)
        game.send(game.guest, Declined(0))
        game.until(lambda: game.host.trouble, only=game.host)
    assert game.host.trouble == link.BACKED_UP
    goes_on(game)


@pytest.mark.parametrize(("change", "who"), [(1, "host"), (-1, "guest")])
def test_other_rules_are_refused_saying_who_must_update(pair, monkeypatch, change, who):
    host = pair.start_host()
    guest = pair.start_guest()
    other = Versions(OUR_VERSIONS.rules + change, OUR_VERSIONS.format, OUR_VERSIONS.protocol)
    with monkeypatch.context() as patch:
        patch.setattr(session, "OUR_VERSIONS", other)
        pair.until(lambda: guest._new, only=guest)
    pair.until(lambda: guest.stopped)
    assert f"The {who} must update" in guest.trouble
    assert f"The {who} must update" in host.turned_away
    assert not host.begun


def weakened(header):
    blue = next(m for m in header.start.miniatures.values() if m.side is Side.BLUE)
    changed = replace(blue, profile=replace(blue.profile, move=1.0))
    start = replace(header.start, miniatures=header.start.miniatures | {blue.id: changed})
    return replace(header, start=start)


@pytest.mark.parametrize(
    ("rig", "cause"),
    [
        (lambda header: replace(header, dice=Dice(None, (6, 1))), "dice of its own"),
        (lambda header: replace(header, map=MapArt("../x.tmx", "", "")), "names a path"),
        (weakened, "warband has been changed"),
    ],
)
def test_the_guest_refuses_a_rigged_game(pair, monkeypatch, rig, cause):
    deal = hosting.deal
    monkeypatch.setattr(hosting, "deal", lambda *arguments: rig(deal(*arguments)))
    pair.start_host()
    guest = pair.start_guest(warband=read_warband(HOLLOW))
    pair.until(lambda: guest.stopped)
    assert cause in guest.trouble
    assert not list(pair.folder.glob("guest/recordings/*"))


def test_a_warband_too_large_to_record_is_refused_before_anything_is_saved(pair):
    hollow = read_warband(HOLLOW)
    wordy = {id: replace(each, role="x" * 70_000) for id, each in hollow.profiles.items()}
    host = pair.start_host()
    guest = pair.start_guest(warband=Warband("Wordy", "", wordy, hollow.roster))
    pair.until(lambda: guest.stopped or host.begun)
    assert "more than 64 KB" in guest.trouble
    assert not list(pair.folder.glob("host/recordings/*"))


def test_a_game_whose_pictures_do_not_fit_is_sent_without_them(pair, monkeypatch):
    monkeypatch.setattr(hosting, "table_to_send", lambda header: bytes(link.LARGEST_MESSAGE))
    pair.start_host()
    pair.start_guest()
    assert pair.until_choice()
