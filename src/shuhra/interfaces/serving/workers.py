"""Several server processes on one port, under a supervisor that replaces any that dies."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from shutil import rmtree

from shuhra.errors import ShuhraError
from shuhra.interfaces.serving import server
from shuhra.interfaces.serving.metrics import SHARED_FOLDER

log = logging.getLogger("shuhra")

#: A worker that is still running this many seconds after SIGTERM is killed.
_LAST_CHANCE = server.GRACE + 3
#: The wait before trying again to replace a worker, in seconds.
_RETRY = 5
_READY = "ready"


def run(
    open_service: server.Opener, listener: socket.socket, on_ready: Callable[[], None], count: int
) -> None:
    """As `server.run`, in `count` processes. `open_service` is pickled, and called in each."""
    with server.until_stopped(), tempfile.TemporaryDirectory(prefix="shuhra-") as folder:
        os.environ[SHARED_FOLDER] = folder
        workers: list[_Worker] = []

        def start() -> _Worker:
            return _Worker(open_service, listener, Path(folder))

        try:
            workers.extend(start() for _ in range(count))
            for worker in workers:
                worker.wait_until_ready()
            server.on_hangup(lambda: _hang_up(workers))
            server.log_to_stderr()
            on_ready()
            _supervise(workers, start)
        finally:
            del os.environ[SHARED_FOLDER]
            _stop(workers)


class _Worker:
    """One process, with a folder of its own for temporary files."""

    def __init__(self, open_service: server.Opener, listener: socket.socket, folder: Path) -> None:
        # Spawning works on every system, and a fork would inherit the supervisor's signal handlers.
        context = multiprocessing.get_context("spawn")
        self.is_ready = False
        self.folder = tempfile.mkdtemp(dir=folder)
        self._reports, report = context.Pipe(duplex=False)
        self.process = context.Process(target=_work, args=(open_service, listener, self.folder, report))
        with report:
            self.process.start()

    def wait_until_ready(self) -> None:
        with self._reports:
            try:
                report = self._reports.recv()
            except EOFError:
                report = "A worker died as it started."
        if report != _READY:
            raise ShuhraError(report)
        self.is_ready = True


def _work(open_service: server.Opener, listener: socket.socket, folder: str, report: Connection) -> None:
    tempfile.tempdir = folder
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    try:
        server.run(open_service, listener, lambda: report.send(_READY))
    except (ShuhraError, OSError) as error:
        report.send(str(error))


def _stop_with_supervisor() -> None:
    """A worker that outlived a killed supervisor would keep the port for ever."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)


def _supervise(workers: list[_Worker], start: Callable[[], _Worker]) -> None:
    while True:
        wait([worker.process.sentinel for worker in workers])
        for at, dead in enumerate(workers):
            if dead.process.is_alive():
                continue
            if dead.is_ready:
                log.warning(
                    "Worker %s ended (%s); starting another.", dead.process.pid, dead.process.exitcode
                )
            rmtree(dead.folder, ignore_errors=True)
            workers[at] = start()
            try:
                workers[at].wait_until_ready()
            except ShuhraError as error:
                if not any(worker.is_ready and worker.process.is_alive() for worker in workers):
                    raise
                log.error("Can't replace the worker yet: %s", error)
                time.sleep(_RETRY)


def _hang_up(workers: list[_Worker]) -> None:
    for worker in workers:
        if worker.is_ready and worker.process.pid and worker.process.is_alive():
            with suppress(ProcessLookupError):
                os.kill(worker.process.pid, signal.SIGHUP)


def _stop(workers: list[_Worker]) -> None:
    deadline = time.monotonic() + _LAST_CHANCE
    try:
        for worker in workers:
            worker.process.terminate()
        for worker in workers:
            worker.process.join(max(0, deadline - time.monotonic()))
    finally:
        for worker in workers:
            worker.process.kill()
            worker.process.join()
