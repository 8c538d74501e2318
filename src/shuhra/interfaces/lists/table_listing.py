"""A spreadsheet or a bare list as a list."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from shuhra.errors import InputError
from shuhra.interfaces.lists.columns import Choices, Columns, choose_columns, describe_columns
from shuhra.interfaces.lists.listing import Item, Listing
from shuhra.interfaces.lists.questions import row_facts
from shuhra.sheets import Row, Sheet, cell_text, open_sheet
from shuhra.sheets.dittos import Dittos

#: A longer run of empty columns is written as one.
_EMPTY_COLUMNS = 20
#: An output of more cells than this is refused if under a hundredth of them have a value.
_SPARSE_CELLS = 20_000_000


@dataclass(frozen=True, kw_only=True)
class TableListing(Listing):
    """Each row is written again as it is, but for long runs of empty columns."""

    choices: Choices
    columns: Columns
    #: The positions of the columns that are written.
    kept: list[int]

    def _items(self) -> Generator[Item, None, None]:
        dittos, kept = Dittos(), set(self.kept)
        needed = max(self.columns.positions, default=-1) + 1
        with _open(self.path, self.choices) as sheet:
            for row in _rows(sheet, self.columns):
                filled = _filled(row.cells)
                if not kept.issuperset(filled):
                    raise self._changed()
                padded = row.cells + [None] * (needed - len(row.cells))
                asked = row_facts(dittos.filled(padded), self.columns) if filled else None
                cells = [row.cells[at] if at < len(row.cells) else None for at in self.kept]
                yield Item(f"row {row.number}", cells, asked)


def survey_table(path: Path, choices: Choices) -> Listing:
    """Choose the columns, count the rows, and find the columns that have anything in them."""
    with _open(path, choices) as sheet:
        columns = choose_columns(sheet, choices)
        extent = _Extent(set(_filled(list(sheet.headers))))
        for row in _rows(sheet, columns):
            extent.add(row, len(sheet.headers))
    width = max(extent.used, default=-1) + 1
    if columns.has_header:
        width = max(width, len(sheet.headers))
    elif beyond := [at for at in columns.positions if at and at >= width]:
        raise InputError(f"{path} has no column {beyond[0] + 1}; its last is column {width}.")
    kept = _without_gaps(extent.used, width)
    if extent.rows * len(kept) > max(_SPARSE_CELLS, 100 * extent.values):
        raise InputError(
            f"{path} has only {extent.values:,} values in {extent.rows:,} rows and {len(kept):,} columns. "
            "Copy the table to a new sheet, without the cells that are scattered around it."
        )
    notices = [*sheet.notices, describe_columns(sheet, columns)]
    if len(kept) < width:
        notices.append(f"{width - len(kept):,} empty columns are left out of the output.")
    if extent.after_gap.count and sheet.format == "workbook":
        notices.append(f"The long run of empty rows before {extent.after_gap} is written as one.")
    if columns.has_header:
        notices += _header_notices(sheet, extent.overfull)
        headers = [sheet.headers[at] if at < len(sheet.headers) else "" for at in kept]
        preamble = [row.cells for row in sheet.preamble]
    else:
        headers, preamble = ["name"] if width == 1 else [f"column_{at + 1}" for at in kept], []
    return TableListing(
        path=path,
        headers=headers,
        preamble=preamble,
        length=extent.rows,
        notices=notices,
        choices=choices,
        columns=columns,
        kept=kept,
    )


@dataclass
class _Rows:
    """Some rows, for a notice: "row 4 and 2 more"."""

    first: int = 0
    count: int = 0

    def add(self, row: Row) -> None:
        self.first, self.count = self.first or row.number, self.count + 1

    def __str__(self) -> str:
        return f"row {self.first}" + (f" and {self.count - 1:,} more" if self.count > 1 else "")


class _Extent:
    """What the rows so far have in them."""

    def __init__(self, used: set[int]) -> None:
        #: The positions of the columns that have a value.
        self.used = used
        self.rows = self.values = self._last_number = 0
        #: The rows with values beyond the last header, and those that follow rows that were passed over.
        self.overfull, self.after_gap = _Rows(), _Rows()

    def add(self, row: Row, headers: int) -> None:
        filled = _filled(row.cells)
        self.used.update(filled)
        if filled and filled[-1] >= headers:
            self.overfull.add(row)
        if self._last_number and row.number > self._last_number + 1:
            self.after_gap.add(row)
        self.rows, self.values, self._last_number = self.rows + 1, self.values + len(filled), row.number


def _open(path: Path, choices: Choices) -> AbstractContextManager[Sheet]:
    return open_sheet(path, choices.expected(), may_be_bare=choices == Choices(type=choices.type))


def _header_notices(sheet: Sheet, overfull: _Rows) -> Iterator[str]:
    if above := [row.number for row in sheet.preamble if not row.is_empty]:
        yield (
            f"Row {sheet.header_rows[0].number} is taken for the header, so the text above it, from row "
            f"{above[0]}, is not matched. If there is no header, add --no-header."
        )
    if overfull.count and sheet.format == "csv":
        yield (
            f"{str(overfull).capitalize()} {'have' if overfull.count > 1 else 'has'} more cells than the "
            "header. They are kept, but may be in the wrong columns: put quotation marks "
            f'around a cell that has "{sheet.delimiter}" in it.'
        )


def _rows(sheet: Sheet, columns: Columns) -> Iterator[Row]:
    if not columns.has_header:
        yield from sheet.preamble
        yield from sheet.header_rows
    yield from sheet


def _filled(cells: list[object]) -> list[int]:
    return [at for at, cell in enumerate(cells) if cell not in (None, "") and cell_text(cell)]


def _without_gaps(used: set[int], width: int) -> list[int]:
    """The positions below `width`, with each long run of unused ones cut to its first."""
    kept: list[int] = []
    for before, after in pairwise([-1, *sorted(used), width]):
        gap = range(before + 1, after)
        kept += [*(gap if len(gap) <= _EMPTY_COLUMNS else gap[:1]), after]
    return kept[:-1]
