"""`stand-or-flee host` and `stand-or-flee join`."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.choices import MapOption, MissionOption, ModuleOption, bot_called, is_random, one_of
from game.cli.output import fail, say, tidy_when_terminated
from game.cli.window import show_window
from game.ui.navigation import ToSession

if TYPE_CHECKING:
    from game.content.scenario_loading import LoadedScenario
    from game.play.network.session import Session
    from game.play.network.tickets import Ticket
    from game.play.setup import Setup

SeatBotOption = Annotated[
    str | None, typer.Option("--bot", metavar="BOT", help="A bot plays this seat, with no display.")
]
HintsOption = Annotated[bool, typer.Option("--hints", help="Allow hints, if the other does too.")]


def host(
    scenario: Annotated[
        str | None,
        typer.Argument(
            metavar="[SCENARIO]",
            help="A name, a .toml file, or a recording to go on with. By default, the first game.",
        ),
    ] = None,
    listen: Annotated[
        str | None,
        typer.Option(metavar="HOST:PORT", help="By default, this computer's likeliest address."),
    ] = None,
    bot: SeatBotOption = None,
    map: MapOption = None,
    mission: MissionOption = None,
    modules: ModuleOption = None,
    hints: HintsOption = False,
    new: Annotated[
        bool, typer.Option("--new", help="Begin a new game, even if this one is unfinished.")
    ] = False,
) -> None:
    """Play Red against another computer. The first line printed is the invitation."""
    from game.play.network.hosting import Host, host_ticket
    from game.play.network.invitation import Address
    from game.play.network.tickets import HOST, open_hosting, ticket_for
    from game.recording.glance import SUFFIX
    from game.recording.reading import read_header

    bot = _known_bot(bot)
    with _failing_plainly():
        address = None if listen is None else Address.parse(listen)
        if scenario is not None and (path := Path(scenario)).suffix.lower() == SUFFIX:
            if map or mission or modules or new:
                fail("A recording goes on as it began: drop --map, --mission, --module and --new.")
            ticket = ticket_for(read_header(path), path.absolute())
            if ticket.side is not HOST:
                fail(f"This computer was the guest. Go on with: join {ticket.invitation}")
            ticket.address, ticket.closed = address or ticket.address, False
        else:
            setup = _setup(scenario, map, mission, modules)
            ticket = (None if new else open_hosting(setup, address)) or host_ticket(setup, address)
        session = Host(_with_choices(ticket, hints), bot, _paint)
        say(str(session.invitation))
        sys.stdout.flush()
        _play(session)


def join(
    invitation: Annotated[
        list[str], typer.Argument(metavar="INVITATION", help="What the host has sent.")
    ],
    bot: SeatBotOption = None,
    warband: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A name or a .toml file. By default, the scenario's."),
    ] = None,
    hints: HintsOption = False,
) -> None:
    """Play Blue in a game that another computer is hosting."""
    from game.content.finder import ContentKind
    from game.content.warband import load_warband
    from game.play.headers import content_finder
    from game.play.network.invitation import Invitation
    from game.play.network.joining import Guest
    from game.play.network.tickets import guest_ticket

    bot, finder = _known_bot(bot), content_finder()
    with _failing_plainly():
        ticket = guest_ticket(Invitation.parse("".join(invitation)))
        path = None if warband is None else finder.find(ContentKind.WARBAND, warband)
        brought = None if path is None else load_warband(path, finder)
        _play(Guest(_with_choices(ticket, hints), bot, brought))


def _known_bot(name: str | None) -> str | None:
    return None if name is None else bot_called(name)


def _setup(
    scenario: str | None, map: str | None, mission: str | None, modules: list[str] | None
) -> "Setup":
    """The choices, in the one spelling by which an unfinished game is found again."""
    from game.content.finder import ContentKind
    from game.content.random_maps import RANDOM
    from game.content.scenario import FIRST_GAME
    from game.play.headers import content_finder
    from game.play.setup import Setup
    from game.rules.missions import missions
    from game.rules.state import Module

    finder = content_finder()

    def name(kind: ContentKind, typed: str) -> str:
        return finder.name_of(kind, finder.find(kind, typed))

    wanted = {one_of(each, Module, "module") for each in modules or ()}
    return Setup(
        scenario=name(ContentKind.SCENARIO, scenario or FIRST_GAME),
        map=RANDOM if is_random(map) else map and name(ContentKind.MAP, map),
        mission=mission and one_of(mission, missions(), "mission"),
        modules=tuple(module for module in Module if module in wanted),
    )


def _with_choices(ticket: "Ticket", hints: bool) -> "Ticket":
    """They count only if the game has yet to begin."""
    from game.play.settings import SettingsFile

    ticket.name = SettingsFile().load()[0].typed_name(ticket.side).strip()
    ticket.hints = hints
    return ticket


def _paint(game: "LoadedScenario") -> bytes | None:
    from game.ui.board.ground import picture_for_guest

    return picture_for_guest(game)


@contextmanager
def _failing_plainly() -> Iterator[None]:
    from game.play.network.invitation import BadAddress
    from game.play.network.session import CannotPlay

    try:
        yield
    except (BadAddress, CannotPlay) as error:
        fail(str(error))


def _play(session: "Session") -> None:
    from game.play.library import verdict_so_far
    from game.play.network.tickets import HOST
    from game.play.network.unattended import play_unattended

    tell = partial(say, error=True)
    with closing(session):
        if session.begun:
            tell(f"Going on with the game in {session.match.path}")
        if session.bot is None:
            show_window(lambda app: app.go(ToSession(session)))
            return
        offered_before = session.over
        with tidy_when_terminated():
            play_unattended(session, tell)
        # Before closing, after which `host` begins another game: no kill can hide the result.
        say(verdict_so_far(session.match.state))
        say(f"The recording is {session.ticket.recording_path}")
        sys.stdout.flush()
        # A host must get on to its next game. A guest has no need to stop offering the end.
        session.close(for_good=offered_before and session.side is HOST)
