"""Choosing who acts. Selecting commits nothing: the first action activates the miniature."""

from collections.abc import Iterable, Iterator, Sequence

from game.analysis.odds import Contingency, Forecast, forecast
from game.rules.answers import Activate, Answer, Ready
from game.rules.core.activation import ChooseAction
from game.rules.core.skills import SKILL_TRIGGER
from game.rules.core.turn import ChooseMiniature
from game.rules.decision import AnyDecision
from game.rules.ids import Refusal, Rule, RuleId
from game.rules.state import Id
from game.rules.wording import percent
from game.table import Point
from game.ui import kit
from game.ui.aids.cursor import Cursor
from game.ui.aids.tool import BUTTON_GAP, BUTTON_HEIGHT, Guide, plate, plate_height
from game.ui.board.marks import Mark, Ring
from game.ui.kit import Box, Ui, palette
from game.ui.prompts.activation import ActionPrompt
from game.ui.prompts.prompt import AnswerChannel, Prompt, choice_ring
from game.ui.prompts.refusals import refusal_mark

HINTS = [("Click", "Select"), ("tab", "Next"), ("enter", "Select")]


class TurnPrompt(Prompt[ChooseMiniature]):
    """Picks a miniature, and then stands in for its activation until an action is taken."""

    dice = True

    def __init__(self, decision: ChooseMiniature, channel: AnswerChannel) -> None:
        super().__init__(decision, channel)
        self._offers = {o.who: o for o in decision.offers if isinstance(o, Activate | Ready)}
        self._picked: Id | None = None
        self._acting: ActionPrompt | None = None
        self._refusal: list[Mark] = []
        self._ahead: dict[Id, ChooseAction | None] = {}
        self._reaches = self._work_out_reaches(self._offers)
        self._pointed: Id | None = None

    @property
    def in_hand(self) -> AnyDecision:
        return self.decision if self._acting is None else self._acting.decision

    @property
    def subject(self) -> Id | None:
        return self._picked

    def select(self, who: Id | None) -> None:
        """Show what a miniature could do. If a die or a skill comes first, it only asks."""
        self._picked, self._acting = who if who in self._offers else None, None
        if who is not None and (ahead := self._first_action(who)) is not None:
            self._acting = ActionPrompt(ahead, self.channel.after(self._offers[who]))
        self.explains_ground = self._acting is not None
        self.dice = self._acting is None

    def stops(self) -> Sequence[Point]:
        others = self.centres(who for who in self._offers if who != self._picked)
        return others if self._acting is None else [*self._acting.stops(), *others]

    def point(self, cursor: Cursor) -> None:
        acting, who, self._refusal = self._acting, cursor.who, []
        if who in self._offers and who != self._pointed:  # It is the likeliest to be selected.
            self._pointed, self._reaches = who, self._work_out_reaches([who, *self._offers])
        ours = who is not None and self.position[who].side is self.decision.side
        if ours and who is not None and (acting is None or acting.skill is None):
            self._point_at_ours(who, cursor)
            cursor.confirmed = False
        if self._acting is not None:
            self._acting.point(cursor)

    def back(self) -> bool:
        if self._acting is not None and self._acting.back():
            return True
        was = self._picked
        self.select(None)
        return was is not None

    def marks(self) -> list[Mark]:
        others = (who for who in self._offers if who != self._picked)
        if self._acting is not None:
            return [*(Ring(who, "ready") for who in others), *self._refusal, *self._acting.marks()]
        picked = [] if self._picked is None else [Ring(self._picked, "selected")]
        return [*(choice_ring(self.position[who]) for who in others), *picked, *self._refusal]

    def guide(self) -> Guide:
        title, words, rule = self._words()
        return Guide(title, words, HINTS, rule)

    def height(self, ui: Ui, width: float) -> float:
        if self._acting is not None:
            return self._acting.height(ui, width)
        return plate_height(ui, width, self.guide(), buttons=bool(self._buttons()))

    def draw(self, ui: Ui, box: Box) -> None:
        ui.idle_tasks.append(self._reaches)
        if self._acting is not None:
            self._acting.draw(ui, box)
            return
        inside, guide = plate(ui, box, self.decision.side), self.guide()
        if buttons := self._buttons():
            row, inside = inside.cut_bottom(BUTTON_HEIGHT, BUTTON_GAP)
            for (label, key, answer), place in zip(
                buttons, row.columns(len(buttons), 8), strict=True
            ):
                accent = palette.team(self.decision.side).main
                if kit.button(ui, place, label, id=f"turn/{key}", key=key, accent=accent):
                    self.channel.give(answer)
        guide.draw(ui, inside)

    def _first_action(self, who: Id) -> ChooseAction | None:
        """The Decision that activating a miniature leads to, unless something comes first."""
        if who not in self._ahead and isinstance(offer := self._offers.get(who), Activate):
            ahead = self.channel.peek(offer)
            self._ahead[who] = ahead if isinstance(ahead, ChooseAction) else None
        return self._ahead.get(who)

    def _work_out_reaches(self, ids: Iterable[Id]) -> Iterator[object]:
        for who in ids:
            if (ahead := self._first_action(who)) is not None and ahead.destinations is not None:
                yield ahead.destinations.area

    def _buttons(self) -> list[tuple[str, str, Answer]]:
        buttons: list[tuple[str, str, Answer]] = []
        if self._picked is not None:
            offer = self._offers[self._picked]
            buttons.append((offer.verb.capitalize(), "a", offer))
        if self.decision.decline is not None:
            buttons.append(("Pass", "n", self.decision.decline))
        return buttons

    def _point_at_ours(self, who: Id, cursor: Cursor) -> None:
        miniature = self.position[who]
        if who in self._offers:
            # A second click commits nothing: it may be half of a double click, or a slip.
            if cursor.confirmed and who != self._picked:
                self.select(who)
            elif cursor.confirmed and cursor.by_keys and self._acting is None:
                self.channel.give(self._offers[who])
        elif isinstance(refusal := self.decision.check(Activate(who)), Refusal):
            self._refusal = [refusal_mark(miniature.centre, refusal, miniature.radius + 0.3)]
            if cursor.confirmed:
                self.channel.refuse(refusal)

    def _words(self) -> tuple[str, str, RuleId]:
        rule, readying = self.decision.rule, self.decision.outnumbered
        if self._picked is None and readying:
            return (
                "You are outnumbered",
                "Spend the turn making one miniature Aggressive, or pass.",
                rule,
            )
        if self._picked is None:
            words = "The ringed ones have yet to act. Selecting commits nothing."
            return "Select a miniature", words, rule
        name = self.position.name(self._picked)
        if readying:
            return f"Ready {name}?", "It becomes Aggressive, and that is your turn.", rule
        if not self.position[self._picked].ff:
            return f"Activate {name}?", "A skill comes first, as its turn starts.", SKILL_TRIGGER
        return f"Activate {name}?", self._instinct_words(self._picked), Rule.FF_INSTINCT

    def _instinct_words(self, who: Id) -> str:
        if not self.channel.chances:
            return "It has F/F, so it rolls for instinct. That cannot be undone."
        odds = forecast(self.decision, Activate(who)) or Forecast()
        chance = percent(odds.contingencies.get(Contingency.INSTINCT, 0))
        words = f"It has F/F, so it rolls for instinct, which takes over {chance} of the time."
        if (risk := odds.risks.get(who)) is not None and risk.unharmed < 1:
            hurt, falls = percent(1 - risk.unharmed), percent(risk.falls)
            return f"{words} It could only flee, through free attacks: hurt {hurt}, falls {falls}."
        return f"{words} That cannot be undone."
