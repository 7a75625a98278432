"""A Decision whose answers are cards, one under another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.analysis.odds import forecast
from game.rules.answers import Answer
from game.rules.core.round import ChooseOrder
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal
from game.rules.state import Id
from game.ui import kit
from game.ui.board.marks import Mark, Ring
from game.ui.hud.frame import GAP
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.cards import Card
from game.ui.prompts.prompt import SOUL_WIDTH, AnswerChannel, D, Prompt, takes_soul
from game.ui.prompts.wording import target_of, words_for

STRIP = 44


@dataclass(frozen=True)
class Option:
    """An answer on offer, to the present Decision or to the one that `first` leads to."""

    decision: AnyDecision
    answer: Answer
    first: tuple[Answer, ...] = ()
    kicker: str = ""
    stake: str = ""

    @property
    def miniatures(self) -> list[Id]:
        """Those that the answer names."""
        named = self.answer.who, target_of(self.answer)
        return [
            id for id in named if id is not None and id in self.decision.position.state.miniatures
        ]


class OptionsPrompt(Prompt[D]):
    """Shows each option with its odds."""

    steered = False

    def __init__(self, decision: D, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self.lit: Option | None = None
        """The option under the mouse, or with the focus."""
        self.dice = isinstance(decision, ChooseOrder)
        self._cards: dict[bool, dict[int, Card]] = {False: {}, True: {}}

    def offered(self) -> Iterator[Option]:
        """The options. One that is illegal is greyed, and says why."""
        return (Option(self.decision, answer) for answer in self.decision.offers)

    def scene(self) -> list[Mark]:
        """The marks that show what is happening."""
        return []

    def preview(self, option: Option) -> list[Mark]:
        """The marks that show what an option would do."""
        return [Ring(who, "target") for who in option.miniatures]

    @cached_property
    def options(self) -> list[Option]:
        """The options, with the way to decline last."""
        return sorted(self.offered(), key=lambda option: option.answer == self.decision.decline)

    @property
    def subject(self) -> Id | None:
        """The Decision's own; or else whoever would act on the lit card, or on the first."""
        options = (o for o in (self.lit, *self.options) if o is not None and o.miniatures)
        return self.decision.subject or next((o.miniatures[0] for o in options), None)

    def marks(self) -> list[Mark]:
        return self.scene() + ([] if self.lit is None else self.preview(self.lit))

    def height(self, ui: Ui, width: float) -> float:
        heights = [self._card(index).height(ui, width) for index in range(len(self.options))]
        return sum(heights) + GAP * (len(heights) - 1) + (STRIP + GAP) * self._takes_soul

    def draw(self, ui: Ui, box: Box) -> None:
        strip, rest = box.cut_top(STRIP, GAP) if self._takes_soul else (None, box)
        lit = None
        for index in range(len(self.options)):
            option, card = self.options[index], self._card(index)
            place, rest = rest.cut_top(card.height(ui, box.w), GAP)
            touch = card.draw(ui, place, self._label(index), self.decision.side)
            if touch.focused or (place.overlap(ui.clip).holds(ui.mouse) and lit is None):
                lit = option
            if touch.clicked:
                self.choose(option)
        ui.stale |= lit is not self.lit
        self.lit = lit
        if strip is not None:
            kit.panel(ui, strip, palette.EDGE, cut=8)
            self.soul_toggle(ui, strip.inset(16, 7)._replace(w=SOUL_WIDTH))

    def choose(self, option: Option) -> None:
        """Give an option's answers."""
        self.channel.give(*option.first, self.souled(option.answer, option.decision))

    @cached_property
    def _takes_soul(self) -> bool:
        return any(takes_soul(option.decision, option.answer) for option in self.options)

    @cached_property
    def _titles(self) -> Counter[str]:
        return Counter(words_for(option.decision, option.answer).title for option in self.options)

    def _label(self, index: int) -> str:
        title, named = self._card(index).words.title, self.options[index].miniatures
        if self._titles[title] == 1:
            return title
        return f"{title}: {', '.join(map(self.position.name, named))}"

    def _card(self, index: int) -> Card:
        cards = self._cards[self.ensoul]
        if index not in cards:
            cards[index] = self._make_card(self.options[index], index)
        return cards[index]

    def _make_card(self, option: Option, index: int) -> Card:
        decision, answer = option.decision, self.souled(option.answer, option.decision)
        words, verdict = words_for(decision, answer), decision.check(answer)
        if isinstance(verdict, Refusal):
            words = words._replace(key="", rule=verdict.rule, about=verdict.reason)
            return Card(decision.position, words, kicker=option.kicker, refused=True)
        if not words.key or self._titles[words.title] > 1:
            words = words._replace(key=str(index + 1) if index < 9 else "")
        odds, kicker = forecast(decision, answer), self._kicker(option)
        return Card(
            decision.position, words, odds, kicker, chances=self.channel.chances, stake=option.stake
        )

    def _kicker(self, option: Option) -> str:
        """Cards with the same title are told apart by whom they name."""
        alike = self._titles[words_for(option.decision, option.answer).title] > 1
        named = [who for who in option.miniatures if who != self.decision.subject]
        return option.kicker or " at ".join(map(self.position.name, named)) * alike
