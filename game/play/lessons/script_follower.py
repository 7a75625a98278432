"""Plays a lesson's script on a Match, for whichever side the learner is not playing just then."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.script import write_line
from game.play.match import Match
from game.play.players.player import Player
from game.play.players.players import Players
from game.play.players.script import is_moot, respond, takes_no_line
from game.recording.recording import Recording
from game.recording.rerun import controller_at
from game.rules.answers import Activate, Answer
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal, Rule
from game.rules.sides import Side
from game.rules.state import State


@dataclass(eq=False)
class ScriptFollower(Player):
    """A place in a script, kept in step with a match that skips whatever is no choice."""

    match: Match
    script: Sequence[Answer]
    line: int = 0
    """How many lines have been used."""
    seen: int = 0
    """How many of the match's plays have been looked at."""
    _stop: int = 0
    """The line before which it has no more to say."""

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
        self._stop, players = stop, Players.solo(self)
        while players.ask(self.match) is not None:
            pass
        if self.match.decision is None and (line := self._next_line()) and self.line < stop:
            raise _no_place_for(line, None)

    def answer(self, game: Controller) -> Answer | None:
        decision, line = game.decision, self._next_line()
        assert decision is not None
        if line is None:
            return decision.only_offer
        answer = respond(decision, line)
        if self.line >= self._stop:
            return None if answer is None or _leads_to(answer, line, decision) else answer
        if answer is None:
            raise _no_place_for(line, decision)
        return answer

    def _next_line(self) -> Answer | None:
        recording = self.match.recording
        for index in range(self.seen, len(recording.plays)):
            if self.line < len(self.script) and _said(recording, index, self.script[self.line]):
                self.line += 1
        self.seen = len(self.match.recording.plays)
        for line in self.script[self.line :]:
            if not is_moot(line, self.match.state):
                return line
            self.line += 1
        return None


def give(match: Match, answers: Sequence[Answer]) -> int:
    """Give answers, less any that the match gives itself. Returns the plays up to the last."""
    plays = match.recording.plays
    done = len(plays)
    for answer in answers:
        if done == len(plays) or not _said(match.recording, done, answer):
            done = len(plays)
            match.answer(side_of(answer, match.state), answer)
        done += 1
    return done


def side_of(line: Answer, state: State) -> Side:
    """The side that a line speaks for."""
    miniature = state.miniatures.get(line.who)
    return Side(line.who) if miniature is None else miniature.side


def _no_place_for(line: Answer, decision: AnyDecision | None) -> Refusal:
    rule = Rule.GAME_END if decision is None else decision.rule
    return Refusal(rule, f'The game has no place for "{write_line(line)}".')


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
