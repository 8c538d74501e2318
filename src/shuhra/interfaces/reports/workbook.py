"""The index as tables: a sheet for each of its sections, and one of every mention."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from shuhra.interfaces.lists.workbook_writer import check_fits, safe_cell
from shuhra.interfaces.reports.findings import Entry, Findings, Occurrence, Section
from shuhra.interfaces.reports.wording import Wording
from shuhra.sheets.workbook.saving import new_workbook

#: A header, a width in characters, and how to get the cell from an entry or an occurrence.
Column = tuple[str, int, Callable[[Any], object]]

_WORDS = Wording()
#: A cell holds 32,767 characters. The sheet of mentions has every place.
_MOST_PLACES = 500
#: The characters shown on each side of a mention.
_CONTEXT = 60


def write_workbook(findings: Findings, path: Path) -> None:
    """No cell is a formula. The sheets of a right-to-left document run from the right."""
    occurrences = findings.occurrences
    check_fits(len(occurrences) + 1, len(_MENTIONS))
    sheets: list[tuple[str, Sequence[Column], Sequence[object]]] = [
        (_WORDS[section], columns, findings.index(section)) for section, columns in _INDEX.items()
    ]
    with new_workbook(path) as book:
        for title, columns, items in [*sheets, ("Mentions", _MENTIONS, occurrences)]:
            sheet = book.create_sheet(title)
            sheet.freeze_panes, sheet.sheet_view.rightToLeft = "A2", findings.is_right_to_left
            sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(items) + 1}"
            headers = [safe_cell(sheet, header, 1) for header, _, _ in columns]
            for number, (header, (_, width, _)) in enumerate(zip(headers, columns, strict=True), 1):
                header.font = Font(name="Calibri", size=11, bold=True)
                sheet.column_dimensions[get_column_letter(number)].width = width
            sheet.append(headers)
            for row, item in enumerate(items, 2):
                sheet.append([safe_cell(sheet, value(item), row) for _, _, value in columns])


def _places(entry: Entry) -> str:
    places = list(dict.fromkeys(_WORDS.place(one.mention.where, one.paragraph) for one in entry.occurrences))
    more = len(places) - _MOST_PLACES
    return "; ".join(places[:_MOST_PLACES]) + f" and {more:,} more" * (more > 0)


def _context(one: Occurrence) -> str:
    return " ".join(one.block.text[max(one.start - _CONTEXT, 0) : one.end + _CONTEXT].split())


def _candidates(entry: Entry) -> str:
    return "; ".join(f"{_WORDS.description(one)} [{one.id}]" for one in entry.mention.candidates)


def _cited(entry: Entry) -> str:
    places = list(
        filter(None, dict.fromkeys(_WORDS.locator(one.mention.locator) for one in entry.occurrences))
    )
    return "; ".join(places[:_MOST_PLACES]) + " and more" * (len(places) > _MOST_PLACES)


_NAMES: list[Column] = [
    ("name", 34, lambda entry: str(entry.record.name)),
    ("in Arabic", 34, lambda entry: entry.record.name.ar),
]
_COUNTS: list[Column] = [("mentions", 11, lambda entry: len(entry.occurrences)), ("where", 36, _places)]
_DEATH: Column = ("died", 18, lambda entry: _WORDS.death(entry.record.author or entry.record))
_ID: Column = ("id", 36, lambda entry: entry.record.id)
_AS_WRITTEN: Column = ("as written", 34, lambda entry: entry.label(False))
_FIRST_CONTEXT: Column = ("first in", 80, lambda entry: _context(entry.occurrences[0]))
_INDEX: dict[Section, list[Column]] = {
    "works": [
        *_NAMES,
        ("author", 26, lambda entry: entry.record.author and str(entry.record.author.name)),
        _DEATH,
        ("attribution", 13, lambda entry: entry.record.attribution),
        *_COUNTS,
        ("cited at", 36, _cited),
        _ID,
        ("catalog_ids", 16, lambda entry: " ".join(entry.record.catalog_ids)),
    ],
    "people": [*_NAMES, _DEATH, *_COUNTS, _ID],
    "subjects": [*_NAMES, *_COUNTS, _ID],
    "doubtful": [_AS_WRITTEN, ("perhaps", 60, _candidates), *_COUNTS, _FIRST_CONTEXT],
    "unknown": [
        _AS_WRITTEN,
        ("author", 26, lambda entry: entry.mention.unknown.author),
        *_COUNTS,
        ("cited at", 36, _cited),
        _FIRST_CONTEXT,
    ],
}
_MENTIONS: list[Column] = [
    ("as written", 34, lambda one: one.mention.text),
    ("status", 15, lambda one: one.mention.status),
    ("id", 36, lambda one: one.mention.candidates[0].id if one.mention.candidates else None),
    ("score", 8, lambda one: one.mention.candidates[0].score if one.mention.candidates else None),
    ("volume", 9, lambda one: one.mention.where.volume),
    ("page", 8, lambda one: one.mention.where.page),
    ("note", 8, lambda one: one.mention.where.note),
    ("heading", 30, lambda one: one.mention.where.heading),
    ("cited at", 18, lambda one: _WORDS.locator(one.mention.locator)),
    ("context", 80, _context),
    ("start", 9, lambda one: one.mention.start),
    ("end", 9, lambda one: one.mention.end),
]
