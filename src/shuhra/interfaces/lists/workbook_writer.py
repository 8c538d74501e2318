"""Writing rows as an Excel workbook."""

import datetime
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from shuhra.errors import InputError
from shuhra.files import NOT_XML
from shuhra.sheets.limits import COLUMNS, WORKBOOK_ROWS
from shuhra.sheets.text_writers import Cells, as_text
from shuhra.sheets.values import EXACT_NUMBERS
from shuhra.sheets.workbook.saving import new_workbook

_CELL_CHARACTERS = 32_767
_WIDE = re.compile(r"shuhra_(?:id|name|author|message|runner_up(?!_score))")
_ADVICE = "Write CSV, TSV or JSON Lines instead."


def check_fits(rows: int, columns: int) -> None:
    """Refuse a table that a workbook can't hold."""
    if rows > WORKBOOK_ROWS or columns > COLUMNS:
        raise InputError(
            f"The output has {rows:,} rows and {columns:,} columns, and a workbook holds {WORKBOOK_ROWS:,} "
            f"and {COLUMNS:,}. {_ADVICE}"
        )


def write_workbook(
    path: Path, preamble: Sequence[Cells], headers: Sequence[str], rows: Iterable[Cells]
) -> None:
    """Write one sheet, with its header frozen and filtered. No cell is a formula."""
    with new_workbook(path) as book:
        page = book.create_sheet("Matches")
        top = len(preamble) + 1
        page.freeze_panes = f"A{top + 1}"
        for number, header in enumerate(headers, 1):
            page.column_dimensions[get_column_letter(number)].width = 32 if _WIDE.match(header) else 22
        for number, row in enumerate(chain(preamble, [headers], rows), 1):
            cells = [safe_cell(page, value, number) for value in row]
            for cell in filter(None, cells) if number == top else ():
                cell.font = Font(name="Calibri", size=11, bold=True)
            page.append(cells)
        page.auto_filter.ref = f"A{top}:{get_column_letter(len(headers))}{number}"


def safe_cell(page: Any, value: object, row: int) -> Any:
    """A cell that is never a formula, or None for an empty one. `row` is for the message."""
    if value is None or value == "":
        return None
    is_date = isinstance(value, datetime.date | datetime.time | datetime.timedelta)
    if is_date or (isinstance(value, int | float) and abs(value) < EXACT_NUMBERS):
        return WriteOnlyCell(page, value)  # type: ignore[arg-type]
    text = NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", as_text(value))
    if len(text) > _CELL_CHARACTERS:
        raise InputError(
            f"Row {row} has a cell of {len(text):,} characters, and a workbook's cell holds "
            f"{_CELL_CHARACTERS:,}. {_ADVICE}"
        )
    cell = WriteOnlyCell(page, text)
    cell.data_type = "s"  # or "=1+1" would be a formula, and "#N/A" an error
    return cell
