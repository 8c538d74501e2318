"""The program that runs visitors' SQL. It is started by `sandbox.py`, and imports nothing of Shuhra's.

It reads `(sql, parameters, rows, seconds)` from stdin, and writes `(error, columns, rows)` to stdout.
"""

import os
import pickle
import signal
import sqlite3
import sys
import threading
import time
from contextlib import closing, suppress
from itertools import islice
from typing import Any

#: SQLite's own word for a query that ran out of time.
INTERRUPTED = "interrupted"
#: The exit status when a query had to be ended by force.
OVERRAN = 3

_MOST_MEMORY = 100_000_000
_LARGEST_RESULT = 8_000_000
_MOST_CELLS = 100_000
#: A query for all of its rows is an export. It may have this many bytes and cells, which hold any one table.
_LARGEST_EXPORT = (32_000_000, 1_500_000)
#: How far past its time limit a query may get before the process ends itself, in seconds.
_OVERRUN = 0.5


def main(uri: str) -> None:
    # The server decides when this process ends, by closing its input.
    for name in ("SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    db = sqlite3.connect(uri, uri=True)
    db.text_factory = lambda data: str(data, "utf-8", "replace")
    db.executescript(f"PRAGMA hard_heap_limit = {_MOST_MEMORY}; PRAGMA temp_store = MEMORY")
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LARGEST_RESULT)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_answer(db, *pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _answer(
    db: sqlite3.Connection, sql: str, parameters: Any, most_rows: int | None, seconds: float
) -> tuple[str | None, list[str], list[Any]]:
    largest, most_cells = _LARGEST_EXPORT if most_rows is None else (_LARGEST_RESULT, _MOST_CELLS)
    deadline = time.monotonic() + seconds
    db.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    # SQLite looks at the time only between steps, and one call of `instr` can take minutes.
    last_resort = threading.Timer(seconds + _OVERRUN, os._exit, [OVERRAN])
    last_resort.start()
    try:
        with closing(db.execute(sql, parameters)) as cursor:
            rows, size = [], 0
            for row in islice(cursor, most_rows):
                rows.append(row)
                size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
                if size > largest or len(rows) * len(row) > most_cells:
                    return (
                        f"The result is over the limit of {largest:,} bytes or {most_cells:,} cells.",
                        [],
                        [],
                    )
            return None, [column[0] for column in cursor.description or ()], rows
    except MemoryError:
        return f"The query needs more than the limit of {_MOST_MEMORY:,} bytes of memory.", [], []
    except sqlite3.DataError:
        return f"A value is over the limit of {_LARGEST_RESULT:,} bytes.", [], []
    except (sqlite3.Error, ValueError, OverflowError) as error:
        return str(error), [], []
    finally:
        last_resort.cancel()


if __name__ == "__main__":
    main(sys.argv[1])
