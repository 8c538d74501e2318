"""Excel workbooks since 2007."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import Any, BinaryIO

import openpyxl
from openpyxl.utils import column_index_from_string

from shuhra.files import MB
from shuhra.sheets.sheet import Row
from shuhra.sheets.workbook.numbers import as_shown
from shuhra.sheets.workbook.pages import Merges, Page

_UNCOMPUTED = re.compile(rb"</f>(?:<v ?/>|<v></v>|</c>)")
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})["']""")
#: Longer than anything that the two patterns match.
_OVERLAP = 60


def xlsx_pages(file: BinaryIO, archive: zipfile.ZipFile) -> list[Page]:
    """The worksheets. A formula's cell has the value that was saved with it, or else the formula's text."""
    load = partial(openpyxl.load_workbook, file, read_only=True, keep_links=False)
    with_formulas = cache(load)
    pages = []
    sheet: Any
    for sheet in load(data_only=True).worksheets:
        merges, uncomputed = _scan(archive, sheet._worksheet_path)
        rows = partial(_rows, sheet, with_formulas()[sheet.title] if uncomputed else None)
        pages.append(Page(sheet.title, sheet.sheet_state == "visible", rows, merges))
    return pages


def _scan(archive: zipfile.ZipFile, name: str) -> tuple[Merges, bool]:
    """What openpyxl can't tell while streaming: the merged cells, and whether a formula lacks its value."""
    merges: Merges = defaultdict(list)
    uncomputed, chunk = False, b""
    with archive.open(name) as page:
        while more := page.read(MB):
            chunk = chunk[-_OVERLAP:] + more
            uncomputed = uncomputed or bool(_UNCOMPUTED.search(chunk))
            for column, first, last in _MERGE.findall(chunk):
                if first != last:
                    merges[int(first)].append((column_index_from_string(column.decode()) - 1, int(last)))
    return merges, uncomputed


def _rows(sheet: Any, formulas: Any) -> Iterator[Row]:
    # Some programs declare a size smaller than the sheet's, which would hide rows.
    for page in filter(None, (sheet, formulas)):
        page.reset_dimensions()
    texts = formulas and formulas.iter_rows(values_only=True)
    for number, cells in enumerate(sheet.iter_rows(), 1):
        written = next(texts) if texts else ()
        if cells:
            values = [_value(cell) for cell in cells]
            for at, formula in enumerate(written):
                values[at] = getattr(formula, "text", formula) if values[at] is None else values[at]
            yield Row(number, values)


def _value(cell: Any) -> object:
    value = cell.value
    return as_shown(value, cell.number_format) if isinstance(value, int | float) else value
