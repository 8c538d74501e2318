"""Writing rows as CSV, TSV and JSON Lines."""

import csv
import datetime
import json
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

from shuhra.sheets.formulas import inert

Cells = Sequence[object]


def as_text(value: object) -> str:
    """A cell of any format as text. A tuple is a list of ids."""
    if value is None:
        return ""
    if isinstance(value, tuple):
        return "|".join(value)
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)


def write_delimited(file: TextIO, rows: Iterable[Cells], delimiter: str = ",") -> None:
    """Write CSV or TSV that is safe to open in a spreadsheet. `file` must not translate line ends."""
    csv.writer(file, delimiter=delimiter).writerows([inert(as_text(cell)) for cell in row] for row in rows)


def write_json_lines(file: TextIO, headers: Sequence[str], rows: Iterable[Cells]) -> None:
    """Write one object a row. A repeated header gets its column's number, so that no cell is lost."""
    keys: dict[str, None] = {}
    given = set(headers)
    for number, header in enumerate(headers, 1):
        key = header
        while not key or key in keys or (key != header and key in given):
            key = f"{key or 'column'}_{number}"
        keys[key] = None
    for row in rows:
        line = json.dumps(dict(zip(keys, row, strict=True)), ensure_ascii=False, default=as_text)
        # Some readers end a line at these.
        file.write(re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line) + "\n")
