"""Listening on a port, and serving until told to stop."""

import errno
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

from shuhra.errors import ShuhraError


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


def run(app: Any, listener: socket.socket, announce: Callable[[str], None]) -> None:
    """Serve until Ctrl+C or SIGTERM, and return so that the caller can clean up."""
    host, port = listener.getsockname()[:2]
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5))
    # uvicorn raises the signal again once it has stopped, and SIGTERM's default would skip all clean-up.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            announce(f"http://{f'[{host}]' if ':' in host else host}:{port}/")
            server.run([listener])
    finally:
        signal.signal(signal.SIGTERM, previous)
