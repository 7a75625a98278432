"""A lesson being tried: the learner answers where a step asks, and the rest is played for them."""

from collections.abc import Sequence

from game.content.lesson import Lesson, LessonStep
from game.play.headers import situation_header
from game.play.lessons.judge import ensouled, met, same_choice
from game.play.lessons.opponent import PuzzleOpponent
from game.play.lessons.script_follower import ScriptFollower, give, side_of
from game.play.match import Match
from game.play.players.person import Person
from game.play.players.players import Players
from game.rules.answers import Activate, Answer
from game.rules.dice import Throw
from game.rules.events import Event, fold
from game.rules.events.rounds import StepBegan
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side

NOT_THAT = "That is allowed, but it is not what this step asks for."
SPARE_THE_SOUL = "Right, but keep the Soul die this time: switch it off."


class Attempt:
    """One go at a lesson, from some step. Raises Refusal if the script cannot get that far."""

    def __init__(self, lesson: Lesson, index: int = 0) -> None:
        self.lesson = lesson
        self._restage(index)

    @property
    def match(self) -> Match:
        """The game. It is a new one whenever the table has had to be set up again."""
        return self._follower.match

    @property
    def step(self) -> LessonStep:
        """The step that it has come to."""
        return self.lesson.steps[self.index]

    @property
    def finished(self) -> bool:
        """Whether this is the last step."""
        return self.index == len(self.lesson.steps) - 1

    @property
    def asking(self) -> bool:
        """Whether it is waiting for the learner's answer."""
        return bool(self.step.ask) and not self.missed

    @property
    def model(self) -> Answer:
        """The script's own answer to a step that asks."""
        return self._lines[0]

    @property
    def side(self) -> Side:
        """The learner's side in a step that asks."""
        return side_of(self.model, self.match.state)

    @property
    def dice_to_come(self) -> tuple[int, ...]:
        """The listed dice that have yet to be rolled."""
        return self.lesson.file.dice[self.match.state.dice_rolled :]

    def events(self) -> list[Event]:
        """What has happened, less whatever followed the end of a puzzle."""
        return list(self.match.recording.events())[: self._puzzle_end]

    def answer(self, *answers: Answer) -> None:
        """Play one choice of the learner's, and what follows. A Refusal changes nothing."""
        self.match.peek(*answers)
        if self.step.turns:
            self.strayed = True
            give(self.match, answers)
            self._play_the_other_side()
            return
        lead = int(answers[0] == Activate(self.model.who) != self.model)
        answers = answers[: lead + len(self.step.play)]
        if own := answers[lead:]:
            self._require_asked_for(answers, own)
        self._follower.stand_in(answers, len(own))
        if own:
            self._finish_step()

    def go_on(self) -> None:
        """Play this step as the script has it."""
        if self.strayed:
            self._restage(self.index)
        if not self.finished:
            self._finish_step()

    def playable(self) -> bool:
        """Whether the script can play this step from here, and any answer that it asks is open."""
        passed = self._follower.line > self.lesson.lines(self.index).start
        return not (self.step.ask and passed) and self._would_do((), 0)

    def _require_asked_for(self, answers: Sequence[Answer], own: Sequence[Answer]) -> None:
        """Refuse legal answers that do not do what the step asks."""
        step, decision = self.step, self.match.decision
        assert decision is not None
        rule = step.rules[0] if step.rules else decision.rule
        wrong = Refusal(rule, step.hint or NOT_THAT)
        another_acts = isinstance(own[0], Activate) and not isinstance(self.model, Activate)
        if step.goal is not None and not another_acts:
            if not self._would_do(answers, len(own)):
                raise wrong
            return
        for answer, line in zip(own, self._lines, strict=False):
            if not same_choice(answer, line) or ensouled(line) > ensouled(answer):
                raise wrong
            if ensouled(answer) > ensouled(line):
                raise Refusal(Rule.DICE_ENSOUL, SPARE_THE_SOUL)

    def _would_do(self, answers: Sequence[Answer], lines: int) -> bool:
        """Whether the step can be played out to its goal, with answers in place of some lines."""
        ahead = self._follower.copy()
        try:
            ahead.stand_in(answers, lines)
            ahead.play_to(self.lesson.lines(self.index).stop)
        except Refusal:
            return False
        return self._meets_goal(list(ahead.match.recording.events()))

    def _meets_goal(self, events: list[Event]) -> bool:
        if self.step.goal is None:
            return True
        events = events[: self._end_of_turns(events)]
        state = fold(self.match.header.start, events)
        return met(self.step.goal, self.model.who, events[self._began :], state)

    def _end_of_turns(self, events: list[Event]) -> int | None:
        """The moment at which a puzzle's turns are up, if they are."""
        ends = [n for n in range(self._began, len(events)) if isinstance(events[n], StepBegan)]
        return ends[self.step.turns - 1] if 0 < self.step.turns <= len(ends) else None

    def _play_the_other_side(self) -> None:
        opponent = PuzzleOpponent(self.lesson.replies(self.index))
        players = Players({self.side: Person(), self.side.other: opponent})
        while True:
            events, decision = list(self.match.recording.events()), self.match.decision
            self._puzzle_end = self._end_of_turns(events)
            if self._puzzle_end is not None or decision is None or isinstance(decision, Throw):
                break
            if players.ask(self.match) is None:
                return  # It is the learner's move again.
        if not self._meets_goal(events):
            self.missed = True
        elif self.index + 2 == len(self.lesson.steps):
            self._enter(self.index + 1)  # The last words are said over the learner's own answer.
        else:
            self._restage(self.index + 1)

    def _finish_step(self) -> None:
        self._follower.play_to(self.lesson.lines(self.index).stop)
        self._puzzle_end = self._end_of_turns(list(self.match.recording.events()))
        self._enter(self.index + 1)
        # A good answer may still leave the next step impossible, and that must not be a dead end.
        if self.step.play and not self.playable():
            self._restage(self.index)

    def _restage(self, index: int) -> None:
        """Set the table as the script has it at a step."""
        situation = self.lesson.situation
        self._follower = ScriptFollower(
            Match.begin(situation_header(situation), None), situation.script
        )
        self._follower.play_to(self.lesson.lines(index).start)
        self._puzzle_end = None
        self._enter(index)

    def _enter(self, index: int) -> None:
        self.index, self._began = index, self.match.recording.moments[-1]
        self._lines = self.lesson.situation.script[self.lesson.lines(index).start :]
        self.strayed = False
        """Whether the learner has made moves in a puzzle, which the script knows nothing of."""
        self.missed = False
        """Whether a puzzle has been played out, and its goal not met."""
