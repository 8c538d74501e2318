"""Running one job over many items on every core, in order and in flat memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any, TypeVar

from shuhra.errors import ShuhraError

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 100
_BATCHES_A_WORKER = 3
#: A process pays for its start only with this many items to do.
_ITEMS_A_PROCESS = 500
#: Windows can't wait on more.
_MOST_PROCESSES = 61

_work: Callable[[Any], Any]


def processes_for(items: int, jobs: int | None = None) -> int:
    """How many processes to use: `jobs` or one a core, and fewer for little work."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(jobs or cores, items // _ITEMS_A_PROCESS, _MOST_PROCESSES))


def in_parallel(work: Callable[[T], R], items: Iterable[T], processes: int) -> Generator[R, None, None]:
    """Like `map`, reading only a few batches ahead. `work` is sent to each process once."""
    if processes == 1:
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(processes, initializer=_start, initargs=(work,))
    try:
        yield from in_batches(lambda batch: pool.submit(_run, batch), items, processes)
    except BrokenProcessPool:
        raise ShuhraError("A worker process was killed, perhaps for lack of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def in_batches(send: Callable[[list[T]], Future[list[R]]], items: Iterable[T], workers: int) -> Iterator[R]:
    """The results of the batches that are sent off, in order, with a few for each worker under way."""
    rest = iter(items)
    pending: deque[Future[list[R]]] = deque()
    while batch := list(islice(rest, _BATCH)):
        pending.append(send(batch))
        if len(pending) > _BATCHES_A_WORKER * workers:
            yield from pending.popleft().result()
    while pending:
        yield from pending.popleft().result()


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # A terminal sends Ctrl-C to every process, and the parent is the one to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: list[Any]) -> list[Any]:
    return [_work(item) for item in batch]
