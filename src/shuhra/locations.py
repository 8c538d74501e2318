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


def fingerprint(sources: Iterable[Path]) -> str:
    """A name that changes with any edit to the tables and the code in some files and folders."""
    return hashlib.sha256(os.fsencode("\n".join(sorted(_stamps(sources))))).hexdigest()[:16]


def compiled_path(sources: Iterable[Path], suffix: str) -> Path:
    """Where a checkout keeps what it compiles from `sources`. Any edit in them changes the name."""
    return tables_root() / "build" / "out" / "bundled" / f"{fingerprint(sources)}{suffix}"


def remove_older(path: Path) -> None:
    """Delete what was compiled before `path`."""
    for stale in set(path.parent.glob(f"*{path.suffix}")) - {path}:
        stale.unlink(missing_ok=True)


def _stamps(paths: Iterable[Path | os.DirEntry[str]]) -> Iterator[str]:
    for path in paths:
        if path.name.endswith((".yaml", ".py", ".sql", "crowding.json")):
            stat = path.stat()
            yield f"{path.name} {stat.st_size} {stat.st_mtime_ns}"
        elif path.is_dir():
            yield from _stamps(os.scandir(path))
