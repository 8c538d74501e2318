"""RIS, as reference managers export it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import rispy

from shuhra.bibliography.entries import BibEntry, distinct, people_named, tidy
from shuhra.bibliography.notes import with_identifiers
from shuhra.bibliography.verbatim import read_lines
from shuhra.errors import InputError

#: rispy needs exactly two spaces before the hyphen, and programs and word processors write others.
_DASH = r"[ \xa0\t]{1,3}[-–](?:[ \xa0]|$)"
_TAG = re.compile(rf"^([A-Z][A-Z0-9]){_DASH}", re.MULTILINE)
#: Where two files were joined with no line end between them, a reference starts on the last one's "ER" line.
_START = re.compile(rf"^ ?(?:ER[ \xa0\t]{{1,3}}[-–][ \xa0]*)?(TY{_DASH})", re.MULTILINE)
_END = re.compile(r"^ER[ \xa0\t]{1,3}[-–]", re.MULTILINE)
_TAGS = {**rispy.TAG_KEY_MAPPING, "BT": "book_title", "CT": "contribution_title", "ED": "editors"}
#: The types whose title may be in BT. In any other, BT is the title of the whole that holds it.
_BOOKS = ("BOOK", "EBOOK", "EDBOOK", "UNPB", "MANSCPT", "ANCIENT", "CLSWK", "PAMP", "GEN")
#: The types whose title is most often that of their subject.
_ARTICLES = ("JOUR", "EJOUR", "MGZN", "NEWS", "ENCYC", "DICT", "THES", "CPAPER", "BLOG")


def read_ris(path: Path) -> Iterator[BibEntry]:
    """Each reference, with spots at its "ER". rispy passes over one with no end, so it gets one at a time."""
    text = read_lines(path, "RIS")
    starts = [found.start(1) for found in _START.finditer(text)]
    line = text.count("\n", 0, starts[0] if starts else 0) + 1
    for start, end in pairwise([*starts, len(text)]):
        reference = text[start:end]
        try:
            [last] = _END.finditer(reference)
            [fields] = rispy.loads(_TAG.sub(r"\1  - ", reference), mapping=_TAGS)
        except (ValueError, LookupError, AttributeError, rispy.parser.ParseError):
            raise InputError(
                f'{path}, line {line}: this reference is damaged, or lacks its "TY  -" or its "ER  -".'
            ) from None
        yield _entry(f"line {line}", fields, start + last.start())
        line += reference.count("\n")


def _entry(place: str, fields: dict[str, Any], end: int) -> BibEntry:
    def values(*names: str) -> list[str]:
        found = (fields.get(name, []) for name in names)
        return [text for value in found for text in ([value] if isinstance(value, str) else value)]

    def first(*names: str) -> str | None:
        return next(iter(distinct(values(*names))), None)

    type = tidy(fields.get("type_of_reference")).upper()
    title = first("title", "primary_title", "contribution_title")
    authors = people_named(values("authors", "first_authors"))
    derived = "a translation" if first("subsidiary_authors") else None
    if type in _ARTICLES and not authors:
        derived = "an article"
    elif not title and type not in _BOOKS:
        derived = "a part"
    entry = BibEntry(
        place,
        tidy(fields.get("id")),
        distinct([title or first("book_title"), first("translated_title")]),
        authors,
        tuple(values("urls")),
        # A3 is the editor of a whole book, and the editor of the series that a chapter is in.
        first("editors", *(["tertiary_authors"] if type in _BOOKS else []), "secondary_authors"),
        first("publisher"),
        first("place_published"),
        first("year", "publication_year", "date"),
        derived=derived,
    )
    return with_identifiers(entry, values("notes"), end)
