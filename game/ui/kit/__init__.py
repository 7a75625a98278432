"""The widget kit: a canvas in points, the game's look, and immediate-mode widgets."""

from game.ui.kit import palette
from game.ui.kit.box import Box, Spot
from game.ui.kit.buttons import ButtonLook, button, button_width, card, icon_button
from game.ui.kit.cache import cached_pictures, screen_pictures
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.choices import number_stepper, segmented, slider, stepper, toggle
from game.ui.kit.fonts import BODY, HEADING, LABEL, NAME, SMALL, STAT, TITLE, Style
from game.ui.kit.frames import dialog, page, wordmark
from game.ui.kit.ornaments import (
    badge,
    bar,
    focus_ring,
    heading,
    key_cap,
    key_cap_width,
    key_hints,
    panel,
    parchment,
    pill,
)
from game.ui.kit.prose import (
    Prose,
    TextRun,
    paragraph,
    paragraph_height,
    paragraph_width,
    rule_link,
    unbroken_words,
)
from game.ui.kit.scrolling import GUTTER, Picked, list_box, scroll_area, scroll_of
from game.ui.kit.text_field import text_entry
from game.ui.kit.tokens import DieLook, die, emblem, soul_dice, wound_pips
from game.ui.kit.ui import Ui, WidgetState

__all__ = [
    "BODY",
    "GUTTER",
    "HEADING",
    "LABEL",
    "NAME",
    "SMALL",
    "STAT",
    "TITLE",
    "Align",
    "Box",
    "ButtonLook",
    "Canvas",
    "DieLook",
    "Picked",
    "Prose",
    "Spot",
    "Style",
    "TextRun",
    "Ui",
    "WidgetState",
    "badge",
    "bar",
    "button",
    "button_width",
    "cached_pictures",
    "card",
    "dialog",
    "die",
    "emblem",
    "focus_ring",
    "heading",
    "icon_button",
    "key_cap",
    "key_cap_width",
    "key_hints",
    "list_box",
    "number_stepper",
    "page",
    "palette",
    "panel",
    "paragraph",
    "paragraph_height",
    "paragraph_width",
    "parchment",
    "pill",
    "rule_link",
    "screen_pictures",
    "scroll_area",
    "scroll_of",
    "segmented",
    "slider",
    "soul_dice",
    "stepper",
    "text_entry",
    "toggle",
    "unbroken_words",
    "wordmark",
    "wound_pips",
]
