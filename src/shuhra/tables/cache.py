"""Remembering the files that were read without a fault, so that the next run reads only what changed.

A file is known by its content, and each version of the code has a cache of its own, so every checkout of
one user can share it. It holds only JSON, in the user's cache folder, and can be deleted at any time.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from shuhra import locations, vocabulary

#: Fewer files than this are read sooner than a cache is opened.
WORTH_CACHING = 200
#: How many versions of the code keep their caches.
_VERSIONS_KEPT = 6
#: The packages whose code, and whose vocabulary, decide how a file is read and whether it has a fault.
_DECIDING = ("text", "dates", "identifiers", "tables")


class Cache:
    """Values by the content of the file that they were made from."""

    def __init__(self, known: dict[bytes, bytes]) -> None:
        self._known = known
        self.is_empty = not known
        self.added: dict[bytes, str] = {}

    def get(self, kind: str, content: bytes) -> bytes | None:
        """The value as JSON, or None."""
        return self._known.get(_key(kind, content))

    def put(self, kind: str, content: bytes, value: Any) -> None:
        self.added[_key(kind, content)] = json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@contextmanager
def opened(files: int) -> Iterator[Cache | None]:
    """The cache for a folder of so many files. One that can't be read or written only costs time."""
    if files < WORTH_CACHING:
        yield None
        return
    path = user_cache_path("shuhra", appauthor=False) / f"tables-{_version()}.sqlite"
    found = Cache(_read(path))
    yield found
    if found.added:
        with suppress(OSError, sqlite3.Error):
            _write(path, found.added)


def _key(kind: str, content: bytes) -> bytes:
    return hashlib.sha256(kind.encode() + b"\0" + content).digest()


@cache
def _version() -> str:
    folders = (locations.PACKAGE / package for package in _DECIDING)
    files = sorted(
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".yaml")
    )
    code = b"\0".join(path.read_bytes() for path in files)
    topics = sorted(path.stem for path in (locations.tables_root() / "vocabulary" / "about").glob("*.yaml"))
    used = [vocabulary.lists(topic) for topic in topics if f'("{topic}"'.encode() in code]
    return hashlib.sha256(code + repr(used).encode()).hexdigest()[:16]


def _read(path: Path) -> dict[bytes, bytes]:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            return dict(db.execute("SELECT key, CAST(value AS BLOB) FROM files"))
    except sqlite3.OperationalError:  # missing, or busy
        return {}
    except sqlite3.Error:
        with suppress(OSError):
            path.unlink()
        return {}


def _write(path: Path, values: dict[bytes, str]) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS files (key BLOB PRIMARY KEY, value TEXT NOT NULL)")
        db.executemany("INSERT OR REPLACE INTO files VALUES (?, ?)", values.items())
    newest_first = sorted(path.parent.glob("tables-*.sqlite"), key=lambda other: -other.stat().st_mtime)
    for stale in newest_first[_VERSIONS_KEPT:]:
        stale.unlink()
