"""The resolver that every interface uses."""

import os
import sqlite3
import threading
from pathlib import Path
from typing import Any, Self

from shuhra import artifact, bundled
from shuhra.index.reading import Index
from shuhra.resolver.results import Result
from shuhra.resolver.search import Search


class Resolver:
    """Says which author, book or genre a name means. Safe across threads, and can be pickled."""

    def __init__(self, path: Path, *, is_bundled: bool = False) -> None:
        """Use `Resolver.open`."""
        self._path = path.resolve()
        self._is_bundled = is_bundled
        self._db, self._meta = artifact.connect(path)
        self._lock = threading.Lock()
        try:
            self._search = Search(Index(self._db, self._meta))
        except (sqlite3.Error, KeyError, ValueError) as error:
            self._db.close()
            raise artifact.damaged(path, error) from None

    @classmethod
    def open(cls, path: str | os.PathLike[str] | None = None) -> Self:
        """Open an artifact made by `shuhra build`, or the bundled one."""
        return cls(bundled.artifact_path() if path is None else Path(path), is_bundled=path is None)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.open, (None if self._is_bundled else self._path,)

    @property
    def content_hash(self) -> str:
        """Equal for artifacts built from the same inputs."""
        return self._meta["content_hash"]

    def resolve(self, query: str, type: str | None = None, limit: int = 5) -> Result:
        """The candidates for a name, and a status that says whether to trust the first."""
        return self._search.run(query, type, limit)
