"""Reads any of the game's files, and lists everything that is wrong with it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from game.content.campaign import load_encounters, read_campaign
from game.content.fielding import ROLES
from game.content.finder import ContentFinder, ContentKind, kind_of
from game.content.ignored import Finding
from game.content.ignored.scenarios import in_campaign, in_scenario
from game.content.ignored.situations import in_lesson
from game.content.ignored.warbands import in_warband
from game.content.lesson import read_lesson
from game.content.map_files import MapFile, map_file
from game.content.pricing.list_limits import broken_limits
from game.content.pricing.matchup import Matchup
from game.content.pricing.prices import warband_price
from game.content.problems import BadFile, Problem
from game.content.reader import MOST_PROBLEMS, suggestion
from game.content.scenario import read_scenario
from game.content.scenario_loading import LoadedScenario, load_scenario
from game.content.script import write_line
from game.content.situation import Situation
from game.content.warband import read_warband
from game.play import runner
from game.play.headers import content_finder
from game.play.lessons.walkthrough import walk_through
from game.play.map_check import Verdict, map_verdict, require_playable
from game.play.saved_campaign import read_saved
from game.play.unfinished import CAMPAIGN_SUFFIX
from game.recording.glance import SUFFIX
from game.recording.reading import read_recording
from game.rules.mission import Mission
from game.rules.missions import mission_of
from game.rules.names import plain
from game.rules.sides import Side
from game.table import ZONE_DEPTH, Layout


def examine(path: Path) -> Verdict:
    """All that there is to say of a sound file. Raises BadFile with every problem."""
    is_map = path.suffix.lower() != SUFFIX and map_file(path) is MapFile.MAP
    return map_verdict(path) if is_map else Verdict(check(path))


def check(path: Path) -> str:
    """A line that says what a sound file is. Raises BadFile with every problem."""
    suffix = path.suffix.lower()
    if suffix == SUFFIX:
        return _recording(path)
    if suffix == CAMPAIGN_SUFFIX and map_file(path) is None:
        return f"a saved campaign, {read_saved(path).title}"
    return _CHECKS[kind_of(path)](path)


def _map(path: Path) -> str:
    return map_verdict(path).summary


def _lacking(mission: Mission, layout: Layout) -> str:
    """What a mission would miss on a map, to follow a verdict. It can still be played."""
    return "".join(f". {mission.title}: {lack.rstrip('.')}" for lack in mission.lacks(layout))


def _warband(path: Path) -> str:
    warband = read_warband(path)
    _refuse(_problems(path, in_warband(warband)))
    verdict = f"a warband of {len(warband.roster)}, {warband.name}, {warband_price(warband)} points"
    if broken := broken_limits(warband.fielded):
        verdict += f". It can be played, but is not a standard list. {' '.join(broken)[:-1]}"
    widest = max(warband.profiles.values(), key=lambda profile: profile.base)
    if widest.base > ZONE_DEPTH:
        verdict += (
            f". It needs a map of your own: {widest.name} has a base of {widest.base:g} inches, "
            f"and the usual deployment zones are {ZONE_DEPTH:g} deep"
        )
    return verdict


def _scenario(path: Path) -> str:
    finder = content_finder()
    game = load_scenario(read_scenario(path, finder), finder)
    require_playable(game.map)
    findings = [*in_scenario(game.scenario), *_in_limits(game)]
    _refuse(_problems(path, findings) + _in_warbands(game, finder))
    return f"a scenario, {game.scenario.title}{_lacking(mission_of(game.state), game.state.layout)}"


def _in_limits(game: LoadedScenario) -> Iterator[Finding]:
    profiles = (p for warband in game.warbands.values() for p in warband.profiles.values())
    roles = {*ROLES, *(profile.role for profile in profiles if profile.role)}
    for role in map(plain, game.scenario.limits.roles):
        if role not in roles:
            yield "limits.roles", f'nobody has the role "{role}". {suggestion(role, roles)}'
    remedy = "Change what it fields, or the limits."
    for side, reasons in Matchup.of(game).broken.items():
        yield from ((side.value, f"breaks the limits. {why} {remedy}") for why in reasons)


def _campaign(path: Path) -> str:
    finder = content_finder()
    definition = read_campaign(path, finder)
    encounters = load_encounters(definition, finder, {})
    for encounter in encounters:
        require_playable(encounter.map)
    _refuse(_problems(path, in_campaign(definition)) + _in_warbands(encounters[0], finder))
    lacks = dict.fromkeys(
        _lacking(mission_of(each.state), each.state.layout) for each in encounters
    )
    return f"a campaign, {definition.title}{''.join(lacks)}"


def _in_warbands(game: LoadedScenario, finder: ContentFinder) -> list[Problem]:
    problems = []
    for side in Side:
        force = game.scenario.force(side)
        findings = in_warband(game.warbands[side], force.field)
        problems += _problems(finder.find(ContentKind.WARBAND, force.warband), findings)
    return problems


def _situation(path: Path) -> str:
    finder = content_finder()
    lesson = read_lesson(path, finder)
    problems = _problems(path, in_lesson(lesson, finder))
    try:
        if lesson.file.steps:
            walk_through(lesson)
        else:
            problems += _problems(path, _unplayed(lesson.situation))
        if lesson.file.leads_to is not None:
            read_scenario(
                finder.find(ContentKind.SCENARIO, lesson.file.leads_to, path, "leads_to"), finder
            )
    except BadFile as bad:
        problems += bad.problems
    _refuse(problems)
    if lesson.file.steps:
        return f"a lesson of {len(lesson.steps)} steps, {lesson.situation.title}"
    return f"a situation, {lesson.situation.title}"


def _unplayed(situation: Situation) -> Iterator[Finding]:
    """A script stops at a line that is refused, which is sound only if it means to."""
    done, expect = runner.run(situation), situation.expect
    if done.refusal is None:
        return
    stopped, rule = len(done.used), done.refusal.rule
    lines = [
        f'script line {number} ("{write_line(line)}")'
        for number, line in enumerate(situation.script, 1)
    ]
    if expect is None or plain(expect.refused or "") != rule:
        remedy = f'Change it, or write expect.refused = "{rule}".'
        yield lines[stopped], f"is refused. {done.refusal} {remedy}"
    elif lines[stopped + 1 :]:
        yield lines[stopped + 1], "is never played, as the line before is refused. Take it out."


def _problems(path: Path, findings: Iterable[Finding]) -> list[Problem]:
    return [Problem(path, place, why) for place, why in islice(findings, MOST_PROBLEMS)]


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise BadFile(*problems)


def _recording(path: Path) -> str:
    read = read_recording(path)
    if read.damage is not None:
        raise BadFile(read.damage)
    return f"a recording, up to round {read.recording.state.round}"


_CHECKS: dict[ContentKind, Callable[[Path], str]] = {
    ContentKind.MAP: _map,
    ContentKind.WARBAND: _warband,
    ContentKind.SCENARIO: _scenario,
    ContentKind.CAMPAIGN: _campaign,
    ContentKind.LESSON: _situation,
}
