"""Asking the coach without making the player wait."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from textual.widget import Widget
from textual.worker import Worker, get_current_worker

T = TypeVar("T")
Progress = Callable[[float], None]

PROGRESS_STEPS = 20


class _Cancelled(Exception):
    pass


def consult(
    owner: Widget, job: Callable[[Progress], T], on_progress: Progress, on_done: Callable[[T], None]
) -> Worker[None]:
    """Run the job in a thread. Once the worker is cancelled, neither callback is called."""

    def work() -> None:
        worker, told = get_current_worker(), 0

        def deliver(callback: Callable[[], None]) -> None:
            owner.call_later(lambda: None if worker.is_cancelled else callback())

        def progress(done: float) -> None:
            nonlocal told
            if worker.is_cancelled:
                raise _Cancelled
            if int(done * PROGRESS_STEPS) > told:
                told = int(done * PROGRESS_STEPS)
                deliver(lambda: on_progress(done))

        with suppress(_Cancelled):
            result = job(progress)
            deliver(lambda: on_done(result))

    return owner.run_worker(work, thread=True, exclusive=True, description="coach")
