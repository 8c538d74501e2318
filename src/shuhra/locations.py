"""Where the package's own tables are: inside an installed wheel, or in the checkout around the source."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
RECORD_FOLDERS = ("aliases", "genres", "honorifics")
TABLE_FOLDERS = (*RECORD_FOLDERS, "vocabulary")

#: Present in a wheel. An editable install uses its checkout instead.
DATA = PACKAGE / "data"


def tables_root() -> Path:
    """The folder that holds the bundled tables."""
    return DATA if DATA.is_dir() else PACKAGE.parent.parent


def tables_here() -> Path | None:
    """The current folder if it has tables, else the nearest one above it that has a whole set."""
    if Path("aliases").is_dir():
        return Path()
    return next(
        (up for up in Path.cwd().parents if all((up / name).is_dir() for name in RECORD_FOLDERS)), None
    )


def compiled_path(sources: Iterable[Path], suffix: str) -> Path:
    """Where a checkout keeps what it compiles from some folders. Any edit in them changes the name."""
    stamps = sorted(stamp for folder in sources for stamp in _stamps(folder))
    name = hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]
    return tables_root() / "build" / "out" / "bundled" / f"{name}{suffix}"


def remove_older(path: Path) -> None:
    """Delete what was compiled before `path`."""
    for stale in set(path.parent.glob(f"*{path.suffix}")) - {path}:
        stale.unlink(missing_ok=True)


def _stamps(folder: str | Path) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".yaml", ".py", ".sql")):
            stat = entry.stat()
            yield entry.name, stat.st_size, stat.st_mtime_ns
        elif entry.is_dir():
            yield from _stamps(entry.path)
