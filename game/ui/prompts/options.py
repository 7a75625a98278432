"""A Decision whose answers are cards, one under another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial

from game.analysis.odds import Forecast, forecast
from game.analysis.odds.stakes import stakes_since
from game.analysis.spending import Spending
from game.rules.answers import Answer, Cast, Ensoulable, Flee
from game.rules.core.round import ChooseOrder
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal
from game.rules.state import Id
from game.rules.wording import count
from game.ui import kit
from game.ui.board.marks import Mark, Ring
from game.ui.hud.frame import GAP
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.kit.later import Later
from game.ui.prompts.cards import Card
from game.ui.prompts.chances import NO_ODDS
from game.ui.prompts.prompt import SOUL_WIDTH, AnswerChannel, D, Prompt, takes_soul
from game.ui.prompts.redirects import redirect_words
from game.ui.prompts.results import FULL_ODDS_WIDTH, FullOdds, Result, hinge_of, one_under_another
from game.ui.prompts.wording import target_of, words_for

STRIP = 38
ODDS_TO_COME = "Working out the odds…"


@dataclass(frozen=True)
class Option:
    """An answer on offer, to the present Decision or to the one that `first` leads to."""

    decision: AnyDecision
    answer: Answer
    first: tuple[Answer, ...] = ()
    heading: str = "{}"
    """What its card is headed, round the answer's title."""
    stake: str = ""
    """What else hangs on it, as a sentence."""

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
    tells_spending = False
    """Whether the cards say who loses an activation by them."""
    terse = False
    """Whether there are so many cards that each leaves its explanation to the full odds."""

    def __init__(self, decision: D, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self.lit: Option | None = None
        """The option under the mouse, or with the focus."""
        self.dice = isinstance(decision, ChooseOrder)
        self._cards = self._coming_cards()
        self._ensouling = self._work_out_ensouled()

    def offered(self) -> Iterator[Option]:
        """The options. One that is illegal is greyed, and says why."""
        return (Option(self.decision, answer) for answer in self.decision.offers)

    def scene(self) -> list[Mark]:
        """The marks that show what is happening."""
        return []

    def preview(self, option: Option) -> list[Mark]:
        """The marks that show what an option would do."""
        return [Ring(who, "target") for who in option.miniatures]

    def retold(self, option: Option, result: Result) -> Result:
        """An option's result, as this kind of Decision tells it."""
        return result

    @cached_property
    def options(self) -> list[Option]:
        """The options, with the way to decline last."""
        return sorted(self.offered(), key=lambda option: option.answer == self.decision.decline)

    def offer_afresh(self) -> None:
        """Forget the cards, since other options are now to be offered."""
        self.lit, self._cards = None, self._coming_cards()
        for cached in ("options", "_takes_soul", "_titles", "_bare_cards"):
            vars(self).pop(cached, None)

    @property
    def subject(self) -> Id | None:
        """The Decision's own; or else whoever would act on the lit card, or on the first."""
        options = (o for o in (self.lit, *self.options) if o is not None and o.miniatures)
        return self.decision.subject or next((o.miniatures[0] for o in options), None)

    @property
    def complete(self) -> bool:
        return self._cards[self.ensoul].get() is not None

    def marks(self) -> list[Mark]:
        return self.scene() + ([] if self.lit is None else self.preview(self.lit))

    def height(self, ui: Ui, width: float) -> float:
        heights = [self._card(index).height(ui, width) for index in range(len(self.options))]
        return sum(heights) + GAP * (len(heights) - 1) + (STRIP + GAP) * self._has_strip

    def draw(self, ui: Ui, box: Box) -> None:
        ui.idle_tasks.append(self._ensouling)
        strip, rest = box.cut_top(STRIP, GAP) if self._has_strip else (None, box)
        lit = None
        for index, option in enumerate(self.options):
            card = self._card(index)
            place, rest = rest.cut_top(card.height(ui, box.w), GAP)
            touch = card.draw(ui, place, self._label(index), self.decision.side)
            if touch.focused or (place.overlap(ui.clip).holds(ui.mouse) and lit is None):
                lit = option
            if touch.clicked:
                self.choose(option)
        ui.stale |= lit is not self.lit
        self.lit = lit
        if strip is not None:
            self._draw_strip(ui, strip)

    def choose(self, option: Option) -> None:
        """Give an option's answers."""
        self.channel.give(*option.first, self.souled(option.answer, option.decision))

    @property
    def _has_strip(self) -> bool:
        return self._takes_soul or self._has_odds

    @property
    def _has_odds(self) -> bool:
        return any(self._card(index).result.odds.risks for index in range(len(self.options)))

    def _draw_strip(self, ui: Ui, box: Box) -> None:
        """What goes for every card: the Soul die, and how much of the odds is shown."""
        kit.panel(ui, box, palette.EDGE, cut=8)
        room = box.inset(8, 5)
        if self._takes_soul:
            soul, room = room.cut_left(SOUL_WIDTH, GAP)
            self.soul_toggle(ui, soul)
        elif self.channel.chances:
            left = count(self.position.state.souls[self.decision.side], "Soul die", "Soul dice")
            ui.text(f"{self.decision.side.label} has {left}", room.inset(6, 0), kit.SMALL)
        if self._has_odds and self.channel.chances:
            FullOdds.of(ui).button(ui, room.cut_right(FULL_ODDS_WIDTH)[0])
        elif self._has_odds:
            style = kit.SMALL.sized(12)
            spare = room.h - kit.paragraph_height(ui, NO_ODDS, room.w, style)
            kit.paragraph(ui, NO_ODDS, room.moved(0, spare / 2), style)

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
        return (self._cards[self.ensoul].get() or self._bare_cards)[index]

    def _coming_cards(self) -> dict[bool, Later[list[Card]]]:
        """The cards with their odds, without a Soul die and with one."""
        return {ensoul: Later(partial(self._make_cards, ensoul)) for ensoul in (False, True)}

    def _work_out_ensouled(self) -> Iterator[object]:
        if self._takes_soul:
            yield self._cards[True].get()

    @cached_property
    def _bare_cards(self) -> list[Card]:
        """What is shown while the odds are slow to come. The player need not wait for them."""
        return self._make_cards(ensoul=False, bare=True)

    def _make_cards(self, ensoul: bool, *, bare: bool = False) -> list[Card]:
        return [self._make_card(index, ensoul, bare) for index in range(len(self.options))]

    def _make_card(self, index: int, ensoul: bool, bare: bool) -> Card:
        option = self.options[index]
        decision, answer = option.decision, option.answer
        if ensoul and isinstance(answer, Ensoulable) and takes_soul(decision, answer):
            answer = answer.ensouled()
        words, verdict = words_for(decision, answer), decision.check(answer)
        position, heading = decision.position, self._heading(option)
        if isinstance(verdict, Refusal):
            why = [TextRun(verdict.reason, colour=palette.MUTED)]
            result = Result(position, Forecast(), why, rule=verdict.rule)
            return Card(words._replace(key=""), heading, result, refused=True)
        if not words.key or self._titles[words.title] > 1:
            words = words._replace(key=str(index + 1) if index < 9 else "")
        if bare:
            wait = [TextRun(ODDS_TO_COME, colour=palette.MUTED)]
            return Card(words, heading, Result(position, Forecast(), wait, rule=words.rule))
        odds, chances = forecast(decision, answer) or Forecast(), self.channel.chances
        odds = replace(odds, stakes=stakes_since(self.position, position, odds.stakes))
        spent = Spending()
        if self.tells_spending:
            spent = self.channel.spending((*option.first, answer))
        warnings = redirect_words(position, odds, spent.perhaps, chances=chances)
        about = words.about
        if isinstance(answer, Cast):  # A skill's name does not say what it does, so one card must.
            earlier = (words_for(each.decision, each.answer).title for each in self.options[:index])
            text = [TextRun(about)] if words.title not in earlier else []
            warnings, about = one_under_another(text, warnings), ""
        stake = [TextRun(option.stake, colour=palette.GOLD)] if option.stake else []
        notes = one_under_another(stake, self._spent_words(spent, odds))
        hinge = hinge_of(odds, flees=isinstance(answer, Flee))
        result = Result(
            position, odds, warnings, notes, words.rule, chances, hinge, about, self.terse
        )
        return Card(words, heading, self.retold(option, result))

    def _spent_words(self, spent: Spending, odds: Forecast) -> list[TextRun]:
        """Those that a redirect would spend are named in its warning."""
        perhaps = [who for who in spent.perhaps if who not in odds.redirects]
        name = self.position.name
        said = [f"{name(who)} will be spent: no activation this round." for who in spent.surely]
        said += [f"{name(who)} may be spent." for who in perhaps]
        return [TextRun(" ".join(said))] if said else []

    def _heading(self, option: Option) -> str:
        """Cards with the same title are told apart by whom they name."""
        title = words_for(option.decision, option.answer).title
        named = [who for who in option.miniatures if who != self.decision.subject]
        if option.heading == "{}" and named and self._titles[title] > 1:
            return f"{title}: {' at '.join(map(self.position.name, named))}"
        return option.heading.replace("{}", title, 1)
