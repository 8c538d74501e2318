"""The tables and the artifact that come with the package."""

import hashlib
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
TABLE_FOLDERS = ("aliases", "genres", "honorifics")
ARTIFACT_NAME = "shuhra.sqlite"

#: Present in a wheel. An editable install uses its checkout instead.
_DATA = PACKAGE / "data"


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
    tables = (path for folder in TABLE_FOLDERS for path in (root / folder).rglob("*.yaml"))
    code = (path for folder in ("text", "compiler") for path in (PACKAGE / folder).rglob("*.py"))
    digest = hashlib.sha256()
    for path in sorted(map(str, (*tables, *code))):
        with open(path, "rb") as source:  # noqa: PTH123 - sorting Path objects is several times slower
            digest.update(path.encode() + source.read())
    return digest.hexdigest()[:16]
