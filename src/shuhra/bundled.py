"""The tables and the artifact that come with the package."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
TABLE_FOLDERS = ("aliases", "genres", "honorifics")
ARTIFACT_NAME = "shuhra.sqlite"

#: Present in a wheel. An editable install uses its checkout instead.
_DATA = PACKAGE / "data"
_COMPILING = ("text", "index", "compiler")


def tables_root() -> Path:
    """The folder that holds the bundled tables."""
    return _DATA if _DATA.is_dir() else PACKAGE.parent.parent


def artifact_path() -> Path:
    """The bundled artifact. In a checkout it is compiled again whenever its sources have changed."""
    if _DATA.is_dir():
        return _DATA / ARTIFACT_NAME
    root = tables_root()
    path = root / "build" / "out" / "bundled" / f"{_sources_hash(root)}.sqlite"
    if not path.exists():
        from shuhra.compiler import build

        build(root, path)
        for stale in set(path.parent.glob("*.sqlite")) - {path}:
            stale.unlink(missing_ok=True)
    return path


def _sources_hash(root: Path) -> str:
    """Changes when a table, or the code that compiles it, is saved, added or removed."""
    folders = [*(root / folder for folder in TABLE_FOLDERS), *(PACKAGE / folder for folder in _COMPILING)]
    return hashlib.sha256(
        repr(sorted(stamp for folder in folders for stamp in _stamps(folder))).encode()
    ).hexdigest()[:16]


def _stamps(folder: str | Path) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.is_dir():
            yield from _stamps(entry.path)
        elif entry.name.endswith((".yaml", ".py", ".sql")):
            yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
