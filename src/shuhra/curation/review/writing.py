"""Writing the sheet: a workbook with its instructions, or plain CSV."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from shuhra.curation.review.answers import FILLED_IN
from shuhra.curation.review.facts import Key, Subject, digest
from shuhra.curation.review.values import CLOSED_LISTS, Values
from shuhra.curation.review.wording import wording
from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.sheets import cell_text
from shuhra.sheets.text_writers import write_delimited
from shuhra.sheets.workbook.saving import new_workbook
from shuhra.tables.terms import terms
from shuhra.text import is_arabic

#: The columns in order, and their widths in characters.
COLUMNS = {
    "record": 26, "fact": 36, "value": 52, "verdict": 11, "correction": 28,
    "source": 28, "reviewer": 16, "comment": 22, "cited": 36, "key": 16,
}  # fmt: skip
_GUIDE_WIDTH = 110
#: In points.
_LINE_HEIGHT, _PADDING = 18, 4

#: A row's texts, by the names in `COLUMNS`.
FactRow = dict[str, str]


def check_sheet_name(path: Path) -> None:
    """Refuse a name that says no format, and a file that may hold someone's answers."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"Can't tell which format {path} is to be. End it in .xlsx or .csv.")
    if path.exists():
        raise InputError(f"{path} exists, and may hold a reviewer's answers. Choose another name.")


def write_sheet(path: Path, values: Values, subjects: Sequence[Subject], language: str) -> int:
    """Write the facts of `subjects`, and return the number of rows."""
    records = [list(_rows(values, subject, language)) for subject in subjects]
    headers: FactRow = wording(language)["columns"]
    with replacing(path) as draft:
        if path.suffix.lower() == ".xlsx":
            with new_workbook(draft) as book:
                _add_styles(book, language == "ar")
                _write_guide(_page(book, "guide", language), values, language)
                _write_facts(_page(book, "sheet", language), records, language)
        else:
            # Without a byte-order mark, Excel opens a CSV file's Arabic as Western letters.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                rows = (row for record in [[headers], *records] for row in record)
                write_delimited(file, ([row.get(column) for column in COLUMNS] for row in rows))
    return sum(map(len, records))


def _rows(values: Values, subject: Subject, language: str) -> Iterator[FactRow]:
    for fact in subject.facts.values():
        shown = values.show(subject, fact, language)
        yield {
            "record": getattr(subject.source.record.name, language),
            "fact": values.label(subject, fact, language),
            "value": shown,
            "cited": values.cited(subject, fact, language),
            "key": str(Key(subject.id, fact.place, subject.version, digest(cell_text(shown)))),
        }


def _page(book: Workbook, title: str, language: str) -> Any:
    """A new page in the language's direction, which is printed one sheet wide."""
    page = book.create_sheet(wording(language)["titles"][title])
    page.sheet_view.rightToLeft = language == "ar"
    page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    return page


def _write_facts(page: Any, records: list[list[FactRow]], language: str) -> None:
    words = wording(language)
    letters = {column: get_column_letter(at) for at, column in enumerate(COLUMNS, 1)}
    looks = dict.fromkeys(COLUMNS, "given") | dict.fromkeys(FILLED_IN, "answer") | {"key": "key"}
    for column, width in COLUMNS.items():
        page.column_dimensions[letters[column]].width = width
    page.freeze_panes = "B2"
    page.append([_cell(page, words["columns"][column], "heading") for column in COLUMNS])
    number = 1
    for rows in records:
        for row in rows:
            number += 1
            _fit_height(
                page, number, max(len(row[c]) / COLUMNS[c] for c in ("record", "fact", "value", "cited"))
            )
            page.append(
                [_cell(page, row.get(column), look, row is rows[0]) for column, look in looks.items()]
            )
    # Other words for a verdict are read too, so the list only offers these.
    verdicts = DataValidation("list", f'"{",".join(words["verdicts"].values())}"', showErrorMessage=False)
    verdicts.add(f"{letters['verdict']}2:{letters['verdict']}{number}")
    page.data_validations.append(verdicts)
    page.auto_filter.ref = f"A1:{letters['key']}{number}"
    page.print_title_rows = "1:1"


def _write_guide(page: Any, values: Values, language: str) -> None:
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
    if works := [source.record for source in values.tables.works]:
        lines.append((words["titles"]["works"], "heading"))
        lines += [(f"{w.id}: {getattr(w.name, language)}. {w.edition or ''}".strip(), "given") for w in works]
    page.column_dimensions["A"].width = _GUIDE_WIDTH
    page.sheet_view.showGridLines = False
    for number, (text, style) in enumerate(lines, 1):
        _fit_height(page, number, len(text) / _GUIDE_WIDTH)
        page.append([_cell(page, text, style)])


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


def _cell(page: Any, text: str | None, look: str, is_first: bool = False) -> Any:
    cell = WriteOnlyCell(page, text or None)
    # With no direction of its own, a cell shows "676 هـ" and its full stops on the wrong side.
    cell.style = _style(look, is_first, is_arabic(text) if text else bool(page.sheet_view.rightToLeft))
    if text:
        cell.data_type = "s"  # or "=1+1" would be a formula
    return cell
