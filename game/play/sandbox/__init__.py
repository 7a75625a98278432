"""The sandbox: a position that is edited freely, played by the rules, and saved as a situation."""

from game.play.sandbox.draft import Draft, hindrance_to_editing
from game.play.sandbox.edits import Unfit
from game.play.sandbox.files import opening_draft, read_draft
from game.play.sandbox.sandbox import Sandbox
from game.play.sandbox.trial import Trial

__all__ = [
    "Draft",
    "Sandbox",
    "Trial",
    "Unfit",
    "hindrance_to_editing",
    "opening_draft",
    "read_draft",
]
