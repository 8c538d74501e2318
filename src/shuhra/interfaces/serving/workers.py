"""Several server processes on one port, under uvicorn's supervisor, which replaces any that dies or hangs."""

import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from shutil import rmtree

from starlette.routing import Router
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from shuhra.errors import ShuhraError
from shuhra.interfaces.serving import server
from shuhra.interfaces.serving.metrics import SHARED_FOLDER

log = logging.getLogger("shuhra")

#: In seconds: the silence after which a worker is taken to hang, the wait before another try at replacing
#: one, and the wait after SIGTERM before one is killed.
_HUNG, _RETRY, _LAST_CHANCE = 20, 5, server.GRACE + 3


def run(
    open_service: server.Opener, listener: socket.socket, on_ready: Callable[[], None], count: int
) -> None:
    """As `server.run`, in `count` processes. `open_service` is pickled, and called in each."""
    supervisor = _Supervisor(open_service, listener, on_ready, count)
    with server.until_stopped(), tempfile.TemporaryDirectory(prefix="shuhra-") as folder:
        os.environ[SHARED_FOLDER] = folder
        server.on_hangup(supervisor.reload)
        server.log_to_stderr()
        try:
            supervisor.run()
        finally:
            del os.environ[SHARED_FOLDER]
            supervisor.stop()


class _Supervisor(Multiprocess):
    """Unlike uvicorn's own, it goes on serving while the artifact on disk is bad, and says why."""

    def __init__(
        self, open_service: server.Opener, listener: socket.socket, on_ready: Callable[[], None], count: int
    ) -> None:
        self._failures, report = multiprocessing.Pipe(duplex=False)
        self._on_ready: Callable[[], None] | None = on_ready
        self._serving: list[Process] = []
        app = partial(_worker_app, open_service, report)
        config = server.config(app, factory=True, workers=count, timeout_worker_healthcheck=_HUNG)
        super().__init__(config, [listener])

    def keep_subprocess_alive(self) -> None:
        """uvicorn calls this twice a second."""
        before = self._serving
        self._serving = [one for one in self.processes if one.exitcode is None and one.is_ready(_HUNG)]
        if self._on_ready and self._serving == self.processes:
            self._on_ready()
            self._on_ready = None
        has_died = any(one.exitcode is not None for one in self.processes)
        if self._failures.poll():
            if self._on_ready or not self._serving:
                raise ShuhraError(self._failures.recv())
            log.error("Can't replace the worker yet: %s", self._failures.recv())
            time.sleep(_RETRY)
        elif self._on_ready and has_died:
            raise ShuhraError("A worker died as it started.")
        for ended in set(before) - set(self._serving):
            log.warning("Worker %s ended (%s); starting another.", ended.pid, ended.exitcode)
            rmtree(_own_folder(ended.pid), ignore_errors=True)
        super().keep_subprocess_alive()

    def reload(self) -> None:
        for worker in self._serving:
            with suppress(ProcessLookupError):
                os.kill(worker.pid, signal.SIGHUP)  # type: ignore[arg-type]

    def stop(self) -> None:
        deadline = time.monotonic() + _LAST_CHANCE
        self.terminate_all()
        for worker in self.processes:
            worker.process.join(max(0, deadline - time.monotonic()))
            worker.kill()


def _own_folder(pid: int | None) -> Path:
    """Where a worker keeps its temporary files."""
    return Path(os.environ[SHARED_FOLDER], str(pid))


def _worker_app(open_service: server.Opener, report: Connection) -> Router:
    """Open the service in a new worker, until that worker's server shuts down."""
    _own_folder(os.getpid()).mkdir(exist_ok=True)
    tempfile.tempdir = str(_own_folder(os.getpid()))
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    opened = ExitStack()
    try:
        app = server.prepared(opened.enter_context(open_service()))
    except (ShuhraError, OSError) as error:
        report.send(str(error))
        os._exit(1)  # at once, since the supervisor waits for an answer from a process that is ending

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        with opened:
            yield

    return Router(default=app, lifespan=lifespan)


def _stop_with_supervisor() -> None:
    """A worker that outlived a killed supervisor would keep the port for ever."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)
