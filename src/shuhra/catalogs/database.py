"""Reading the tables of someone else's SQLite file, and nothing more."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from shuhra.errors import InputError
from shuhra.files import MB


class Database:
    """An open file. Views and virtual tables, which could run anything, aren't among its `tables`."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        names = connection.execute("select name from sqlite_master where type = 'table' and rootpage > 0")
        self.tables = {str(name).lower() for (name,) in names}

    def columns(self, table: str) -> set[str]:
        """A table's stored columns. None if there is no such table."""
        names = self._connection.execute("select name from pragma_table_info(?)", [table])
        return {name.lower() for (name,) in names} if table in self.tables else set()

    def rows(
        self, table: str, required: Sequence[str], optional: Sequence[str] = ()
    ) -> Iterator[dict[str, object]]:
        """Each row, with None for an optional column that the table lacks."""
        present = self.columns(table)
        if missing := [name for name in required if name not in present]:
            what = f'the column "{missing[0]}" in its table' if present else "the table"
            raise InputError(f'{self.path} lacks {what} "{table}".')
        names = [*required, *optional]
        selected = ", ".join(f'"{name}"' if name in present else "null" for name in names)
        try:
            for values in self._connection.execute(f'select {selected} from "{table}"'):
                yield dict(zip(names, values, strict=True))
        except sqlite3.Error as error:
            raise _damaged(self.path, error) from None


@contextmanager
def open_database(file: Path, shown_as: Path | None = None) -> Iterator[Database]:
    """Open a file without changing it or its folder. Messages call it `shown_as`."""
    in_use = file.with_name(f"{file.name}-wal").exists()
    address = f"{file.resolve().as_uri()}?mode=ro{'' if in_use else '&immutable=1'}"
    try:
        with closing(sqlite3.connect(address, uri=True)) as connection:
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 16 * MB)
            connection.execute("pragma trusted_schema = off")
            yield Database(connection, shown_as or file)
    except (sqlite3.Error, UnicodeError) as error:
        raise _damaged(shown_as or file, error) from None


def _damaged(path: Path, error: Exception) -> InputError:
    return InputError(f"{path} can't be read as an SQLite database ({str(error)[:120]}). Copy it again.")
