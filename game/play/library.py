"""The recordings that a player has: finding them, summing them up, and keeping notes in them."""

from dataclasses import dataclass
from importlib.resources import files
from itertools import islice
from os.path import exists, realpath
from pathlib import Path

from game.content.problems import BadFile
from game.content.whole_files import patiently
from game.play.folders import Folder, newest_first
from game.play.headers import usual_path
from game.play.narration.rounds import verdict
from game.recording.glance import SUFFIX
from game.recording.lines import Header, Note
from game.recording.locks import InUse, in_use
from game.recording.reading import read_recording
from game.recording.recording import Recording
from game.recording.writing import Writer
from game.rules.state import State

EXAMPLES = Path(str(files("assets") / "recordings"))


def examples() -> list[Path]:
    """The recordings that come with the game."""
    return sorted(EXAMPLES.glob(f"*{SUFFIX}"))


def is_example(path: Path) -> bool:
    """Whether a file is the game's own, and so is never written to."""
    return Path(realpath(path)).parent == EXAMPLES.resolve()


def saved_games() -> list[Path]:
    """The player's recordings, the latest to be changed first. No file is opened."""
    # A link may lead nowhere. `Path.exists` would raise if it led to a forbidden folder.
    return list(filter(exists, newest_first(Folder.RECORDINGS.path, SUFFIX)))


def verdict_so_far(state: State) -> str:
    """How a game came out, or how far it has come."""
    if state.outcome is not None:
        return verdict(state.outcome, state)
    return f"Unfinished, in round {state.round} of {state.last_round}."


@dataclass(frozen=True)
class RecordingSummary:
    """What a list of recordings shows of one."""

    header: Header
    state: State
    """At the end."""
    notes: tuple[str, ...]
    damage: str | None


def summarise(path: Path) -> RecordingSummary | BadFile:
    """A file's summary, or why it has none."""
    try:
        read = read_recording(path)
    except BadFile as bad:
        return bad
    recording, damage = read.recording, read.damage
    notes = tuple(text for _, text in sorted(recording.notes.items()))
    said = None if damage is None else f"{damage.place.capitalize()} {damage.message}"
    return RecordingSummary(recording.header, recording.state, notes, said)


def save_note(recording: Recording, path: Path | None, note: Note) -> Path:
    """Add a note to a recording and its file, and say where it was saved. Raises OSError.

    A file that cannot take the note is copied to the player's folder, and the copy takes it.
    One that another window holds raises InUse instead: a copy would split a game in two.
    """
    if path is None or is_example(path) or not _append(recording, path, note):
        copy = Recording(recording.header)
        for line in (*recording.lines, note):
            copy.add(line)
        wanted = usual_path(recording.header)
        with Writer.create(wanted if path is None else wanted.with_stem(path.stem), copy) as writer:
            path = writer.path
    recording.add(note)
    return path


def _append(recording: Recording, path: Path, note: Note) -> bool:
    try:
        with Writer(path) as writer:
            now = read_recording(path)  # The game may have been played on since it was opened.
            if now.appendable is None or _story(now.recording, note) != _story(recording, note):
                return False
            writer.drop_torn_line(now.appendable)
            writer.write(note)
    except InUse:
        raise
    except (OSError, BadFile):
        return False
    return True


def _story(recording: Recording, note: Note) -> tuple[object, ...]:
    return recording.header, *islice(recording.events(), note.moment)


def delete(path: Path) -> None:
    """Delete a recording, unless a window is writing it. Raises OSError."""
    if in_use(path):
        raise InUse(path)
    patiently(lambda: path.unlink(missing_ok=True))
