"""Setting up a game between two computers: the host deals it, and the guest checks the deal."""

import re
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content.fielding import fill
from game.content.limits import MEGABYTE
from game.content.problems import BadFile
from game.content.scenario import Force
from game.content.scenario_loading import (
    LoadedScenario,
    require_room_to_deploy,
    set_up_scenario,
)
from game.content.warband import Warband, under
from game.play.folders import safe_name
from game.play.headers import content_finder, header_of
from game.play.match import Match
from game.play.network.link import LARGEST_MESSAGE
from game.play.network.messages import Breach, Hello, SentWarband, one_line
from game.play.network.tickets import GUEST, HOST, Ticket
from game.recording.difficulties import bot_title
from game.recording.lines import FORMAT, MAGIC, RULES, Header, Pact, Seat, encode
from game.recording.rerun import Diverged, trusting_the_file
from game.recording.validation import validate_start
from game.rules.dice import Dice
from game.rules.names import LONGEST_NAME

LARGEST_PROFILE = 64 * 1024
LARGEST_HEADER = LARGEST_MESSAGE - MEGABYTE
"""Bytes."""
_MAP_NAME = re.compile(r"[\w-]{1,100}")
"""A name that is only ever looked up among this computer's maps, and is never a path."""


def sent_warband(warband: Warband) -> SentWarband:
    """A warband as the host will read it."""
    sent = SentWarband(warband.name, warband.profiles, warband.roster)
    return msgspec.json.decode(msgspec.json.encode(sent), type=SentWarband)


def deal(game: LoadedScenario, ticket: Ticket, bot: str | None, hello: Hello) -> Header:
    """The header of the host's game with a guest in it, as both will read it. Raises Breach."""
    try:
        with trusting_the_file():
            if hello.warband is not None:
                game = _with_guests_warband(game, hello.warband)
            seats = _seat(ticket.name, bot), _seat(hello.name, hello.bot)
            header = header_of(game, Dice(None), seats)
            _require_playable(header)
    except BadFile as bad:  # Without its files' names, which are the host's own business.
        why = " ".join(problem.message for problem in bad.problems[:2])
        raise Breach(f"The guest’s warband cannot play in this game: {why}") from bad
    except Diverged as error:
        raise Breach(f"The guest’s warband cannot play in this game: {error}.") from error
    if (art := header.map) is not None and not _MAP_NAME.fullmatch(art.name):
        header = replace(header, map=replace(art, name=safe_name(Path(art.name).stem)))
    pact = Pact(ticket.key.public, hello.key, hints=ticket.hints and hello.hints)
    return msgspec.json.decode(encode(replace(header, pact=pact)), type=Header)


def _seat(name: str, bot: str | None) -> Seat:
    if bot is None:
        return Seat(one_line(name))
    return Seat(bot_title(one_line(bot)), bot=one_line(bot))


def _with_guests_warband(game: LoadedScenario, sent: SentWarband) -> LoadedScenario:
    warband = Warband(one_line(sent.name), "", sent.profiles, sent.roster)
    force = Force("", fill(game.scenario.force(GUEST).field, warband))
    warbands = {HOST: game.warbands[HOST], GUEST: warband}
    paths = dict.fromkeys(warbands, Path())
    # By its file, as the name `random` would give another table.
    scenario = replace(game.scenario, blue=force, map=str(game.map.path))
    return set_up_scenario(scenario, content_finder(), warbands, paths)


def require_fair_deal(header: Header, ticket: Ticket) -> None:
    """Raises Breach unless a stranger's header is a sound game, with this guest as it asked."""
    try:
        with trusting_the_file():
            if (fault := _fault_in(header, ticket)) is not None:
                raise Breach(f"The host’s game was refused: {fault}.")
            _require_playable(header)
    except (BadFile, Diverged) as error:
        raise Breach("The host’s game was refused: it cannot be played.") from error


def _require_playable(header: Header) -> None:
    """Both ends ask this before they save a game, so that neither saves one that it cannot open."""
    # First, since the header has a copy of a profile for each miniature.
    for m in header.start.miniatures.values():
        if len(msgspec.json.encode(m.profile)) > LARGEST_PROFILE:
            raise Breach(f"{m.profile.name}’s profile is more than {LARGEST_PROFILE // 1024} KB.")
    if len(encode(header)) > LARGEST_HEADER:
        raise Breach(f"The table and warbands come to more than {LARGEST_HEADER // MEGABYTE} MB.")
    validate_start(header.start)
    require_room_to_deploy(header.start, Path())
    Match.begin(header, None)


def _fault_in(header: Header, ticket: Ticket) -> str | None:
    pact, start = header.pact, header.start
    if (header.file, header.format, header.rules) != (MAGIC, FORMAT, RULES):
        return "it is of another release"
    if pact is None or pact.blue != ticket.key.public:
        return "it has no seat for this guest"
    if header.dice != Dice(None) or header.clock is not None or start.ledger is not None:
        return "it has dice of its own, a clock or a campaign"
    if header.map is not None and not _MAP_NAME.fullmatch(header.map.name):
        return "its map names a path"
    if any(len(header.name_of(side)) > LONGEST_NAME for side in (HOST, GUEST)):
        return "a name is too long"
    if not any(sent is None or _is_fielded(sent, header) for sent in ticket.warbands):
        return "the guest’s warband has been changed"
    return None


def _is_fielded(sent: SentWarband, header: Header) -> bool:
    own = {under(profile, header.start.modules) for profile in sent.profiles.values()}
    fielded = header.start.warband(GUEST)
    return all(m.profile in own and m.wounds == m.profile.wounds for m in fielded)
