"""Excel workbooks from before 2007."""

import io
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import xlrd

from shuhra.errors import InputError
from shuhra.sheets.limits import XLS_BYTES, check_size
from shuhra.sheets.sheet import Row
from shuhra.sheets.workbook.numbers import as_shown
from shuhra.sheets.workbook.pages import Merges, Page


def xls_pages(path: Path) -> list[Page]:
    """The worksheets, which are read whole into memory."""
    check_size(path, XLS_BYTES, "an XLS workbook")
    try:
        book = xlrd.open_workbook(
            file_contents=path.read_bytes(), logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError:
        raise InputError(
            f"{path} is damaged, has a password, or is an Office file that is no workbook. "
            "Save it as plain XLSX or CSV."
        ) from None
    pages = []
    for sheet in book.sheets():
        merges: Merges = defaultdict(list)
        for top, bottom, left, _ in sheet.merged_cells:
            merges[top + 1].append((left, bottom))
        pages.append(Page(sheet.name, not sheet.visibility, partial(_rows, book, sheet), merges))
    return pages


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    for at in range(sheet.nrows):
        yield Row(at + 1, [_value(book, cell) for cell in sheet.row(at)])


def _value(book: Any, cell: Any) -> object:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            return as_shown(
                cell.value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""
            )
        case xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
    return cell.value or None
