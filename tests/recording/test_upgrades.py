"""Events of format 1 get the kinds that they left to their rule ids."""

import json

import msgspec
import pytest

from game.recording.lines import Play, encode
from game.recording.reading import read_recording
from game.recording.upgrades import UPGRADES
from game.rules.events.movement import Moved
from game.rules.events.rounds import Rolled
from game.rules.kinds import MoveKind, RollPurpose
from tests.golden.make import CURRENT, GOLDEN

ADDED = {
    "moved": "kind",
    "rolled": "purpose",
    "held": "unable",
    "fled": "under_fire",
    "avoid-failed": "too_close",
    "ff-lost": "rested",
}


def without_kinds(play):
    line = json.loads(encode(play))
    for event in line.get("events", ()):
        event.pop(ADDED.get(event["event"]), None)
        event.pop("bonuses", None)  # Format 1 wrote them in another shape.
    return line


@pytest.mark.parametrize("path", sorted(CURRENT.glob("*.jsonl")), ids=lambda path: path.stem)
def test_the_upgrade_gives_the_kinds_that_the_rules_give(path):
    for play in read_recording(path).recording.plays:
        upgraded = msgspec.convert(UPGRADES[1](without_kinds(play)), Play)
        for was, now in zip(play.events, upgraded.events, strict=True):
            if field := ADDED.get(was.__struct_config__.tag):
                assert getattr(now, field) == getattr(was, field), was


def test_every_released_roll_and_movement_has_its_kind():
    released = [*GOLDEN.glob("format-1-*/*.jsonl"), *GOLDEN.glob("stored-games/0.1.0/**/*.jsonl")]
    events = [event for path in released for event in read_recording(path).recording.events()]
    purposes = {event.purpose for event in events if isinstance(event, Rolled)}
    assert RollPurpose.OTHER not in purposes and len(purposes) > 8
    walks = {e.rule for e in events if isinstance(e, Moved) and e.kind is MoveKind.MOVE}
    assert walks == {"move.route"}
