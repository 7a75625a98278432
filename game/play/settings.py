"""The player's settings, and the file that keeps them."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.play.folders import data_folder, unused_path, write_atomically

FORMAT = 1
LONGEST_PLAYER_NAME = 20
PlayerName = Annotated[str, Meta(max_length=LONGEST_PLAYER_NAME)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Everything a player can set. A new field needs a default, so that old files still open."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    animation_speed: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    interface_scale: Annotated[float, Meta(ge=0.75, le=1.25)] = 1.0
    full_screen: bool = False
    red_name: PlayerName = ""
    blue_name: PlayerName = ""

    def typed_name(self, side: str) -> str:
        """The name given for `red` or `blue`, which may be empty."""
        return {"red": self.red_name, "blue": self.blue_name}[side]

    def name_of(self, side: str) -> str:
        """The name of whoever plays `red` or `blue`, or else the name of the side."""
        return self.typed_name(side).strip() or side.capitalize()


class SettingsFile:
    """Loads and saves settings. Trouble comes back as a sentence, and never stops the game."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "settings.json"

    def load(self) -> tuple[Settings, str | None]:
        """The saved settings; or the defaults, and what is wrong with the file."""
        try:
            text = self.path.read_text(encoding="utf-8-sig")
            return msgspec.json.decode(text, type=Settings), None
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            return Settings(), f"Using the default settings, as {self.path} is unreadable: {error}"

    def save(self, settings: Settings) -> str | None:
        """Save the settings, first setting an unreadable file aside. Returns what to tell."""
        notice = None
        try:
            if self.load()[1] is not None:
                kept = self.path.rename(unused_path(self.path.with_stem("settings-unreadable")))
                notice = f"The unreadable settings file is kept as {kept}."
            write_atomically(self.path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        except OSError as error:
            return (
                f"Settings cannot be saved in {self.path.parent} ({error.strerror}). "
                "They last until you quit."
            )
        return notice
