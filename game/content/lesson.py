"""Lesson files: a situation told in steps, with things to do. See docs/lessons.md."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr, replace

from game.content.expect import Expect
from game.content.finder import ContentFinder
from game.content.limits import MAX_TABLE_INCHES
from game.content.reader import Reader, suggestion
from game.content.script import parse_line, parse_point
from game.content.situation import Situation, SituationFile, situation_of
from game.rules.answers import Answer
from game.rules.ids import RuleId, all_rules
from game.rules.missions import missions
from game.rules.names import plain
from game.rules.state import Id, State
from game.table import Point, Value

MOST_STEPS = 60
Caption = Annotated[str, Meta(max_length=320)]
Phrase = Annotated[str, Meta(max_length=160)]
Tag = Annotated[str, Meta(max_length=60)]
Radius = Annotated[float, Meta(gt=0, le=MAX_TABLE_INCHES)]
PlaceText = str
"""A miniature's id, or a point written X,Y."""


class LessonLabel(Value, frozen=True):
    """A few words that point at a place."""

    at: PlaceText
    text: Tag


class LessonCircle(Value, frozen=True):
    """A distance all round a place."""

    at: PlaceText
    radius: Radius
    text: Tag = ""


class LessonGoal(Value, frozen=True):
    """What must have come of a step. An empty goal is met by any legal answer."""

    ring: LessonCircle | None = None
    """Where the centre of the miniature that acts must end."""
    happens: tuple[RuleId, ...] = ()
    never: tuple[RuleId, ...] = ()
    result: Expect | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "happens", tuple(map(plain, self.happens)))
        force_setattr(self, "never", tuple(map(plain, self.never)))


class LessonStep(Value, frozen=True):
    """A pause, with what is said and shown in it, and the script lines that follow it."""

    say: Caption
    play: tuple[str, ...] = ()
    rules: Annotated[tuple[RuleId, ...], Meta(max_length=4)] = ()
    look: tuple[PlaceText, ...] = ()
    card: Id | None = None
    labels: Annotated[tuple[LessonLabel, ...], Meta(max_length=12)] = ()
    tapes: Annotated[tuple[tuple[PlaceText, PlaceText], ...], Meta(max_length=12)] = ()
    circles: Annotated[tuple[LessonCircle, ...], Meta(max_length=12)] = ()
    diagram: Phrase = ""
    """A caption, under which the rulebook draws this step beside its first rule."""
    ask: Phrase = ""
    hint: Phrase = ""
    goal: LessonGoal | None = None
    turns: Annotated[int, Meta(ge=0, le=20)] = 0
    """For a puzzle, how many turns of free play there are before the goal is judged."""
    replies: tuple[str, ...] = ()
    """For a puzzle, the other side's answers, the one it likes best first."""

    def __post_init__(self) -> None:
        force_setattr(self, "rules", tuple(map(plain, self.rules)))


class LessonFile(SituationFile, frozen=True):
    """The keys of a lesson file: a situation's, and these."""

    chapter: Tag = "Your own"
    order: int = 1000
    summary: Phrase = ""
    leads_to: str | None = None
    """A scenario to play next."""
    steps: Annotated[tuple[LessonStep, ...], Meta(max_length=MOST_STEPS)] = ()

    @property
    def puzzle(self) -> bool:
        """Whether the learner is left to find the way."""
        return any(step.turns for step in self.steps)


@dataclass(frozen=True)
class Lesson:
    """A lesson, ready to run. A bare situation is one with no narration."""

    file: LessonFile
    situation: Situation
    steps: tuple[LessonStep, ...]
    """The last has nothing to play."""

    def lines(self, index: int) -> range:
        """Where a step's lines are in the situation's script."""
        start = sum(len(step.play) for step in self.steps[:index])
        return range(start, start + len(self.steps[index].play))

    def replies(self, index: int) -> list[Answer]:
        """The other side's answers in a puzzle's step."""
        known = self.situation.state.miniatures
        return [parse_line(line, known) for line in self.steps[index].replies]


def locate(place: PlaceText, state: State) -> tuple[Point, float] | None:
    """A place's centre and radius. None for a miniature that has left the table."""
    miniature = state.miniatures.get(plain(place))
    if miniature is None:
        return parse_point("".join(place.split())), 0.0
    return None if miniature.at is None else (miniature.at, miniature.radius)


def read_lesson(path: Path, finder: ContentFinder) -> Lesson:
    """A lesson or a bare situation. Raises BadFile."""
    reader = Reader(path)
    file = reader.whole(LessonFile)
    if file.steps and file.script:
        reader.note("script", 'cannot go with steps. Move its lines into their "play".')
    for number, step in enumerate(file.steps, 1):
        _check_lines(step, f"steps[{number}]", file, reader)
        _check_task(step, f"steps[{number}]", reader)
        _check_rules(step, f"steps[{number}]", reader)
    reader.finish()
    steps = file.steps or (LessonStep(file.summary or file.title or path.stem, file.script),)
    script = tuple(line for step in steps for line in step.play)
    situation = situation_of(replace(file, script=script), reader, finder)
    for number, step in enumerate(steps, 1):
        _check_places(step, f"steps[{number}]", situation.state, reader)
    reader.finish()
    return Lesson(
        file, situation, (*steps, LessonStep("That is all.")) if steps[-1].play else steps
    )


def _check_lines(step: LessonStep, where: str, file: LessonFile, reader: Reader) -> None:
    for key, lines in (("play", step.play), ("replies", step.replies)):
        for line in lines:
            try:
                parse_line(line, file.miniatures)
            except ValueError as error:
                reader.note(f'{where}.{key} ("{line}")', str(error))


def _check_task(step: LessonStep, where: str, reader: Reader) -> None:
    if step.ask and not step.play:
        reader.note(where, 'has "ask", so it needs "play", with the answer as its first line.')
    if not step.ask and (step.goal is not None or step.hint):
        reader.note(where, 'needs "ask", to say what the learner is to do.')
    if step.turns and step.goal is None:
        reader.note(where, 'has "turns", so it needs a "goal".')
    if step.replies and not step.turns:
        reader.note(where, 'has "replies", which only a puzzle uses. Give it "turns".')


def _check_rules(step: LessonStep, where: str, reader: Reader) -> None:
    missions()  # Each declares its own rules as it is imported.
    goal, known = step.goal or LessonGoal(), all_rules()
    cited = {"rules": step.rules, "goal.happens": goal.happens, "goal.never": goal.never}
    for key, ids in cited.items():
        for id in ids:
            if id not in known:
                reader.note(f"{where}.{key}", f'there is no rule "{id}". {suggestion(id, known)}')


def _check_places(step: LessonStep, where: str, state: State, reader: Reader) -> None:
    goal = step.goal or LessonGoal()
    marks: list[LessonLabel | LessonCircle | None] = [*step.labels, *step.circles, goal.ring]
    places = [*step.look, *(end for tape in step.tapes for end in tape)]
    for place in [*places, *(mark.at for mark in marks if mark is not None)]:
        try:
            found = locate(place, state)
        except ValueError:
            hint = suggestion(place, state.miniatures)
            reader.note(where, f'"{place}" is neither a miniature nor a point, X,Y. {hint}')
            continue
        if found is not None and max(map(abs, found[0])) > MAX_TABLE_INCHES:
            reader.note(where, f'"{place}" is far off the table.')
    judged = () if goal.result is None else goal.result.miniatures or ()
    for id in [*judged, *([] if step.card is None else [step.card])]:
        if plain(id) not in state.miniatures:
            hint = suggestion(id, state.miniatures)
            reader.note(where, f'"{id}" is not a miniature here. {hint}')
