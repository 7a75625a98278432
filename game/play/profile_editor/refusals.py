"""The rules' reasons, which speak of a file's keys, in the words of the editor's controls."""

import re

from game.play.profile_editor.labels import aim_words, timing_words
from game.rules.parts.duration import Duration
from game.rules.parts.when import Use, When
from game.rules.parts.whom import Aim
from game.rules.wording import spelt_out

_SETTING = re.compile(r'(\w+) = ("[\w-]+"(?: or "[\w-]+")*)')
_QUOTED = re.compile(r'"([\w-]+)"')
_CONTROLS = {"aim": "Whom", "use": "When"}
_KEYS = {
    'a "when"': "a moment",
    '"when"': "a moment",
    'an "aim"': "someone else to work on",
    'a "range"': "a range",
    '"lasts"': "“How long”",
    '"per_game"': "a limit for a game",
}
_VALUES = {str(value): value.words for value in (*When, *Duration)}
_LABELS = {
    "aim": {str(aim): aim_words(aim) for aim in Aim},
    "use": {str(use): timing_words(use) for use in Use},
    "when": {str(when): timing_words(when) for when in When},
}


def reason_in_words(reason: str) -> str:
    """A reason that the rules gave, as a sentence for someone who is not looking at a file."""
    reason = _SETTING.sub(_setting, reason)
    for key, words in _KEYS.items():
        reason = reason.replace(key, words)
    reason = _QUOTED.sub(lambda found: f"“{_VALUES.get(found[1], spelt_out(found[1]))}”", reason)
    return f"{reason[:1].upper()}{reason[1:].removesuffix('.')}."


def finding_in_words(key: str, why: str) -> str:
    """What `check` would say of a key, likewise."""
    subject = "An effect" if key.startswith("effects[") else f"Its {key}"
    return reason_in_words(f"{subject} {why}")


def _setting(found: re.Match[str]) -> str:
    """`aim = "self"` becomes “Whom: Itself”."""
    key, control = found[1], _CONTROLS.get(found[1], found[1].capitalize())
    labels = (_label(key, value) for value in _QUOTED.findall(found[2]))
    return f"“{control}: {'” or “'.join(labels)}”"


def _label(key: str, value: str) -> str:
    # A reason may quote a name of the player's, which can look like any setting.
    return _LABELS.get(key, {}).get(value) or spelt_out(value).capitalize()
