"""Finds what to continue by a glance at the files, so that the title need not load the rules."""

import mmap
from collections.abc import Container, Iterator
from os.path import realpath
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.play.folders import Folder
from game.recording.locks import in_use

CAMPAIGN_SUFFIX = ".json"
RecordingName = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$")]
LONGEST_GLANCE = 8 * 1024 * 1024
_UNREADABLE = (OSError, ValueError, RecursionError, msgspec.MsgspecError)


class Unfinished(NamedTuple):
    """A game or campaign that can go on."""

    played: float
    """When it was last saved."""
    path: Path
    title: str


class _HeaderSummary(msgspec.Struct):
    start: msgspec.Raw
    title: str = ""
    created: str = ""
    dice: dict[str, object] = {}

    @property
    def game(self) -> str:
        """What tells one game from another, in whichever format it is stored."""
        return repr((self.created, self.title, self.dice))


class _EncounterSummary(msgspec.Struct):
    recording: RecordingName | None = None
    outcome: object = None


class _CampaignSummary(msgspec.Struct):
    title: str
    encounters: list[_EncounterSummary]

    @property
    def recordings(self) -> list[Path]:
        return [Folder.RECORDINGS.path / e.recording for e in self.encounters if e.recording]


def saved_campaigns() -> list[Path]:
    """The files of the player's campaigns, the newest first."""
    found = Folder.CAMPAIGNS.path.glob(f"[!.]*{CAMPAIGN_SUFFIX}")
    return sorted(found, key=_saved_at, reverse=True)


def campaign_of(recording: Path) -> Path | None:
    """The saved campaign of which a recording is an encounter."""
    for path, campaign in _campaigns():
        if realpath(recording) in map(realpath, campaign.recordings):
            return path
    return None


def latest_unfinished(unusable: Container[Path] = ()) -> Unfinished | None:
    """The game or campaign that was played last, of those unfinished and in no other window."""
    found, encounters = [], set()
    for path, campaign in _campaigns():
        if path in unusable:
            continue
        encounters.update(campaign.recordings)
        if any(each.outcome is None for each in campaign.encounters) and not in_use(path):
            played = max(map(_saved_at, [path, *campaign.recordings]))
            found.append(Unfinished(played, path, campaign.title))
    games = set(Folder.RECORDINGS.path.glob("[!.]*.jsonl")) - encounters
    seen = set()
    for played, path in sorted(((_saved_at(path), path) for path in games), reverse=True):
        game, title = ("", None) if path in unusable else _glance(path)
        # A game that went on in a new file has left an older file behind.
        if title is not None and game not in seen and not in_use(path):
            found.append(Unfinished(played, path, title))
            break
        seen.add(game)
    return max(found, default=None)


def _campaigns() -> Iterator[tuple[Path, _CampaignSummary]]:
    for path in saved_campaigns():
        try:
            if path.is_file() and path.stat().st_size <= LONGEST_GLANCE:
                yield path, msgspec.json.decode(path.read_text("utf-8-sig"), type=_CampaignSummary)
        except _UNREADABLE:
            continue


def _glance(path: Path) -> tuple[str, str | None]:
    """Which game a recording holds, and its title if it is unfinished."""
    if not path.is_file():
        return "", None
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            first_line = file.readline(LONGEST_GLANCE).decode("utf-8-sig")
            header = msgspec.json.decode(first_line, type=_HeaderSummary)
            # Players' text cannot match these, as its quotes are escaped.
            ended = data.rfind(b'"event":"game-ended"')
            if ended >= 0 and data.find(b"\n", ended) >= 0 > data.find(b'"line":"undo"', ended):
                return header.game, None
        return header.game, header.title
    except _UNREADABLE:
        return "", None


def _saved_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0.0
