"""Reading CSV, TSV, XLSX and JSON Lines files as people save them."""

from shuhra.sheets.formulas import inert
from shuhra.sheets.opening import open_sheet
from shuhra.sheets.sheet import Row, Sheet, header_key
from shuhra.sheets.values import Year, cell_id, cell_text, cell_year, is_missing

__all__ = [
    "Row",
    "Sheet",
    "Year",
    "cell_id",
    "cell_text",
    "cell_year",
    "header_key",
    "inert",
    "is_missing",
    "open_sheet",
]
