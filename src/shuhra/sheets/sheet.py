"""A table of any format: its headers, and its rows one at a time."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple

from shuhra.errors import InputError
from shuhra.sheets.values import cell_text
from shuhra.text import fold

#: How far down a file the header may stand.
HEADER_ROWS = 50


class Row(NamedTuple):
    """One row. `number` counts from the top of the file, as a spreadsheet does."""

    number: int
    #: Strings from CSV and TSV, and typed values from XLSX and JSON Lines.
    cells: list[object]

    @property
    def is_empty(self) -> bool:
        """Whether no cell has anything to see."""
        return not any(map(cell_text, self.cells))


def header_key(header: object) -> str:
    """A key that is equal for "Author ID", "author_id" and "AuthorId"."""
    return re.sub(r"\s", "", fold(cell_text(header)))


@dataclass
class Sheet:
    """An open table. Iterate over it once: every row below the header comes, the empty ones too.

    A row has at least as many cells as there are headers, and more if the file's row has more.
    """

    path: Path
    format: Literal["csv", "tsv", "xlsx", "jsonl"]
    #: As the file spells them.
    headers: list[str]
    rows: Iterator[Row] = field(repr=False)
    #: The rows above the header, such as a title.
    preamble: list[Row] = field(default_factory=list)
    delimiter: str = ","
    #: What the user should know of how the file was read.
    notices: list[str] = field(default_factory=list)
    #: The share of the file read so far, from 0 to 1.
    progress: Callable[[], float] = field(default=lambda: 0.0, repr=False)

    def __iter__(self) -> Iterator[Row]:
        width = len(self.headers)
        blank = "" if self.format in ("csv", "tsv") else None
        for row in self.rows:
            if len(row.cells) < width:
                row.cells.extend([blank] * (width - len(row.cells)))
            yield row

    def find(self, *names: str) -> int | None:
        """The position of the column with the first of these headers that the file has."""
        for name in names:
            found = [at for at, header in enumerate(self.headers) if header_key(header) == header_key(name)]
            if len(found) > 1:
                found = [at for at in found if self.headers[at] == name] or found
            if len(found) > 1:
                raise InputError(
                    f'{self.path}: columns {found[0] + 1} and {found[1] + 1} are both headed "{name}". '
                    "Rename one of them."
                )
            if found:
                return found[0]
        return None

    def require(self, *names: str, advice: str = "") -> int:
        """Like `find`, but a missing column is an error that lists the file's headers."""
        found = self.find(*names)
        if found is None:
            headers = ", ".join(f'"{cell_text(header)[:40]}"' for header in self.headers[:30])
            raise InputError(
                f'{self.path} has no column "{names[0]}". Its headers are {headers}. {advice}'.strip()
            )
        return found


def header_position(rows: Sequence[Row], expected: Sequence[str]) -> tuple[int, int]:
    """Which of a file's first rows is the header, and how many expected headers it has.

    It is the first row with the most of them, or else the first that is about as full as those below.
    """
    wanted = {header_key(name) for name in expected}
    filled = [sum(bool(cell_text(cell)) for cell in row.cells) for row in rows]
    widths = sorted(filter(None, filled))
    usual = widths[len(widths) // 2] if widths else 0
    full = next((at for at, n in enumerate(filled) if n and n >= min(usual, max(2, usual // 2 + 1))), 0)
    hits = [len(wanted.intersection(header_key(str(cell)[:200]) for cell in row.cells)) for row in rows]
    # One word such as "book" may be a title above the header, or a value far below it.
    ranked = [(n, filled[at] > 1, -at) for at, n in enumerate(hits) if n > 1 or (n and at <= full + 3)]
    return (-max(ranked)[2], max(ranked)[0]) if ranked else (full, 0)


def take_header(
    path: Path, rows: Iterator[Row], expected: Sequence[str]
) -> tuple[list[Row], list[str], Iterator[Row]]:
    """The rows above the header, the header, and the rows below it."""
    first = list(islice(rows, HEADER_ROWS))
    if all(row.is_empty for row in first):
        raise InputError(
            f"{path} is empty" + (f" in its first {HEADER_ROWS} rows." if first[HEADER_ROWS - 1 :] else ".")
        )
    at, _ = header_position(first, expected)
    headers = ["" if cell is None else str(cell) for cell in first[at].cells]
    return first[:at], headers, chain(first[at + 1 :], rows)
