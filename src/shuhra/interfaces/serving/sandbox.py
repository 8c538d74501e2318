"""Running SQL in another process, where its time and memory can really be limited."""

import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from shuhra.interfaces.serving import sandbox_process


class Sandbox:
    """A process for one thread's queries. It starts when first needed, and again after it has overrun."""

    def __init__(self, path: Path) -> None:
        self._uri = f"{path.resolve().as_uri()}?immutable=1"
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False

    def execute(
        self, sql: str, parameters: Any, most_rows: int | None, seconds: float
    ) -> tuple[Any, list[sqlite3.Row]]:
        """A cursor's `description`, and the rows. Every failure is an `sqlite3.OperationalError`."""
        error, columns, rows = self._exchange((sql, parameters, most_rows, seconds))
        if error:
            raise sqlite3.OperationalError(error)
        if not columns:
            return (), []
        # A `Row` takes its keys from a cursor.
        names = ", ".join('NULL AS "{}"'.format(column.replace('"', '""')) for column in columns)
        with closing(sqlite3.connect(":memory:")) as db:
            cursor = db.execute(f"SELECT {names}")
            return cursor.description, [sqlite3.Row(cursor, row) for row in rows]

    def close(self) -> None:
        """End the process, even in the middle of a query."""
        self._is_closed = True
        if process := self._process:
            _end(process)

    def _exchange(self, request: object) -> Any:
        if self._is_closed:
            raise sqlite3.OperationalError("The server is stopping.")
        if self._process and self._process.poll() is not None:
            _end(self._process)
            self._process = None
        command = [sys.executable, "-I", "-S", sandbox_process.__file__, self._uri]
        process = self._process or subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._process = process
        assert process.stdin and process.stdout
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            overran = _end(process) == sandbox_process.OVERRAN
            cause = sandbox_process.INTERRUPTED if overran else "The process that ran the query has ended."
            raise sqlite3.OperationalError(cause) from None


def _end(process: "subprocess.Popen[bytes]") -> int:
    """Its exit status, once it is gone and its pipes are closed."""
    process.kill()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
    return process.wait()
