"""Taking up a replaced artifact with no restart and no failed request."""

import gc
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Generic, Self, TypeVar

from shuhra.errors import ShuhraError

T = TypeVar("T")

log = logging.getLogger("shuhra")

#: Seconds between looks at the file. It is opened once two looks agree, so a slow copy can finish first.
_INTERVAL = 0.5


class _Version(Generic[T]):
    """What was opened from one state of the file, and the requests that are using it."""

    def __init__(self, opening: AbstractContextManager[T]) -> None:
        self.resources = ExitStack()
        self.value = self.resources.enter_context(opening)
        self.users: set[object] = set()


class Current(Generic[T]):
    """Whatever `open` makes of a file, made again in the background whenever the file changes.

    If that fails, the old one stays. `on_reload` is told each time whether the file was accepted.
    """

    def __init__(
        self, path: Path, open: Callable[[], AbstractContextManager[T]], on_reload: Callable[[bool], None]
    ) -> None:
        self._path, self._open, self._on_reload = path, open, on_reload
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self._is_asked = False
        self._tried = self._state()
        #: The last is current. The others are closed when their requests have ended.
        self._versions = [_Version(open())]

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopped.set()
        with self._lock:
            for version in self._versions:
                version.resources.close()

    @contextmanager
    def use(self) -> Iterator[T]:
        """The current one, which stays open to the end of the block."""
        user = object()
        with self._lock:
            version = self._versions[-1]
            version.users.add(user)
        try:
            yield version.value
        finally:
            version.users.remove(user)

    def reload(self) -> None:
        """Open the file again even if it looks unchanged. It is safe to call from a signal handler."""
        self._is_asked = True

    def _state(self) -> tuple[int, ...] | None:
        try:
            stat = self._path.stat()
        except OSError:
            return None
        return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns

    def _watch(self) -> None:
        state = self._tried
        while not self._stopped.wait(_INTERVAL):
            before, state = state, self._state()
            if self._is_asked or before == state != self._tried:
                self._is_asked, self._tried = False, state
                self._on_reload(self._replace())
            if self._close_unused():
                # An artifact in memory is large, and is part of reference cycles.
                gc.collect()

    def _replace(self) -> bool:
        try:
            version = _Version(self._open())
        except Exception as error:  # whatever is wrong with the new file, the old one must go on
            if not self._stopped.is_set():
                unforeseen = not isinstance(error, ShuhraError | OSError)
                log.error("Still serving the old artifact. %s", error, exc_info=unforeseen)
            return False
        with self._lock:
            if self._stopped.is_set():
                version.resources.close()
            else:
                self._versions.append(version)
                log.info("Now serving the new %s.", self._path)
        return True

    def _close_unused(self) -> bool:
        with self._lock:
            unused = [version for version in self._versions[:-1] if not version.users]
            self._versions = [version for version in self._versions if version not in unused]
        for version in unused:
            version.resources.close()
        return bool(unused)
