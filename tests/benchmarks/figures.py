"""What a benchmark reports, and the clock that it uses."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """A measurement, with the bounds on its ratio to a baseline. Some have no bounds."""

    what: str
    value: float
    unit: str
    baseline: float | None = None
    most: float | None = None
    least: float | None = None

    @property
    def judged(self):
        """The ratio to the baseline or, with none, the value itself."""
        return self.value if self.baseline is None else self.value / self.baseline

    @property
    def missed(self):
        too_much = self.most is not None and self.judged > self.most
        return too_much or (self.least is not None and self.judged < self.least)

    def __str__(self):
        line = f"{self.what:<46}{self.value:>9,.1f} {self.unit:<3}"
        if self.baseline is not None:
            line += f" = {self.judged:5.2f} × {self.baseline:,.1f}"
        unit = f" {self.unit}" if self.baseline is None else " ×"
        for word, bound in (("most", self.most), ("least", self.least)):
            if bound is not None:
                line = f"{line:<79} at {word} {bound:g}{unit}: {'MISSED' if self.missed else 'met'}"
        return line


def cpu_ms(work, *args):
    """The CPU time that this thread spends on a call, which other programs disturb little."""
    began = time.thread_time()
    work(*args)
    return 1000 * (time.thread_time() - began)
