"""Two computers keep one game, through cuts, restarts and things said at once."""

import base64
import json
import shutil
import sys

import pytest
from msgspec.structs import replace
from PIL import Image

from game.content.finder import ContentKind
from game.content.problems import BadFile
from game.content.warband import load_warband, read_warband
from game.play.headers import content_finder, header_of, rematch
from game.play.match import Match
from game.play.network.chat import Chat
from game.play.network.messages import LONGEST_CHAT
from game.play.network.tickets import open_hosting, ticket_for
from game.play.setup import Setup
from game.recording.lines import Pact, Seat, Undo
from game.recording.reading import read_recording
from game.rules.dice import Dice
from game.rules.events.rounds import Rolled
from game.rules.sides import Side
from game.rules.state import Ending, Outcome

HOLLOW = ContentKind.WARBAND.built_in / "hollow.toml"


def rolls(session):
    return [event for event in session.match.recording.events() if isinstance(event, Rolled)]


def test_nothing_can_be_read_on_the_line_and_no_secret_is_recorded(game):
    game.guest.chat.say("a private word")
    game.play(3)
    assert b"private word" not in game.proxy.heard
    assert b"statement" not in game.proxy.heard
    recorded = game.recordings()[0].read_bytes()
    for ticket in (game.host.ticket, game.guest.ticket):
        for secret in (ticket.private, ticket.secret):
            assert base64.b64encode(secret) not in recorded
    assert b"private word" not in recorded
    assert b"127.0.0.1" not in recorded


@pytest.mark.parametrize("lines_lost", [0, 1, 2, 4])
def test_a_roll_that_one_side_has_seen_stands(game, lines_lost):
    """Even if the roller cuts its own file back to before the choice that led to it."""
    game.play_to_a_roll()
    chooser = next(each for each in (game.host, game.guest) if each.match.rolling)
    roller = chooser if chooser.match.decision.side is chooser.side else game.other(chooser)
    before = len(rolls(roller))
    while len(rolls(roller)) == before:
        game.poll(game.other(roller))
        with game.at(game.homes[roller]):
            for event in roller.switchboard.events():
                roller._handle(event)
            roller._speak()
            if len(rolls(roller)) == before:  # The reveal is never sent.
                roller._send_what_is_due()
    seen, path = rolls(roller), roller.match.path
    assert len(rolls(game.other(roller))) == before
    game.proxy.cut()
    game.stop(roller)
    lines = path.read_bytes().splitlines(keepends=True)
    reveal = max(n for n, line in enumerate(lines) if b'"says":"reveal"' in line)
    path.write_bytes(b"".join(lines[: reveal + 1 - lines_lost]))
    game.proxy.restore()
    roller = game.start_host() if roller is game.host else game.start_guest()
    game.until_choice()
    assert rolls(roller)[: len(seen)] == seen
    game.recordings()


def test_a_host_stopped_while_it_deals_keeps_its_invitation(pair, monkeypatch):
    host = pair.start_host()
    pair.start_guest()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("game.play.network.session.write_atomically", lambda *_: sys.exit())
        pair.until(lambda: host.begun)
    pair.restart(host)
    assert pair.play(1)


def test_a_host_that_deletes_its_game_begins_another(game):
    old, path = game.host.ticket.secret, game.host.match.path
    game.stop(game.host)
    path.unlink()
    assert game.start_host().ticket.secret != old


def test_a_guest_that_has_lost_its_recording_is_sent_it_again(game):
    game.play(4)
    path = game.guest.match.path
    game.stop(game.guest)
    path.unlink()
    game.start_guest()
    game.until_choice()
    game.recordings()


def test_nothing_is_sent_that_is_not_on_the_disk(game):
    chooser = game.until_choice()
    chooser.match.path.unlink()
    game.choose(chooser)
    sent = chooser._sent
    game.poll(chooser)
    assert chooser._sent == sent
    with game.at(game.homes[chooser]) as home:
        chooser.match.save_as(home / "recordings" / "again.jsonl")
    game.until_choice()
    game.recordings()


def test_a_concession_that_crosses_a_move_comes_after_it_on_both_sides(game):
    chooser = game.until_choice()
    quitter = game.other(chooser)
    quitter.agreements.conceding = True
    game.poll(quitter)
    game.choose(chooser)
    game.until(lambda: game.host.settled and game.guest.settled)
    assert quitter.match.state.outcome == Outcome(chooser.side, Ending.CONCEDED)
    game.recordings()
    with game.at("host"):
        game.stop(game.host)
        assert open_hosting(Setup(), None) is None


def test_if_both_concede_at_once_one_concession_counts(game):
    speaker = game.until_choice()
    game.host.agreements.conceding = game.guest.agreements.conceding = True
    game.until(lambda: game.host.settled and game.guest.settled)
    assert speaker.match.state.outcome.ending is Ending.CONCEDED
    game.recordings()


def ask_back(game, *, while_deciding):
    """A side moves, and asks for it back. Gives that side, the other, and the request."""
    while True:
        game.choose(asker := game.until_choice())
        if not asker.match.rolling and (game.until_choice() is asker) == while_deciding:
            break
    asker.agreements.ask_to_take_back()
    asked = game.other(asker)
    game.until(lambda: asked.agreements.to_answer)
    return asker, asked, asked.agreements.to_answer


@pytest.mark.parametrize("while_deciding", [True, False])
def test_a_take_back_needs_consent(game, while_deciding):
    asker, asked, request = ask_back(game, while_deciding=while_deciding)
    asked.agreements.reply(request, consent=False)
    game.until(lambda: asker.agreements.asked is None)
    assert "the move stands" in asker.agreements.notices[0]
    assert len(asker.match.recording.plays) > request.plays
    asker.agreements.ask_to_take_back()
    game.until(lambda: asked.agreements.to_answer)
    asked.agreements.reply(request, consent=True)
    game.until(lambda: len(asker.match.recording.plays) == request.plays and game.in_step)
    assert asked.match.recording.lines[-1] == Undo(request.plays, agreed=True)
    assert game.play(2)
    game.recordings()


def test_a_take_back_that_crosses_a_move_lapses(game):
    asker, asked, request = ask_back(game, while_deciding=False)
    game.choose(asked)
    asked.agreements.reply(request, consent=True)
    game.until_choice()
    assert "moved on" in asker.agreements.notices[0]
    assert not any(isinstance(line, Undo) for line in asker.match.recording.lines)


def test_chat_has_one_order_and_outlasts_a_cut(game):
    game.proxy.cut()
    game.guest.chat.say("[b]hello\x1b[2J\nthere\u202e")
    game.host.chat.say("hi")
    game.poll(game.host), game.poll(game.guest)
    game.proxy.restore()
    game.until(lambda: len(game.guest.chat.remarks) == 2)
    assert game.guest.chat.remarks == game.host.chat.remarks
    assert [each.text for each in game.host.chat.remarks] == ["hi", "[b]hello[2J there"]


@pytest.mark.parametrize("words", ["one \u200b two", "x" * (LONGEST_CHAT - 1) + " cut off"])
def test_a_remark_that_the_host_tidies_still_counts_as_sent(words):
    host, guest = Chat(Side.RED), Chat(Side.BLUE)
    guest.say(words)
    host.hear(guest.message())
    guest.hear(host.message())
    assert (len(guest.remarks), guest.unsent) == (1, [])


@pytest.mark.parametrize(("host", "guest"), [(True, True), (True, False), (False, True)])
def test_hints_are_on_only_if_both_allow_them(pair, host, guest):
    pair.start_host(hints=host)
    pair.start_guest(hints=guest)
    pair.until_choice()
    assert pair.guest.match.header.pact.hints == (host and guest)


def own_warband(folder, base=1):
    folder.mkdir(parents=True)
    Image.new("RGB", (40, 60), "green").save(folder / "frog.png")
    text = f'name = "Frogs"\n[miniatures.frog]\ncount = 3\nbase = {base}\npicture = "frog.png"\n'
    (folder / "frogs.toml").write_text(text)
    return load_warband(folder / "frogs.toml", content_finder())


def test_the_guest_brings_its_own_warband_with_its_pictures(pair):
    pair.start_host()
    with pair.at("guest") as home:
        frogs = own_warband(home / "warbands")
    pair.start_guest(warband=frogs, name="../Ann")
    pair.until_choice()
    assert pair.host.match.header.blue == Seat("../Ann", "Frogs")
    with pair.at("host"):
        picture = content_finder().picture(frogs.profiles["frog"].picture_fingerprint)
    assert picture.cropped((1, 1)).getpixel((0, 0))[1] > 100


def test_a_warband_that_does_not_fit_is_refused_and_another_may_follow(pair):
    pair.start_host()
    with pair.at("guest") as home:
        giants = own_warband(home / "warbands", base=8)
    guest = pair.start_guest(warband=giants)
    pair.until(lambda: guest.stopped)
    assert "warband cannot play in this game" in guest.trouble
    assert str(ContentKind.MAP.built_in) not in guest.trouble
    pair.stop(guest)
    pair.start_guest(warband=read_warband(HOLLOW))
    assert pair.until_choice()


def test_the_guest_sees_a_map_that_only_the_host_has(pair):
    from game.ui.board import ground

    shutil.copytree(ContentKind.MAP.built_in, maps := pair.folder / "elsewhere")
    own = (maps / "green.tmx").rename(maps / "my green.tmx")
    pair.start_host(Setup(map=str(own)), paint=ground.picture_for_guest)
    pair.start_guest()
    pair.until_choice()
    header = pair.guest.match.header
    assert header.map.name == "my-green"
    with pair.at("guest"):
        assert ground._from_art(header.start.layout, header.map) is None
        assert ground._from_host(header.start.layout, header.map).width > 1000


def test_a_guests_warband_does_not_change_a_random_table(pair):
    drawn = pair.start_host(Setup(map="random"))._game.map.path.stem
    pair.start_guest(warband=read_warband(HOLLOW))
    pair.until_choice()
    assert pair.guest.match.header.map.name == drawn


def test_only_its_two_computers_go_on_with_a_game_and_others_get_fresh_dice(game):
    path = game.guest.match.path
    recording = read_recording(path).recording
    with game.at("guest"):
        assert ticket_for(recording.header, path).side is Side.BLUE
    with pytest.raises(BadFile, match="two other computers"):
        ticket_for(recording.header, path)
    branch = Match.branch(recording, len(recording.plays), (Seat(), Seat()))
    branch.close()
    assert branch.recording.dice.seed is not None
    assert rematch(recording.header).dice.seed is not None


def _other_face(line):
    line["answer"]["faces"] = line["events"][0]["faces"] = [line["answer"]["faces"][0] % 6 + 1]


def _other_share(line):
    line["statement"]["share"] = base64.b64encode(bytes(32)).decode()


@pytest.mark.parametrize(
    ("marker", "alter", "cause"),
    [
        ('"do":"rolls"', _other_face, "not what the signed lines before it give"),
        ('"says":"contribute"', _other_share, "Blue did not sign it"),
        ('"says":"reveal"', dict.clear, "nobody signed it"),
        ('"says":"commit"', lambda line: line["signatures"].clear(), "for Red to say"),
    ],
)
def test_verify_checks_the_proof(game, command, marker, alter, cause):
    path = game.recordings()[0]
    code, out, _ = command("verify", path)
    assert code == 0
    assert "every roll came from both" in out
    assert "typed" not in out
    lines = path.read_text().splitlines()
    index = next(n for n, line in enumerate(lines) if marker in line)
    alter(line := json.loads(lines[index]))
    lines[index] = json.dumps(line) if line else ""
    (altered := game.folder / "altered.jsonl").write_text("\n".join(lines))
    code, _, errors = command("verify", altered)
    assert code == 1
    assert cause in errors


def test_verify_does_not_take_seeded_dice_for_shared_ones(tmp_path, command):
    header = header_of(Setup().load_scenario(content_finder()), Dice(7))
    path = tmp_path / "seeded.jsonl"
    Match.begin(replace(header, pact=Pact(bytes(32), bytes(32))), path).close()
    code, _, errors = command("verify", path)
    assert code == 1
    assert "did not come from both" in errors
