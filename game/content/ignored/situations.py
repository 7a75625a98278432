"""What would not take effect in a situation or a lesson."""

from collections.abc import Iterator

import shapely

from game.content.finder import ContentFinder
from game.content.ignored import Finding, within
from game.content.ignored.scenarios import in_hardship
from game.content.ignored.warbands import in_profile
from game.content.lesson import Lesson
from game.content.reader import Reader, suggestion
from game.content.situation_miniatures import MiniatureEntry, read_entries
from game.content.warband import profile_of
from game.rules.dice import D10
from game.rules.fight_or_flight.working_memories import memories
from game.rules.memories import Source
from game.rules.profile import Use
from game.rules.sides import Side
from game.rules.state import Miniature, Module, Phase, State


def in_lesson(lesson: Lesson, finder: ContentFinder) -> Iterator[Finding]:
    """Every key of a lesson, or of a bare situation."""
    state = lesson.situation.state
    yield from _in_game(lesson)
    yield from _in_table(lesson)
    entries = read_entries(lesson.file.miniatures, Reader(lesson.situation.path), finder)
    for id, entry in entries.items():
        place = f"miniatures.{id}"
        yield from within(place, in_profile(profile_of(entry)))
        yield from within(place, _in_miniature(entry, state[id], state))
        yield from within(place, _needing_modules(entry, state.modules))
        yield from _in_ff(f"{place}.ff", state[id], state)
    if not lesson.file.chapter:
        yield "chapter", "cannot be empty."
    for index in range(len(lesson.file.steps)):
        yield from within(f"steps[{index + 1}]", _in_step(lesson, index))


def _in_game(lesson: Lesson) -> Iterator[Finding]:
    file, situation = lesson.file, lesson.situation
    if file.rounds is not None and file.rounds < file.round:
        yield "rounds", f"is the last round, so it must be at least this one, {file.round}."
    for number, face in enumerate(file.dice, 1):
        if face > D10:
            yield f"dice[{number}]", f"must be at most {D10}, as no die has more sides."
    if len(set(file.surprised)) < len(file.surprised):
        yield "surprised", "names a side twice."
    if file.surprised and situation.state.phase is Phase.OPENING:
        yield "surprised", 'is yet to be rolled for. To begin after that, write start = "gather".'
    yield from in_hardship(file.hardship)


def _in_table(lesson: Lesson) -> Iterator[Finding]:
    file, layout = lesson.file, lesson.situation.state.layout
    if file.picture is not None and lesson.situation.map is None:
        why = "is not a map that can be read, or has terrain or a size that this table does not."
        yield "picture", f"{why} Name another, or take it out."
    table = shapely.box(0, 0, layout.width, layout.height)
    outlines = {f"terrain[{n}]": piece.polygon for n, piece in enumerate(file.terrain, 1)}
    outlines |= {f"zones[{n}]": zone for n, zone in enumerate(file.zones or (), 1)}
    for place, corners in outlines.items():
        if not table.intersection(shapely.Polygon(corners)).area:
            yield place, "is wholly off the table. Move it, or take it out."
    if len(set(file.zones_taken)) < len(file.zones_taken):
        yield "zones_taken", "names a zone twice."
    if max(file.zones_taken, default=0) > len(layout.zones):
        yield "zones_taken", f"names a zone that is not there. The table has {len(layout.zones)}."


def _in_miniature(entry: MiniatureEntry, miniature: Miniature, state: State) -> Iterator[Finding]:
    if entry.wounds_left is not None and entry.wounds_left > entry.wounds:
        yield "wounds_left", f'is more than its {entry.wounds} Wounds. Raise "wounds" too.'
    if entry.facing is not None and entry.heading is not None:
        yield "facing", 'cannot go with "heading". Keep one.'
    elif entry.facing is not None and entry.at in (None, entry.facing):
        yield "facing", 'needs "at", and must be some other point than that.'
    skills = [skill.id for skill in entry.skills if skill.use is not Use.PASSIVE]
    for cast in miniature.cast:
        if cast not in skills:
            yield "cast", f'"{cast}" is not a skill that it can cast. {suggestion(cast, skills)}'
    for number, skill in enumerate(entry.under, 1):
        if not skill.lasts:
            yield f"under[{number}]", "has no effect that lasts. Take it out."
    if miniature.guard is not None and state[miniature.guard].side is miniature.side:
        yield "guard", "must be an enemy."
    elif miniature.guard is not None and not miniature.withdrew:
        yield "guard", "needs withdrew = true."
    if miniature.fled and not miniature.withdrew:
        yield "fled", "needs withdrew = true."


def _needing_modules(entry: MiniatureEntry, modules: tuple[Module, ...]) -> Iterator[Finding]:
    for key, given, module in (
        ("ff", entry.ff, Module.FIGHT_OR_FLIGHT),
        ("damage_taken", entry.damage_taken, Module.FIGHT_OR_FLIGHT),
        ("withdrew", entry.withdrew, Module.WITHDRAWAL),
    ):
        if given and module not in modules:
            yield key, f'needs modules = ["{module}"].'
    if entry.wounds_left is not None and Module.FIGHT_OR_FLIGHT in modules:
        yield "wounds_left", 'does not count with Fight or Flight. Give it "ff" instead.'


def _in_ff(place: str, miniature: Miniature, state: State) -> Iterator[Finding]:
    replaced = set()
    for number, point in enumerate(miniature.ff, 1):
        here = f"{place}[{number}]"
        if (point.source is Source.CONTROL) != (point.controller is not None):
            yield here, 'needs both source = "control" and a "controller", or neither.'
        elif point.controller is not None and state[point.controller].side is miniature.side:
            yield f"{here}.controller", "must be an enemy."
        if point.memory is None:
            continue
        aimline = next(m.aimline for m in memories(miniature.profile) if m.key == point.memory)
        if point.memory in replaced:
            yield f"{here}.memory", "is already replaced by an earlier F/F."
        elif aimline != point.aimline:
            yield f"{here}.memory", f"is on aimline {aimline}, and this F/F is on {point.aimline}."
        replaced.add(point.memory)


def _in_step(lesson: Lesson, index: int) -> Iterator[Finding]:
    step, state = lesson.steps[index], lesson.situation.state

    def side_of(who: str) -> Side:
        return state[who].side if who in state.miniatures else Side(who)

    if step.diagram and not step.rules:
        yield "diagram", 'needs "rules", as the rulebook draws it under the first of them.'
    result = step.goal.result if step.goal is not None else None
    if result is not None and (result.pending is not None or result.refused is not None):
        yield "goal.result", 'cannot test "pending" or "refused". Take that out.'
    for number, reply in enumerate(lesson.replies(index), 1):
        learner = side_of(lesson.situation.script[lesson.lines(index).start].who)
        if side_of(reply.who) is learner:
            yield f"replies[{number}]", "is for the learner's own side. Take it out."
