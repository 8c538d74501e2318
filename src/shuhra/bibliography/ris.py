"""RIS, as reference managers export it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rispy

from shuhra.bibliography.entries import BibEntry, distinct, people_named, tidy
from shuhra.bibliography.notes import noted_identifiers
from shuhra.errors import InputError
from shuhra.identifiers import stated
from shuhra.sheets.opening import read_text

#: rispy needs exactly two spaces before the hyphen, and programs and word processors write others.
_TAG = re.compile(r"^\ufeff?([A-Z][A-Z0-9])[ \xa0\t]{1,3}[-–](?:[ \xa0]|$)", re.MULTILINE)
_START = re.compile(r"^(?=TY  - )", re.MULTILINE)


def read_ris(path: Path) -> Iterator[BibEntry]:
    """Each reference. They are parsed one at a time, because rispy passes over one that has no end."""
    before, *references = _START.split(_TAG.sub(r"\1  - ", read_text(path, "RIS")))
    line = before.count("\n") + 1
    for text in references:
        try:
            [fields] = rispy.loads(text)
        except (ValueError, LookupError, AttributeError, rispy.parser.ParseError):
            raise InputError(
                f'{path}, line {line}: this reference is damaged, or lacks its "ER  -".'
            ) from None
        yield _entry(f"line {line}", fields)
        line += text.count("\n")


def _entry(place: str, fields: dict[str, Any]) -> BibEntry:
    def values(*names: str) -> list[str]:
        found = (fields.get(name, []) for name in names)
        return [text for value in found for text in ([value] if isinstance(value, str) else value)]

    def first(*names: str) -> str | None:
        return next(iter(distinct(values(*names))), None)

    return BibEntry(
        place,
        tidy(fields.get("id")),
        distinct([first("title", "primary_title"), first("translated_title")]),
        people_named(values("authors", "first_authors")),
        stated([*values("urls"), *noted_identifiers(*values("notes"))]),
        first("tertiary_authors", "secondary_authors"),
        first("publisher"),
        first("place_published"),
        first("year", "publication_year", "date"),
    )
