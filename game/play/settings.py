"""The player's settings, and the file that keeps them."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.play.folders import data_folder
from game.play.json_file import JsonFile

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
    close_ups: bool = True
    """Whether the camera closes in on a fight as it plays out."""
    tips: bool = True
    """Whether a game explains each thing the first time that it comes up."""
    red_name: PlayerName = ""
    blue_name: PlayerName = ""

    def typed_name(self, side: str) -> str:
        """The name given for `red` or `blue`, which may be empty."""
        return {"red": self.red_name, "blue": self.blue_name}[side]


class SettingsFile(JsonFile[Settings]):
    """Loads and saves settings. Trouble comes back as a sentence, and never stops the game."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path or data_folder() / "settings.json", Settings)

    def load(self) -> tuple[Settings, str | None]:
        """The saved settings; or the defaults, and what is wrong with the file."""
        settings, problem = self.read()
        return settings, problem and f"Using the default settings, as {problem}"

    def save(self, settings: Settings) -> str | None:
        """Save the settings, first setting an unreadable file aside. Returns what to tell."""
        try:
            kept = self.set_aside_if_unreadable()
            self.write(settings)
        except OSError as error:
            return (
                f"Settings cannot be saved in {self.path.parent} ({error.strerror}). "
                "They last until you quit."
            )
        return None if kept is None else f"The unreadable settings file is kept as {kept}."
