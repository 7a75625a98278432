"""A Match being played on a TableView. The match screen, lessons and the sandbox all embed it."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.analysis.spending import spending
from game.play.bot_process import BotProcess
from game.play.match import Match
from game.play.narration.recap import Recap, recap_of
from game.play.players.players import Players
from game.play.players.seating import seat_players
from game.rules.answers import Activate, Answer
from game.rules.decision import AnyDecision
from game.rules.events import Event
from game.rules.ids import Refusal
from game.rules.state import Id
from game.ui.aids.cursor import Cursor
from game.ui.aids.tool import Tool
from game.ui.aids.toolbox import Toolbox
from game.ui.app import NOTICEABLE, App
from game.ui.board.marks import Mark
from game.ui.hud.column import Panel, scroll_to_top
from game.ui.hud.recap import recap_panel
from game.ui.hud.table_view import BannerText, TableView, ViewLayout
from game.ui.kit import Box, Ui
from game.ui.kit.later import Later, work_budget
from game.ui.prompts.input_guard import InputGuard
from game.ui.prompts.kinds import AnyPrompt, prompt_for
from game.ui.prompts.prompt import AnswerChannel
from game.ui.prompts.refusals import refusal_panel
from game.ui.prompts.round_pause import RoundPause
from game.ui.prompts.turn import TurnPrompt
from game.ui.sound import Cue


class _Question(NamedTuple):
    """A Decision that is being put to a person, and since when."""

    decision: AnyDecision
    chances: bool
    prompt: Later[AnyPrompt]
    since: float


class MatchView:
    """Animates what happens, then puts the next Decision to whoever has the seat."""

    def __init__(
        self, app: App, match: Match, *, recaps: bool = True, players: Players | None = None
    ) -> None:
        self.app, self.match = app, match
        self.view = TableView(match.header, app.speaker.play)
        self.bot_process = BotProcess()
        """Shared by the bots and the hints."""
        self.players = players or seat_players(match.header, self.bot_process, match.notices.append)
        self.aids = Toolbox()
        self.vet: Callable[[Sequence[Answer]], bool] = lambda answers: True
        """Sees a person's answers, legal or not, before they are given. False holds them back."""
        self.asking = True
        """While False nobody is asked, and only `give` plays on."""
        self._recaps = recaps and bool(self.players.people)
        """Whether each round but the last ends with a recap, which a person must dismiss."""
        self._pause = RoundPause()
        self.prompt: AnyPrompt | None = None
        self._asked: _Question | None = None
        self.refusal: Refusal | None = None
        """Why the last thing tried was not allowed. It shows until the next click or key."""
        self._cursor = Cursor()
        self._guard = InputGuard()
        self.catch_up()

    @property
    def over(self) -> bool:
        """Whether the game has its outcome, and everything has been shown."""
        return self.match.state.outcome is not None and not self.view.busy

    @property
    def animating(self) -> bool:
        """Whether time must pass even if the player does nothing."""
        return self.view.animating or self._guard.waiting or self._awaits_player

    @property
    def recap(self) -> Recap | None:
        """The recap that waits to be dismissed."""
        if not self._pause.holding or self.view.busy:
            return None
        return recap_of(self.view.animator.story, self.view.animator.state)

    def dismiss_recap(self) -> None:
        """Go on to the next round."""
        self.animate(self._pause.release())

    def catch_up(self) -> None:
        """Show the match as it stands, at once. Call it after rewinding the match."""
        self._pause.release()
        self.view.animator.jump(self.match.header.start, self.match.recording.events())
        self.view.camera.come_back(at_once=True)
        self._moved_on()

    def give(self, *answers: Answer) -> None:
        """Give a person's answers for the deciding side, and animate them. Raises Refusal."""
        decision, plays = self.match.decision, self.match.recording.plays
        assert decision is not None
        before = len(plays)
        for answer in answers:
            # The match gives an answer by itself when there is no other.
            if not any(play.answer == answer and not play.chooser for play in plays[before:]):
                self.animate(self.players.say(self.match, decision.side, answer))

    def animate(self, events: list[Event]) -> None:
        """Show what has just happened in the match."""
        if self._recaps and self.match.state.outcome is None:
            self.view.animator.play(self._pause.let_through(events))
        else:
            self.view.animator.play([*self._pause.release(), *events])
        self._moved_on()

    def rewound(self, undone: Answer | None) -> None:
        """Catch up after an undo. If an activation went with it, its miniature stays selected."""
        self.catch_up()
        with work_budget(math.inf):  # The prompt is needed now.
            self._ask()
        if isinstance(self.prompt, TurnPrompt) and isinstance(undone, Activate):
            self.prompt.select(undone.who)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        self._guard.update(dt, self.view.busy)
        settings = self.app.settings
        self.view.update(dt, settings.animation_speed, close_ups=settings.close_ups)
        if self.asking and self.match.state.outcome is None:
            self.players.follow(self.match)
        if self._awaits_player and (events := self.players.ask(self.match)) is not None:
            self.animate(events)

    def draw(
        self,
        ui: Ui,
        *,
        marks: Iterable[Mark] = (),
        banner_text: BannerText | None = None,
        above: Sequence[Panel] = (),
        below: Sequence[Panel] = (),
        foot: Sequence[Panel] = (),
    ) -> ViewLayout:
        """Draw the table and hear the player. The caller's panels go round the open choice."""
        tool = self._listen(ui)
        drawn = [*marks] if tool is None else [*tool.marks(), *self._cursor.marks(), *marks]
        panels = [*above]
        if (recap := self.recap) is not None:
            panels.append(recap_panel(recap, self._dismiss_if_meant))
        if tool is not None:
            panels.append(Panel(tool.height, partial(_draw_first_in_tab_order, tool)))
        if self.refusal is not None:
            panels.append(refusal_panel(self.refusal))
        places = self.view.draw(
            ui,
            drawn,
            banner_text=banner_text or self._banner_text(),
            panels=[*panels, *below],
            foot=foot,
            dice=recap is None and (tool is None or tool.dice),
        )
        if ui.input.key == "escape":
            self._step_back(ui, tool)
        return places

    def steer(self, ui: Ui) -> None:
        """Call last. Keys that nothing took move the camera, or skip the animation."""
        self.view.steer(ui)
        skips = ui.input.writes or ui.input.key in ("enter", "tab")
        if self.view.busy and skips and ui.key(ui.input.key):
            self.view.skip()

    def close(self) -> None:
        """Stop the bots, and let go of the match's file and the table's pictures."""
        self.players.close()
        self.bot_process.close()
        self.match.close()
        self.view.board.forget_pictures()

    @property
    def _open(self) -> bool:
        """Whether the table is still, and a Decision of the battle waits."""
        waits = self.match.decision is not None and self.match.state.outcome is None
        return waits and self.asking and not self.view.busy and not self._pause.holding

    @property
    def _awaits_player(self) -> bool:
        """Whether the open Decision will be answered without a prompt."""
        decision = self.match.decision
        return self._open and decision is not None and not self.players.needs_prompt(decision)

    def _moved_on(self) -> None:
        self.prompt = self._asked = self.refusal = self.view.selected = None
        self._cursor = Cursor()
        self._guard.reset(self.view.busy)
        self.aids.put_away()

    def _ask(self) -> None:
        decision = self.match.decision
        if decision is None or not self._open or self._awaits_player:
            self.prompt = self._asked = None
            return
        asked, chances = self._asked, not self.match.recording.dice.to_come(self.match.state)
        if asked is None or asked.decision is not decision or asked.chances != chances:
            spends = partial(spending, self.match.controller)
            channel = AnswerChannel(
                self._submit, self.match.peek, self._refuse, spends, chances=chances
            )
            coming = Later(partial(_prepared, decision, channel))
            asked = self._asked = _Question(decision, chances, coming, self.app.time)
        prompt = asked.prompt.get()
        # A panel that filled in a frame after it appeared would flicker.
        overdue = self.app.time - asked.since >= NOTICEABLE
        shown = prompt is not None and (prompt is self.prompt or overdue or prompt.complete)
        self.prompt = prompt if shown else None

    def _listen(self, ui: Ui) -> Tool | None:
        """Hand the cursor to the aid or the prompt that has it, and return that."""
        before = self.prompt
        self._ask()
        if self.prompt is not before:
            ui.focus = None
            scroll_to_top(ui)
        busy = self.view.busy
        subject = None if self.prompt is None else self.prompt.subject
        behind = busy or self._pause.holding  # The table does not yet show the match's position.
        aid = None if behind else self.aids.in_hand(self.match.position, subject)
        tool = aid or self.prompt
        self.view.name_terrain = tool is None or not tool.explains_ground
        pan, rows = tool is None or not tool.dragging, tool is None or tool.picks_miniatures
        pointer = self.view.listen(ui, pan=pan, rows=rows)
        self._guard.listen(ui, pointer.touch)
        if pointer.touch.pressed or (ui.input.key and ui.input.key != "f6" and ui.focus is None):
            self.refusal = None
        if busy and pointer.clicked:
            self.view.skip()
        if tool is not None:
            self._cursor.follow(ui, pointer)
            if tool.steered:
                self._cursor.steer(ui, self.view, tool.stops, tool.home)
            self._cursor.confirmed &= not self._guard.deaf
            tool.point(self._cursor)
        if self.prompt is not None and aid is None:
            self.view.selected = self._on_card(self.prompt)
        return tool

    def _on_card(self, prompt: AnyPrompt) -> Id | None:
        """The miniature under the keyboard's cursor, or else the one that is being decided for."""
        return (self._cursor.who if self._cursor.by_keys else None) or prompt.subject

    def _submit(self, answers: Sequence[Answer]) -> None:
        if self._guard.deaf or self.prompt is None or not self.vet(answers):
            return
        try:
            self.match.peek(*answers)  # All are legal, or none is given.
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self.give(*answers)

    def _dismiss_if_meant(self) -> None:
        if not self._guard.deaf:
            self.dismiss_recap()

    def _refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self.app.speaker.play(Cue.REFUSE)

    def _step_back(self, ui: Ui, tool: Tool | None) -> None:
        if ui.focus is not None or self.aids.put_away() or (tool is not None and tool.back()):
            ui.focus = None
            ui.take_key()

    def _banner_text(self) -> BannerText | None:
        decision = self.match.decision
        if self.over:
            return BannerText(None, "", "GAME OVER")
        if self._pause.holding and not self.view.busy:
            return BannerText(None, "", f"Round {self.view.animator.state.round} is over")
        if self.prompt is not None:
            return BannerText(self.prompt.decision.side, self.prompt.question)
        return BannerText(decision.side, "Thinking…") if decision and self._awaits_player else None


def _prepared(decision: AnyDecision, channel: AnswerChannel) -> AnyPrompt:
    prompt = prompt_for(decision, channel)
    prompt.prepare()
    return prompt


def _draw_first_in_tab_order(tool: Tool, ui: Ui, box: Box) -> None:
    earlier, ui.stops = ui.stops, {}
    tool.draw(ui, box)
    ui.stops |= earlier
