"""Workbooks: XLSX, XLS and ODS."""

import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from shuhra.errors import InputError
from shuhra.files import OLD_OFFICE_MARK
from shuhra.sheets.header_row import HEADER_ROWS, headed_sheet, header_position
from shuhra.sheets.limits import check_archive
from shuhra.sheets.sheet import Row, Sheet
from shuhra.sheets.values import cell_text
from shuhra.sheets.workbook.pages import Page, page_rows


@contextmanager
def open_workbook(path: Path, expected: Sequence[str]) -> Iterator[Sheet]:
    """The visible worksheet with the most expected headers, else the first that isn't empty."""
    with path.open("rb") as file:
        with _reading(path):
            pages = _pages(path, file)
        ranked = []
        for at, page in enumerate(pages):
            first = list(islice(_rows(path, page), HEADER_ROWS))
            if not all(row.is_empty for row in first):
                ranked.append((page.visible, header_position(first, expected)[1], -at))
        if not ranked:
            raise InputError(f"{path} is empty.")
        page = pages[-max(ranked)[2]]
        sheet = headed_sheet(path, "workbook", _rows(path, page), expected)
        if others := [cell_text(pages[-rank[2]].title) for rank in ranked if rank != max(ranked)]:
            sheet.notices.append(
                f'{path.name}: only the sheet "{cell_text(page.title)}" is read, not {", ".join(others)}.'
            )
        yield sheet


def _pages(path: Path, file: BinaryIO) -> list[Page]:
    """Each format's library is imported only when it is needed."""
    if file.read(len(OLD_OFFICE_MARK)) == OLD_OFFICE_MARK:
        from shuhra.sheets.workbook.xls import xls_pages

        return xls_pages(path)
    archive = zipfile.ZipFile(file)
    check_archive(path, archive)
    names = archive.namelist()
    if "xl/workbook.bin" in names:
        raise InputError(f"{path} is a binary Excel workbook (XLSB). Save it as XLSX or CSV.")
    if any(name.startswith("xl/") for name in names):
        from shuhra.sheets.workbook.xlsx import xlsx_pages

        return xlsx_pages(file, archive)
    if "mimetype" in names and b"opendocument.spreadsheet" in archive.read("mimetype"):
        from shuhra.sheets.workbook.ods import ods_pages

        return ods_pages(path, archive)
    if "word/document.xml" in names or "content.xml" in names:
        raise InputError(
            f"{path} is a word processor's document. Save it as plain text, or its table as CSV."
        )
    raise InputError(f"{path} is a zip archive but no workbook. Save it as XLSX or CSV.")


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """The libraries report a damaged file with whichever exception they run into, and warn of styles."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(f"{path} is a damaged workbook ({cell_text(error)[:120]}). Save it again.") from None


def _rows(path: Path, page: Page) -> Iterator[Row]:
    rows = page_rows(path, page)
    while True:
        with _reading(path):
            batch = list(islice(rows, HEADER_ROWS))
        if not batch:
            return
        yield from batch
