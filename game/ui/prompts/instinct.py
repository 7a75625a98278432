"""The cards of Fight or Flight, when instinct takes over."""

from game.rules.answers import Fight
from game.rules.core.charge_route import ChargePlan
from game.rules.fight_or_flight.instinct import FightOrFlee
from game.ui.board.marks import Mark, Ring
from game.ui.prompts.aiming import attack_line, contact_marks
from game.ui.prompts.options import Option, OptionsPrompt


class InstinctPrompt(OptionsPrompt[FightOrFlee]):
    """Fight or flight, and whom the fight would be with."""

    def scene(self) -> list[Mark]:
        attack_plan = self.decision.attack_plan
        return [] if attack_plan is None else [Ring(attack_plan.target, "target")]

    def preview(self, option: Option) -> list[Mark]:
        attack_plan, who = self.decision.attack_plan, self.decision.subject
        if attack_plan is None or not isinstance(option.answer, Fight):
            return []
        if isinstance(attack_plan, ChargePlan):
            return contact_marks(self.position, who, attack_plan.route)
        return attack_line(self.position, who, attack_plan.target)
