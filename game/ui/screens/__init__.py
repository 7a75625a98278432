"""The screens of the game. `ui/router.py` opens them."""
