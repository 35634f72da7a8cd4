"""How long work reports on itself, and is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Told the share of the work done so far. It may raise, to stop the work."""


def unwatched(done: float) -> None:
    """The progress of work that nobody watches or stops."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole from `start` to `end`."""
    return lambda done: progress(min(end, start + done * (end - start)))
