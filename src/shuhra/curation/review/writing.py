"""Writing the sheet: a workbook with its instructions, or plain CSV."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from shuhra.curation.review.facts import Key, Subject, digest
from shuhra.curation.review.values import CLOSED_LISTS, Values
from shuhra.curation.review.wording import wording
from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.sheets import cell_text
from shuhra.sheets.text_writers import write_delimited
from shuhra.tables.terms import terms
from shuhra.text import is_arabic

#: The columns in order, and their widths in characters.
COLUMNS = {
    "record": 26, "fact": 36, "value": 52, "verdict": 11, "correction": 28,
    "source": 28, "reviewer": 16, "comment": 22, "key": 16,
}  # fmt: skip
_GUIDE_WIDTH = 110
#: In points.
_LINE_HEIGHT, _PADDING = 18, 4
_TO_FILL = ("verdict", "correction", "source", "reviewer", "comment")

Row = dict[str, str]


def check_output(path: Path) -> None:
    """Refuse a name that says no format, and a file that may hold someone's answers."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"Can't tell which format {path} is to be. End it in .xlsx or .csv.")
    if path.exists():
        raise InputError(f"{path} exists, and may hold a reviewer's answers. Choose another name.")


def write_sheet(path: Path, values: Values, subjects: Sequence[Subject], language: str) -> int:
    """Write the facts of `subjects`, and return the number of rows."""
    records = [list(_rows(values, subject, language)) for subject in subjects]
    headers: Row = wording(language)["columns"]
    with replacing(path) as draft:
        if path.suffix.lower() == ".xlsx":
            _workbook(records, language).save(draft)
        else:
            # Without a byte-order mark, Excel opens a CSV file's Arabic as Western letters.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                rows = (row for record in [[headers], *records] for row in record)
                write_delimited(file, ([row.get(column) for column in COLUMNS] for row in rows))
    return sum(map(len, records))


def _rows(values: Values, subject: Subject, language: str) -> Iterator[Row]:
    for fact in subject.facts.values():
        shown = values.show(subject, fact, language)
        yield {
            "record": getattr(subject.source.record.name, language),
            "fact": values.label(subject, fact, language),
            "value": shown,
            "key": str(Key(subject.id, fact.place, subject.version, digest(cell_text(shown)))),
        }


def _workbook(records: list[list[Row]], language: str) -> Workbook:
    words, book = wording(language), Workbook()
    _add_styles(book, language == "ar")
    guide: Any = book.active
    guide.title = words["titles"]["guide"]
    _write_guide(guide, language)

    page = book.create_sheet(words["titles"]["sheet"])
    page.sheet_view.rightToLeft = guide.sheet_view.rightToLeft = language == "ar"
    for at, (column, width) in enumerate(COLUMNS.items(), 1):
        page.column_dimensions[get_column_letter(at)].width = width
        _put(page, 1, at, words["columns"][column], "heading")
    number = 1
    for rows in records:
        for row in rows:
            number += 1
            _fit_height(page, number, max(len(row[c]) / COLUMNS[c] for c in ("record", "fact", "value")))
            for at, column in enumerate(COLUMNS, 1):
                style = "answer" if column in _TO_FILL else "key" if column == "key" else "given"
                _put(page, number, at, row.get(column), style, row is rows[0])
    # Other words for a verdict are read too, so the list only offers these.
    verdicts = DataValidation("list", f'"{",".join(words["verdicts"].values())}"', showErrorMessage=False)
    letter = get_column_letter(list(COLUMNS).index("verdict") + 1)
    verdicts.add(f"{letter}2:{letter}{number}")
    page.add_data_validation(verdicts)
    page.freeze_panes = "B2"
    page.auto_filter.ref = page.dimensions
    for sheet in (guide, page):
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True
    page.print_title_rows = "1:1"
    return book


def _write_guide(page: Any, language: str) -> None:
    words = wording(language)
    title, *steps = words["guide"]
    lines = [
        (title, "heading"),
        *((step, "given") for step in steps),
        (words["titles"]["choices"], "heading"),
    ]
    for kind, name in CLOSED_LISTS.items():
        choices = " · ".join(getattr(term, language) for term in terms()[name].values())
        lines.append((f"{words['facts'][kind]}: {choices}", "given"))
    page.column_dimensions["A"].width = _GUIDE_WIDTH
    page.sheet_view.showGridLines = False
    for number, (text, style) in enumerate(lines, 1):
        _put(page, number, 1, text, style)
        _fit_height(page, number, len(text) / _GUIDE_WIDTH)


def _fit_height(page: Any, number: int, fullness: float) -> None:
    """Make room for text that is `fullness` times as long as its column is wide. Not every program does."""
    page.row_dimensions[number].height = _PADDING + _LINE_HEIGHT * math.ceil(fullness * 1.1)


def _add_styles(book: Workbook, is_arabic_sheet: bool) -> None:
    """Every style is of text, so that what is typed stays as typed. A record starts below a dark rule."""
    light, dark = Side("thin", color="D9D9D9"), Side("medium", color="1F4E46")
    looks = {
        "heading": ("1F4E46", Font("Arial", 12, bold=True, color="FFFFFF")),
        "given": ("FFFFFF", Font("Arial", 12)),
        "answer": ("FFF9E5", Font("Arial", 12)),
        "key": ("FFFFFF", Font("Arial", 8, color="808080")),
    }
    for (look, (colour, font)), is_first, is_rtl in product(looks.items(), (False, True), (False, True)):
        border = Border(light, light, dark if is_first else light)
        style = NamedStyle(_style(look, is_first, is_rtl), font, PatternFill("solid", colour), border)
        # A key is cut at its cell's edge.
        across = "fill" if look == "key" else "right" if is_arabic_sheet else "left"
        style.alignment = Alignment(
            across, "center", wrap_text=look != "key", readingOrder=2 if is_rtl else 1
        )
        style.number_format = "@"
        book.add_named_style(style)


def _style(look: str, is_first: bool, is_rtl: bool) -> str:
    return f"{look}{' first' * is_first}{' rtl' * is_rtl}"


def _put(page: Any, row: int, column: int, text: str | None, look: str, is_first: bool = False) -> None:
    cell = page.cell(row, column, text or None)
    # With no direction of its own, a cell shows "676 هـ" and its full stops on the wrong side.
    cell.style = _style(look, is_first, is_arabic(text) if text else bool(page.sheet_view.rightToLeft))
    if text:
        cell.data_type = "s"  # or "=1+1" would be a formula
