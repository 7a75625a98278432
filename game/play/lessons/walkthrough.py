"""A lesson played as its script has it, for watching, exporting and checking."""

from dataclasses import dataclass
from pathlib import Path

from game.content.lesson import Lesson, LessonStep, read_lesson
from game.content.problems import BadFile, Problem
from game.play import runner
from game.play.headers import content_finder
from game.play.lessons.attempt import Attempt
from game.recording.recording import Recording
from game.rules.answers import Answer
from game.rules.decision import AnyDecision
from game.rules.events import Event
from game.rules.ids import Refusal


@dataclass(frozen=True)
class Stop:
    """The table as it is while a step is told."""

    step: LessonStep
    moment: int
    """How many events there have been."""
    decision: AnyDecision | None
    model: Answer | None
    """The answer that a learner would be asked for."""


@dataclass(frozen=True)
class Walkthrough:
    """Everything that happens in a lesson, and where it pauses."""

    lesson: Lesson
    recording: Recording
    events: list[Event]
    stops: list[Stop]

    def captions(self) -> dict[int, str]:
        """The narration, by moment."""
        said: dict[int, list[str]] = {}
        for stop in self.stops:
            said.setdefault(stop.moment, []).append(stop.step.say)
        return {moment: " ".join(parts) for moment, parts in said.items()}


def walk_through(lesson: Lesson) -> Walkthrough:
    """Play a lesson to its end. Raises BadFile if it could not be watched or tried."""
    path, done = lesson.situation.path, runner.run(lesson.situation)
    if done.refusal is not None:
        raise _refused(lesson, len(done.used), done.refusal)
    stops: list[Stop] = []
    try:
        attempt = Attempt(lesson)
        while True:
            if attempt.step.ask and not attempt.playable():
                why = "asks for a line that is no choice there, or that does not meet its goal."
                raise BadFile(Problem(path, f"steps[{len(stops) + 1}]", why))
            model = attempt.model if attempt.step.ask else None
            stops.append(Stop(attempt.step, len(attempt.events()), attempt.match.decision, model))
            if attempt.finished:
                return Walkthrough(lesson, attempt.match.recording, attempt.events(), stops)
            attempt.go_on()
    except Refusal as refusal:
        raise BadFile(Problem(path, "steps", f"cannot be played: {refusal}")) from refusal


def playable_lesson(path: Path) -> Lesson:
    """A lesson that is known to run to its end. Raises BadFile."""
    lesson = read_lesson(path, content_finder())
    walk_through(lesson)
    return lesson


def _refused(lesson: Lesson, line: int, refusal: Refusal) -> BadFile:
    index = next(n for n in range(len(lesson.steps)) if line in lesson.lines(n))
    written = lesson.steps[index].play[line - lesson.lines(index).start]
    place = f"steps[{index + 1}].play" if lesson.file.steps else "script"
    why = f"is refused. {refusal} [{refusal.rule}]"
    return BadFile(Problem(lesson.situation.path, f'{place} ("{written}")', why))
