"""Listening on a port, and serving until told to stop."""

import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, NamedTuple

import uvicorn
from starlette.types import ASGIApp

from shuhra.errors import ShuhraError

#: How long requests may take to finish after SIGTERM, in seconds.
GRACE = 5
#: How long a busy thread may keep the others waiting, in seconds. Python's default is five times this.
_TIME_SLICE = 0.001


class Service(NamedTuple):
    """What a server runs."""

    app: ASGIApp
    #: Asks for the artifact to be opened again, and returns at once.
    reload: Callable[[], None]


Opener = Callable[[], AbstractContextManager[Service]]


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. It is opened first, so that a busy port is reported at once."""
    if not host.strip():
        raise ShuhraError("--host is empty; give an address of this machine, such as 127.0.0.1.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns Nagle's delay off only on sockets that name their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # On Windows SO_REUSEADDR would let two servers share the port.
        listener.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
        listener.bind((host, port))
        listener.listen(socket.SOMAXCONN)
    except (OSError, TypeError) as error:
        listener.close()
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise ShuhraError(f"Port {port} on {host} is in use; choose another with --port.") from None
        raise ShuhraError(
            f"Can't listen on {host}, port {port} ({error}); check --host and --port."
        ) from None
    return listener


def address(listener: socket.socket) -> str:
    """The socket's web address, with no final slash."""
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def run(open_service: Opener, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve in this process until Ctrl+C or SIGTERM, then clean up and return."""
    with until_stopped(), open_service() as service:
        server = uvicorn.Server(config(prepared(service)))
        on_ready()
        server.run([listener])


def prepared(service: Service) -> ASGIApp:
    """The service's app, with this process set up to run it."""
    on_hangup(service.reload)
    log_to_stderr()
    sys.setswitchinterval(_TIME_SLICE)
    return service.app


def config(app: Callable[..., Any], **more: Any) -> uvicorn.Config:
    """Our settings for uvicorn."""
    return uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=GRACE, **more)


@contextmanager
def until_stopped() -> Iterator[None]:
    """Make SIGTERM end the block as Ctrl+C does, since its default skips all clean-up, and ignore SIGHUP."""
    handlers = {signal.SIGTERM: signal.default_int_handler}
    if hasattr(signal, "SIGHUP"):
        handlers[signal.SIGHUP] = lambda *_: None  # type: ignore[assignment]
    previous = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def on_hangup(action: Callable[[], None]) -> None:
    """Call `action` at each SIGHUP, on systems that have it."""
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, lambda *_: action())


def log_to_stderr() -> None:
    """Show the `shuhra` logger's messages, each with its time and process."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(levelname)s %(message)s"))
    log = logging.getLogger("shuhra")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
