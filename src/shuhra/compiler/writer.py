"""Writing the rows and their index to one SQLite file."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib import resources
from pathlib import Path

import sqlite_utils

from shuhra import checksums
from shuhra.artifact import APPLICATION_ID, FORMAT_VERSION
from shuhra.compiler.rows import Row, Rows
from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.holding import mark_held
from shuhra.index import INDEX_VERSION, checksum
from shuhra.index.building import build_index
from shuhra.text import FOLD_VERSION


def write(rows: Rows, catalog: str | None, path: Path) -> str:
    """Write the artifact, and return its content hash. `catalog` is the catalogue's namespace."""
    tables = dict(rows.tables)
    tables["redirects"] = [{"former_id": former, "id": id} for former, id in sorted(rows.redirects.items())]
    content_hash = _hash(tables, catalog)
    meta = {
        "format_version": FORMAT_VERSION,
        "fold_version": FOLD_VERSION,
        "index_version": INDEX_VERSION,
        "content_hash": content_hash,
        "catalog": catalog or "",
    }
    tables["meta"] = [{"key": key, "value": str(value)} for key, value in meta.items()]
    try:
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as connection:
            _fill(sqlite_utils.Database(connection), tables)
    except sqlite3.OperationalError as error:
        raise InputError(f"Can't write {path}: {error}. Is the disk full? Nothing was replaced.") from None
    return content_hash


def _hash(tables: dict[str, list[Row]], catalog: str | None) -> str:
    digest = hashlib.sha256(repr((FORMAT_VERSION, catalog)).encode())
    for name in sorted(tables):
        digest.update(json.dumps([name, tables[name]], sort_keys=True).encode())
    return digest.hexdigest()


def _fill(db: sqlite_utils.Database, tables: dict[str, list[Row]]) -> None:
    # The draft is thrown away on any failure, so it needs no journal.
    db.executescript(
        f"PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA application_id={APPLICATION_ID};"
    )
    with db.conn:
        store(db, tables)
        _insert(db, "meta", [(checksums.KEY, checksums.compute(db.conn))])
        index = build_index(db.conn)
        _insert(db, "search_parts", list(index.items()))
        _insert(db, "meta", [("index_checksum", checksum(index))])


def store(db: sqlite_utils.Database, tables: dict[str, list[Row]]) -> None:
    """Make the artifact's tables in an empty database, and put the rows in them. It has no index yet."""
    db.executescript(resources.files(__package__).joinpath("schema.sql").read_text(encoding="utf-8"))
    for table, rows in tables.items():
        columns = list(db.table(table).columns_dict)
        _insert(db, table, [tuple(map(row.get, columns)) for row in rows])
    mark_held(db.conn)


def _insert(db: sqlite_utils.Database, table: str, values: Sequence[tuple[object, ...]]) -> None:
    # `Table.insert_all` inspects every value, which takes longer than the rest of the build.
    slots = ", ".join("?" * len(db.table(table).columns))
    db.conn.executemany(f"INSERT INTO {table} VALUES ({slots})", values)
