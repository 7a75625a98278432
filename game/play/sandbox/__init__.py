"""The sandbox: a position that is edited freely, played by the rules, and saved as a situation."""

from game.play.sandbox.draft import Draft, hindrance_to_editing
from game.play.sandbox.edits import InvalidEdit
from game.play.sandbox.files import draft_on_map, opening_draft, read_draft
from game.play.sandbox.match import SandboxMatch
from game.play.sandbox.sandbox import Sandbox

__all__ = [
    "Draft",
    "InvalidEdit",
    "Sandbox",
    "SandboxMatch",
    "draft_on_map",
    "hindrance_to_editing",
    "opening_draft",
    "read_draft",
]
