"""One artifact as it was when it was opened."""

import os
import sqlite3
import threading
import weakref
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from shuhra import artifact, checksums
from shuhra.errors import ArtifactError
from shuhra.index import INDEX_VERSION
from shuhra.index.reading import Index
from shuhra.resolver.search import Search

if TYPE_CHECKING:
    from shuhra.library.holdings import Library

#: Windows can't rename a new file over one that is open, so there the unread tables wait in memory.
OPEN_FILES_ARE_LOCKED = os.name == "nt"

#: Held while a connection is in use, and across a fork, so that no child inherits one in mid-read.
_READING = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_READING.acquire, after_in_parent=_READING.release, after_in_child=_READING.release
    )


class Snapshot:
    """The index is read at once, and the other tables are checked and read when they are first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._db, self.meta = artifact.connect(path)
        self._close = weakref.finalize(self, self._db.close)
        self._library: Library | None = None
        #: The state of the file when it was opened, or None if it is no longer needed.
        self._opened = None if OPEN_FILES_ARE_LOCKED else path.stat()
        try:
            if OPEN_FILES_ARE_LOCKED:
                self._db = artifact.in_memory(self._db)
                self._close()
                self._close = weakref.finalize(self, self._db.close)
            if self.meta.get("index_version") != str(INDEX_VERSION):
                # The index is about to be derived from the tables.
                checksums.verify(self._db, self.meta)
            self.search = Search(Index(self._db, self.meta))
        except (sqlite3.Error, KeyError, ValueError) as error:
            self._close()
            raise artifact.damaged(path, error) from None

    @property
    def library(self) -> "Library":
        if self._library is None:
            from shuhra.library.holdings import Library

            with _READING:
                if self._library is None:
                    self._refuse_if_overwritten()
                    artifact.verify(self._db, self.meta, self.path)
                    try:
                        self._library = Library(self._db, self.meta)
                    except sqlite3.Error as error:
                        raise artifact.damaged(self.path, error) from None
                    self._db.close()
        return self._library

    def _refuse_if_overwritten(self) -> None:
        """A build renames a new file over the old, which stays readable. A copy overwrites its bytes."""
        try:
            now = self.path.stat()
        except OSError:
            return
        opened = self._opened
        if opened and os.path.samestat(now, opened) and now.st_mtime_ns != opened.st_mtime_ns:
            db, meta = artifact.connect(self.path)
            with closing(db):
                if meta != self.meta:
                    raise ArtifactError(
                        f"{self.path} was overwritten in place after it was opened.",
                        code="artifact_changed",
                        remedy="Open it again. To replace an artifact in use, rename a new file over it.",
                    )
