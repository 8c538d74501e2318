"""Excel workbooks."""

import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, WORKBOOK_ROWS, check_archive
from shuhra.sheets.sheet import HEADER_ROWS, Row, Sheet, header_position, take_header

_UNCOMPUTED = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")


@contextmanager
def open_workbook(path: Path, expected: Sequence[str]) -> Iterator[Sheet]:
    """The visible worksheet with the most expected headers, else the first that isn't empty.

    A formula's cell has the value that was saved with it, or else the formula's text.
    """
    import openpyxl

    with path.open("rb") as file:
        with _reading(path):
            with zipfile.ZipFile(file) as archive:
                check_archive(path, archive)
                if not any(name.startswith("xl/") for name in archive.namelist()):
                    raise InputError(f"{path} is a zip archive but no XLSX workbook. Save it as XLSX or CSV.")
                uncomputed = _has_uncomputed_formulas(archive)
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            formulas = openpyxl.load_workbook(file, read_only=True, keep_links=False) if uncomputed else None
        ranked = []
        for at, page in enumerate(book.worksheets):
            first = list(islice(_rows(path, page), HEADER_ROWS))
            if not all(row.is_empty for row in first):
                ranked.append((page.sheet_state == "visible", header_position(first, expected)[1], -at))
        if not ranked:
            raise InputError(f"{path} is empty.")
        page = book.worksheets[-max(ranked)[2]]
        preamble, headers, rows = take_header(
            path, _rows(path, page, formulas and formulas[page.title]), expected
        )
        sheet = Sheet(path, "xlsx", headers, rows, preamble)
        sheet.progress = lambda: min(1.0, file.tell() / max(1, path.stat().st_size))
        if others := [book.worksheets[-rank[2]].title for rank in ranked if rank != max(ranked)]:
            sheet.notices.append(
                f'{path.name}: only the sheet "{page.title}" is read, not {", ".join(others)}.'
            )
        yield sheet


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """openpyxl reports a damaged file with whichever exception it runs into, and warns of styles."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(f"{path} is a damaged workbook ({str(error)[:120]}). Save it again.") from None


def _has_uncomputed_formulas(archive: zipfile.ZipFile) -> bool:
    """Programs other than spreadsheets save formulas with no values. Reading those takes a second pass."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            with archive.open(name) as page:
                tail = b""
                while chunk := page.read(1 << 20):
                    if _UNCOMPUTED.search(tail + chunk):
                        return True
                    tail = chunk[-20:]
    return False


def _values(page: Any) -> Iterator[Sequence[Any]]:
    # Some programs declare a size smaller than the sheet's, which would hide rows.
    page.reset_dimensions()
    yield from page.iter_rows(values_only=True)


def _rows(path: Path, page: Any, formulas: Any = None) -> Iterator[Row]:
    rows = _values(page)
    if formulas is not None:
        rows = (
            [
                getattr(formula, "text", formula) if value is None else value
                for value, formula in zip(*pair, strict=True)
            ]
            for pair in zip(rows, _values(formulas), strict=True)
        )
    numbered = enumerate(rows, 1)
    empty: list[int] = []
    while True:
        with _reading(path):
            batch = list(islice(numbered, HEADER_ROWS))
        if not batch:
            return
        for number, values in batch:
            if number > WORKBOOK_ROWS:
                raise InputError(f"{path} has more than the limit of {WORKBOOK_ROWS:,} rows.")
            cells = list(values)
            while cells and cells[-1] is None:
                cells.pop()
            if any(isinstance(cell, str) and len(cell) > CELL_CHARACTERS for cell in cells):
                raise InputError(
                    f"{path}, row {number}: a cell is over the limit of {CELL_CHARACTERS:,} characters."
                )
            # Formatted rows below the last value are no part of the table.
            if cells:
                yield from (Row(skipped, []) for skipped in empty)
                empty.clear()
                yield Row(number, cells)
            else:
                empty.append(number)
