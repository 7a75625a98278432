"""Moves the table view through a timeline: playing, stepping and seeking."""

from game.recording.timeline import SeekUnit, Span, Timeline
from game.ui.board.action_area import action_area
from game.ui.hud.caption import reading_time
from game.ui.hud.table_view import TableView

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
BREATH = 0.2
"""Seconds between actions."""
SETTLE = 0.15
"""Seconds without a seek after which the moment counts as the one that is wanted."""
MARGIN = 3.5


class Playback:
    """The place in a recording, and whether it is moving."""

    def __init__(self, timeline: Timeline, view: TableView) -> None:
        self.timeline, self.view = timeline, view
        self.playing = False
        self.speed = 1.0
        self._goal = 0
        """Where the events that are being shown end."""
        self._rest = SETTLE
        """Seconds for which nothing has been shown or sought."""
        self._framed: Span | None = None

    @property
    def moment(self) -> int:
        """How many events have been shown."""
        return self.view.animator.moment

    @property
    def settled(self) -> bool:
        """Whether the player has stopped at this moment, so that slow work on it is worthwhile."""
        return not self.playing and not self.view.animator.busy and self._rest >= SETTLE

    @property
    def note(self) -> str:
        """The note on this moment, if there is one."""
        return "" if self.view.animator.busy else self.timeline.recording.notes.get(self.moment, "")

    def update(self, dt: float, pace: float) -> None:
        """Let time pass. `pace` is the player's setting for all animations."""
        self.view.update(dt, pace * self.speed)
        self._rest = 0 if self.view.animator.busy else self._rest + dt
        if self.playing and self._rest * self.speed >= BREATH + reading_time(self.note):
            self.playing = self.moment < self.timeline.end
            self._show_next()
        if self.settled:
            self._frame()

    def toggle(self) -> None:
        """Play or pause. From the end, play starts again."""
        if self.playing:
            self.playing = False
            return
        if self.moment == self.timeline.end:
            self.seek(0)
        self.playing = True
        if not self.view.animator.busy:
            self._show_next()

    def forward(self, unit: SeekUnit) -> None:
        """Act out the next action, or go straight to the next turn or round."""
        if unit is SeekUnit.ACTION:
            self.seek(self._goal)
            self._show_next()
        else:
            self.seek(self.timeline.after(self.moment, unit))

    def back(self, unit: SeekUnit) -> None:
        """Go to where the latest action, turn or round began."""
        notes = self.timeline.recording.notes if unit is SeekUnit.ACTION else ()
        moment = self.moment + self.view.animator.busy
        self.seek(max([self.timeline.before(moment, unit), *(n for n in notes if n < moment)]))

    def seek(self, moment: int) -> None:
        """Pause at a moment."""
        self._goal = max(0, min(moment, self.timeline.end))
        self.playing, self._rest = False, 0
        start = self.timeline.recording.header.start
        self.view.animator.jump(start, self.timeline.events[: self._goal])

    def follow(self, on: bool) -> None:
        """Have the camera keep to the action, or else show the whole table."""
        self.view.follow, self._framed = on, None
        if on:
            self._frame()
        else:
            self.view.camera.fit()

    def _show_next(self) -> None:
        now, notes = self.moment, self.timeline.recording.notes
        self._goal = min(
            [self.timeline.after(now, SeekUnit.ACTION), *(n for n in notes if n > now)]
        )
        self._frame()
        self.view.animator.play(self.timeline.events[now : self._goal])
        self._rest = 0

    def _frame(self) -> None:
        step = self.timeline.step_at(self.moment)
        if self.view.follow and step != self._framed:
            self._framed = step
            if self.timeline.turn_at(self.moment) is None:
                self.view.camera.fit()
            else:
                self.view.frame(action_area(self.timeline, step), MARGIN)
