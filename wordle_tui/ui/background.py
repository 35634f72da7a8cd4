"""Slow work, such as the coach's, without making the player wait."""

from collections.abc import Callable
from typing import TypeVar

from textual.widget import Widget
from textual.worker import Worker, get_current_worker

T = TypeVar("T")
Progress = Callable[[float], None]

PROGRESS_STEPS = 20


class _Cancelled(Exception):
    pass


def in_background(
    owner: Widget,
    job: Callable[[Progress], T],
    on_done: Callable[[T], object],
    on_progress: Progress = lambda _: None,
) -> Worker[T | None]:
    """Run the job in a thread, in place of the owner's last. A cancelled one calls nothing back."""

    def work() -> T | None:
        worker, told = get_current_worker(), 0

        def deliver(callback: Callable[[], object]) -> None:
            owner.call_later(lambda: None if worker.is_cancelled else callback())

        def progress(done: float) -> None:
            nonlocal told
            if worker.is_cancelled:
                raise _Cancelled
            if int(done * PROGRESS_STEPS) > told:
                told = int(done * PROGRESS_STEPS)
                deliver(lambda: on_progress(done))

        try:
            result = job(progress)
        except _Cancelled:
            return None
        deliver(lambda: on_done(result))
        return result

    return owner.run_worker(work, thread=True, exclusive=True)
