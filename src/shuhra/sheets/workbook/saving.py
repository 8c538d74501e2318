"""Saving a workbook, so that a full disk is one plain `OSError`."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.writer.excel import ExcelWriter


@contextmanager
def new_workbook(path: Path) -> Iterator[Workbook]:
    """A workbook to add pages to, and rows to those. It is saved at `path` when the block ends."""
    book: Any = Workbook(write_only=True)
    try:
        yield book
        # `Workbook.save` leaves its archive open on a full disk, to fail again when it is collected.
        with path.open("wb") as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            ExcelWriter(book, archive).write_data()
    except BaseException as error:
        for page in book.worksheets:
            with suppress(Exception):
                page.close()
        if type(error).__name__ == "SerialisationError":  # where openpyxl finds lxml, this is a full disk
            raise OSError(str(error)) from None
        raise
