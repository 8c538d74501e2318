"""Checksums of an artifact's documented tables, so that a flipped bit is never served as fact.

They are of the rows, not of the file's bytes, so `VACUUM` or a table of the user's own does no harm.
"""

import json
import sqlite3
import zlib

#: The key in `meta`. Its value gives each table's columns and CRC-32. The first release wrote none.
KEY = "table_checksums"

#: The rows of `meta` that are facts about the tables. The others describe the index.
_META_FACTS = "WHERE key IN ('format_version', 'content_hash', 'catalog')"


def compute(db: sqlite3.Connection) -> str:
    """The value to store under `KEY`. The index's tables have a checksum of their own."""
    listed = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'search_*'")
    sums = {}
    for (table,) in listed.fetchall():
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
        sums[table] = [columns, _crc(db, table, columns)]
    return json.dumps(sums, separators=(",", ":"))


def verify(db: sqlite3.Connection, meta: dict[str, str]) -> None:
    """Raise ValueError or sqlite3.Error if a table, or one of SQLite's indexes on it, is damaged."""
    (verdict,) = db.execute("PRAGMA main.integrity_check(1)").fetchone()
    if verdict != "ok":
        raise ValueError(verdict.splitlines()[-1])
    for table, (columns, crc) in json.loads(meta.get(KEY, "{}")).items():
        if _crc(db, table, columns) != crc:
            raise ValueError(f"its table `{table}` fails the checksum")


def _crc(db: sqlite3.Connection, table: str, columns: list[str]) -> int:
    # SQLite joins the cells several times faster than Python would.
    row = f"printf('{'%Q' * len(columns)}', {', '.join(f'[{column}]' for column in columns)})"
    rows = f"main.[{table}] NOT INDEXED {_META_FACTS if table == 'meta' else ''}"
    (joined,) = db.execute(f"SELECT CAST(group_concat({row}) AS BLOB) FROM {rows}").fetchone()
    return zlib.crc32(joined or b"")
