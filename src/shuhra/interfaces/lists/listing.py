"""A list that has been read through once, so that its faults are found before any work is done."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from pathlib import Path

from shuhra.errors import InputError
from shuhra.interfaces.lists.columns import Choices, Columns, choose_columns, describe_columns
from shuhra.sheets import Row, Sheet, cell_text, open_sheet


@dataclass(frozen=True)
class Listing:
    """A list's shape. Its rows stay in the file."""

    path: Path
    choices: Choices
    columns: Columns
    #: As many as the widest row has cells.
    headers: list[str]
    preamble: list[list[object]]
    length: int
    notices: list[str]

    def rows(self) -> Generator[Row, None, None]:
        """Every row below the header, each as wide as `headers`."""
        width, count = len(self.headers), 0
        with open_sheet(self.path, self.choices.expected()) as sheet:
            for row in _rows(sheet, self.columns):
                count += 1
                if _width(row) > width:
                    count = -1
                    break
                yield Row(row.number, row.cells[:width] + [None] * (width - len(row.cells)))
        if count != self.length:
            raise InputError(f"{self.path} changed while it was being read.")


def survey(path: Path, choices: Choices) -> Listing:
    """Choose the columns, count the rows and find the widest."""
    with open_sheet(path, choices.expected()) as sheet:
        columns = choose_columns(sheet, choices)
        length = width = overfull = first_overfull = 0
        for row in _rows(sheet, columns):
            length += 1
            width = max(width, _width(row))
            if _width(row) > len(sheet.headers):
                overfull, first_overfull = overfull + 1, first_overfull or row.number
    notices = [*sheet.notices, describe_columns(sheet, columns)]
    if not columns.has_header:
        if beyond := [at for at in (columns.name, columns.author, columns.date) if at and at >= width]:
            raise InputError(f"{path} has no column {beyond[0] + 1}; its last is column {width}.")
        headers = ["name"] if width == 1 else [f"column_{at + 1}" for at in range(width)]
        return Listing(path, choices, columns, headers, [], length, notices)
    if above := [row.number for row in sheet.preamble if not row.is_empty]:
        notices.append(
            f"Row {sheet.preamble[-1].number + 1} is taken for the header, so the text above it, from row "
            f"{above[0]}, is not matched. If there is no header, add --no-header."
        )
    if overfull and sheet.format == "csv":
        notices.append(
            f"Row {first_overfull}{f' and {overfull - 1:,} more have' if overfull > 1 else ' has'} more "
            "cells than the header. They are kept, but may be in the wrong columns: put quotation marks "
            f'around a cell that has "{sheet.delimiter}" in it.'
        )
    headers = sheet.headers + [""] * (width - len(sheet.headers))
    return Listing(path, choices, columns, headers, [row.cells for row in sheet.preamble], length, notices)


def _rows(sheet: Sheet, columns: Columns) -> Iterator[Row]:
    if not columns.has_header:
        yield from sheet.preamble
        yield Row(len(sheet.preamble) + 1, list(sheet.headers))
    yield from sheet


def _width(row: Row) -> int:
    width = len(row.cells)
    while width and not cell_text(row.cells[width - 1]):
        width -= 1
    return width
