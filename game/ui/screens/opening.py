"""Which screen a file belongs on."""

from pathlib import Path

from game.content.finder import ContentKind, kind_of
from game.content.map_files import IMPORTABLE, map_file
from game.content.problems import BadFile, Problem
from game.content.reader import read_toml
from game.play.match import Match
from game.play.network.tickets import ticket_for
from game.play.saved_campaign import read_saved
from game.play.unfinished import CAMPAIGN_SUFFIX, campaign_of
from game.recording.glance import SUFFIX, glance_at
from game.recording.reading import read_recording
from game.rules.names import plain
from game.ui.navigation import (
    ScreenRequest,
    ToCamp,
    ToImport,
    ToLesson,
    ToMatch,
    ToRejoin,
    ToReplay,
    ToSandbox,
    ToSetup,
)


def request_to_open(path: Path) -> ScreenRequest:
    """By a file's ending or, for content, by its kind. Raises BadFile."""
    suffix = path.suffix.lower()
    if (map_kind := map_file(path)) in IMPORTABLE:
        return ToImport(path)
    if suffix == SUFFIX:
        return ToReplay(path)
    if suffix == CAMPAIGN_SUFFIX and map_kind is None:
        return ToCamp(path)
    if suffix != ".toml" and map_kind is None:
        remedy = (
            "Drop a map (.tmx), a picture (PNG, JPEG or WebP), a Universal VTT file, "
            "a recording (.jsonl) or one of the game's .toml files."
        )
        raise BadFile(Problem(path, "", f"is not a file that the game opens. {remedy}"))
    if (kind := kind_of(path)) is not ContentKind.LESSON:
        return ToSetup(kind, path)
    narrated = "steps" in map(plain, read_toml(path))
    return ToLesson(path) if narrated else ToSandbox(path)


def request_to_continue(path: Path) -> ScreenRequest:
    """A campaign, or a game. An encounter goes on in its campaign. Raises BadFile."""
    campaign = campaign_of(path) if _is_recording(path) else path
    if campaign is not None:
        return ToCamp(campaign)
    shared = (glance := glance_at(path)) is not None and glance.shared
    return ToRejoin(path) if shared else ToMatch(Match.resume(path))


def can_continue(path: Path) -> bool:
    """Whether a saved game or campaign would open. Nothing is written or held."""
    try:
        if _is_recording(path):
            if Match.of(read := read_recording(path)).header.pact is not None:
                ticket_for(read.recording.header, path)
        else:
            read_saved(path)
    except BadFile:
        return False
    return True


def _is_recording(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX
