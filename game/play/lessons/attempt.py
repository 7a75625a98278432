"""A lesson being tried: the learner answers where a step asks, and the rest is played for them."""

from game.content.lesson import Lesson, Step
from game.play.lessons.judge import ensouled, met, same_choice
from game.play.lessons.tutor import Tutor, reply
from game.play.match import Match
from game.play.runner import situation_header
from game.rules.answers import Activate, Answer
from game.rules.dice import Throw
from game.rules.events import Event, fold
from game.rules.events.rounds import StepBegan
from game.rules.ids import Refusal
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
        return self._tutor.match

    @property
    def step(self) -> Step:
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
        return self.lesson.situation.script[self.lesson.lines(self.index).start]

    @property
    def side(self) -> Side:
        """The learner's side in a step that asks."""
        miniature = self.match.state.miniatures.get(self.model.who)
        return Side(self.model.who) if miniature is None else miniature.side

    @property
    def dice_to_come(self) -> tuple[int, ...]:
        """The listed dice that have yet to be rolled."""
        return self.lesson.file.dice[self.match.state.dice_rolled :]

    def events(self) -> list[Event]:
        """What has happened, less whatever followed the end of a puzzle."""
        return list(self.match.recording.events())[: self._puzzle_end]

    def objection(self, answer: Answer) -> Refusal | None:
        """Why an answer will not do, be it illegal or just not what was asked."""
        decision, step, model = self.match.decision, self.step, self.model
        assert decision is not None
        if isinstance(refusal := decision.check(answer), Refusal):
            return refusal
        if step.turns or self._prepares(answer):
            return None
        rule = step.rules[0] if step.rules else decision.rule
        wrong = Refusal(rule, step.hint or NOT_THAT)
        if step.goal is not None and not isinstance(answer, Activate):
            return None if self._would_do(answer) else wrong
        if not same_choice(answer, model) or ensouled(model) > ensouled(answer):
            return wrong
        return Refusal(rule, SPARE_THE_SOUL) if ensouled(answer) > ensouled(model) else None

    def answer(self, answer: Answer) -> None:
        """Play the learner's answer and what follows. A Refusal changes nothing."""
        if (refusal := self.objection(answer)) is not None:
            raise refusal
        if self.step.turns:
            self.match.answer(answer)
            self._play_the_other_side()
        elif self._prepares(answer):
            self.match.answer(answer)
            self._tutor.seen = len(self.match.recording.plays)
        else:
            self._tutor.stand_in(answer)
            self._finish_step()

    def go_on(self) -> None:
        """Play this step as the script has it."""
        if self._strayed:
            self._restage(self.index)
        if not self.finished:
            self._finish_step()

    @property
    def _strayed(self) -> bool:
        """Whether the learner has played moves of a puzzle that the script knows nothing of."""
        return self._tutor.seen != len(self.match.recording.plays)

    def _prepares(self, answer: Answer) -> bool:
        """Whether an answer only activates the miniature that is to act."""
        return answer == Activate(self.model.who) != self.model

    def _would_do(self, answer: Answer | None) -> bool:
        """Whether the step can be played out, goal and all, with an answer or the script's."""
        ahead = self._tutor.copy()
        try:
            if answer is not None:
                ahead.stand_in(answer)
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
        liked = self.lesson.replies(self.index)
        while True:
            events, decision = list(self.match.recording.events()), self.match.decision
            self._puzzle_end = self._end_of_turns(events)
            if self._puzzle_end is not None or decision is None or isinstance(decision, Throw):
                break
            if decision.side is self.side:
                return
            self.match.answer(reply(decision, liked))
        if not self._meets_goal(events):
            self.missed = True
        elif self.index + 2 == len(self.lesson.steps):
            self.index += 1
        else:
            self._restage(self.index + 1)

    def _finish_step(self) -> None:
        try:
            self._tutor.play_to(self.lesson.lines(self.index).stop)
        except Refusal:
            self._restage(self.index + 1)
            return
        self._puzzle_end = self._end_of_turns(list(self.match.recording.events()))
        self._enter(self.index + 1)
        # A good answer may still leave the next task impossible, and that must not be a dead end.
        if self.step.ask and not self.playable():
            self._restage(self.index)

    def playable(self) -> bool:
        """Whether the script's own answer is open to the learner here, and does what is asked."""
        return self._tutor.line == self.lesson.lines(self.index).start and self._would_do(None)

    def _restage(self, index: int) -> None:
        """Set the table as the script has it at a step."""
        situation = self.lesson.situation
        self._tutor = Tutor(Match.begin(situation_header(situation), None), situation.script)
        self._tutor.play_to(self.lesson.lines(index).start)
        self._puzzle_end = None
        self._enter(index)

    def _enter(self, index: int) -> None:
        self.index, self._began = index, self.match.recording.moments[-1]
        self.missed = False
        """Whether a puzzle has been played out, and its goal not met."""
