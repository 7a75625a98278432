"""The table's sounds, played if there is anything to play them on."""

from enum import Enum
from functools import cached_property
from importlib.resources import files
from io import BytesIO

import pygame


class Cue(Enum):
    """Something worth hearing. The value names its file in assets/sounds."""

    CLICK = "click"
    SELECT = "select"
    REFUSE = "refuse"
    DICE = "dice"
    STEP = "step"
    CHARGE = "charge"
    FLEE = "flee"
    BLOW = "blow"
    PARRY = "parry"
    SHOT = "shot"
    HIT = "hit"
    FALL = "fall"
    SKILL = "skill"
    CAPTURE = "capture"
    TURN = "turn"
    ROUND = "round"
    VICTORY = "victory"


class Speaker:
    """Plays cues. It opens the audio device on first use, and is silent without one."""

    def __init__(self, volume: float) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self.volume = volume

    @property
    def volume(self) -> float:
        """From 0 (silent) to 1. A value outside that range is brought into it."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(volume, 1.0) if volume > 0 else 0.0
        if pygame.mixer.get_init():
            for sound in self._sounds.values():
                sound.set_volume(self._volume)

    def play(self, cue: Cue) -> None:
        """Start the cue and return at once."""
        if not (self._volume and self._has_device and pygame.mixer.get_init()):
            return
        if cue not in self._sounds:
            wav = (files("assets") / "sounds" / f"{cue.value}.wav").read_bytes()
            self._sounds[cue] = pygame.mixer.Sound(file=BytesIO(wav))
        sound = self._sounds[cue]
        sound.set_volume(self._volume)
        # A fast replay asks for one cue many times a second; piled up, it would distort.
        if sound.get_num_channels() < 2:
            sound.play()

    @cached_property
    def _has_device(self) -> bool:
        try:
            pygame.mixer.init()
        except pygame.error:
            return False
        return True
