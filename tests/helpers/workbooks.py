"""One table in each format of workbook. A cell may be `Shown`. A merge is (top, bottom, left, right)."""

import datetime
import zipfile
from typing import NamedTuple
from xml.sax.saxutils import escape

import openpyxl
import xlwt

from tests.helpers.catalog_samples import written


class Shown(NamedTuple):
    """A number, its format, and the text that these make."""

    value: float
    format: str
    text: str


def _cells(rows):
    return [(r, c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell is not None]


def xlsx(path, rows, merges=()):
    book = openpyxl.Workbook()
    for row, column, cell in _cells(rows):
        made = book.active.cell(row + 1, column + 1, cell.value if isinstance(cell, Shown) else cell)
        if isinstance(cell, Shown):
            made.number_format = cell.format
    for top, bottom, left, right in merges:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)
    return path


def xls(path, rows, merges=()):
    book = xlwt.Workbook()
    page = book.add_sheet("Books", cell_overwrite_ok=True)
    for merge in merges:
        page.merge(*merge)
    for row, column, cell in _cells(rows):
        plain = "yyyy-mm-dd" if isinstance(cell, datetime.date) else "General"
        value, format = cell[:2] if isinstance(cell, Shown) else (cell, plain)
        page.write(row, column, value, xlwt.easyxf(num_format_str=format))
    book.save(str(path))
    return path


def ods(path, rows, merges=()):
    heights = {(top, left): bottom - top + 1 for top, bottom, left, _ in merges}
    return ods_of(
        path,
        "".join(
            "<table:table-row>"
            + "".join(_ods_cell(cell, heights.get((r, c), 1)) for c, cell in enumerate(row))
            + '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
            for r, row in enumerate(rows)
        )
        + '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>',
    )


def _ods_cell(cell, height):
    if cell is None:
        return "<table:table-cell/>"
    value, text = (cell.value, cell.text) if isinstance(cell, Shown) else (cell, str(cell))
    if isinstance(value, bool):
        typed = f'"boolean" office:boolean-value="{text.lower()}"'
    elif isinstance(value, datetime.date):
        typed = f'"date" office:date-value="{value.isoformat()}"'
    else:
        typed = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return (
        f'<table:table-cell table:number-rows-spanned="{height}" office:value-type={typed}>'
        f"<text:p>{escape(text)}</text:p></table:table-cell>"
    )


def ods_of(path, rows):
    """From the XML of a table's rows."""
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(written(path, b""), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f"<table:table table:name='Books'>{rows}</table:table>"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


WRITERS = (xlsx, xls, ods)
