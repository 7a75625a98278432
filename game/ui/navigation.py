"""Where a screen can send the player: plain values, for `App.go`. `router.py` opens them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The title opens without loading the rules.
    from game.content.finder import ContentKind
    from game.play.match import Match
    from game.play.network.session import Session
    from game.play.setup import Setup
    from game.recording.lines import Header
    from game.recording.recording import Recording
    from game.rules.sides import Side
    from game.rules.state import State


@dataclass(frozen=True)
class ScreenRequest:
    """Names a screen, with what it needs to open."""


class ToTitle(ScreenRequest):
    """The title screen."""


class ToSettings(ScreenRequest):
    """The settings."""


class ToExit(ScreenRequest):
    """Out of the game."""


@dataclass(frozen=True)
class ToRulebook(ScreenRequest):
    """The rulebook, at a rule if one is named."""

    rule: str | None = None


@dataclass(frozen=True)
class ToFile(ScreenRequest):
    """Whichever screen suits a file of any kind."""

    path: Path


@dataclass(frozen=True)
class ToImport(ScreenRequest):
    """A new map, made from a picture or a Universal VTT file, and what to do with it."""

    path: Path


@dataclass(frozen=True)
class ToUnfinished(ScreenRequest):
    """A saved game or campaign, where it was left."""

    path: Path


class ToNewGame(ScreenRequest):
    """The choices for a new game."""


@dataclass(frozen=True)
class ToSetup(ScreenRequest):
    """The choices for a new game or campaign, with this file chosen."""

    kind: ContentKind
    path: Path


@dataclass(frozen=True)
class ToBuilder(ScreenRequest):
    """The warband builder, for a side of the new game if one is given."""

    side: Side | None = None


@dataclass(frozen=True)
class ToGameWithWarband(ScreenRequest):
    """The choices for a new game, in which a side has the whole of this warband."""

    path: Path
    side: Side


@dataclass(frozen=True)
class ToNewMatch(ScreenRequest):
    """The table, for a game that begins now and is saved in the usual place."""

    header: Header


@dataclass(frozen=True)
class ToMatch(ScreenRequest):
    """The table, and then the result in its place."""

    match: Match


class ToHostGame(ScreenRequest):
    """The choices for a game with a friend on another computer."""


@dataclass(frozen=True)
class ToInvite(ScreenRequest):
    """Where to listen for that friend, in a game that has been chosen."""

    setup: Setup


class ToJoin(ScreenRequest):
    """Where an invitation is pasted."""


@dataclass(frozen=True)
class ToSession(ScreenRequest):
    """A game between two computers: the wait for the other player, or else the table."""

    session: Session


@dataclass(frozen=True)
class ToRejoin(ScreenRequest):
    """A saved game between two computers, where it was left."""

    path: Path


@dataclass(frozen=True)
class ToEncounter(ScreenRequest):
    """The table, for a campaign, which is told once the outcome has been shown."""

    match: Match
    finished: Callable[[Match], None]


@dataclass(frozen=True)
class ToResult(ScreenRequest):
    """The result of a game. `unsaved` is its match, if that could not be saved."""

    recording: Recording
    path: Path | None
    in_campaign: bool = False
    unsaved: Match | None = None


class ToCampaigns(ScreenRequest):
    """The player's campaigns or, if there are none, a new one."""


@dataclass(frozen=True)
class ToCamp(ScreenRequest):
    """A saved campaign, at the Decision where it was left."""

    path: Path


class ToRecordings(ScreenRequest):
    """The list of recordings."""


@dataclass(frozen=True)
class ToReplay(ScreenRequest):
    """The replay viewer, on a file or on a recording that has none."""

    source: Path | Recording


class ToLessons(ScreenRequest):
    """The list of lessons."""


@dataclass(frozen=True)
class ToLesson(ScreenRequest):
    """A lesson, to try or to watch, from one of its steps."""

    path: Path
    trying: bool = True
    index: int = 0
    from_game: bool = False
    """Whether a game waits beneath it, to which its last step leads back."""


@dataclass(frozen=True)
class ToDemo(ScreenRequest):
    """Lessons that play by themselves, in a loop."""

    paths: Sequence[Path]


@dataclass(frozen=True)
class ToSandbox(ScreenRequest):
    """The sandbox, on a situation, on a map to trace over, or else on a charger and its target."""

    path: Path | None = None


@dataclass(frozen=True)
class ToSandboxFromGame(ScreenRequest):
    """The sandbox, on a moment of a game."""

    header: Header
    state: State
