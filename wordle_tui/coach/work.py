"""How long work reports on itself, is bounded and is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Told the share of the work done so far. It may raise, to stop the work."""


def unwatched(done: float) -> None:
    """The progress of work that nobody watches or stops."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole from `start` to `end`."""
    return lambda done: progress(min(end, start + done * (end - start)))


class Budget:
    """Work is bounded by counting and never by the clock, so that its result does not vary."""

    def __init__(self, allowed: int, progress: Progress, whole: "Budget | None" = None) -> None:
        self._whole = whole
        self._allowed = allowed
        self._progress = progress
        self._spent = 0

    @property
    def exhausted(self) -> bool:
        return self._spent > self._allowed

    def part(self, share: float) -> "Budget":
        """A smaller budget, whose work counts against this one too."""
        return Budget(int(self._allowed * share), unwatched, self)

    def spend(self, work: int) -> None:
        if self._whole:
            self._whole.spend(work)
        self._spent += work
        self._progress(min(1.0, self._spent / self._allowed))
