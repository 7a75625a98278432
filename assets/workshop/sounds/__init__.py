"""The synthesiser behind assets/sounds. Run `python -m assets.workshop.sounds` to remake them."""
