"""A lesson on the table: keeps what is shown in step with an attempt at it."""

from collections.abc import Sequence

from game.content.lesson import Lesson, LessonStep
from game.play.lessons.attempt import Attempt
from game.rules.answers import Answer
from game.rules.events import Event
from game.rules.ids import Refusal
from game.rules.names import plain
from game.ui.app import App
from game.ui.board.marks import Mark
from game.ui.hud.column import Panel
from game.ui.hud.table_view import BannerText, ViewLayout
from game.ui.kit import Ui
from game.ui.prompts.interlude import OfferCard, cards_for
from game.ui.prompts.match_view import MatchView
from game.ui.screens.learn import extras
from game.ui.screens.learn.narration_panel import narration_height
from game.ui.screens.learn.step_view import area_marks, name_tags, step_marks, view_of
from game.ui.sound import Cue

CLOSEST = 68.0
"""Points to the inch. A lesson has few miniatures, and some are about their bases."""


class LessonTable:
    """While events play out, the step that is told is still the one that set them going."""

    def __init__(self, app: App, lesson: Lesson, index: int, *, trying: bool) -> None:
        self.app, self.lesson, self.trying = app, lesson, trying
        self.attempt = Attempt(lesson, index)
        self.match_view = MatchView(app, self.attempt.match, recaps=False)
        self.match_view.vet = self._hear
        self.match_view.view.camera.closest_framing = CLOSEST
        self.index = index
        """The step that is being told."""
        self.answered = False
        """Whether what is playing out is the learner's own right answer."""
        self.tried = False
        """Whether the learner has got any step right."""
        self._events: list[Event] = self.attempt.events() if index else []
        self._areas: list[Mark] | None = None
        self._cards: list[OfferCard] = []
        self._look()
        self._show()

    @property
    def step(self) -> LessonStep:
        """The step that is being told."""
        return self.lesson.steps[self.index]

    @property
    def busy(self) -> bool:
        """Whether events are playing out."""
        return self.match_view.view.busy

    @property
    def asking(self) -> bool:
        """Whether it is the learner's move."""
        return self.trying and self.attempt.asking and not self.busy

    def update(self, dt: float) -> None:
        """Let time pass."""
        self.match_view.update(dt)
        self._arrive()

    def go_on(self) -> None:
        """Play this step as the script has it, or finish what is playing."""
        if self.busy:
            self.match_view.view.skip()
        else:
            self.attempt.go_on()
            self._show()

    def go_to(self, index: int) -> None:
        """Set the table for a step."""
        self.attempt, self.answered = Attempt(self.lesson, index), False
        self._events = self.attempt.events()
        self._show()
        self._look()

    def draw(self, ui: Ui) -> ViewLayout:
        """Draw the table, and hear the learner's answer."""
        self._arrive()
        match_view, decision = self.match_view, self.attempt.match.decision
        match_view.asking = self.asking
        if not self.asking and not self.busy and self.step.card is not None:
            match_view.view.selected = plain(self.step.card)
        after_battle = self.asking and self.attempt.match.state.outcome is not None
        night = decision if after_battle else None
        match_view.view.page_height = match_view.view.page_height or narration_height(
            ui, self.lesson
        )
        above: list[Panel] = []
        banner_text = None
        if self.lesson.file.puzzle and self.asking and self.attempt.dice_to_come:
            above.append(extras.dice_to_come_panel(self.attempt.dice_to_come))
        if night is not None:
            above.append(extras.interlude_panel(night, self._cards, lambda one: self._hear([one])))
            banner_text = BannerText(night.side, night.question)
        return match_view.draw(ui, marks=self._marks(), banner_text=banner_text, above=above)

    def _marks(self) -> list[Mark]:
        if self.busy or self.attempt.missed or self.attempt.strayed:
            return []
        state = self.match_view.view.animator.state
        drawn = list(step_marks(self.step, state))
        if self.match_view.view.animator.action.charge is None:  # A Charge has labels enough.
            drawn += name_tags(self.step, state)
        if self.asking:
            return drawn
        if self._areas is None:
            line = self.attempt.model if self.step.ask and not self.step.turns else None
            self._areas = area_marks(self.attempt.match.decision, line)
        return self._areas + drawn

    def _hear(self, answers: Sequence[Answer]) -> bool:
        """The attempt gives the answers itself, so the table never has to."""
        try:
            self.attempt.answer(*answers)
        except Refusal as refusal:
            self.match_view.refusal = refusal
            self.app.speaker.play(Cue.REFUSE)
        else:
            self.answered = self.attempt.index != self.index
            self.tried |= self.answered
            self._show()
        return False

    def _show(self) -> None:
        """Animate whatever the attempt has that has not been shown."""
        events, match_view = self.attempt.events(), self.match_view
        pairs = enumerate(zip(events, self._events, strict=False))
        same = next((n for n, (new, old) in pairs if new != old), len(self._events))
        match_view.match, match_view.asking = self.attempt.match, False
        match_view.catch_up()
        match_view.view.animator.jump(match_view.match.header.start, events[:same])
        match_view.view.animator.play(events[same:])
        self._events, self._areas = events, None
        self._cards = cards_for(self.attempt.match.decision)
        self._arrive()

    def _arrive(self) -> None:
        if not self.busy and self.index != self.attempt.index:
            self.index, self.answered = self.attempt.index, False
            self._look()

    def _look(self) -> None:
        """Show what the step is about. A learner is never asked while the camera glides."""
        view, state = self.match_view.view, self.match_view.view.animator.state
        view.frame(view_of(self.lesson, self.index, state), margin=1.5, at_once=self.asking)
