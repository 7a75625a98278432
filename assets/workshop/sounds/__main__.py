"""Writes every cue to assets/sounds."""

import wave
from pathlib import Path

from assets.workshop.sounds.cues import RECIPES
from assets.workshop.sounds.instruments import RATE
from assets.workshop.sounds.master import mastered

for name in RECIPES:
    with wave.open(str(Path(__file__).parents[2] / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(mastered(name).tobytes())
