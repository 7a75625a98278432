"""Whatever is done to a recording, the game gives a result or a clear error."""

import json
import os
from contextlib import closing, suppress
from random import Random

import pygame
import pytest

from game.analysis.score_history import score_history
from game.content.problems import BadFile
from game.play.match import Match
from game.play.report import report
from game.recording.reading import read_recording
from game.recording.rerun import first_difference
from game.recording.timeline import Span, Timeline
from game.ui.app import App
from game.ui.screens.replay.screen import ReplayScreen
from tests.recording.games import VARIANTS, eventful, play, stored

TRIALS = int(os.environ.get("MUTATIONS", 30))
DRAWN = 10
"""One in so many of the readable mutants is drawn too."""
NUMBERS = (0, -1, 1, 2, 7, 99, 400, 0.5, 1e-9, -300.0, 10**9, 10**30, 1e308)
ODD = (None, True, "", "<b>Zoë</b> ../x\0{0}", "x" * 5_000, [], {}, [[0, 0]], *NUMBERS)


def places(value):
    """Every container in some JSON, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutant(data, random):
    """Mostly a value changed for a likely one, as those get furthest into the game."""
    lines = [json.loads(line) for line in data.splitlines()]
    everywhere = list(places(lines))
    # Each field is as likely as the next, however often it occurs.
    name = random.choice(sorted({key if isinstance(key, str) else "" for _, key in everywhere}))
    alike = [(box, key) for box, key in everywhere if (key if isinstance(key, str) else "") == name]
    (box, key), (other, other_key) = random.choice(alike), random.choice(alike)
    match random.randrange(8):
        case 0:
            del box[key]
        case 1:
            lines.insert(random.randrange(1, len(lines)), random.choice(lines))
        case 2:
            del lines[random.randrange(1, len(lines))]
        case 3:
            at = random.randrange(len(data))
            return data[:at] + random.randbytes(1) + data[at + random.randrange(3) :]
        case 4 | 5:
            box[key] = other[other_key]
        case _:
            box[key] = random.choice(NUMBERS if type(box[key]) in (int, float) else ODD)
    return "\n".join(map(json.dumps, lines)).encode()


def draw(recording, around, random):
    surface, viewer = pygame.Surface((320, 180), depth=32), ReplayScreen(App(), recording, None)
    with closing(viewer.analysis):
        viewer.sidebar.tab = random.choice(["Log", "Charts", "Highlights"])
        viewer.view.selected = random.choice([None, *recording.state.miniatures])
        for moment in (around, viewer.timeline.end):
            viewer.playback.seek(moment)
            for step in range(6):
                viewer.playback.update(0.4, 1)
                viewer.sidebar.update()
                viewer.app.render(surface, viewer)
                if step == 2:
                    viewer.playback.toggle()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_mutant_is_read_told_verified_resumed_and_drawn_or_refused(variant, tmp_path):
    data, readable, differing = stored(eventful(variant)), 0, 0
    for trial in range(TRIALS):
        random, path = Random(f"{variant} {trial}"), tmp_path / f"{trial}.jsonl"
        path.write_bytes(mutant(data, random))
        try:
            recording = read_recording(path).recording
        except BadFile as bad:
            assert str(path) in str(bad)
            continue
        readable += 1
        timeline, difference = Timeline(recording), first_difference(recording)
        differing += difference is not None
        report(timeline, Span(0, timeline.end), recording.notes)
        score_history(timeline)
        plays = min(len(recording.plays), difference[0] if difference else random.randrange(40))
        if readable % DRAWN == 0:
            draw(recording, recording.moments[plays], random)
        lines = path.read_bytes().splitlines(keepends=True)
        path.write_bytes(b"".join(lines[: plays + random.randrange(1, 5)]))
        with suppress(BadFile), closing(Match.resume(path)) as match:
            play(match, 4)
    assert TRIALS >= readable > differing > 0
