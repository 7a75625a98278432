"""Reads any of the game's files, and lists everything that is wrong with it."""

from collections.abc import Callable
from pathlib import Path

from game.content.campaign import muster_campaign, read_campaign
from game.content.lesson import read_lesson
from game.content.maps import read_map
from game.content.muster import muster
from game.content.playable import unplayable
from game.content.problems import BadFile, Problem
from game.content.scenario import read_scenario
from game.content.shelf import Kind, kind_of
from game.content.warband import read_warband
from game.play import runner
from game.play.campaign_file import read_saved
from game.play.headers import player_shelf
from game.play.lessons.walkthrough import walk_through
from game.play.unfinished import CAMPAIGN_SUFFIX
from game.recording.lines import SUFFIX
from game.recording.reading import read_recording


def check(path: Path) -> str:
    """A line that says what a sound file is. Raises BadFile with every problem."""
    suffix = path.suffix.lower()
    if suffix == SUFFIX:
        return _recording(path)
    if suffix == CAMPAIGN_SUFFIX:
        return f"a saved campaign, {read_saved(path).title}"
    if suffix in (".tsx", ".tx"):
        raise BadFile(Problem(path, "", "is part of a map. Check a .tmx file that uses it."))
    return _CHECKS[kind_of(path)](path)


def _map(path: Path) -> str:
    game_map = read_map(path)
    if problems := list(unplayable(game_map)):
        raise BadFile(*problems)
    layout = game_map.layout
    return (
        f"a map of {layout.width:g} by {layout.height:g} inches. Terrain pieces: "
        f"{len(layout.terrain)}. Control Points: {len(layout.control_points)}"
    )


def _warband(path: Path) -> str:
    warband = read_warband(path)
    return f"a warband of {len(warband.roster)}, {warband.name}"


def _scenario(path: Path) -> str:
    shelf = player_shelf()
    game = muster(read_scenario(path, shelf), shelf)
    _map(game.map.path)
    return f"a scenario, {game.scenario.title}"


def _campaign(path: Path) -> str:
    shelf = player_shelf()
    itinerary = read_campaign(path, shelf)
    for encounter in muster_campaign(itinerary, shelf, {}):
        _map(encounter.map.path)
    return f"a campaign, {itinerary.title}"


def _situation(path: Path) -> str:
    shelf = player_shelf()
    lesson = read_lesson(path, shelf)
    if not lesson.file.steps:
        runner.run(lesson.situation)
        return f"a situation, {lesson.situation.title}"
    walk_through(lesson)
    if lesson.file.leads_to is not None:
        shelf.find(Kind.SCENARIO, lesson.file.leads_to, path, "leads_to")
    return f"a lesson of {len(lesson.steps)} steps, {lesson.situation.title}"


def _recording(path: Path) -> str:
    read = read_recording(path)
    if read.damage is not None:
        raise BadFile(read.damage)
    return f"a recording, up to round {read.recording.state.round}"


_CHECKS: dict[Kind, Callable[[Path], str]] = {
    Kind.MAP: _map,
    Kind.WARBAND: _warband,
    Kind.SCENARIO: _scenario,
    Kind.CAMPAIGN: _campaign,
    Kind.LESSON: _situation,
}
