"""Ending tidily when a long command is told to stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def stoppable(message: str) -> Iterator[None]:
    """Unwind on Ctrl-C, `kill` or a closed terminal, so that drafts are removed, and then print `message`."""
    is_main = threading.current_thread() is threading.main_thread()
    # `nohup` ignores a signal on purpose.
    heeded = [number for number in _SIGNALS if is_main and signal.getsignal(number) != signal.SIG_IGN]
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        if len(received) == 1:  # a second Ctrl-C must not cut the tidying short
            raise SystemExit(128 + number)

    before = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield
    except BaseException:
        if not received:
            raise
        with suppress(OSError):
            print(message, file=sys.stderr)
        raise SystemExit(128 + received[0]) from None
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
