"""What a pressed key is called, on any keyboard layout, and how its name is printed."""

import sys
from string import ascii_lowercase

import pygame

US_KEYS = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
"""What a US keyboard has in each place that holds a hotkey."""
UNDER_QUESTION_MARK = {pygame.KSCAN_MINUS: "ß'+", pygame.KSCAN_M: ","}
"""The places and keys that make `?` with Shift on German, Spanish, Nordic and French layouts."""
WITH_ALT_GR = {pygame.K_8: "[", pygame.K_9: "]"}
PRINTED = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}
PRINTED_ON_A_MAC = PRINTED | {"ctrl": "Cmd"}
"""Cmd does all that Ctrl does, and macOS keeps Ctrl and the arrows for itself."""


def key_name(event: pygame.Event) -> str:
    """`f`, `enter`, `pageup`. A key that pygame has no name for, such as `я`, goes by its place."""
    name = pygame.key.name(event.key) or US_KEYS.get(getattr(event, "scancode", 0), "")
    return name.replace(" ", "").replace("return", "enter")


def key_symbol(event: pygame.Event) -> str:
    """The sign or digit that a key makes, or nothing if it makes a letter or no character.

    While text input is off, SDL tells only what the key makes with no modifier. So the hotkeys
    that need one are worked out here.
    """
    place = getattr(event, "scancode", 0)
    asks = place == pygame.KSCAN_SLASH or event.key in map(ord, UNDER_QUESTION_MARK.get(place, "/"))
    if asks and event.mod & pygame.KMOD_SHIFT:
        return "?"
    if event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE) and event.key in WITH_ALT_GR:
        return WITH_ALT_GR[event.key]
    sign: str = event.unicode.strip()
    return sign if sign.isprintable() and not sign.isalpha() else ""


def key_label(key: str) -> str:
    """A key's name as it is printed: `ctrl+z` is `Ctrl+Z`, or on a Mac `Cmd+Z`."""
    printed = PRINTED_ON_A_MAC if sys.platform == "darwin" else PRINTED
    return "+".join(printed.get(part, part[:1].upper() + part[1:]) for part in key.split("+"))
