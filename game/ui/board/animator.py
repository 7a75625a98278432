"""Plays events one after another, and folds its own copy of the state as each finishes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.play.narration.exchanges import Story
from game.rules.events import Event
from game.rules.events.rounds import Rolled
from game.rules.state import Id, State
from game.table import Point
from game.ui.board.action import OngoingAction
from game.ui.board.animations import Animation, animation_of, seconds
from game.ui.board.history import History
from game.ui.board.marks import Mark
from game.ui.board.miniatures import Pose
from game.ui.board.pen import Pen
from game.ui.board.visual_effects import VisualEffect
from game.ui.sound import Cue

Sound = Callable[[Cue], None]


@dataclass
class _RunningAnimation:
    event: Event
    animation: Animation
    seconds: float
    elapsed: float = 0

    @property
    def share(self) -> float:
        return self.elapsed / self.seconds


class Animator:
    """What shows depends only on the events and the time that it is given."""

    def __init__(self, state: State, sound: Sound | None = None) -> None:
        self._sound = sound
        self._history = History(state)
        self._queue: deque[Event] = deque()
        self._playing: _RunningAnimation | None = None
        self._effects: list[tuple[float, VisualEffect]] = []
        self._clock = 0.0

    @property
    def state(self) -> State:
        """The state before the event that is playing."""
        return self._history.now.state

    @property
    def action(self) -> OngoingAction:
        """The Charge or attack in progress."""
        return self._history.now.action

    @property
    def moment(self) -> int:
        """How many events have finished."""
        return self._history.moment

    @property
    def story(self) -> Story:
        """The log so far."""
        return self._history.now.story

    @property
    def busy(self) -> bool:
        """Whether events are still to finish."""
        return self._playing is not None

    @property
    def animating(self) -> bool:
        """Whether anything moves, be it only a word that fades."""
        return self.busy or bool(self._effects)

    @property
    def focus(self) -> Sequence[Point]:
        """The points that the event now playing is about."""
        return () if self._playing is None else self._playing.animation.focus

    @property
    def rolls(self) -> tuple[Rolled, ...]:
        """The rolls on show, with one that is still in the air."""
        if self._playing is not None and isinstance(self._playing.event, Rolled):
            return self.action.after(self._playing.event, self.state).rolls
        return self.action.rolls

    @property
    def thrown(self) -> float:
        """How far the last of the `rolls` has got, from 0 to 1."""
        playing = self._playing
        return playing.share if playing is not None and isinstance(playing.event, Rolled) else 1

    def play(self, events: Iterable[Event]) -> None:
        """Add events to the queue."""
        self._queue.extend(events)
        if self._playing is None:
            self._begin()

    def update(self, dt: float) -> None:
        """Let time pass."""
        left = dt
        while (playing := self._playing) is not None and left > 0:
            before, step = playing.share, min(left, playing.seconds - playing.elapsed)
            finished = step == playing.seconds - playing.elapsed
            playing.elapsed += step
            self._clock, left = self._clock + step, left - step
            for share, cue in playing.animation.cues:
                if self._sound is not None and cue is not None and before <= share < playing.share:
                    self._sound(cue)
            if finished:
                self._history.add(playing.event)
                self._begin()
        self._clock += left
        self._effects = [(at, e) for at, e in self._effects if self._clock < at + e.seconds]

    def skip(self) -> None:
        """Finish every event at once."""
        if self._playing is not None:
            self._queue.appendleft(self._playing.event)
        for event in self._queue:
            self._history.add(event)
        self._stop()

    def jump(self, start: State, events: Iterable[Event] = ()) -> None:
        """Drop the queue, and show the moment after some events."""
        if start is not self._history.start:
            self._history = History(start)
        self._history.replay(events)
        self._stop()

    def poses(self) -> Mapping[Id, Pose]:
        """The miniatures that are not as the state has them."""
        return {} if self._playing is None else self._playing.animation.motion(self._playing.share)

    def marks(self) -> Iterator[Mark]:
        """The marks of the Charge or attack in progress."""
        yield from self.action.charge_marks(self.state)
        yield from self.action.attack_marks(self.state)

    def draw_effects(self, pen: Pen) -> None:
        """Draw the passing sights."""
        for start, effect in self._effects:
            if self._clock > start:
                effect.draw(pen, (self._clock - start) / effect.seconds)

    def _begin(self) -> None:
        self._playing = None
        while self._queue and not seconds(self._queue[0]):
            self._history.add(self._queue.popleft())
        if self._queue:
            event = self._queue.popleft()
            animation = animation_of(event, self.state, self.action)
            self._playing = _RunningAnimation(event, animation, seconds(event))
            self._effects += [(self._clock + effect.delay, effect) for effect in animation.effects]

    def _stop(self) -> None:
        self._queue.clear()
        self._playing, self._effects = None, []
