"""Turning a row's cells into one query."""

import re
from typing import NamedTuple

from shuhra.interfaces.lists.columns import Columns
from shuhra.sheets import cell_text, cell_year, is_missing

_COMMON_ERA = re.compile(
    r"(?:d\.?\s*)?(?:a\.?d\.?\s*)?(?:\d{3,4}\s*[-–]\s*)?(?P<year>\d{3,4})(?:[.,٫]0+)?\s*(?:c\.?e|a\.?d|m|م)\.?"
    r"|a\.?d\.?\s*(?P<after>\d{3,4})|(?P<day>\d{4})-\d\d-\d\d(?:[ t][\d:]+)?"
)
_LIFESPAN = re.compile(r"\d{3,4}\s*[-–]\s*(\d{3,4}.*)")
_LATE = re.compile(r"(?:d\.?\s*)?(\d{4})(?:[.,٫]0+)?")
_HIJRI = re.compile(r"h\b|a\.?h|ه|/")
_LAST_YEAR_CE = 2200


class Question(NamedTuple):
    """What a row asks. `note` tells of anything in the row that couldn't be used."""

    query: str
    type: str | None
    note: str = ""


def question_of(cells: list[object], columns: Columns) -> Question:
    """The row as "TITLE, AUTHOR (d. YEAR)". A row with no name has an empty query."""
    names = cells if columns.name is None else [cells[columns.name]]
    query = ", ".join(filter(None, map(_text, names)))
    stated = "" if columns.types is None else _text(cells[columns.types]).casefold()
    type = stated if stated in ("author", "book", "genre") else columns.type
    if not query:
        return Question("", type)
    if columns.author is not None and (author := _text(cells[columns.author])) and author != query:
        query += f", {author}"
    try:
        died = None if columns.date is None else _death(cells[columns.date], columns.era)
    except ValueError:
        date = cell_text(cells[columns.date or 0])[:40]
        return Question(query, type, f'"{date}" can\'t be read as a death year, so it was not used.')
    return Question(f"{query} (d. {died})" if died else query, type)


def _text(cell: object) -> str:
    text = ", ".join(map(cell_text, cell)) if isinstance(cell, list) else cell_text(cell)
    return "" if is_missing(text) else text


def _death(cell: object, era: str | None) -> str | None:
    """A year as a query writes it. With no era in the cell or the header, the resolver tries both."""
    text = cell_text(cell).casefold()
    if found := _COMMON_ERA.fullmatch(text):
        return f"{int(found['year'] or found['after'] or found['day'])} CE"
    if found := _LIFESPAN.fullmatch(text):
        text = found[1]
    try:
        died = cell_year(text)
    except ValueError:
        if era != "AH" and (found := _LATE.fullmatch(text)) and int(found[1]) <= _LAST_YEAR_CE:
            return f"{int(found[1])} CE"
        raise
    if died is None:
        return None
    if died.year < 1 or died.qualifier == "before":
        raise ValueError("a query can't state this date")
    return " ".join(filter(None, (died.qualifier, str(died.year), "AH" if _HIJRI.search(text) else era)))
