"""OpenDocument spreadsheets, as LibreOffice saves them.

They are streamed here, because the libraries for them either hold every cell of the rectangle that a far
cell makes, or lose merged cells and leading zeros.
"""

import datetime
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, COLUMNS, REPEATED_CELLS
from shuhra.sheets.sheet import Row
from shuhra.sheets.workbook.numbers import as_shown, with_places
from shuhra.sheets.workbook.pages import Merges, Page

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "style")
)
_SPACING = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def ods_pages(path: Path, archive: zipfile.ZipFile) -> list[Page]:
    """The worksheets."""
    pages: list[Page] = []
    hidden = set()
    for element in _elements(archive):
        if element.tag == f"{_STYLE}style":
            if any(part.get(f"{_TABLE}display") == "false" for part in element):
                hidden.add(element.get(f"{_STYLE}name"))
        elif element.tag == f"{_TABLE}table":
            merges: Merges = {}
            rows = partial(_rows, path, archive, len(pages), merges)
            visible = element.get(f"{_TABLE}style-name") not in hidden
            pages.append(Page(element.get(f"{_TABLE}name", ""), visible, rows, merges))
    return pages


def _elements(archive: zipfile.ZipFile) -> Iterator[Element]:
    """Each element as it ends. A row is emptied once it has been seen."""
    with archive.open("content.xml") as content:
        for _, element in iterparse(content):
            yield element
            if element.tag == f"{_TABLE}table-row":
                element.clear()


def _rows(path: Path, archive: zipfile.ZipFile, page: int, merges: Merges) -> Iterator[Row]:
    number, repeated = 1, 0
    for element in _elements(archive):
        if element.tag == f"{_TABLE}table" and (page := page - 1) < 0:
            return
        if page or element.tag != f"{_TABLE}table-row":
            continue
        cells = _cells(path, element, number, merges)
        times = int(element.get(f"{_TABLE}number-rows-repeated", 1))
        if (repeated := repeated + max(0, len(cells) * times - len(element))) > REPEATED_CELLS:
            raise InputError(f"{path} has more than the limit of {REPEATED_CELLS:,} repeated cells.")
        yield from (Row(number + at, list(cells)) for at in range(times if cells else 0))
        number += times


def _cells(path: Path, row: Element, number: int, merges: Merges) -> list[object]:
    cells: list[object] = []
    column = 0
    merges.pop(number, None)  # from an earlier reading
    for cell in row:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if cell.tag == f"{_TABLE}table-cell" and (value := _value(cell)) is not None:
            if column + times > COLUMNS:
                raise InputError(f"{path}, row {number}: it has more than the limit of {COLUMNS:,} columns.")
            cells += [None] * (column - len(cells)) + [value] * times
            if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                merges.setdefault(number, []).append((column, number + height - 1))
        column += times
    return cells


def _value(cell: Element) -> object:
    text = "\n".join(_text(paragraph) for paragraph in cell.iterfind(f"{_TEXT}p"))
    kind = cell.get(f"{_OFFICE}value-type")
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value") == "true"
    if kind == "date":
        return datetime.datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"])
    # A whole number that is shown with leading zeros is a code, and stays as it is shown.
    if kind not in ("float", "percentage", "currency") or re.fullmatch(r"[^\d.,]*0\d[\d/ -]*", text):
        return text or None
    number = as_shown(float(cell.attrib[f"{_OFFICE}value"]), "")
    places = re.fullmatch(r"\d+[.,](\d+)", text)
    return with_places(number, len(places[1])) if places and isinstance(number, float) else number


def _text(element: Element) -> str:
    if element.tag in _SPACING:
        return _SPACING[element.tag] * min(int(element.get(f"{_TEXT}c", 1)), COLUMNS)
    text = element.text or ""
    for child in element:
        if len(text) <= CELL_CHARACTERS:  # enough to be refused
            text += _text(child) + (child.tail or "")
    return text
