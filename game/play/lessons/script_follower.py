"""Plays a lesson's script on a Match, for whichever side the learner is not playing just then."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.script import write_line
from game.play.match import Match
from game.play.runner import respond, takes_no_line
from game.recording.recording import Recording
from game.recording.rerun import controller_at
from game.rules.answers import Activate, Answer, GoTo, SpotAnswer
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal, Rule


@dataclass
class ScriptFollower:
    """A place in a script, kept in step with a match that skips whatever is no choice."""

    match: Match
    script: Sequence[Answer]
    line: int = 0
    """How many lines have been used."""
    seen: int = 0
    """How many of the match's plays have been looked at."""

    def copy(self) -> "ScriptFollower":
        """A follower at the same place in a game of its own, with the same dice to come."""
        recording = self.match.recording
        match = Match(recording.up_to(len(recording.plays), recording.header))
        return ScriptFollower(match, self.script, self.line, self.seen)

    def stand_in(self, answers: Sequence[Answer], lines: int) -> None:
        """Give answers in place of the next so many lines. Raises Refusal."""
        self.seen = give(self.match, answers)
        self.line += lines

    def play_to(self, stop: int) -> None:
        """Play the lines before one, and go on to the choice that it answers. Raises Refusal."""
        while (line := self._next_line()) is not None:
            decision = self.match.decision
            answer = None if decision is None else respond(decision, line)
            if decision is None or answer is None:
                if self.line >= stop:
                    return
                rule = Rule.GAME_END if decision is None else decision.rule
                raise Refusal(rule, f'The game has no place for "{write_line(line)}".')
            if self.line >= stop and _leads_to(answer, line, decision):
                return
            self.match.answer(answer)
        while (decision := self.match.decision) is not None and decision.only_offer is not None:
            self.match.answer(decision.only_offer)

    def _next_line(self) -> Answer | None:
        recording = self.match.recording
        for index in range(self.seen, len(recording.plays)):
            if self.line < len(self.script) and _said(recording, index, self.script[self.line]):
                self.line += 1
        self.seen = len(self.match.recording.plays)
        for line in self.script[self.line :]:
            if not isinstance(line, GoTo) or self.match.state[line.who].standing:
                return line
            self.line += 1  # It fell before it could go anywhere.
        return None


def give(match: Match, answers: Sequence[Answer]) -> int:
    """Give answers, less any that the match gives itself. Returns the plays up to the last."""
    plays = match.recording.plays
    done = len(plays)
    for answer in answers:
        if done == len(plays) or not _said(match.recording, done, answer):
            done = len(plays)
            match.answer(answer)
        done += 1
    return done


def _said(recording: Recording, index: int, line: Answer) -> bool:
    """Whether one of a recording's plays is a script's line, as the runner would count it."""
    play = recording.plays[index]
    if play.answer != line:
        return False
    if play.chooser is not None or recording.state_after(index).avoiding is None:
        return True
    return not takes_no_line(controller_at(recording, index, recording.dice).decision)


def _leads_to(answer: Answer, line: Answer, decision: AnyDecision) -> bool:
    return answer is line or (answer == Activate(line.who) and decision.only_offer is None)


def reply(decision: AnyDecision, liked: Sequence[Answer]) -> Answer:
    """The other side's answer in a puzzle: the first that is legal, or else the least it can do."""
    for line in liked:
        answer = respond(decision, line)
        if answer in (line, Activate(line.who)) and answer is not None and decision.allows(answer):
            return answer
    answer = decision.decline or decision.offers[0]
    destinations = decision.destinations
    if (
        isinstance(answer, SpotAnswer)
        and destinations is not None
        and destinations.some_spot is not None
    ):
        return answer.at(destinations.some_spot)
    return answer
