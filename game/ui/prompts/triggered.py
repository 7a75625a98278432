"""The cards of a skill whose moment has come."""

from collections.abc import Iterator
from dataclasses import replace

from game.analysis.odds import Contingency, Forecast, forecast
from game.rules.answers import Answer, Cast
from game.rules.core.skills import Casting
from game.rules.state import Id
from game.rules.triggers import UseSkill
from game.ui.aids.cursor import Cursor
from game.ui.board.marks import Callout, Circle, Mark, Ring
from game.ui.kit import TextRun, palette
from game.ui.prompts.aiming import attack_line
from game.ui.prompts.options import Option, OptionsPrompt
from game.ui.prompts.results import Result, hinge_of
from game.ui.prompts.wording import words_for


class TriggeredSkillPrompt(OptionsPrompt[UseSkill]):
    """Whether to use it, and on whom: by a card, or by its target on the table."""

    def offered(self) -> Iterator[Option]:
        decision = self.decision
        left = self.position.state.souls[decision.side]
        for answer in decision.offers:
            names = ", ".join(map(self.position.name, self._recipients(answer)))
            stake = f"Works on {names}." if names else ""
            if names and decision.skill.cost:
                stake += f" Soul dice left afterwards: {left - decision.skill.cost}."
            yield Option(decision, answer, stake=stake)

    def retold(self, option: Option, result: Result) -> Result:
        """Declining tells how the action goes on. Using the skill tells what that changes."""
        decision = self.decision
        if not isinstance(option.answer, Cast):
            flees = Contingency.GETS_AWAY in result.odds.contingencies
            return replace(result, hinge=hinge_of(result.odds, flees=flees))
        otherwise = forecast(decision, decision.decline) or Forecast()
        known = result.odds.redirects.keys() <= otherwise.redirects.keys()
        text = [TextRun(words_for(decision, option.answer).about)]
        return replace(
            result,
            warnings=text * (option == self.options[0]) if known else result.warnings,
            first=next(iter(self._recipients(option.answer)), None),
            otherwise=otherwise,
        )

    def point(self, cursor: Cursor) -> None:
        if cursor.confirmed and (option := self._aimed().get(cursor.who or "")) is not None:
            self.choose(option)

    def scene(self) -> list[Mark]:
        owner, skill = self.position[self.decision.subject], self.decision.skill
        name = Callout(owner.centre, skill.name, palette.GOLD, "skill", owner.radius + 0.3)
        drawn: list[Mark] = [Ring(owner.id, "selected"), name]
        if skill.range:
            drawn.append(Circle(owner.centre, owner.radius + skill.range))
        return drawn + [Ring(who, "target") for who in self._aimed()]

    def preview(self, option: Option) -> list[Mark]:
        owner, drawn = self.decision.subject, list[Mark]()
        for who in self._recipients(option.answer):
            if who != owner:
                drawn += [Ring(who, "target"), *attack_line(self.position, owner, who)]
        return drawn

    def _aimed(self) -> dict[Id, Option]:
        """The options that name a target."""
        return {
            option.answer.target: option
            for option in self.options
            if isinstance(option.answer, Cast) and option.answer.target is not None
        }

    def _recipients(self, answer: Answer) -> tuple[Id, ...]:
        plan = self.decision.check(answer)
        return plan.works_on if isinstance(plan, Casting) else ()
