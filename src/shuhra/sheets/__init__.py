"""Reading CSV, TSV, workbooks and JSON Lines as people save them."""

from shuhra.sheets.formulas import inert
from shuhra.sheets.headers import header_key
from shuhra.sheets.opening import open_sheet
from shuhra.sheets.sheet import Row, Sheet
from shuhra.sheets.values import cell_id, cell_lifespan, cell_text, cell_value, is_missing

__all__ = [
    "Row",
    "Sheet",
    "cell_id",
    "cell_lifespan",
    "cell_text",
    "cell_value",
    "header_key",
    "inert",
    "is_missing",
    "open_sheet",
]
