"""The result screen."""

from game.ui.screens.result.screen import ResultScreen

__all__ = ["ResultScreen"]
