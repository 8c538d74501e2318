"""The artifact that comes with the package."""

import sys
from pathlib import Path

from shuhra import locations

ARTIFACT_NAME = "shuhra.sqlite"

#: The code that decides what an artifact holds.
_COMPILING = (
    "text",
    "dates",
    "identifiers",
    "catalogs",
    "index",
    "tables",
    "compiler",
    "holding.py",
    "nesting.py",
)


def artifact_path() -> Path:
    """The bundled artifact. In a checkout it is compiled again whenever its sources have changed."""
    if locations.DATA.is_dir():
        return locations.DATA / ARTIFACT_NAME
    root = locations.tables_root()
    tables = [root / folder for folder in locations.RECORD_FOLDERS]
    path = locations.compiled_path([*tables, *(locations.PACKAGE / code for code in _COMPILING)], ".sqlite")
    if not path.exists():
        from shuhra.compiler import build

        _announce(f"Compiling the tables in {root}. This is done once after each change.")
        build(root, path, announce=_announce)
        locations.remove_older(path)
    return path


def _announce(step: str) -> None:
    """Only to a person at a terminal, since this may be inside anyone's program."""
    if sys.stderr and sys.stderr.isatty():
        print(step, file=sys.stderr)
