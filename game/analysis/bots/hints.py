"""What the strong bot would do, and why."""

from typing import NamedTuple

from game.analysis.bots.greedy import options
from game.analysis.bots.merits import Measure, reasons_to_prefer, shared_purpose
from game.analysis.bots.search import BUDGET, search
from game.analysis.bots.winning import win_chance
from game.analysis.bots.wording import in_words
from game.analysis.odds import forecast
from game.rules import answers as a
from game.rules.controller import Controller
from game.rules.decision import AnyDecision
from game.rules.triggers import UseSkill
from game.rules.wording import percent

Line = tuple[a.Answer, ...]
_SAYS_THE_SAME = {Measure.DEALS: Measure.FELLS, Measure.TAKES: Measure.FALLS}
_OTHERWISE: dict[type[a.Answer], str] = {
    a.First: "an enemy that is attacked before it acts loses its activation",
    a.Second: "you see what they do before you commit",
    a.Deploy: "the warband is best placed there",
    a.Ready: "it can do the most with another activation",
    a.Pass: "no other answer gains more than it costs",
    a.Cast: "its effect is worth more now than the Soul dice",
    a.Perform: "that serves the mission best",
    a.Done: "no move or attack would gain more than it risks",
    a.Hold: "it keeps its ground",
    a.Avoid: "a battle would cost more than breaking off",
    a.Pursue: "there is more to gain by a battle than by letting them go",
    a.Flight: "a fight would cost it more than it gains",
    a.Carry: "the load costs it less than a night without rest would cost its comrade",
    a.Rest: "that gives back the most",
    a.Swap: "the new skill does more for its cost",
    a.Train: "that adds the most to it",
    a.Learn: "the skill adds the most to it",
    a.ReplacedBy: "that makes the most of the points and the empty places",
}
_OF_A_SKILL = {
    a.Cast: "what follows goes better with it, by more than it costs",
    a.Pass: "it would gain too little here",
}
_LOOKING_AHEAD = "it leaves you better placed for the turns to come"


class Hint(NamedTuple):
    """Advice to the side that must decide."""

    line: Line
    """The answer to give, and any actions that are meant to follow it."""
    deeds: str
    why: str
    rival: Line = ()
    """The next best thing, with which the reason compares it."""
    rival_deeds: str = ""

    @property
    def sentence(self) -> str:
        """What to do, and the reason."""
        rival = f" The next best is to {self.rival_deeds}." if self.rival_deeds else ""
        return f"{self.deeds}: {self.why}.{rival}"

    @property
    def answer(self) -> a.Answer:
        """The answer to the open Decision."""
        return self.line[0]


def hint(game: Controller, seed: int = 0, budget: int = BUDGET) -> Hint:
    """Advice on any Decision but a Throw."""
    decision = game.decision
    assert decision is not None
    line = search(game, seed, budget).answers
    rival, deeds = _next_best(decision, line), in_words(decision, line)
    why = _why(decision, line, rival) + _warning(decision, line, rival)
    instead = in_words(decision, rival) if rival else ""
    return Hint(line, deeds[0].upper() + deeds[1:], why, rival, instead)


def _next_best(decision: AnyDecision, line: Line) -> Line:
    """The best line that differs by more than a Soul die, or else by that. There may be none."""

    def gist(answers: Line) -> str:
        plain = (
            each.ensouled(False) if isinstance(each, a.Ensoulable) else each for each in answers
        )
        return in_words(decision, tuple(plain))

    said = in_words(decision, line)
    others = [o.answers for o in options(decision) if in_words(decision, o.answers) != said]
    return min(others, key=lambda other: gist(other) == gist(line), default=())


def _why(decision: AnyDecision, line: Line, rival: Line) -> str:
    """At most two ways in which a line beats its rival. Failing those, what it is for."""
    if not rival:
        return "nothing else is worth a thought"
    reasons = dict(reasons_to_prefer(decision, line, rival))
    told = [words for each, words in reasons.items() if _SAYS_THE_SAME.get(each) not in reasons]
    if told:
        return ", and ".join(list(dict.fromkeys(told))[:2])
    last = line[-1]
    if isinstance(last, a.Ensoulable) and rival == (*line[:-1], last.ensouled()):
        return "a Soul die would add too little here"
    if purpose := shared_purpose(decision, line, rival):
        return f"{purpose}, as the next best would, and {_LOOKING_AHEAD}"
    if isinstance(decision, UseSkill):
        return _OF_A_SKILL[type(last)]
    if isinstance(last, a.Avoid | a.Pursue):
        won = win_chance(decision.position, decision.side)
        if (won > 0.5) is isinstance(last, a.Pursue):
            return f"a battle would be won about {percent(won)} of the time"
    return _OTHERWISE.get(type(last), _LOOKING_AHEAD)


def _warning(decision: AnyDecision, line: Line, rival: Line) -> str:
    """The allies that a flight leaves, or would leave, to take the Charge."""
    if exposed := _exposed_by(decision, line[0]):
        return f", but the Charge could redirect to {exposed}"
    if rival and isinstance(rival[0], a.Flee) and (exposed := _exposed_by(decision, rival[0])):
        return f"; a flight could leave {exposed} to take the Charge"
    return ""


def _exposed_by(decision: AnyDecision, answer: a.Answer) -> str:
    odds = forecast(decision, answer) if isinstance(answer, a.Flee | a.GoTo) else None
    return "" if odds is None else " or ".join(map(decision.position.name, odds.redirects))
