"""A worksheet of any format, and its rows as its reader sees them."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, EMPTY_ROWS, REPEATED_CELLS, WORKBOOK_ROWS
from shuhra.sheets.sheet import Row

#: The cells that are merged downwards: by the number of the first row, each column and its last row.
Merges = dict[int, list[tuple[int, int]]]


class Page(NamedTuple):
    """One worksheet. `rows` may leave out empty rows, and may add to `merges` as it goes."""

    title: str
    visible: bool
    rows: Callable[[], Iterable[Row]]
    merges: Merges


def page_rows(path: Path, page: Page) -> Iterator[Row]:
    """Every row down to the last value. A cell that is merged down several rows is in each of them."""
    merged: dict[int, tuple[int, object]] = {}
    previous = repeated = 0
    for number, cells in page.rows():
        _check(path, number, cells)
        while cells and cells[-1] is None:
            cells.pop()
        if not cells:
            continue
        merged = {column: merge for column, merge in merged.items() if merge[0] >= number}
        for column, (_, value) in merged.items():
            cells += [None] * (column + 1 - len(cells))
            cells[column] = value if cells[column] is None else cells[column]
        if (repeated := repeated + len(merged)) > REPEATED_CELLS:
            raise InputError(f"{path} has more than the limit of {REPEATED_CELLS:,} merged cells.")
        for column, last in page.merges.get(number, ()):
            if column < len(cells) and cells[column] is not None:
                merged[column] = last, cells[column]
        gap = range(previous + 1, number)
        yield from (Row(empty, []) for empty in (gap if len(gap) <= EMPTY_ROWS else gap[:1]))
        yield Row(number, cells)
        previous = number


def _check(path: Path, number: int, cells: list[object]) -> None:
    if number > WORKBOOK_ROWS:
        raise InputError(f"{path} has more than the limit of {WORKBOOK_ROWS:,} rows.")
    if any(isinstance(cell, str) and len(cell) > CELL_CHARACTERS for cell in cells):
        raise InputError(f"{path}, row {number}: a cell is over the limit of {CELL_CHARACTERS:,} characters.")
