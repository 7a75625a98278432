"""The screen on which a lesson is watched or tried."""

from collections.abc import Callable
from functools import partial

from game.content.lesson import Lesson
from game.play.headers import content_finder, header_of
from game.play.lessons.progress import ProgressFile
from game.play.lessons.syllabus import Syllabus
from game.play.setup import Setup, SideSetup
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToLesson, ToNewMatch
from game.ui.screens.dialogs import Dialog, DialogButton, telling_of_bad_files
from game.ui.screens.learn.narration_panel import MISSED, TaskLine, draw_narration
from game.ui.screens.learn.table import LessonTable
from game.ui.screens.match_menus import HelpScreen

FIRST_OPPONENT = "easy"
FORMS = {False: "Watch", True: "Try"}


class LessonScreen(Screen):
    """A lesson's table beside its narration. It is ticked on reaching the last step."""

    smallest = (1600, 900)

    def __init__(
        self,
        app: App,
        lesson: Lesson,
        *,
        trying: bool = True,
        index: int = 0,
        from_game: bool = False,
    ) -> None:
        super().__init__(app)
        self.lesson, self._from_game = lesson, from_game
        self.table = LessonTable(app, lesson, index, trying=trying)
        syllabus = Syllabus.of(content_finder())
        self._listing = syllabus.find(lesson.situation.path)
        self._following = self._listing and syllabus.after(self._listing)
        self._ticks = index == 0
        self._hinted = self._done = False

    @property
    def animating(self) -> bool:
        return self.table.match_view.animating

    def update(self, dt: float) -> None:
        self.table.update(dt)

    def closed(self) -> None:
        self.table.match_view.close()

    def draw(self, ui: Ui) -> None:
        table = self.table
        places = table.draw(ui)
        self._tick()
        leave, rest = places.buttons.cut_right(88, 10)
        if kit.button(ui, leave, "Leave", id="leave", tip="Leave the lesson (Esc)"):
            self.back()
        trying = kit.segmented(ui, rest.cut_right(170)[0], "Form", FORMS, table.trying, id="form")
        if trying != table.trying:
            table.trying, ui.focus = trying, None
            table.go_to(table.index)
        words, task = self._words(), self._task()
        self._draw_buttons(
            ui, draw_narration(ui, places.page, self.lesson, table.index, words, task)
        )
        self._take_keys(ui)
        table.match_view.steer(ui)

    @property
    def _at_end(self) -> bool:
        return self.table.attempt.finished and not self.table.busy

    @property
    def _missed(self) -> bool:
        return self.table.attempt.missed and not self.table.busy

    def _words(self) -> str:
        step = self.table.step
        return step.hint if self._hinted and step.turns and step.hint else step.say

    def _task(self) -> TaskLine | None:
        table = self.table
        if table.answered:
            return TaskLine("Well done", "tick", palette.GOOD)
        if self._missed:
            return TaskLine(f"{MISSED} {table.step.ask}", "cross", palette.BAD)
        if self._at_end:
            solved = self.lesson.file.puzzle and table.tried
            return TaskLine("Solved" if solved else "Lesson complete", "tick", palette.GOOD)
        if table.step.ask and (table.trying or table.step.turns):
            return TaskLine(table.step.ask)
        return None

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        """No button that gives the answer away lies where Next has just been."""
        table = self.table
        main, rest = box.cut_right(box.w * 0.44, 6)
        left, right = rest.columns(2, 6)
        if not table.asking:
            label, icon, then = self._onward()
            if kit.button(ui, main, label, icon=icon, look="primary", id="onward"):
                ui.focus = None
                then()
        elif table.step.turns and table.step.hint:
            self._hinted ^= kit.button(
                ui, main, "Hint", id="hint", icon="hint", selected=self._hinted
            )
        else:
            ui.text("Your move", main, kit.STAT.tinted(palette.WARNING), "centre")
        label = "Again" if table.attempt.strayed else "Back"
        first = "" if table.index or table.attempt.strayed else "This is the first step."
        if kit.button(ui, left, label, icon="left", disabled=first, tip="PgUp", id="back"):
            self._step_back()
        if table.asking:
            if kit.button(ui, right, "Show me", id="show_me", tip="Play this step for me (PgDn)"):
                table.go_on()
        elif kit.button(ui, right, "Restart", id="restart", disabled=first):
            table.go_to(0)

    def _take_keys(self, ui: Ui) -> None:
        free = not self.table.asking and ui.focus is None
        if ui.key("pageup") or (free and ui.key("left")):
            self._step_back()
        elif free and ui.key("enter", "space"):
            self._onward()[2]()
        elif ui.key("pagedown") or (free and ui.key("right")):
            self.table.go_on()
        elif ui.key("?", "f1"):
            self.app.push(HelpScreen(self.app, self.table.attempt.match.state))

    def _step_back(self) -> None:
        """To the start of this step if it is under way, and else to the one before."""
        table = self.table
        under_way = table.busy or table.attempt.strayed
        table.go_to(table.index if under_way else max(0, table.index - 1))

    def _onward(self) -> tuple[str, str, Callable[[], None]]:
        """What the main button says and does."""
        if self._missed:
            return "Try again", "replay", partial(self.table.go_to, self.table.index)
        if not self._at_end:
            return "Next", "right", self.table.go_on
        if self._from_game:
            return "Back to game", "sword", self.back
        if self.lesson.file.leads_to is not None:
            return "Play a game", "sword", self._offer_game
        if self._following is None:
            return "Done", "tick", self.back
        return f"Next {'puzzle' if self._following.file.puzzle else 'lesson'}", "right", self._next

    def _tick(self) -> None:
        if not self._at_end:
            self._done = False
        elif not self._done and self._ticks and self._listing is not None:
            self._done = True
            if notice := ProgressFile().add(self._listing.name, tried=self.table.tried):
                self.app.toast(notice, warning=True)

    def _next(self) -> None:
        assert self._following is not None
        trying = self.table.trying or self._following.file.puzzle
        self.app.go(ToLesson(self._following.path, trying=trying), replace=True)

    def _offer_game(self) -> None:
        choices = [
            DialogButton("Play the bot", partial(self._play, FIRST_OPPONENT), primary=True),
            DialogButton("Play a friend", partial(self._play, None)),
        ]
        if self._following is not None:
            choices.append(DialogButton("Next lesson", self._next))
        words = (
            "Play Red against the computer, or share this screen with a friend. "
            "The other lessons will wait for you under Learn."
        )
        self.app.push(Dialog(self.app, "Ready for a game", words, choices))

    def _play(self, bot: str | None) -> None:
        setup = Setup(scenario=self.lesson.file.leads_to or "", blue=SideSetup(bot=bot))
        with telling_of_bad_files(self.app):
            game = setup.load_scenario(content_finder())
            header = header_of(game, setup.dice(), setup.seats(self.app.settings))
            self.app.go(ToNewMatch(header), replace=True)
