"""Finds what to continue by a glance at the files, so that the title need not load the rules."""

from collections.abc import Container, Iterator
from os.path import realpath
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.play.folders import Folder, newest_first, saved_at
from game.recording.glance import SUFFIX, glance_at
from game.recording.locks import in_use

CAMPAIGN_SUFFIX = ".json"
RecordingName = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$")]
LARGEST_CAMPAIGN = 8 * 1024 * 1024
_UNREADABLE = (OSError, ValueError, RecursionError, msgspec.MsgspecError)


class Unfinished(NamedTuple):
    """A game or campaign that can go on."""

    played: float
    """When it was last saved."""
    path: Path
    title: str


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
    return newest_first(Folder.CAMPAIGNS.path, CAMPAIGN_SUFFIX)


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
            played = max(map(saved_at, [path, *campaign.recordings]))
            found.append(Unfinished(played, path, campaign.title))
    seen = set()
    for path in newest_first(Folder.RECORDINGS.path, SUFFIX):
        if path in unusable or (glance := glance_at(path)) is None:
            continue
        # A game or an encounter that went on in a new file has left an older file behind.
        if not (path in encounters or glance.finished or glance.game in seen or in_use(path)):
            found.append(Unfinished(saved_at(path), path, glance.title))
            break
        seen.add(glance.game)
    return max(found, default=None)


def _campaigns() -> Iterator[tuple[Path, _CampaignSummary]]:
    for path in saved_campaigns():
        try:
            if path.is_file() and path.stat().st_size <= LARGEST_CAMPAIGN:
                yield path, msgspec.json.decode(path.read_text("utf-8-sig"), type=_CampaignSummary)
        except _UNREADABLE:
            continue
