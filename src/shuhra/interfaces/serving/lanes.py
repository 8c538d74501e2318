"""Queues that keep slow requests from holding up quick ones.

Work never runs in the event loop. Each kind and size of request has a thread of its own, so a name waits
only behind other names, and never behind a long text or a batch.
"""

import asyncio
import threading
from bisect import bisect_left
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar

from shuhra.errors import ShuhraError

T = TypeVar("T")

#: The most requests that may wait in one lane.
MOST_WAITING = 200
#: The header that goes with a `BusyError`'s 503.
RETRY_SOON = {"Retry-After": "5"}
#: The sizes, in bytes or characters, that part a name from a paragraph and a paragraph from a document.
_SIZES = (400, 10_000)
#: In a lane's thread: set once nobody waits for the job that is under way.
_done_with: ContextVar[threading.Event] = ContextVar("done_with")


class BusyError(ShuhraError):
    """Too many requests of one kind are waiting."""

    code = "busy"
    remedy = "Wait a few seconds, and send it again."


class Lane:
    """One thread and its queue. Unlike an executor's, the thread doesn't delay the process's exit."""

    def __init__(self, most_waiting: int = MOST_WAITING) -> None:
        self._most_waiting = most_waiting
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    async def run(self, job: Callable[[], T]) -> T:
        """The job's result, once those before it are done. If the wait is cancelled, so is the job."""
        if self._jobs.qsize() >= self._most_waiting:
            raise BusyError("The server has too many requests like this one waiting.")
        result: Future[T] = Future()
        done_with = threading.Event()

        def heeding() -> T:
            _done_with.set(done_with)
            return job()

        self._jobs.put((heeding, result))
        try:
            return await asyncio.wrap_future(result)
        finally:
            done_with.set()

    def close(self) -> None:
        """End the thread after its last job."""
        self._jobs.put(None)

    def _work(self) -> None:
        while self._do_next():
            pass

    def _do_next(self) -> bool:
        """A function of its own, so that an idle thread keeps no job, and so no old artifact, in memory."""
        if (queued := self._jobs.get()) is None:
            return False
        job, result = queued
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(job())
            except BaseException as error:
                result.set_exception(error)
        return True


def is_abandoned() -> bool:
    """Whether the job that calls this has been cancelled since it began. A long job can then stop early."""
    return _done_with.get().is_set()


def lane(kind: str, size: int) -> Lane:
    """The lane for a request, such as `lane("mentions", len(body))`. Kinds must be few and fixed."""
    return _lane(kind, bisect_left(_SIZES, size))


@cache
def _lane(kind: str, size_class: int) -> Lane:
    return Lane()
